// Copying an op. One walk makes the copies; a second connects them, since a value may be used
// before it is defined.
#include "ir/op/uses.h"

#include <attrgen/walk.h>

// From originals to copies. The key of an op or block is the bytes of its serial number.
typedef struct {
  ag_context *context;
  ag_map ops, blocks;
} copies;

static void remember(copies *made, ag_map *map, const uint32_t *serial, void *copy) {
  void **place = ag_map_at(map, AG_BYTES_OF(*serial));
  if (place)
    *place = copy;
  else
    ag_context_fail(made->context, AG_OUT_OF_MEMORY);
}

static ag_op *copy_of_op(const copies *made, const ag_op *op) {
  return op ? ag_map_get(&made->ops, AG_BYTES_OF(op->serial)) : NULL;
}

static ag_block *copy_of_block(const copies *made, const ag_block *block) {
  return block ? ag_map_get(&made->blocks, AG_BYTES_OF(block->serial)) : NULL;
}

static void copy_blocks(copies *made, const ag_region *from, ag_region *to) {
  for (const ag_block *block = from->first; block; block = block->next) {
    ag_block *copy = ag_region_add_block(to);
    remember(made, &made->blocks, &block->serial, copy);
    for (uint32_t i = 0; i < block->argument_count; i++) {
      const ag_value *argument = ag_block_argument(block, i);
      ag_block_add_argument(copy, ag_value_type(argument), ag_value_location(argument));
    }
  }
}

static void copy_extra(const ag_op_extra *from, ag_op_extra *to) {
  to->raw_properties = from->raw_properties;
  to->file_metadata = from->file_metadata;
  to->node_name = from->node_name;
  to->user = from->user;
  to->unknowns = from->unknowns;
  to->placeholders = from->placeholders;
}

// The op with its blocks, but without the ops in them and without its operands.
static ag_op *copy_shell(copies *made, const ag_op *op) {
  const ag_type **types = ag_context_scratch(made->context, op->result_count, sizeof *types);
  for (uint32_t i = 0; types && i < op->result_count; i++)
    types[i] = ag_value_type(ag_op_result(op, i));
  ag_op_parts parts = {.operand_count = op->operand_count,
                       .result_types = types,
                       .result_count = op->result_count,
                       .region_count = ag_op_region_count(op),
                       .successor_count = ag_op_successor_count(op),
                       .location = ag_op_location(op)};
  ag_op *copy =
      ag_op_create(op->name, &parts, ag_op_entries(op), op->entry_count, ag_op_position(op));
  ag_context_free_scratch(made->context, types);
  remember(made, &made->ops, &op->serial, copy);
  if (op->extra && ag_op_ensure_extra(copy))
    copy_extra(op->extra, copy->extra);
  for (size_t i = 0; i < parts.region_count; i++)
    copy_blocks(made, ag_op_region(op, i), ag_op_region(copy, i));
  return copy;
}

static ag_value *copy_or_same_value(const copies *made, ag_value *value) {
  ag_op *op = copy_of_op(made, ag_value_defining_op(value));
  if (op)
    return ag_op_result(op, ag_value_index(value));
  ag_block *block = copy_of_block(made, ag_value_defining_block(value));
  return block ? ag_block_argument(block, ag_value_index(value)) : value;
}

static void connect(const copies *made, const ag_op *op, ag_op *copy) {
  for (uint32_t i = 0; i < op->operand_count; i++)
    ag_links_set_operand(copy, i, copy_or_same_value(made, ag_op_operand(op, i)));
  for (size_t i = 0; i < ag_op_successor_count(op); i++) {
    ag_block *successor = copy_of_block(made, ag_op_successor(op, i));
    copy->extra->successors[i] = successor ? successor : ag_op_successor(op, i);
  }
}

ag_op *ag_op_clone(const ag_op *op) {
  ag_context *context = ag_op_context(op);
  if (!ag_context_is_usable(context))
    return NULL;
  copies made = {context, {.allocator = context->allocator}, {.allocator = context->allocator}};
  ag_op *clone = copy_shell(&made, op);
  for (const ag_op *inner = ag_walk_next(op, op); inner && ag_context_is_usable(context);
       inner = ag_walk_next(op, inner))
    ag_block_append(copy_of_block(&made, inner->block), copy_shell(&made, inner));
  if (!ag_context_is_usable(context))
    clone = NULL;
  const ag_op *original = op;
  for (ag_op *copy = clone; copy; copy = ag_walk_next(clone, copy)) {
    connect(&made, original, copy);
    original = ag_walk_next(op, original);
  }
  ag_map_free(&made.ops);
  ag_map_free(&made.blocks);
  return clone;
}
