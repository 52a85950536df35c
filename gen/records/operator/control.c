// The operators that decide which operands are evaluated, and how often.
#include "records/operator/operator.h"

#include <stdlib.h>

// Evaluates a test. Returns NULL if it gave a verdict, and else why not.
static const td_value *test(const td_context *context, const td_expr *expr, size_t index,
                            bool *holds) {
  const td_value *value = td_value_of(context, expr->operands[index]);
  int64_t number = 0;
  td_spend(context->evaluator, 1 + value->count / 16);
  bool is_number = td_to_int(value, &number);
  *holds = number != 0;
  return is_number ? NULL : td_wrong_operand(context->evaluator, expr, value, 'i');
}

const td_value *td_if(const td_context *context, const td_expr *expr) {
  bool holds;
  const td_value *problem = test(context, expr, 0, &holds);
  return problem ? problem : td_value_of(context, expr->operands[holds ? 1 : 2]);
}

static const td_value *arm_value(const td_context *context, const td_expr *expr, size_t index) {
  const td_value *value = td_value_of(context, expr->operands[index]);
  const td_value *converted = td_convert(context->evaluator, value, expr->type);
  return converted ? converted : value;
}

const td_value *td_cond(const td_context *context, const td_expr *expr) {
  for (size_t i = 0; i < expr->count; i += 2) {
    bool holds;
    const td_value *problem = test(context, expr, i, &holds);
    if (problem)
      return problem;
    if (holds)
      return arm_value(context, expr, i + 1);
  }
  return td_fail(context->evaluator, expr->span, "no test of this !cond is true");
}

// The default comes right after the subject, so the arms stand where those of a !cond do.
const td_value *td_switch(const td_context *context, const td_expr *expr) {
  const td_value *subject = NULL;
  for (size_t i = 0; i < expr->count; i += 2) {
    const td_value *value = td_value_of(context, expr->operands[i]);
    if (!td_letter_allows('v', value->kind))
      return td_wrong_operand(context->evaluator, expr, value, 'v');
    if (!subject)
      subject = value;
    else if (td_equal(context->evaluator, subject, value))
      return arm_value(context, expr, i + 1);
  }
  return arm_value(context, expr, 1);
}

static const td_type *arms_type(td_evaluator *evaluator, const td_expr *expr, size_t step) {
  const td_type *type = td_operands_type(evaluator, expr, 1, step);
  return type == &td_unset_type ? td_wrong_type(evaluator, expr, 1, "an arm with a type") : type;
}

const td_type *td_if_type(td_evaluator *evaluator, const td_expr *expr) {
  return arms_type(evaluator, expr, 1);
}

const td_type *td_cond_type(td_evaluator *evaluator, const td_expr *expr) {
  return arms_type(evaluator, expr, 2);
}

const td_type *td_switch_type(td_evaluator *evaluator, const td_expr *expr) {
  td_kind kind = expr->operands[0]->type->kind;
  if (kind == TD_LIST || kind == TD_DAG)
    return td_wrong_type(evaluator, expr, 0, "a number, a string or a record");
  const td_type *subjects = td_operands_type(evaluator, expr, 0, 2);
  return subjects == &td_failed_type ? subjects : arms_type(evaluator, expr, 2);
}

// ---- Loops. The names of their variables are not among their operands.

// The context of a loop's body, where the innermost variable is `bound`.
static td_context within(const td_context *context, td_bound *bound) {
  td_context inner = *context;
  bound->outer = context->bound;
  inner.bound = bound;
  return inner;
}

// Maps the operator too, and the dags among the arguments part by part.
static const td_value *map(const td_context *outer, const td_expr *expr, const td_value *whole) {
  td_evaluator *evaluator = outer->evaluator;
  td_bound item;
  td_context context = within(outer, &item);
  bool is_dag = whole->kind == TD_DAG;
  const td_value **items = TD_ARRAY(evaluator, const td_value *, whole->count + is_dag);
  td_descend(evaluator, expr->span);
  if (is_dag) {
    item.value = whole->items[whole->count];
    items[whole->count] = td_value_of(&context, expr->operands[1]);
  }
  for (size_t i = 0; i < whole->count; i++) {
    item.value = whole->items[i];
    items[i] = is_dag && item.value->kind == TD_DAG ? map(outer, expr, item.value)
                                                    : td_value_of(&context, expr->operands[1]);
  }
  evaluator->depth--;
  return is_dag ? td_new_dag(evaluator, items, whole->names, whole->count, expr->span)
                : td_new_list(evaluator, items, whole->count, expr->type, expr->span);
}

const td_value *td_foreach(const td_context *context, const td_expr *expr) {
  const td_value *whole = td_value_of(context, expr->operands[0]);
  if (whole->kind != expr->type->kind)
    return td_wrong_operand(context->evaluator, expr, whole, expr->type->element ? 'l' : 'd');
  return map(context, expr, whole);
}

