// Operands, results and block arguments.
#include "ir/op/uses.h"

static const ag_argument *as_argument(const ag_value *value) {
  return value && value->index & AG_VALUE_ARGUMENT ? (const ag_argument *)value : NULL;
}

size_t ag_op_operand_count(const ag_op *op) { return op ? op->operand_count : 0; }

ag_value *ag_op_operand(const ag_op *op, size_t index) {
  return index < ag_op_operand_count(op) ? ag_op_operands(op)[index] : NULL;
}

void ag_op_set_operand(ag_op *op, size_t index, ag_value *value_or_null) {
  ag_context *context = ag_op_context(op);
  if (ag_context_require(context,
                         index < ag_op_operand_count(op) &&
                             (!value_or_null || ag_value_context(value_or_null) == context)))
    ag_links_set_operand(op, index, value_or_null);
}

size_t ag_op_result_count(const ag_op *op) { return op ? op->result_count : 0; }

ag_value *ag_op_result(const ag_op *op, size_t index) {
  return index < ag_op_result_count(op) ? &ag_op_results(op)[index] : NULL;
}

// The array of a block's arguments is full whenever their number is 0 or a power of two.
static bool reserve_argument(ag_block *block) {
  uint32_t count = block->argument_count;
  if (count & (count - 1))
    return true;
  if (count == AG_VALUE_ARGUMENT)
    return ag_context_exceed(block->context, AG_LIMIT_ARGUMENTS);
  ag_argument **grown = ag_context_array(block->context, count ? 2 * count : 1, sizeof *grown);
  if (!grown)
    return false;
  for (uint32_t i = 0; i < count; i++)
    grown[i] = block->arguments[i];
  block->arguments = grown;
  return true;
}

ag_value *ag_block_add_argument(ag_block *block, const ag_type *type,
                                const ag_attr *location_or_null) {
  ag_context *context = block ? block->context : NULL;
  if (!ag_context_require(context, ag_context_owns(context, type) &&
                                       ag_is_location_or_null(context, location_or_null)))
    return NULL;
  ag_argument *argument = ag_context_allocate(context, sizeof *argument);
  if (!argument || !reserve_argument(block))
    return NULL;
  ag_value value = {.type = type->node.id, .index = AG_VALUE_ARGUMENT | block->argument_count};
  *argument = (ag_argument){.value = value, .block = block, .location = location_or_null};
  block->arguments[block->argument_count++] = argument;
  return &argument->value;
}

size_t ag_block_argument_count(const ag_block *block) { return block ? block->argument_count : 0; }

ag_value *ag_block_argument(const ag_block *block, size_t index) {
  return index < ag_block_argument_count(block) ? &block->arguments[index]->value : NULL;
}

ag_context *ag_value_context(const ag_value *value) {
  const ag_argument *argument = as_argument(value);
  return argument ? argument->block->context : ag_op_context(ag_value_defining_op(value));
}

const ag_type *ag_value_type(const ag_value *value) {
  return value ? ag_context_type(ag_value_context(value), value->type) : NULL;
}

void ag_value_set_type(ag_value *value, const ag_type *type) {
  ag_context *context = ag_value_context(value);
  if (ag_context_require(context, ag_context_owns(context, type)))
    value->type = type->node.id;
}

size_t ag_value_index(const ag_value *value) {
  return value ? value->index & ~AG_VALUE_ARGUMENT : 0;
}

ag_op *ag_value_defining_op(const ag_value *value) {
  return value && !as_argument(value) ? ag_result_op(value) : NULL;
}

ag_block *ag_value_defining_block(const ag_value *value) {
  return as_argument(value) ? as_argument(value)->block : NULL;
}

ag_op *ag_value_owner(const ag_value *value) {
  const ag_argument *argument = as_argument(value);
  return argument ? ag_block_parent(argument->block) : ag_value_defining_op(value);
}

const ag_attr *ag_value_location(const ag_value *value) {
  const ag_argument *argument = as_argument(value);
  return argument ? argument->location : ag_op_location(ag_value_defining_op(value));
}
