// Finding and reporting what is wrong with the attributes and properties of a declared op, once
// keys.h has doubted them.
#include "base/suggest.h"
#include "ir/print/print.h"
#include "verify/declaration/declaration.h"
#include "verify/job/notes.h"

// What stands for the op's properties if it is no dictionary, else NULL.
static const ag_attr *odd_properties(const ag_op *op) {
  const ag_attr *raw = AG_READS_FILES && op->extra ? op->extra->raw_properties : NULL;
  return ag_attr_has_kind(raw, AG_ATTR_DICTIONARY) ? NULL : raw;
}

static ag_blame blame_attribute(const ag_declaration *declaration, const ag_op *op,
                                const ag_attr_spec *attr) {
  ag_blame blame = ag_blame_op(declaration, op);
  blame.attribute = declaration->run->rules->keys[attr->key];
  blame.line = attr->line;
  return blame;
}

static bool is_placeholder(const ag_op *op, const ag_attr *value) {
  const ag_attr *all = AG_READS_FILES && op->extra ? op->extra->placeholders : NULL;
  for (size_t i = 0; i < ag_attr_count(all); i++)
    if (ag_attr_item(all, i) == value)
      return true;
  return false;
}

static bool check_value(ag_declaration *declaration, const ag_op *op, const ag_attr_spec *attr) {
  ag_run *run = declaration->run;
  const ag_attr *value = ag_run_attr(run, op, attr->key);
  ag_blame blame = blame_attribute(declaration, op, attr);
  if (!value || ag_run_judge(run, op, value, attr->constraint) == AG_PASSED)
    return true;
  if (AG_READS_FILES && is_placeholder(op, value)) // no fault, and no value to read
    return ag_set_aside(run->job, op, blame.attribute);
  const ag_constraint *constraint = &run->rules->constraints[attr->constraint];
  ag_fault fault = ag_fault_begin(run->job);
  ag_run_explain_attr(run, op, value, attr->constraint, &fault);
  ag_fault_at_value(&fault, value);
  ag_buffer *out = ag_finding_begin(run->job, blame);
  ag_buffer_add_text(out, ag_is_property(attr) ? "property " : "attribute ");
  ag_add_quoted(out, blame.attribute);
  ag_buffer_add_text(out, " failed to satisfy constraint: ");
  ag_add_summary(out, constraint->summary, &fault, value, NULL);
  ag_note_fault(&fault);
  return ag_finding_end(run->job);
}

static bool is_declared(void *keys, uint32_t name) { return ag_keys_declare(keys, name); }

static bool report_missing(ag_declaration *declaration, const ag_op *op, const ag_attr_spec *attr) {
  ag_job *job = declaration->run->job;
  ag_blame blame = blame_attribute(declaration, op, attr);
  ag_buffer *out = ag_finding_begin(job, blame);
  ag_buffer_add_text(out, "requires attribute ");
  ag_add_quoted(out, blame.attribute);
  ag_note_misspelt_key(job, op, blame.attribute, is_declared, &declaration->keys);
  return ag_finding_end(job);
}

static bool report_absent_property(ag_declaration *declaration, const ag_op *op,
                                   const ag_attr_spec *attr) {
  ag_run *run = declaration->run;
  ag_blame blame = blame_attribute(declaration, op, attr);
  ag_buffer *out = ag_finding_begin(run->job, blame);
  ag_buffer_add_text(out, "property ");
  ag_add_quoted(out, blame.attribute);
  ag_buffer_add_text(out, " failed to satisfy constraint: ");
  ag_buffer_add(out, run->rules->constraints[attr->constraint].summary);
  ag_buffer_add_text(ag_finding_note(run->job, NULL, (ag_str){0}),
                     "it is not in <{...}>, so it has its initial value");
  ag_note_misspelt_key(run->job, op, blame.attribute, is_declared, &declaration->keys);
  return ag_finding_end(run->job);
}

static bool is_bad(ag_run *run, const ag_op *op, const ag_attr_spec *attr) {
  const ag_attr *value = ag_is_attribute(attr) ? ag_run_attr(run, op, attr->key) : NULL;
  return value && ag_run_judge(run, op, value, attr->constraint) != AG_PASSED;
}

static bool is_missing(ag_run *run, const ag_op *op, const ag_attr_spec *attr) {
  return attr->use == AG_USE_REQUIRED && !ag_run_attr(run, op, attr->key);
}

typedef struct {
  ag_str name;
  const void *item;
} named;

typedef AG_VECTOR(named) named_list;

static void add_named(ag_job *job, named_list *list, ag_str name, const void *item) {
  job->failed |= !AG_PUSH(job->allocator, list, (named){name, item});
}

static int by_name(const void *a, const void *b) {
  return ag_str_compare(((const named *)a)->name, ((const named *)b)->name);
}

static void sort_by_name(named_list *list) {
  if (list->count > 1)
    ag_sort(list->items, list->count, sizeof *list->items, by_name);
}

// Reports the attributes that are at fault, in alphabetical order.
static bool report_sorted(ag_declaration *declaration, const ag_op *op,
                          bool (*is_at_fault)(ag_run *, const ag_op *, const ag_attr_spec *),
                          bool (*report)(ag_declaration *, const ag_op *, const ag_attr_spec *)) {
  ag_run *run = declaration->run;
  named_list faulty = {0};
  for (uint32_t i = 0; i < declaration->spec->attr_count; i++) {
    const ag_attr_spec *attr = &declaration->spec->attrs[i];
    if (is_at_fault(run, op, attr))
      add_named(run->job, &faulty, run->rules->keys[attr->key], attr);
  }
  sort_by_name(&faulty);
  for (size_t i = 0; i < faulty.count; i++)
    report(declaration, op, faulty.items[i].item);
  ag_free(run->job->allocator, faulty.items);
  return faulty.count == 0;
}

