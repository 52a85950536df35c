// Numbers of 64 bits in a circuit. Words with the same bits are one object.
#ifndef SOLVE_LOGIC_WORD_H
#define SOLVE_LOGIC_WORD_H

#include "solve/logic/circuit.h"

enum { WORD_BITS = 64, SMALL_BITS = 8 };

typedef struct word {
  lit bit[WORD_BITS]; // the lowest first
} word;

const word *word_of_bits(circuit *c, const word *bits);
const word *word_constant(circuit *c, int64_t value);
static inline const word *word_of_lit(circuit *c, lit a) { return word_of_bits(c, &(word){{a}}); }

// Inputs for the low `width` bits, which are opaque unless `obstacle` is NULL.
const word *word_any_bits(circuit *c, unsigned width, const char *obstacle);

// The same for an integer, which is signed if it has all bits. In a small circuit it has at most
// SMALL_BITS and its sign.
const word *word_input(circuit *c, unsigned width, const char *obstacle);

// `a`. In a small circuit, it is made a fact that it is as small as an input.
const word *word_kept_small(circuit *c, const word *a);

// Wishes that it be near 0, and rather not negative.
void word_wish_small(circuit *c, wish_rank rank, const word *a);

bool word_is_constant(const word *a);
int64_t word_value(const circuit *c, const word *a); // in the last solution
const char *word_doubt(circuit *c, const word *a);

static inline lit word_sign(const word *a) { return a->bit[WORD_BITS - 1]; }
lit word_equal(circuit *c, const word *a, const word *b);
lit word_less(circuit *c, const word *a, const word *b);
lit word_below(circuit *c, const word *a, const word *b); // as unsigned numbers
lit word_is(circuit *c, const word *a, int64_t value);
lit word_at_most(circuit *c, const word *a, int64_t value);
// Whether the bit numbered `a`, which is below 64, is set in `mask`.
lit word_is_among(circuit *c, const word *a, uint64_t mask);

const word *word_choice(circuit *c, lit condition, const word *then, const word *otherwise);
const word *word_if(circuit *c, lit condition, const word *then); // else 0

// These mean what the functions of <attrgen/builtins.h> do.
typedef const word *word_operation(circuit *c, const word *a, const word *b);
word_operation word_add, word_subtract, word_multiply, word_divide, word_remainder;
word_operation word_and, word_or, word_xor, word_shift_left, word_shift_right;
word_operation word_unsigned_divide, word_unsigned_remainder, word_unsigned_shift_right;
word_operation word_truncate, word_unsigned_truncate;

const word *word_without_sign(circuit *c, const word *a); // with its top bit clear
const word *word_magnitude(circuit *c, const word *a);
const word *word_bit_count(circuit *c, const word *a);

// The product, and whether it does not fit.
const word *word_checked_multiply(circuit *c, const word *a, const word *b, lit *overflows);

// The result of a costly operation, which has `width` bits and is right `when`. Its gates are built
// only once a solution needs them.
const word *word_when(circuit *c, lit when, unsigned width, word_operation *operation,
                      const word *a, const word *b);

#endif
