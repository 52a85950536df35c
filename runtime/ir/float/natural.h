// Natural numbers of a bounded size, for turning floats and wide integers into decimal digits
// without allocating.
#ifndef AG_IR_FLOAT_NATURAL_H
#define AG_IR_FLOAT_NATURAL_H

#include <attrgen/base.h>

enum { AG_NATURAL_BITS = 8192, AG_NATURAL_DIGITS = 2467 };

// The caller sees to it that no result has more than AG_NATURAL_BITS.
typedef struct {
  size_t count;
  uint32_t limbs[AG_NATURAL_BITS / 32]; // least significant first
} ag_natural;

// Puts 64 bits above those that it has. Start from a `count` of 0.
void ag_natural_push(ag_natural *number, uint64_t word);

size_t ag_natural_bit_count(const ag_natural *number);

// Multiplies by, or divides by and rounds down, `base` to the power of `exponent`.
void ag_natural_multiply(ag_natural *number, uint32_t base, unsigned exponent);
void ag_natural_divide(ag_natural *number, uint32_t base, unsigned exponent);

// Writes the decimal digits so that they end at `end`, and returns them. Leaves the number 0.
ag_str ag_natural_take_digits(ag_natural *number, char *end);

#endif
