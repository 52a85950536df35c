// Numbers, with the conversions of C++ where int has 32 bits and long has 64.
#ifndef PREDICATE_CPP_VALUE_ARITHMETIC_H
#define PREDICATE_CPP_VALUE_ARITHMETIC_H

#include "predicate/cpp/value/value.h"

static inline bool cpp_is_number(const cpp_value *value) {
  return value->kind == CPP_BOOL || value->kind == CPP_INT || value->kind == CPP_FLOAT;
}

// A bool or an int as an integer of that type.
const cpp_value *cpp_to_integer(pred_translator *self, const cpp_value *value, unsigned width,
                                bool is_unsigned);

// The same where the C++ names the type, which settles how the value's sign is meant.
const cpp_value *cpp_cast_integer(pred_translator *self, const cpp_value *value, unsigned width,
                                  bool is_unsigned);

// `value`, which is what the getter of a signless attribute returns. An operation whose result
// differs because the getter is unsigned gets a warning.
const cpp_value *cpp_mark_signless(pred_translator *self, const cpp_value *value, ag_str name,
                                   const td_record *constraint);

// A number as a float of 32 or 64 bits.
const cpp_value *cpp_to_float(pred_translator *self, const cpp_value *value, unsigned width);

// Gives two numbers of different types their common one, and leaves other values alone.
void cpp_balance(pred_translator *self, const cpp_value **left, const cpp_value **right);

// `operation` is that of a cpred_node. The operands are as a cpp_native meets them.
const cpp_value *cpp_arithmetic(pred_translator *self, int operation, const cpp_value *left,
                                const cpp_value *right);
const cpp_value *cpp_unary_arithmetic(pred_translator *self, int operation,
                                      const cpp_value *operand);

#endif
