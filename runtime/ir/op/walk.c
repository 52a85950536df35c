// Walks, which find their way by the links of the tree and so need no stack.
#include <attrgen/walk.h>

#include "ir/op/op.h"

// The first op in `block`, in a block after it, or in a region of `parent` from `region` on.
static ag_op *first_from(const ag_op *parent, size_t region, const ag_block *block) {
  for (;; block = parent->extra->regions[region++]->first) {
    for (; block; block = block->next)
      if (block->first)
        return block->first;
    if (!parent || !parent->extra || region >= parent->extra->region_count)
      return NULL;
  }
}

static ag_op *first_inside(const ag_op *op) { return op->extra ? first_from(op, 0, NULL) : NULL; }

// The first op after `block` that has the same parent as those in it.
static ag_op *first_after(const ag_block *block) {
  if (!block || !block->region)
    return NULL;
  return first_from(block->region->parent, block->region->index + 1, block->next);
}

ag_op *ag_walk_skip(const ag_op *root, const ag_op *op) {
  for (; op && op != root; op = ag_op_parent(op)) {
    ag_op *next = op->next ? op->next : first_after(op->block);
    if (next)
      return next;
  }
  return NULL;
}

ag_op *ag_walk_next(const ag_op *root, const ag_op *op) {
  ag_op *inner = op ? first_inside(op) : NULL;
  return inner ? inner : ag_walk_skip(root, op);
}

// Where an op stood before its visitor could move it.
typedef struct {
  const ag_block *block;
  ag_op *next;
} spot;

static ag_op *next_sibling(spot place) {
  return place.next ? place.next : first_after(place.block);
}

static ag_op *first_leaf(ag_op *op) {
  for (ag_op *inner = first_inside(op); inner; inner = first_inside(op))
    op = inner;
  return op;
}

static ag_op *walk_post_order(ag_op *root, ag_visitor visit, void *user) {
  for (ag_op *op = first_leaf(root); op;) {
    spot place = {op->block, op->next};
    if (visit(user, op) == AG_WALK_INTERRUPT)
      return op;
    if (op == root)
      break;
    ag_op *sibling = next_sibling(place);
    op = sibling ? first_leaf(sibling) : ag_block_parent(place.block);
  }
  return NULL;
}

// The spot of an op that the walk entered and now leaves.
static spot leave(ag_op *op, const void *walker) {
  if (op->extra->walker != walker)
    return (spot){op->block, op->next};
  op->extra->walker = NULL;
  return (spot){op->block, op->extra->resume};
}

static ag_op *advance(const ag_op *root, spot place, const void *walker) {
  for (;;) {
    ag_op *sibling = next_sibling(place);
    ag_op *parent = ag_block_parent(place.block);
    if (sibling || !parent || parent == root)
      return sibling;
    place = leave(parent, walker);
  }
}

static ag_op *walk_pre_order(ag_op *root, ag_visitor visit, void *user) {
  const void *walker = &walker; // tells this walk from one that its visitor starts
  for (ag_op *op = root; op;) {
    spot place = {op->block, op->next};
    ag_walk_action action = visit(user, op);
    if (action == AG_WALK_INTERRUPT) {
      for (ag_op *entered = op == root ? NULL : ag_block_parent(place.block);
           entered && entered != root; entered = ag_op_parent(entered))
        leave(entered, walker);
      return op;
    }
    ag_op *inner = action == AG_WALK_ADVANCE ? first_inside(op) : NULL;
    if (inner && op != root && op->next != place.next) {
      op->extra->walker = walker;
      op->extra->resume = place.next;
    }
    op = inner || op == root ? inner : advance(root, place, walker);
  }
  return NULL;
}

ag_op *ag_walk(const ag_op *root, ag_walk_order order, ag_visitor visit, void *user) {
  if (!root)
    return NULL;
  return (order == AG_POST_ORDER ? walk_post_order : walk_pre_order)((ag_op *)root, visit, user);
}
