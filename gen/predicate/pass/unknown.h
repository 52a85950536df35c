// Three-valued logic, settled when generating: a condition with unknowns has a two-valued bound on
// each side, and generated code tests the one that cannot reject valid IR.
#ifndef PREDICATE_PASS_UNKNOWN_H
#define PREDICATE_PASS_UNKNOWN_H

#include "predicate/pred.h"

// False only where `condition` is false whatever its unknowns are. This is the bound for what must
// hold. It has no unknown, and keeps the shape and the PRED_FOCUS nodes.
const pred *pred_possibly(pred_pool *pool, const pred *condition);

// True only where `condition` is true whatever its unknowns are.
const pred *pred_certainly(pred_pool *pool, const pred *condition);

// The distinct PRED_UNKNOWN nodes in `node` that have a gap, from left to right.
pred_list pred_gaps(pred_pool *pool, const pred *node);

#endif
