// FunctionOpInterface: an op's `arg_attrs`, `res_attrs` and body agree with its `function_type`.
//
// Only C++ knows the arguments and results of a dialect's own function type, so an op that has one
// passes.
#include "ir/print/print.h"
#include "verify/job/run.h"
#include "verify/job/wording.h"

// NULL unless it is a builtin function type.
static const ag_type *signature_of(const ag_op *op) {
  const ag_type *type = NULL;
  ag_attr_get_type(ag_op_attr(op, AG_STR("function_type")), &type);
  return ag_type_has_kind(type, AG_TYPE_FUNCTION) ? type : NULL;
}

static bool check_dictionary(ag_job *job, ag_blame blame, const ag_attr *attr, const char *noun) {
  if (!ag_attr_has_kind(attr, AG_ATTR_DICTIONARY)) {
    ag_buffer *out = ag_finding_begin(job, blame);
    ag_buffer_format(out, "expects %s attribute dictionary to be a DictionaryAttr, but got `",
                     noun);
    ag_append_attr(out, attr, AG_QUOTED_VALUE_LIMIT);
    ag_buffer_add_char(out, '`');
    return ag_finding_end(job);
  }
  for (size_t i = 0; i < (size_t)ag_attr_count(attr); i++) {
    ag_str name = ag_attr_entry(attr, i).name;
    if (ag_str_contains(name, AG_STR(".")))
      continue;
    ag_buffer *out = ag_finding_begin(job, blame);
    ag_buffer_format(out, "%ss may only have dialect attributes", noun);
    ag_buffer_add_text(ag_finding_note(job, NULL, (ag_str){0}), "there is no dialect's name in ");
    ag_add_quoted(out, name);
    return ag_finding_end(job);
  }
  return true;
}

// The attribute `key` has a dictionary for each of the function's `count` arguments or results.
static bool check_attrs(ag_run *run, const ag_op *op, ag_str key, const char *noun,
                        size_t (*count)(const ag_type *)) {
  const ag_attr *all = ag_op_attr(op, key);
  const ag_type *signature = all ? signature_of(op) : NULL;
  if (!signature || !ag_attr_has_kind(all, AG_ATTR_ARRAY))
    return true;
  ag_blame blame = ag_run_blame(run, op);
  blame.attribute = key;
  size_t size = (size_t)ag_attr_count(all);
  if (size != count(signature))
    return ag_fail(run->job, blame,
                   "expects %s attribute array to have the same number of elements as the number "
                   "of function %ss, got %zu, but expected %zu",
                   noun, noun, size, count(signature));
  // Many functions may share the array, so it is gone through only until it has passed.
  bool *has_passed =
      ag_job_node_memo(run->job, &run->job->good_attr_lists, all->node.id, sizeof *has_passed);
  for (size_t i = 0; has_passed && !*has_passed && i < size; i++)
    if (!check_dictionary(run->job, blame, ag_attr_item(all, i), noun))
      return false;
  return has_passed && (*has_passed = true);
}

bool ag_trait_argument_attrs(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  return check_attrs(run, op, AG_STR("arg_attrs"), "argument", ag_type_input_count);
}

bool ag_trait_result_attrs(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  return check_attrs(run, op, AG_STR("res_attrs"), "result", ag_type_result_count);
}

static bool report_argument(ag_run *run, const ag_op *op, size_t index, const ag_type *actual,
                            const ag_type *wanted) {
  ag_buffer *out = ag_finding_begin(run->job, ag_run_blame(run, op));
  ag_buffer_format(out, "type of entry block argument #%zu('", index);
  ag_append_type(out, actual, AG_QUOTED_TYPE_LIMIT);
  ag_buffer_add_text(out, "') must match the type of the corresponding argument in function "
                          "signature('");
  ag_append_type(out, wanted, AG_QUOTED_TYPE_LIMIT);
  ag_buffer_add_text(out, "')");
  return ag_finding_end(run->job);
}

bool ag_trait_function_body(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  if (ag_op_region_count(op) != 1)
    return ag_fail(run->job, ag_run_blame(run, op), "expects one region");
  const ag_block *entry = ag_op_region(op, 0)->first;
  const ag_type *signature = signature_of(op);
  if (!entry || !signature)
    return true;
  size_t count = ag_type_input_count(signature);
  if (ag_block_argument_count(entry) != count)
    return ag_fail(run->job, ag_run_blame(run, op),
                   "entry block must have %zu arguments to match function signature", count);
  for (size_t i = 0; i < count; i++) {
    const ag_type *type = ag_value_type(ag_block_argument(entry, i));
    if (type != ag_type_input(signature, i))
      return report_argument(run, op, i, type, ag_type_input(signature, i));
  }
  return true;
}
