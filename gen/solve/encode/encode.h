// From the predicate IR to a circuit.
#ifndef SOLVE_ENCODE_ENCODE_H
#define SOLVE_ENCODE_ENCODE_H

#include "solve/ir/cell.h"

// Whether `condition`, which has no unknown, holds with `subject` as the subject of its sort. Any
// other free variable may be anything, or absent. `subject` may be NULL.
lit encode_condition(circuit *c, const pred *condition, cell *subject);

#endif
