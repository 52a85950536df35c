// MLIR's float formats, and conversions between their encodings and double.
//
// MLIR reads a decimal literal as a double and rounds that to the literal's type, so a reader needs
// no more than ag_float_parse and ag_float_encode.
#ifndef AG_IR_FLOAT_FLOAT_H
#define AG_IR_FLOAT_FLOAT_H

#include <attrgen/type.h>

typedef struct {
  uint64_t low, high;
} ag_float_bits;

// The format of !llvm.ppc_fp128, whose value is the sum of the doubles in `low` and `high`. No
// builtin type has it, so the public functions never give it.
#define AG_FLOAT_DOUBLE_PAIR ((ag_float_kind)(AG_FLOAT_F128 + 1))

// The type's keyword, such as "f32".
ag_str ag_float_name(ag_float_kind kind);
// AG_FLOAT_NONE if the text is no such keyword.
ag_float_kind ag_float_kind_named(ag_str name);
uint32_t ag_float_width(ag_float_kind kind);
// The bits of its significand, the leading one included.
int ag_float_precision(ag_float_kind kind);

// Rounds to nearest, ties to even. What is too large becomes infinity, else NaN, else the largest
// value, according to what the format has.
ag_float_bits ag_float_encode(ag_float_kind kind, double value);
double ag_float_decode(ag_float_kind kind, ag_float_bits bits);
// The same, but a number beyond a double's range stays finite, and one below it stays nonzero.
double ag_float_decode_in_class(ag_float_kind kind, ag_float_bits bits);

// The double nearest to a literal of the form digits[.digits][e[+-]digits], which may be of any
// length and have a minus sign. It does not depend on the locale.
double ag_float_parse(ag_str literal);

enum { AG_FLOAT_TEXT_SIZE = 64 };

// Writes the value as MLIR does: in decimal, or as its encoding in hexadecimal. Returns the size.
size_t ag_float_format(ag_float_kind kind, ag_float_bits bits, char text[AG_FLOAT_TEXT_SIZE]);

#endif
