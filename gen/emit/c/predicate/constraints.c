// Constraints as C functions and table rows.
#include "emit/c/predicate/constraints.h"

#include "emit/c/predicate/explain.h"
#include "emit/c/predicate/helper.h"
#include "emit/c/predicate/statement.h"
#include "emit/c/string/lookup.h"
#include "emit/c/unit/literal.h"
#include "predicate/primitive.h"

static const pred_sort subject_sorts[] = {
    [MODEL_ON_ATTR] = PRED_SORT_ATTR,       [MODEL_ON_TYPE] = PRED_SORT_TYPE,
    [MODEL_ON_PROPERTY] = PRED_SORT_ATTR,   [MODEL_ON_REGION] = PRED_SORT_REGION,
    [MODEL_ON_SUCCESSOR] = PRED_SORT_BLOCK, [MODEL_ON_OP] = PRED_SORT_OP,
};

static ag_str title_of(const model_constraint *constraint) {
  return constraint->name.size ? constraint->name : constraint->summary;
}

// A constraint without a name is shared by many uses, so no one line is its own.
static ag_str comment_of(emitter *unit, const model_constraint *constraint) {
  source_span span = constraint->name.size ? constraint->span : (source_span){0};
  return emitter_about(unit, constraint->name, span, constraint->summary);
}

const char *constraints_end_test(function *code, const model_constraint *constraint) {
  return function_end_about(code, constraint->subject == MODEL_ON_OP ? "holds" : "is",
                            title_of(constraint), comment_of(code->unit, constraint));
}

static const char *define_test(emitter *unit, const model_constraint *constraint) {
  pred_sort sort = subject_sorts[constraint->subject];
  function code = function_begin(unit, "bool");
  if (sort == PRED_SORT_OP || api_reads_op(constraint)) {
    function_take_run(&code);
    function_take_subject(&code, PRED_SORT_OP);
  }
  if (sort != PRED_SORT_OP)
    function_take_subject(&code, sort);
  statement_return(&code, constraint->test);
  return constraints_end_test(&code, constraint);
}

// NULL for none.
static const char *flags_of_condition(const node_note *note) {
  if (!note->reads_values)
    return note->reads_attrs ? "AG_CONSTRAINT_READS_ATTRS" : NULL;
  return note->reads_attrs ? "AG_CONSTRAINT_READS_ATTRS | AG_CONSTRAINT_READS_VALUES"
                           : "AG_CONSTRAINT_READS_VALUES";
}

// The PRED_SET of a test that asks only that the attribute be one of its strings, else NULL.
static const pred *plain_set_of(const pred *test) {
  if (test->kind != PRED_AND || test->count != 2 || test->operands[0]->kind != PRED_IS ||
      test->operands[1]->kind != PRED_ONE_OF)
    return NULL;
  const pred *text = test->operands[1]->operands[0];
  bool is_own_text = text->kind == PRED_CALL && text->primitive == PRIMITIVE(ag_builtin_string) &&
                     text->operands[0]->kind == PRED_VARIABLE;
  return is_own_text ? test->operands[1]->operands[1] : NULL;
}

// String sets are common, and data compiles much sooner than a function.
static void add_explanation(emitter *unit, text_list *fields, const model_constraint *constraint) {
  const pred *set = plain_set_of(constraint->test);
  if (set && set->count) {
    emitter_field(unit, fields, "choices", lookup_cases(unit, set));
    emitter_field(unit, fields, "choice_count", literal_unsigned(unit, set->count));
  } else {
    emitter_field(unit, fields, "explain", explain_constraint(unit, constraint));
  }
}

static const char *add_row(emitter *unit, const model_constraint *constraint, const char *test) {
  pred_sort sort = subject_sorts[constraint->subject];
  bool reads_op = api_reads_op(constraint);
  text_list fields = {0};
  emitter_field(unit, &fields, "summary", literal_str_initializer(unit, constraint->summary));
  emitter_field(unit, &fields,
                emitter_format(unit, "test.%s%s", function_noun_of(sort), reads_op ? "_of" : ""),
                test);
  if (test && sort == PRED_SORT_ATTR)
    add_explanation(unit, &fields, constraint);
  if (reads_op)
    emitter_field(unit, &fields, "flags", "AG_CONSTRAINT_READS_OP");
  else if (test && sort == PRED_SORT_OP)
    emitter_field(unit, &fields, "flags", flags_of_condition(emitter_note(unit, constraint->test)));
  return emitter_row(unit, &unit->tables.constraints, emitter_braced(unit, &fields),
                     title_of(constraint));
}

