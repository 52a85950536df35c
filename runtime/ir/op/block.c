// The tree of ops, regions and blocks: finding one's way in it, and changing it.
#include "ir/op/uses.h"

#include <attrgen/walk.h>

ag_block *ag_op_block(const ag_op *op) { return op ? op->block : NULL; }
ag_op *ag_op_parent(const ag_op *op) { return ag_block_parent(ag_op_block(op)); }
ag_op *ag_op_next(const ag_op *op) { return op ? op->next : NULL; }

ag_op *ag_op_find_ancestor(const ag_op *op, ag_str name) {
  ag_op *ancestor = ag_op_parent(op);
  while (ancestor && !ag_op_is(ancestor, name))
    ancestor = ag_op_parent(ancestor);
  return ancestor;
}

// `inner` cannot lie more levels down than `op` holds ops. Counting those on the way up keeps the
// check cheap for a small op in a deep tree, so that building one is not quadratic.
bool ag_op_contains(const ag_op *op, const ag_op *inner) {
  for (const ag_op *counted = op; counted && inner; counted = ag_walk_next(op, counted)) {
    if (inner == op)
      return true;
    inner = ag_op_parent(inner);
  }
  return false;
}

size_t ag_op_region_count(const ag_op *op) { return op && op->extra ? op->extra->region_count : 0; }

ag_region *ag_op_region(const ag_op *op, size_t index) {
  return index < ag_op_region_count(op) ? op->extra->regions[index] : NULL;
}

ag_block *ag_op_body(const ag_op *op) { return ag_region_first_block(ag_op_region(op, 0)); }

size_t ag_op_successor_count(const ag_op *op) {
  return op && op->extra ? op->extra->successor_count : 0;
}

ag_block *ag_op_successor(const ag_op *op, size_t index) {
  return index < ag_op_successor_count(op) ? op->extra->successors[index] : NULL;
}

void ag_op_set_successor(ag_op *op, size_t index, ag_block *block) {
  ag_context *context = ag_op_context(op);
  if (ag_context_require(context,
                         index < ag_op_successor_count(op) && block && block->context == context))
    op->extra->successors[index] = block;
}

// Makes neighbours of two ops. NULL stands for the block's start or end.
static void join(ag_block *block, ag_op *previous, ag_op *next) {
  *(previous ? &previous->next : &block->first) = next;
  if (next)
    ag_links_set_previous(next, previous);
  else
    block->last = previous;
}

void ag_op_detach(ag_op *op) {
  if (!op || !op->block)
    return;
  join(op->block, ag_op_previous(op), op->next);
  op->next = NULL;
  op->block = NULL;
}

// Puts `op` in `block` before `next`, or last if that is NULL. `context` is that of the place.
static void place(ag_context *context, ag_op *op, ag_block *block, ag_op *next) {
  bool fits = op && block && block->context == op->name->context &&
              !(op->extra && ag_op_contains(op, ag_block_parent(block)));
  if (!ag_context_require(context ? context : ag_op_context(op), fits) || op == next)
    return;
  ag_op_detach(op);
  join(block, next ? ag_op_previous(next) : block->last, op);
  join(block, op, next);
  op->block = block;
}

void ag_block_append(ag_block *block, ag_op *op) {
  place(block ? block->context : NULL, op, block, NULL);
}

void ag_op_insert_before(ag_op *op, ag_op *anchor) {
  place(ag_op_context(anchor), op, ag_op_block(anchor), anchor);
}

void ag_op_insert_after(ag_op *op, ag_op *anchor) {
  place(ag_op_context(anchor), op, ag_op_block(anchor), ag_op_next(anchor));
}

ag_region *ag_region_new(ag_context *context) {
  ag_region *region = ag_context_allocate(context, sizeof *region);
  if (region)
    *region = (ag_region){.context = context};
  return region;
}

ag_op *ag_region_parent(const ag_region *region) { return region ? region->parent : NULL; }
size_t ag_region_block_count(const ag_region *region) { return region ? region->block_count : 0; }
ag_block *ag_region_first_block(const ag_region *region) { return region ? region->first : NULL; }
ag_block *ag_region_last_block(const ag_region *region) { return region ? region->last : NULL; }

static bool holds(const ag_block *block, const ag_region *region) {
  for (const ag_op *op = block->first ? region->parent : NULL; op; op = ag_op_parent(op))
    if (op->block == block)
      return true;
  return false;
}

void ag_region_append(ag_region *region, ag_block *block) {
  ag_context *context = region ? region->context : block ? block->context : NULL;
  if (!ag_context_require(context, region && block && block->context == context && !block->region &&
                                       !holds(block, region)))
    return;
  block->region = region;
  *(region->last ? &region->last->next : &region->first) = block;
  region->last = block;
  region->block_count++;
}

ag_block *ag_region_add_block(ag_region *region) {
  ag_block *block = ag_block_new(region ? region->context : NULL);
  ag_region_append(region, block);
  return block;
}

ag_block *ag_block_new(ag_context *context) {
  if (!context)
    return NULL;
  if (context->block_count == UINT32_MAX)
    return ag_context_exceed(context, AG_LIMIT_OPS);
  ag_block *block = ag_context_allocate(context, sizeof *block);
  if (block)
    *block = (ag_block){.context = context, .serial = context->block_count++};
  return block;
}

ag_region *ag_block_region(const ag_block *block) { return block ? block->region : NULL; }
ag_op *ag_block_parent(const ag_block *block) { return ag_region_parent(ag_block_region(block)); }
ag_block *ag_block_next(const ag_block *block) { return block ? block->next : NULL; }
ag_op *ag_block_first_op(const ag_block *block) { return block ? block->first : NULL; }
ag_op *ag_block_last_op(const ag_block *block) { return block ? block->last : NULL; }
