// The operators that decide which operands are evaluated, and how often.
#include "records/operator.h"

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

const td_value *td_cond(const td_context *context, const td_expr *expr) {
  for (size_t i = 0; i < expr->count; i += 2) {
    bool holds;
    const td_value *problem = test(context, expr, i, &holds);
    if (problem)
      return problem;
    if (holds) {
      const td_value *value = td_value_of(context, expr->operands[i + 1]);
      const td_value *converted = td_convert(context->evaluator, value, expr->type);
      return converted ? converted : value;
    }
  }
  return td_fail(context->evaluator, expr->span, "no test of this !cond is true");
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
