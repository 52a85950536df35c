// Affine expressions as they are stored, for the simplifier and for maps and sets.
#ifndef AG_IR_VALUE_AFFINE_H
#define AG_IR_VALUE_AFFINE_H

#include "ir/context/node.h"

// The bytes of an expression. All but the value follow from its children, and save walking them.
typedef struct {
  int64_t value;
  uint64_t divisor;                           // the largest number known to divide it; 0 if it is 0
  uint64_t dimensions_needed, symbols_needed; // one more than the highest position in it
} ag_affine_facts;

static inline const ag_affine_facts *ag_affine_facts_of(const ag_affine_expr *expr) {
  return ag_node_data(&expr->node);
}

static inline uint64_t ag_magnitude(int64_t value) {
  return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

// The expression exactly as given.
const ag_affine_expr *ag_affine_new_unsimplified(ag_context *context, ag_affine_kind kind,
                                                 const ag_affine_expr *left,
                                                 const ag_affine_expr *right);

#endif
