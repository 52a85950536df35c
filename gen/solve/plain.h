// A quick look for a way to satisfy a condition, which spares most conditions the solver.
#ifndef SOLVE_PLAIN_H
#define SOLVE_PLAIN_H

#include "predicate/pred.h"

// True means that no search could refute `condition`. False means nothing.
bool solve_is_plainly_possible(const pred *condition);

#endif