static bool has_properties(const ag_op *op) {
  for (uint32_t i = 0; i < op->entry_count; i++)
    if (ag_entry_is_property(ag_op_entries(op)[i]))
      return true;
  return op->extra && op->extra->raw_properties;
}

bool ag_check_as_parsed(ag_declaration *declaration, const ag_op *op) {
  if (!has_properties(op))
    return report_sorted(declaration, op, is_bad, check_value);
  if (!AG_READS_FILES || !odd_properties(op))
    return true;
  ag_buffer *out = ag_begin_invalid_properties(declaration, op, (ag_str){0});
  ag_buffer_add_text(out, "expected DictionaryAttr to set properties");
  return ag_finding_end(declaration->run->job);
}

// As a dictionary prints. None can be built, since verifying leaves the context alone.
static void add_properties(ag_job *job, ag_buffer *out, const ag_op *op) {
  named_list sorted = {0};
  for (size_t i = 0; i < op->entry_count; i++)
    if (ag_op_attr_is_property(op, i))
      add_named(job, &sorted, ag_op_attr_at(op, i).name, ag_op_attr_at(op, i).value);
  sort_by_name(&sorted);
  ag_buffer_add_char(out, '{');
  for (size_t i = 0; i < sorted.count; i++) {
    ag_buffer_add_text(out, i ? ", " : "");
    ag_print_keyword(&(ag_printer){.out = out}, sorted.items[i].name);
    if (ag_attr_has_kind(sorted.items[i].item, AG_ATTR_UNIT))
      continue;
    ag_buffer_add_text(out, " = ");
    ag_append_attr(out, sorted.items[i].item, AG_QUOTED_VALUE_LIMIT);
  }
  ag_buffer_add_char(out, '}');
  ag_free(job->allocator, sorted.items);
}

ag_buffer *ag_begin_invalid_properties(const ag_declaration *declaration, const ag_op *op,
                                       ag_str attribute) {
  ag_blame blame = ag_blame_op(declaration, op);
  blame.attribute = attribute;
  blame.reads = ""; // MLIR's parser would not let such an op through
  blame.is_bare = true;
  ag_buffer *out = ag_finding_begin(declaration->run->job, blame);
  ag_buffer_add_text(out, "invalid properties ");
  if (odd_properties(op))
    ag_append_attr(out, odd_properties(op), AG_QUOTED_VALUE_LIMIT);
  else
    add_properties(declaration->run->job, out, op);
  ag_buffer_add_text(out, " for op ");
  ag_buffer_add(out, op->name->text);
  ag_buffer_add_text(out, ": ");
  return out;
}

bool ag_check_properties(ag_declaration *declaration, const ag_op *op) {
  bool holds = true;
  for (uint32_t i = 0; i < declaration->spec->attr_count; i++) {
    const ag_attr_spec *attr = &declaration->spec->attrs[i];
    if (ag_is_property(attr) && ag_op_has_property(op, ag_run_name(declaration->run, attr->key)))
      holds &= check_value(declaration, op, attr);
    else if (attr->use == AG_USE_NEEDED_PROPERTY && !ag_op_unknowns(op))
      holds = report_absent_property(declaration, op, attr);
  }
  return holds;
}

bool ag_check_presence(ag_declaration *declaration, const ag_op *op) {
  return report_sorted(declaration, op, is_missing, report_missing);
}

bool ag_check_values(ag_declaration *declaration, const ag_op *op) {
  if (!has_properties(op))
    return true;
  bool holds = true;
  for (uint32_t i = 0; i < declaration->spec->attr_count; i++)
    if (ag_is_attribute(&declaration->spec->attrs[i]))
      holds &= check_value(declaration, op, &declaration->spec->attrs[i]);
  return holds;
}

static void note_key_meant(ag_declaration *declaration, const ag_op *op, ag_str name) {
  ag_run *run = declaration->run;
  size_t declared = declaration->spec->attr_count;
  size_t count = declared + run->rules->mentioned_key_count;
  if (!ag_job_may_guess(run->job, count))
    return;
  ag_suggestion guess = ag_suggest(name);
  for (size_t i = 0; i < count; i++) {
    uint32_t key =
        i < declared ? declaration->spec->attrs[i].key : run->rules->mentioned_keys[i - declared];
    if (!ag_run_attr(run, op, key))
      ag_suggest_consider(&guess, run->rules->keys[key]);
  }
  if (guess.found)
    ag_note_meant(run->job, guess.best);
}

static void report_undeclared(ag_declaration *declaration, const ag_op *op, ag_entry entry) {
  ag_job *job = declaration->run->job;
  ag_blame blame = ag_blame_op(declaration, op);
  blame.attribute = ag_context_name(job->context, ag_entry_name(entry))->text;
  blame.is_warning = !job->verifier || !job->verifier->is_strict;
  ag_buffer *out = ag_finding_begin(job, blame);
  ag_buffer_format(out, "has undeclared %s ",
                   ag_entry_is_property(entry) ? "property" : "attribute");
  ag_add_quoted(out, blame.attribute);
  note_key_meant(declaration, op, blame.attribute);
  ag_finding_end(job);
}

void ag_check_undeclared(ag_declaration *declaration, const ag_op *op) {
  for (uint32_t i = 0; i < op->entry_count; i++) {
    ag_entry entry = ag_op_entries(op)[i];
    if (ag_keys_object_to(&declaration->keys, entry))
      report_undeclared(declaration, op, entry);
  }
}
