// Arithmetic and comparisons. Integers have 64 bits and wrap.
#include "records/operator/operator.h"

#include <inttypes.h>

static uint64_t operand(const td_application *call, size_t index) {
  return (uint64_t)td_int(call->values[index]);
}

static const td_value *result(const td_application *call, uint64_t number) {
  return td_new_int(call->evaluator, (int64_t)number, call->span);
}

const td_value *td_add(const td_application *call) {
  uint64_t sum = 0;
  for (size_t i = 0; i < call->count; i++)
    sum += operand(call, i);
  return result(call, sum);
}

const td_value *td_mul(const td_application *call) {
  uint64_t product = 1;
  for (size_t i = 0; i < call->count; i++)
    product *= operand(call, i);
  return result(call, product);
}

const td_value *td_xor(const td_application *call) {
  uint64_t bits = 0;
  for (size_t i = 0; i < call->count; i++)
    bits ^= operand(call, i);
  return result(call, bits);
}

const td_value *td_sub(const td_application *call) {
  return result(call, operand(call, 0) - operand(call, 1));
}

const td_value *td_not(const td_application *call) { return result(call, !operand(call, 0)); }

const td_value *td_div(const td_application *call) {
  int64_t dividend = td_int(call->values[0]);
  int64_t divisor = td_int(call->values[1]);
  if (divisor == 0)
    return td_fail(call->evaluator, call->span, "division by zero");
  if (dividend == INT64_MIN && divisor == -1)
    return td_fail(call->evaluator, call->span, "this quotient does not fit in 64 bits");
  return td_new_int(call->evaluator, dividend / divisor, call->span);
}

const td_value *td_logtwo(const td_application *call) {
  int64_t number = td_int(call->values[0]);
  if (number <= 0)
    return td_fail(call->evaluator, call->span,
                   "!logtwo needs a positive number, but gets %" PRId64, number);
  uint64_t logarithm = 0;
  while ((number >>= 1) != 0)
    logarithm++;
  return result(call, logarithm);
}

static const td_value *bad_shift(const td_application *call) {
  return td_fail(call->evaluator, call->span, "a shift by %" PRId64 " is outside 0...63",
                 td_int(call->values[1]));
}

const td_value *td_shl(const td_application *call) {
  uint64_t shift = operand(call, 1);
  return shift < 64 ? result(call, operand(call, 0) << shift) : bad_shift(call);
}

const td_value *td_srl(const td_application *call) {
  uint64_t shift = operand(call, 1);
  return shift < 64 ? result(call, operand(call, 0) >> shift) : bad_shift(call);
}

const td_value *td_sra(const td_application *call) {
  uint64_t sign = td_int(call->values[0]) < 0 ? UINT64_MAX : 0;
  uint64_t shift = operand(call, 1);
  return shift < 64 ? result(call, (operand(call, 0) ^ sign) >> shift ^ sign) : bad_shift(call);
}

// !and if `decisive` is 0, and !or if it is -1. The operands after that value are not evaluated.
static const td_value *combine_bits(const td_context *context, const td_expr *expr,
                                    int64_t decisive) {
  int64_t bits = ~decisive;
  for (size_t i = 0; i < expr->count; i++) {
    const td_value *value = td_value_of(context, expr->operands[i]);
    int64_t number;
    td_spend(context->evaluator, 1 + value->count / 16);
    if (!td_to_int(value, &number))
      return td_wrong_operand(context->evaluator, expr, value, 'i');
    bits = decisive ? bits | number : bits & number;
    if (number == decisive)
      break;
  }
  return td_new_int(context->evaluator, bits, expr->span);
}

const td_value *td_and(const td_context *context, const td_expr *expr) {
  return combine_bits(context, expr, 0);
}

const td_value *td_or(const td_context *context, const td_expr *expr) {
  return combine_bits(context, expr, -1);
}

// ---- Comparisons

typedef enum order { LESS = 1, EQUAL = 2, GREATER = 4, DIFFERENT = 8, INCOMPARABLE = 16 } order;

static order order_of(td_evaluator *evaluator, const td_value *a, const td_value *b) {
  int64_t left = 0;
  int64_t right = 0;
  td_spend(evaluator, (a->count < b->count ? a->count : b->count) / 16);
  if (a->kind == TD_RECORD && b->kind == TD_RECORD)
    return a->record == b->record ? EQUAL : DIFFERENT;
  if (a->kind == TD_STRING && b->kind == TD_STRING)
    left = ag_str_compare(td_text(a), td_text(b));
  else if (!td_to_int(a, &left) || !td_to_int(b, &right))
    return INCOMPARABLE;
  return left < right ? LESS : left > right ? GREATER : EQUAL;
}

bool td_equal(td_evaluator *evaluator, const td_value *a, const td_value *b) {
  return order_of(evaluator, a, b) == EQUAL;
}

static const td_value *compare(const td_application *call, unsigned accepted) {
  td_evaluator *evaluator = call->evaluator;
  order found = order_of(evaluator, call->values[0], call->values[1]);
  if (found != INCOMPARABLE)
    return td_new_bit(evaluator, (found & accepted) != 0, call->span);
  return td_new_unresolved(evaluator, call->span, "%s cannot be compared with %s",
                           td_describe(evaluator, call->values[0]),
                           td_describe(evaluator, call->values[1]));
}

const td_value *td_eq(const td_application *call) { return compare(call, EQUAL); }
const td_value *td_ne(const td_application *call) { return compare(call, ~(unsigned)EQUAL); }
const td_value *td_lt(const td_application *call) { return compare(call, LESS); }
const td_value *td_le(const td_application *call) { return compare(call, LESS | EQUAL); }
const td_value *td_gt(const td_application *call) { return compare(call, GREATER); }
const td_value *td_ge(const td_application *call) { return compare(call, GREATER | EQUAL); }

const td_type *td_equality_type(td_evaluator *evaluator, const td_expr *expr) {
  td_kind kind = expr->operands[0]->type->kind;
  if (kind == TD_LIST || kind == TD_DAG)
    return td_wrong_type(evaluator, expr, 0, "numbers, strings or records");
  return td_operands_type(evaluator, expr, 0, 1) == &td_failed_type ? &td_failed_type
                                                                    : &td_bit_type;
}

const td_type *td_order_type(td_evaluator *evaluator, const td_expr *expr) {
  td_kind kind = expr->operands[0]->type->kind;
  if (kind != TD_STRING && !td_is_number(kind))
    return td_wrong_type(evaluator, expr, 0, "numbers or strings");
  return td_equality_type(evaluator, expr);
}
