// Printing one number. An integer of more than AG_NATURAL_BITS comes out in hexadecimal, where MLIR
// would take quadratic time to give it in decimal. A freestanding build, whose stack is small, does
// that above 64 bits.
#include "base/inline.h"
#include "base/link.h"
#include "ir/float/natural.h"
#include "ir/print/parts.h"

AG_IF_LINKED(ag_print_float);

// The absolute value of an integer.
typedef struct {
  ag_scalar number;
  bool negative;
  size_t lowest; // the first word that is not 0, above which negating carries nothing
  size_t count;  // of words, without the zeros at the top
} magnitude;

static uint64_t word_at(const magnitude *value, size_t index) {
  if (!value->negative)
    return ag_scalar_word(value->number, index);
  return ~ag_scalar_signed_word(value->number, index) + (index <= value->lowest);
}

static magnitude magnitude_of(ag_scalar number) {
  bool top_bit = ag_scalar_top_bit(number);
  magnitude value = {number, top_bit && !ag_scalar_is_unsigned(number.type), 0,
                     (number.bytes.size + 7) / 8};
  if (top_bit && !value.negative)
    value.count = (ag_scalar_width(number.type) + 63) / 64;
  while (value.negative && ag_scalar_word(number, value.lowest) == 0)
    value.lowest++;
  while (value.count > 1 && word_at(&value, value.count - 1) == 0)
    value.count--;
  return value;
}

AG_NEVER_INLINE static void print_decimal(ag_printer *printer, const magnitude *value) {
  ag_natural natural;
  natural.count = 0;
  for (size_t i = 0; i < value->count; i++)
    ag_natural_push(&natural, word_at(value, i));
  char digits[AG_NATURAL_DIGITS];
  ag_put(printer, ag_natural_take_digits(&natural, digits + sizeof digits));
}

static void print_hexadecimal(ag_printer *printer, const magnitude *value) {
  AG_PUT(printer, "0x");
  for (size_t i = value->count; i-- > 0 && !printer->stopped;) {
    uint64_t word = word_at(value, i);
    char bytes[8];
    for (size_t at = 0; at < sizeof bytes; at++)
      bytes[at] = (char)(word >> (56 - 8 * at));
    ag_print_hex(printer, (ag_str){bytes, sizeof bytes});
  }
}

static void print_integer(ag_printer *printer, ag_scalar number) {
  magnitude value = magnitude_of(number);
  if (value.negative)
    AG_PUT(printer, "-");
  if (value.count == 1)
    ag_put_unsigned(printer, word_at(&value, 0));
  else if (!AG_FREESTANDING && value.count <= AG_NATURAL_BITS / 64)
    print_decimal(printer, &value);
  else
    print_hexadecimal(printer, &value);
}

bool ag_print_scalar(ag_printer *printer, ag_scalar number) {
  if (ag_type_is_integer_or_index(number.type)) {
    print_integer(printer, number);
    return false;
  }
  return ag_print_float(printer, number);
}
