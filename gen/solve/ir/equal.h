// Equality of cells.
#ifndef SOLVE_IR_EQUAL_H
#define SOLVE_IR_EQUAL_H

#include "solve/ir/cell.h"

// Whether two attributes, or two types, are equal. Two absent ones are.
lit cell_same(circuit *c, cell *a, cell *b);

// For an obligation: adds the facts that this solution needs if the two are equal `when`.
void cell_link(circuit *c, lit when, cell *a, cell *b);

#endif
