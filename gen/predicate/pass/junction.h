// Simplifying "and" and "or", for predicate/pass/simplify.c.
#ifndef PREDICATE_PASS_JUNCTION_H
#define PREDICATE_PASS_JUNCTION_H

#include "predicate/pred.h"

// The simplified junction of `operands`, which are simplified already.
const pred *pred_simplify_junction(pred_pool *pool, pred_kind kind, pred_list operands);

// The simplified test that the kind of `value`, absent or not, is among `kinds`.
const pred *pred_kind_test(pred_pool *pool, const pred *value, pred_kinds kinds);

#endif
