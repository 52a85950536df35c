// One number as it is stored, in an attribute or among dense elements.
#ifndef AG_IR_VALUE_NUMBER_H
#define AG_IR_VALUE_NUMBER_H

#include "base/link.h"
#include "ir/context/node.h"
#include "ir/float/float.h"

#include <attrgen/attr.h>

// What the node of an integer type or of a float type holds as its bytes.
typedef struct {
  uint32_t width;
  uint32_t variant; // an ag_signedness or an ag_float_kind
} ag_number_type;

typedef struct {
  const ag_type *type; // an integer, index or float type
  ag_str bytes; // least significant first; if they end before the width, their top bit repeats
} ag_scalar;

// The number in an integer or float attribute.
ag_scalar ag_scalar_of(const ag_attr *attr);

bool ag_type_is_integer_or_index(const ag_type *type);

// Takes a dialect's type.
bool ag_is_float_pair(const ag_type *type);
AG_IF_LINKED(ag_is_float_pair);

// ag_type_float_kind, which also knows the one float type that a dialect of MLIR defines.
static inline ag_float_kind ag_scalar_format(const ag_type *type) {
  if (ag_type_has_kind(type, AG_TYPE_FLOAT))
    return ag_type_float_kind(type);
  bool is_pair = ag_type_has_kind(type, AG_TYPE_DIALECT) && ag_is_float_pair(type);
  return is_pair ? AG_FLOAT_DOUBLE_PAIR : AG_FLOAT_NONE;
}

static inline bool ag_type_is_signless(const ag_type *type, uint32_t width) {
  const ag_number_type *number =
      ag_type_has_kind(type, AG_TYPE_INTEGER) ? ag_node_data(&type->node) : NULL;
  return number && number->width == width && number->variant == AG_SIGNLESS;
}

// ag_type_width, with 64 for index and the width of any ag_scalar_format.
uint32_t ag_scalar_width(const ag_type *type);

// Whether MLIR prints integers of this type without a sign.
bool ag_scalar_is_unsigned(const ag_type *type);

// 64 bits, with those past the width 0, or else copies of the top bit.
uint64_t ag_scalar_word(ag_scalar number, size_t index);
uint64_t ag_scalar_signed_word(ag_scalar number, size_t index);
bool ag_scalar_top_bit(ag_scalar number);

// An element of a dense attribute. It has no type unless there is one and it is one number.
ag_scalar ag_scalar_at(const ag_attr *attr, uint64_t index);

ag_float_bits ag_scalar_float_bits(ag_scalar number);

// As ag_attr_get_integer and ag_attr_get_float.
bool ag_scalar_get_integer(ag_scalar number, int64_t *out);
bool ag_scalar_get_float(ag_scalar number, double *out);

// Writes `size` bytes, least significant first: those of `low`, of `high`, and of `high` again.
void ag_scalar_store(char *out, size_t size, uint64_t low, uint64_t high);

#endif
