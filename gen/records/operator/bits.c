// Putting bits together and taking them apart.
#include "records/operator/operator.h"

#include <string.h>

const td_value *td_unset_bits(td_evaluator *evaluator, const td_type *type, source_span span) {
  uint8_t *bits = memset(td_allocate(evaluator, type->count), TD_UNSET_BIT, type->count);
  return td_new_bits(evaluator, bits, type, span);
}

// Operand `index` as `width` bits, or else unresolved. A field that is unset gives unset bits.
static const td_value *bits_operand(const td_application *call, size_t index, size_t width) {
  const td_value *value = call->values[index];
  if (value->kind == TD_BITS && value->count == width)
    return value;
  const td_type *type = td_bits_type(call->evaluator, width, call->span);
  if (value->kind == TD_UNSET || (value->is_unset_field && width == 1))
    return td_unset_bits(call->evaluator, type, call->span);
  return td_coerce(call->evaluator, value, type, call->expr->operands[index]->span);
}

static size_t width_of(const td_expr *expr) {
  return expr->type->kind == TD_BITS ? expr->type->count : 1;
}

static const td_value *assemble(const td_application *call) {
  const td_type *type = call->expr->type;
  uint8_t *bits = td_allocate(call->evaluator, type->count);
  uint8_t *top = bits + type->count;
  for (size_t i = 0; i < call->count; i++) {
    const td_value *part = bits_operand(call, i, width_of(call->expr->operands[i]));
    if (part->kind != TD_BITS)
      return part;
    top -= part->count;
    memcpy(top, part->bits, part->count);
  }
  return td_new_bits(call->evaluator, bits, type, call->span);
}

static const td_value *slice(const td_application *call) {
  const td_type *type = call->expr->operands[0]->type;
  const td_value *whole = bits_operand(call, 0, type->kind == TD_BITS ? type->count : 64);
  if (whole->kind != TD_BITS)
    return whole;
  const td_positions *positions = call->expr->positions;
  uint8_t *bits = td_allocate(call->evaluator, positions->count);
  for (size_t i = 0; i < positions->count; i++)
    bits[i] = whole->bits[positions->at[i]];
  return td_new_bits(call->evaluator, bits, call->expr->type, call->span);
}

static const td_value *update(const td_application *call) {
  const td_positions *positions = call->expr->positions;
  const td_value *whole = bits_operand(call, 0, call->expr->type->count);
  const td_value *part = bits_operand(call, 1, positions->count);
  if (whole->kind != TD_BITS || part->kind != TD_BITS)
    return whole->kind != TD_BITS ? whole : part;
  uint8_t *bits = td_copy(call->evaluator, whole->bits, whole->count, whole->count);
  for (size_t i = 0; i < positions->count; i++)
    bits[positions->at[i]] = part->bits[i];
  return td_new_bits(call->evaluator, bits, call->expr->type, call->span);
}

const td_operator td_bits_literal = {" this list of bits", "*", .apply = assemble};
const td_operator td_bit_slice = {" this slice", "*", .apply = slice};
const td_operator td_bit_update = {" this let", "**", .apply = update};
