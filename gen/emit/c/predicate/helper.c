// The functions and table rows that expressions refer to.
#include "emit/c/predicate/helper.h"

#include <string.h>

#include "emit/c/predicate/constraints.h"
#include "emit/c/predicate/statement.h"
#include "predicate/primitive.h"

static bool counts_results(const pred *node) {
  return node->kind == PRED_CALL && (node->primitive == PRIMITIVE(ag_builtin_result_count) ||
                                     node->primitive == PRIMITIVE(ag_builtin_result_group_size));
}

void helper_note_use(emitter *unit, const pred *node) {
  if (!node || emitter_note(unit, node)->uses++ > 0)
    return;
  bool is_costly =
      node->kind == PRED_ALL || node->kind == PRED_COUNT || node->sort == PRED_SORT_STRING;
  bool reads_attrs = node->kind == PRED_KEY;
  bool reads_values = node->sort == PRED_SORT_VALUE || counts_results(node);
  for (size_t i = 0; i < node->count; i++) {
    helper_note_use(unit, node->operands[i]);
    const node_note *operand = emitter_note(unit, node->operands[i]);
    is_costly |= operand->is_costly;
    reads_attrs |= operand->reads_attrs;
    reads_values |= operand->reads_values;
  }
  emitter_note(unit, node)->is_costly = is_costly;
  emitter_note(unit, node)->reads_attrs = reads_attrs;
  emitter_note(unit, node)->reads_values = reads_values;
}

// The function under way is kept off the stack, since these calls nest as deep as a predicate.
static function *begin(emitter *unit, pred_sort sort) {
  function *code = NEW(unit->arena, function);
  *code = function_begin(unit, function_type_of(sort));
  return code;
}

const char *helper_for_node(emitter *unit, const pred *node) {
  const char *name = emitter_note(unit, node)->name;
  if (name)
    return name;
  function *code = begin(unit, node->sort);
  if (node->needs_run)
    function_take_run(code);
  for (size_t i = 0; i < node->variable_count; i++)
    function_take_variable(code, node->variables[i]);
  statement_return(code, node);
  const model_constraint *whole = emitter_note(unit, node)->constraint;
  if (whole)
    name = constraints_end_test(code, whole);
  else
    name = function_end_about(code, node->sort == PRED_SORT_BOOL ? "part_of" : "value_for",
                              unit->topic, (ag_str){0});
  return emitter_note(unit, node)->name = name;
}

const char *helper_for_condition(emitter *unit, const pred *condition) {
  if (pred_is_true(condition))
    return "NULL";
  const char *identity = emitter_format(unit, "condition %zu", condition->id);
  const char *name = emitter_find(unit, identity);
  if (name)
    return name;
  function *code = begin(unit, PRED_SORT_BOOL);
  function_take_run(code);
  function_take_subject(code, PRED_SORT_OP);
  statement_return(code, condition);
  name = function_end_about(code, "condition_of", unit->topic, (ag_str){0});
  emitter_record(unit, identity, name);
  return name;
}

const char *helper_for_kinds(emitter *unit, pred_sort sort, const text_list *kinds) {
  function code = function_begin(unit, "bool");
  const char *noun = function_noun_of(sort);
  const char *value = function_take_subject(&code, sort);
  const char *kind = function_local(&code, "kind");
  text_list tests = {0};
  text_list words = {0};
  for (size_t i = 0; i < kinds->count; i++) {
    LIST_PUSH(unit->arena, &tests, emitter_format(unit, "%s == %s", kind, kinds->items[i]));
    LIST_PUSH(unit->arena, &words, kinds->items[i] + strlen("AG_ATTR_"));
  }
  writer_line(&code.body, "ag_%s_kind %s = ag_%s_kind_of(%s);", noun, kind, noun, value);
  writer_line(&code.body, "return %s;", emitter_join(unit, &tests, " || "));
  const char *subject = kinds->count == 2 ? emitter_join(unit, &words, " or ")
                                          : emitter_format(unit, "%s_or_the_like",
                                                           kinds->items[0] + strlen("AG_ATTR_"));
  return function_end_about(&code, "is", ag_str_of(subject), (ag_str){0});
}

const char *helper_for_remembering(emitter *unit, const pred *test) {
  const char *name = helper_for_node(unit, test);
  return emitter_row(unit, &unit->tables.constraints,
                     emitter_format(unit, "{.test.attr = %s}", name), ag_str_of(name));
}

static const char *steps_of(emitter *unit, const pred *reachable) {
  text_list steps = {0};
  for (size_t i = 0; i < reachable->count; i++)
    LIST_PUSH(unit->arena, &steps, helper_for_relation(unit, reachable->operands[i]));
  const char *array = emitter_array(unit, "uint32_t", &steps, false, "steps", (ag_str){0});
  return emitter_format(unit, ", .steps = %s, .step_count = %zu", array, steps.count);
}

// The fields that follow a relation's kind.
static const char *fields_of(emitter *unit, const pred *relation) {
  if (relation->count == 0)
    return "";
  if (relation->operands[0]->kind == PRED_KEY) {
    const char *ours = emitter_key(unit, relation->operands[0]->text);
    const char *theirs = emitter_key(unit, relation->operands[1]->text);
    return emitter_format(unit, ", .ours = %s, .theirs = %s", ours, theirs);
  }
  if (!pred_is_filtered(relation))
    return steps_of(unit, relation);
  const char *base = helper_for_relation(unit, relation->operands[0]);
  const char *filter = helper_for_condition(unit, relation->operands[1]);
  return emitter_format(unit, ", .base = %s, .filter = %s", base, filter);
}

const char *helper_for_relation(emitter *unit, const pred *relation) {
  const char *name = emitter_note(unit, relation)->name;
  if (name)
    return name;
  const char *kind = relation->relation->name;
  const char *row =
      emitter_format(unit, "{.kind = &ag_relation_%s%s}", kind, fields_of(unit, relation));
  name = emitter_row(unit, &unit->tables.relations, row, ag_str_of(kind));
  return emitter_note(unit, relation)->name = name;
}
