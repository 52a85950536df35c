// Making checked expressions, and folding those that are constant.
#include "records/check/expr.h"

#include "records/operator/operator.h"

const td_expr td_failed_expr = {
    .kind = TD_EXPR_CONSTANT, .type = &td_failed_type, .value = &td_failed};

td_expr *td_new_expr(td_evaluator *evaluator, td_expr_kind kind, const td_type *type, size_t count,
                     source_span span) {
  td_expr *expr = td_allocate(evaluator, sizeof *expr + count * sizeof *expr->operands);
  *expr = (td_expr){.kind = (uint8_t)kind,
                    .reach = TD_OPEN,
                    .count = (uint32_t)count,
                    .span = span,
                    .type = type};
  return expr;
}

const td_expr *td_constant(td_evaluator *evaluator, const td_value *value) {
  td_expr *expr = td_new_expr(evaluator, TD_EXPR_CONSTANT, td_type_of(value), 0, value->span);
  expr->reach = 0;
  expr->value = value;
  return expr;
}

td_expr *td_new_operation(td_evaluator *evaluator, const td_operator *operation,
                          const td_type *type, size_t count, source_span span) {
  td_expr *expr = td_new_expr(evaluator, TD_EXPR_OPERATION, type, count, span);
  expr->operation = operation;
  return expr;
}

const td_expr *td_fold(td_evaluator *evaluator, td_expr *operation) {
  unsigned reach = 0;
  for (size_t i = 0; i < operation->count; i++) {
    const td_expr *operand = operation->operands[i];
    if (td_has_failed(operand))
      return &td_failed_expr;
    unsigned own = i + 1 == operation->count ? operation->operation->variables : 0;
    if (operand->reach == TD_OPEN)
      reach = TD_OPEN;
    else if (operand->reach > reach + own)
      reach = operand->reach - own;
    operation->uses_name |= operand->uses_name;
  }
  operation->reach = (uint16_t)reach;
  if (td_has_failed(operation))
    return &td_failed_expr;
  if (reach)
    return operation;
  bool was_folding = evaluator->is_folding;
  evaluator->is_folding = true;
  const td_value *value = td_value_of(&(td_context){.evaluator = evaluator}, operation);
  evaluator->is_folding = was_folding;
  if (value->holds_unresolved)
    return td_first_unresolved(value)->reason ? operation : &td_failed_expr;
  // The node has served, so it can be the constant.
  *operation = (td_expr){
      .kind = TD_EXPR_CONSTANT, .span = operation->span, .type = td_type_of(value), .value = value};
  return operation;
}

// A list that is written out converts if each element does, whatever type they have in common.
static bool converts(td_evaluator *evaluator, const td_expr *expr, const td_type *type) {
  if (td_type_converts(evaluator, expr->type, type))
    return true;
  if (expr->operation != &td_list_literal || type->kind != TD_LIST)
    return false;
  for (size_t i = 0; i < expr->count; i++)
    if (!td_type_is_a(evaluator, expr->operands[i]->type, type->element))
      return false;
  return true;
}

const td_expr *td_cast(td_evaluator *evaluator, const td_expr *expr, const td_type *type) {
  if (td_type_is_a(evaluator, expr->type, type))
    return expr;
  const td_value *value =
      expr->kind == TD_EXPR_CONSTANT ? td_convert(evaluator, expr->value, type) : NULL;
  if (value)
    return td_constant(evaluator, value);
  if (!converts(evaluator, expr, type))
    return NULL;
  td_expr *cast = td_new_operation(evaluator, &td_conversion, type, 1, expr->span);
  cast->operands[0] = expr;
  return td_fold(evaluator, cast);
}

const td_expr *td_reject(td_evaluator *evaluator, source_span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  td_error_list(evaluator, span, format, arguments);
  va_end(arguments);
  return &td_failed_expr;
}
