// The ops around an op. Each relation gives a list of ops of its own, which knows little of the
// other lists. That is enough to prove that one condition on relatives follows from another. A
// solution that leans on relatives is only a candidate.
#ifndef SOLVE_IR_RELATIVE_H
#define SOLVE_IR_RELATIVE_H

#include "solve/ir/cell.h"

cell *op_parent(circuit *c, cell *op);
cell *value_defining_op(circuit *c, cell *value);

// The op, region or block that holds a region, block or op. NULL if that is not known.
cell *cell_holder(const cell *self, pred_sort sort);

// Whether `condition`, which speaks of the op subject, holds of `op`.
typedef lit op_test(circuit *c, const pred *condition, cell *op);

// What PRED_SOME and PRED_FIRST mean.
lit relative_some(circuit *c, cell *op, const pred *relation, const pred *condition, op_test *test);
cell *relative_first(circuit *c, cell *op, const pred *relation, op_test *test);

bool relation_is(const pred *relation, const char *name);

#endif