const td_type *td_foreach_type(td_evaluator *evaluator, const td_expr *expr) {
  if (expr->operands[0]->type == &td_dag_type)
    return &td_dag_type;
  if (expr->operands[0]->type->kind != TD_LIST)
    return td_wrong_type(evaluator, expr, 0, "a list or a dag");
  if (expr->operands[1]->type == &td_unset_type)
    return td_wrong_type(evaluator, expr, 1, "a result with a type");
  return td_list_type(evaluator, expr->operands[1]->type, expr->span);
}

const td_value *td_filter(const td_context *context, const td_expr *expr) {
  const td_value *list = td_value_of(context, expr->operands[0]);
  if (list->kind != TD_LIST)
    return td_wrong_operand(context->evaluator, expr, list, 'l');
  td_bound item;
  td_context inner = within(context, &item);
  const td_value **items = TD_ARRAY(context->evaluator, const td_value *, list->count);
  size_t count = 0;
  for (size_t i = 0; i < list->count; i++) {
    item.value = items[count] = list->items[i];
    bool holds;
    const td_value *problem = test(&inner, expr, 1, &holds);
    if (problem)
      return problem;
    count += holds;
  }
  return td_new_list(context->evaluator, items, count, expr->type, expr->span);
}

const td_type *td_filter_type(td_evaluator *evaluator, const td_expr *expr) {
  (void)evaluator;
  return expr->operands[0]->type;
}

// Of `number` and `text`, only one is in use.
typedef struct sort_key {
  int64_t number;
  ag_str text;
  size_t index; // which keeps equal items in their order
} sort_key;

static int compare_keys(const void *first, const void *second) {
  const sort_key *a = first;
  const sort_key *b = second;
  if (a->number != b->number)
    return a->number < b->number ? -1 : 1;
  int order = ag_str_compare(a->text, b->text);
  return order ? order : (a->index > b->index) - (a->index < b->index);
}

const td_value *td_sort(const td_context *context, const td_expr *expr) {
  enum { STEPS_AN_ITEM = 16 };
  td_evaluator *evaluator = context->evaluator;
  const td_value *list = td_value_of(context, expr->operands[0]);
  if (list->kind != TD_LIST)
    return td_wrong_operand(evaluator, expr, list, 'l');
  td_bound item;
  td_context inner = within(context, &item);
  sort_key *keys = TD_ARRAY(evaluator, sort_key, list->count);
  for (size_t i = 0; i < list->count; i++) {
    item.value = list->items[i];
    const td_value *key = td_value_of(&inner, expr->operands[1]);
    td_spend(evaluator, STEPS_AN_ITEM + key->count / 8);
    keys[i] = (sort_key){.text = td_string(key), .index = i};
    if (key->kind != TD_STRING && !td_to_int(key, &keys[i].number))
      return td_wrong_operand(evaluator, expr, key, 'v');
  }
  if (list->count)
    qsort(keys, list->count, sizeof *keys, compare_keys);
  const td_value **items = TD_ARRAY(evaluator, const td_value *, list->count);
  for (size_t i = 0; i < list->count; i++)
    items[i] = list->items[keys[i].index];
  return td_new_list(evaluator, items, list->count, expr->type, expr->span);
}

const td_type *td_sort_type(td_evaluator *evaluator, const td_expr *expr) {
  td_kind kind = expr->operands[1]->type->kind;
  return kind == TD_STRING || td_is_number(kind)
             ? expr->operands[0]->type
             : td_wrong_type(evaluator, expr, 1, "a number or a string to sort by");
}

const td_value *td_foldl(const td_context *context, const td_expr *expr) {
  td_bound sum = {.value = td_value_of(context, expr->operands[0])};
  const td_value *list = td_value_of(context, expr->operands[1]);
  if (list->kind != TD_LIST)
    return td_wrong_operand(context->evaluator, expr, list, 'l');
  td_bound item;
  td_context with_sum = within(context, &sum);
  td_context inner = within(&with_sum, &item);
  td_spend(context->evaluator, list->count);
  for (size_t i = 0; i < list->count; i++) {
    item.value = list->items[i];
    sum.value = td_value_of(&inner, expr->operands[2]);
  }
  return sum.value;
}

const td_type *td_foldl_type(td_evaluator *evaluator, const td_expr *expr) {
  const td_type *type = expr->operands[0]->type;
  if (expr->operands[2]->type == type)
    return type;
  return td_reject(evaluator, expr->span, "!foldl starts with '%s', but its step gives '%s'",
                   td_type_name(evaluator, type), td_type_name(evaluator, expr->operands[2]->type))
      ->type;
}
