// The functions that test constraints, and their rows in the table.
#include "emit/c/api/predicates.h"
#include "emit/c/predicate/define.h"
#include "emit/c/predicate/survey.h"
#include "emit/c/string/lookup.h"
#include "emit/c/table/tables.h"
#include "emit/c/unit/literal.h"
#include "predicate/primitive.h"

static void mark_uses(const model_op *op, bool *is_used) {
  for (size_t i = 0; i < op->attribute_count + op->property_count; i++)
    is_used[api_attribute(op, i)->constraint->index] = true;
  for (int kind = 0; kind < API_GROUP_KINDS; kind++)
    for (size_t i = 0; i < api_groups(op, kind)->count; i++)
      is_used[api_groups(op, kind)->groups[i].constraint->index] = true;
  for (size_t i = 0; i < op->condition_count; i++)
    is_used[op->conditions[i]->index] = true;
  for (size_t i = 0; i < op->trait_count; i++)
    if (op->traits[i].condition)
      is_used[op->traits[i].condition->index] = true;
  for (size_t i = 0; i < op->form.slots.count; i++) {
    const model_syntax *syntax = op->form.slots.items[i].syntax;
    if (syntax && syntax->value.cpp_class)
      is_used[syntax->value.cpp_class->index] = true;
  }
}

static void mark_parameters(const model_def *def, bool *is_used) {
  for (size_t i = 0; i < def->declared->parameter_count; i++) {
    const model_constraint *const tests[] = {def->parameters[i].cpp_class,
                                             def->parameters[i].constraint};
    for (size_t k = 0; k < AG_COUNT(tests); k++)
      if (tests[k] && tests[k]->test)
        is_used[tests[k]->index] = true;
  }
}

// Nothing asks why a constraint failed that only its public predicate tests.
static entry_point entry_of(emitter *unit, const model_constraint *constraint, bool is_used) {
  return (entry_point){
      .test = is_used ? model_noted_test(unit->model, constraint) : constraint->test,
      .subject = model_subject_sort(constraint->subject),
      .takes_op = constraint->subject == MODEL_ON_OP || api_reads_op(constraint),
      .is_def = constraint->is_titled_by_def,
      .title = constraint->title,
      .comment = predicates_comment(unit, constraint),
  };
}

// The PRED_SET, if all that the constraint asks is that an attribute be one of those strings.
static const pred *plain_set(emitter *unit, const model_constraint *constraint) {
  pred_pool *pool = unit->model->pool;
  const pred *test = constraint->test;
  if (test->kind != PRED_AND || pred_body(test)->kind != PRED_ONE_OF)
    return NULL;
  const pred *attr = pred_subject(pool, PRED_SORT_ATTR);
  const pred *set = pred_body(test)->operands[1];
  const pred *text = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_string), attr);
  const pred *is_string = pred_is(pool, attr, PRED_KINDS(AG_ATTR_STRING));
  return set->count && test == pred_and(pool, is_string, pred_one_of(pool, text, set)) ? set : NULL;
}

// A constraint that always holds has neither a set nor a function.
static const char *add_row(emitter *unit, const model_constraint *constraint,
                           const entry_point *entry, const char *function_name, const char *set) {
  text_list fields = {0};
  emitter_field(unit, &fields, "summary", literal_str_initializer(unit, constraint->summary));
  if (function_name)
    define_test_fields(unit, &fields, entry, function_name);
  if (set) {
    emitter_field(unit, &fields, "test.set", emitter_format(unit, "&%s", set));
    emitter_field(unit, &fields, "flags", "AG_CONSTRAINT_SET");
  }
  emitter_field(unit, &fields, "waits", constraint->reads.relies ? "true" : NULL);
  emitter_field(unit, &fields, "reads", literal_words(unit, constraint->reads.names));
  return emitter_row(unit, &unit->tables.constraints, emitter_braced(unit, &fields),
                     constraint->title);
}

void tables_define_constraints(emitter *unit, const api_names *api) {
  const model *all = unit->model;
  bool *is_used = NEW_ARRAY(unit->arena, bool, all->constraint_count);
  entry_point *entries = NEW_ARRAY(unit->arena, entry_point, all->constraint_count);
  const pred **sets = NEW_ARRAY(unit->arena, const pred *, all->constraint_count);
  unit->constraints = NEW_ARRAY(unit->arena, const char *, all->constraint_count);
  for (size_t i = 0; i < all->op_count; i++)
    mark_uses(&all->ops[i], is_used);
  for (size_t i = 0; i < all->declared_defs.count; i++)
    mark_parameters(&all->defs[i], is_used);
  for (size_t i = 0; i < all->constraint_count; i++) {
    if (!all->constraints[i]->test || !(is_used[i] || (api && api->predicates[i])))
      continue;
    sets[i] = plain_set(unit, all->constraints[i]);
    if (!sets[i])
      entries[i] = entry_of(unit, all->constraints[i], is_used[i]);
  }
  survey_entries(unit, entries, all->constraint_count);
  for (size_t i = 0; i < all->constraint_count; i++) {
    const model_constraint *constraint = all->constraints[i];
    unit->topic = constraint->title;
    const char *name = entries[i].test ? define_entry(unit, &entries[i]) : NULL;
    const char *set = sets[i] ? lookup_for_set(unit, sets[i]) : NULL;
    if (is_used[i] || (name && entries[i].takes_op))
      unit->constraints[i] = add_row(unit, constraint, &entries[i], name, set);
    if (!api || !api->predicates[i])
      continue;
    if (set)
      predicates_define(unit, api, constraint, "ag_set_admits",
                        emitter_format(unit, ", NULL, &%s", set));
    else
      predicates_define(unit, api, constraint, name,
                        name && entries[i].test->has_focus ? ", NULL" : "");
  }
}
