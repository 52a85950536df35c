// The pool as the IR's own passes see it: interning, and room beside each node for their results.
#ifndef PREDICATE_POOL_H
#define PREDICATE_POOL_H

#include "predicate/pred.h"

// The one node that equals `shape` in its kind, sort, field and operands, which are copied.
const pred *pred_intern(pred_pool *pool, const pred *shape);

typedef struct pred_memo {
  const pred *simplified, *negated, *possibly, *certainly;
  bool is_searched, is_impossible; // by solve/conflict.h
  size_t visit;                    // the last traversal that came by
  const pred *result;              // what it made of the node
  const pred *replacement;         // of a variable: what was last put in its place,
  size_t replacing_visit;          // and the number of that traversal
} pred_memo;

// It stays in place as the pool grows.
pred_memo *pred_memo_of(pred_pool *pool, const pred *node);

// A number that no earlier call gave, for a traversal or a variable.
size_t pred_next_number(pred_pool *pool);

// Whether the operand at `index` speaks of its own op and so sees no variable of `node`.
static inline bool pred_operand_is_closed(const pred *node, size_t index) {
  return node->kind == PRED_RELATION || (node->kind == PRED_SOME && index > 0);
}

#endif
