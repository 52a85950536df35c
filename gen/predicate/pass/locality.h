// Whether a test of an op must give one verdict on all ops that look alike.
#ifndef PREDICATE_PASS_LOCALITY_H
#define PREDICATE_PASS_LOCALITY_H

#include "predicate/pred.h"

// True only if `test` sees no more of its op than the name, the attributes, and the types of the
// operands and results, and calls no function of the user's. Its notes do not count.
bool pred_is_local(pred_pool *pool, const pred *test);

#endif
