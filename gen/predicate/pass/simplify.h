// The simplifier.
#ifndef PREDICATE_PASS_SIMPLIFY_H
#define PREDICATE_PASS_SIMPLIFY_H

#include "predicate/pred.h"

// A node of the same meaning, unknowns included, that is cheaper to evaluate and has no PRED_FOCUS.
// Any chain of comparisons between one string and constants becomes one PRED_ONE_OF, with its cases
// in the order written. Results are remembered in the pool.
const pred *pred_simplify(pred_pool *pool, const pred *node);

#endif
