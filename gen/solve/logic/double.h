// Words as the bits of doubles, with IEEE 754's arithmetic.
#ifndef SOLVE_LOGIC_DOUBLE_H
#define SOLVE_LOGIC_DOUBLE_H

#include "solve/logic/word.h"

const word *word_of_double(circuit *c, double value);
double word_double_value(const circuit *c, const word *a);
lit word_double_less(circuit *c, const word *a, const word *b);
lit word_double_equal(circuit *c, const word *a, const word *b);

// These round to nearest, and are for word_when. The sign of a NaN that they give is opaque.
word_operation word_double_add, word_double_subtract, word_double_multiply, word_double_divide;
word_operation word_double_of_int; // of its first operand

#endif