static const char *signature_of(emitter *unit, const model_constraint *constraint,
                                const char *name) {
  pred_sort sort = subject_sorts[constraint->subject];
  return emitter_format(unit, "bool %s(%s%s%s)", name,
                        api_reads_op(constraint) ? "const ag_op *op, " : "", function_type_of(sort),
                        function_noun_of(sort));
}

static void define_predicate(emitter *unit, const api_names *api,
                             const model_constraint *constraint, const char *test) {
  const char *subject = function_noun_of(subject_sorts[constraint->subject]);
  writer *out = &unit->file;
  writer_blank(out);
  writer_open(out, "%s {", signature_of(unit, constraint, api->predicates[constraint->index]));
  if (api_reads_op(constraint))
    writer_line(out, "return attr != NULL && ag_spec_satisfies(&%s, %s, op, attr);", api->rules,
                unit->constraints[constraint->index]);
  else if (test)
    writer_line(out, "return %s != NULL && %s(%s);", subject, test, subject);
  else
    writer_line(out, "return %s != NULL;", subject);
  writer_close(out, "}");
}

static void mark_uses(const model_op *op, bool *is_used) {
  for (size_t i = 0; i < op->attribute_count + op->property_count; i++)
    is_used[api_attribute(op, i)->constraint->index] = true;
  for (int kind = 0; kind < API_GROUP_KINDS; kind++)
    for (size_t i = 0; i < api_groups(op, kind)->count; i++)
      is_used[api_groups(op, kind)->groups[i].constraint->index] = true;
  for (size_t i = 0; i < op->condition_count; i++)
    is_used[op->conditions[i]->index] = true;
}

static bool is_public(const api_names *api, size_t index) { return api && api->predicates[index]; }

static void note_test(emitter *unit, const model_constraint *constraint) {
  helper_note_use(unit, constraint->test);
  if (constraint->test && !emitter_note(unit, constraint->test)->constraint)
    emitter_note(unit, constraint->test)->constraint = constraint;
}

void constraints_define(emitter *unit, const api_names *api) {
  const model *all = unit->model;
  bool *is_used = NEW_ARRAY(unit->arena, bool, all->constraint_count);
  unit->constraints = NEW_ARRAY(unit->arena, const char *, all->constraint_count);
  for (size_t i = 0; i < all->op_count; i++)
    mark_uses(&all->ops[i], is_used);
  for (size_t i = 0; i < all->constraint_count; i++)
    if (is_used[i] || is_public(api, i))
      note_test(unit, all->constraints[i]);
  for (size_t i = 0; i < all->constraint_count; i++) {
    const model_constraint *constraint = all->constraints[i];
    if (!is_used[i] && !is_public(api, i))
      continue;
    unit->topic = title_of(constraint);
    const char *test = constraint->test ? define_test(unit, constraint) : NULL;
    if (is_used[i] || api_reads_op(constraint))
      unit->constraints[i] = add_row(unit, constraint, test);
    if (is_public(api, i))
      define_predicate(unit, api, constraint, test);
  }
}

void constraints_declare(emitter *unit, const api_names *api) {
  for (size_t i = 0; i < unit->model->constraint_count; i++) {
    const model_constraint *constraint = unit->model->constraints[i];
    if (!is_public(api, i))
      continue;
    writer_blank(&unit->file);
    writer_comment(&unit->file, comment_of(unit, constraint));
    if (constraint->is_partial)
      writer_comment(&unit->file,
                     AG_STR("Not all of it is checked, so it accepts more than that."));
    writer_line(&unit->file, "%s;", signature_of(unit, constraint, api->predicates[i]));
  }
}
