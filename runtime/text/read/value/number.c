// A literal's value is worked out on the stack of words: 64 bits each, the lowest first.
#include "text/read/value/number.h"

#include "ir/float/float.h"
#include "ir/value/number.h"
#include "text/read/value/type.h"

#include <attrgen/elements.h>

enum { WORD_BITS = 64, WIDE_BITS = 128 };

// words = words * factor + addend, in halves so that no product overflows.
static void multiply_add(ag_reader *reader, uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  for (size_t i = 0; i < reader->stacks.words.count; i++) {
    uint64_t *word = &reader->stacks.words.items[i];
    uint64_t low = (*word & UINT32_MAX) * factor + carry;
    uint64_t high = (*word >> 32) * factor + (low >> 32);
    *word = high << 32 | (low & UINT32_MAX);
    carry = high >> 32;
  }
  if (carry)
    AG_STACK(reader, words, carry);
}

static void load_long_magnitude(ag_reader *reader, ag_number number) {
  uint32_t base = number.form == AG_NUMBER_HEX ? 16 : 10;
  for (size_t i = base == 16 ? 2 : 0; i < number.text.size && ag_reader_ok(reader);) {
    uint32_t factor = 1;
    uint32_t digits = 0;
    for (; i < number.text.size && factor <= UINT32_MAX / base; factor *= base)
      digits = digits * base + ag_digit_value(number.text.data[i++]);
    multiply_add(reader, factor, digits);
    if (reader->stacks.words.count > AG_MAX_LITERAL_BITS / WORD_BITS)
      ag_scan_fail(&reader->in, number.text.data, "integer literal has more than %d bits",
                   AG_MAX_LITERAL_BITS);
  }
}

// Leaves the magnitude in the words, with at least one word of zeros above it, and returns how many
// bits it has.
static size_t load_magnitude(ag_reader *reader, ag_number number) {
  uint64_t top = 0;
  reader->stacks.words.count = 0;
  if (ag_number_fits(number, UINT64_MAX, &top))
    AG_STACK(reader, words, top);
  else
    load_long_magnitude(reader, number);
  if (!AG_STACK(reader, words, 0) || !ag_reader_ok(reader))
    return 0;
  size_t below = reader->stacks.words.count - 2;
  top = reader->stacks.words.items[below];
  return below * WORD_BITS + (top ? (size_t)(WORD_BITS - __builtin_clzll(top)) : 0);
}

static void negate(uint64_t words[], size_t count) {
  bool carry = true;
  for (size_t i = 0; i < count; i++) {
    words[i] = ~words[i] + carry;
    carry = carry && words[i] == 0;
  }
}

// Leaves the value in the words as two's complement. False if the type cannot hold it: a signless
// type takes both the signed and the unsigned range, and none takes -0.
static bool load_integer(ag_reader *reader, ag_number number, const ag_type *type) {
  size_t bits = load_magnitude(reader, number);
  size_t width = ag_scalar_width(type);
  if (bits > width || !ag_reader_ok(reader))
    return false;
  uint64_t *words = reader->stacks.words.items;
  if (number.negative) {
    negate(words, reader->stacks.words.count);
    return bits > 0 &&
           (bits < width || words[(bits - 1) / WORD_BITS] >> (bits - 1) % WORD_BITS & 1);
  }
  bool is_signed = ag_type_has_kind(type, AG_TYPE_INDEX) || ag_type_signedness(type) == AG_SIGNED;
  return bits < width || bits == 0 || !is_signed;
}

static ag_float_bits float_bits(ag_reader *reader, ag_number number, const ag_type *type) {
  ag_scanner *in = &reader->in;
  const char *at = number.text.data;
  if (number.form == AG_NUMBER_FLOAT) {
    double value = ag_float_parse(number.text);
    return ag_float_encode(ag_scalar_format(type), number.negative ? -value : value);
  }
  if (number.form == AG_NUMBER_NONE)
    ag_scan_fail(in, at, "expected floating point literal");
  else if (number.form == AG_NUMBER_DECIMAL) {
    if (ag_scan_fail(in, at, "unexpected decimal integer literal for a floating point value"))
      ag_scan_note(in, at, "add a trailing dot to make the literal a float");
  } else if (number.negative)
    ag_scan_fail(in, at, "hexadecimal float literal should not have a leading minus");
  else if (load_magnitude(reader, number) > ag_scalar_width(type))
    ag_scan_fail(in, at, "hexadecimal float constant out of range for type");
  if (!ag_scan_ok(in))
    return (ag_float_bits){0};
  return (ag_float_bits){reader->stacks.words.items[0], reader->stacks.words.items[1]};
}

bool ag_number_afford(ag_reader *reader, const char *at, const ag_type *type, size_t count) {
  if (ag_type_width(type) <= WIDE_BITS)
    return ag_reader_ok(reader);
  size_t size = ag_type_storage_size(type);
  if (count > (AG_MAX_WIDE_LITERAL_BYTES - reader->wide_literal_bytes) / size)
    ag_scan_fail(&reader->in, at, "literals of types wider than %d bits fill more than %d bytes",
                 WIDE_BITS, AG_MAX_WIDE_LITERAL_BYTES);
  else
    reader->wide_literal_bytes += count * size;
  return ag_reader_ok(reader);
}

static const ag_attr *integer_attr(ag_reader *reader, ag_number number, const ag_type *type) {
  ag_scanner *in = &reader->in;
  const char *at = number.text.data;
  if (number.form == AG_NUMBER_FLOAT)
    ag_scan_reject(in, "floating point value not valid for specified type");
  else if (!ag_type_is_integer(type) && !ag_type_has_kind(type, AG_TYPE_INDEX))
    ag_scan_fail(in, at, "integer literal not valid for specified type");
  else if (number.negative && ag_type_signedness(type) == AG_UNSIGNED)
    ag_scan_fail(in, at, "negative integer literal not valid for unsigned integer type");
  else if (!load_integer(reader, number, type))
    ag_scan_fail(in, at, "integer constant out of range for attribute");
  if (!ag_number_afford(reader, at, type, 1))
    return NULL;
  return ag_attr_new_wide_integer(reader->context, type, reader->stacks.words.items,
                                  reader->stacks.words.count);
}

static const ag_type *parse_number_type(ag_reader *reader, ag_number number) {
  if (ag_scan_accept(&reader->in, ':'))
    return ag_parse_type(reader);
  if (number.form == AG_NUMBER_FLOAT)
    return ag_type_new_float(reader->context, AG_FLOAT_F64);
  if (!reader->i64)
    reader->i64 = ag_type_new_integer(reader->context, 64, AG_SIGNLESS);
  return reader->i64;
}

const ag_attr *ag_parse_number(ag_reader *reader, const ag_type *type) {
  ag_number number = ag_scan_signed_number(&reader->in);
  if (number.form == AG_NUMBER_NONE)
    ag_scan_missing(&reader->in, "expected constant integer or floating point value");
  type = type ? type : parse_number_type(reader, number);
  if (!ag_reader_built(reader, number.text.data))
    return NULL;
  if (!ag_scalar_format(type))
    return integer_attr(reader, number, type);
  ag_float_bits bits = float_bits(reader, number, type);
  return ag_attr_new_float_bits(reader->context, type, bits.low, bits.high);
}

// Writes `size` bytes, the lowest first. The last word repeats, which extends the sign.
static void store(char *out, size_t size, const uint64_t words[], size_t count) {
  for (size_t i = 0; i < size; i++)
    out[i] = (char)(words[i / 8 < count ? i / 8 : count - 1] >> i % 8 * 8);
}

static void parse_integer_element(ag_reader *reader, const ag_type *type, char *out) {
  ag_scanner *in = &reader->in;
  const char *at = ag_scan_here(in);
  bool truth = false;
  if (ag_scan_bool(in, &truth)) {
    if (ag_scalar_width(type) == 1)
      *out = (char)truth;
    else
      ag_scan_fail(in, at, "expected i1 type for 'true' or 'false' values");
    return;
  }
  ag_number number = ag_scan_signed_number(in);
  if (number.form == AG_NUMBER_NONE)
    ag_scan_reject(in, "expected integer literal");
  else if (number.form == AG_NUMBER_FLOAT)
    ag_scan_fail(in, at, "expected integer elements, but parsed floating-point");
  else if (!load_integer(reader, number, type))
    ag_scan_fail(in, at, "integer constant out of range for type");
  else
    store(out, ag_type_storage_size(type), reader->stacks.words.items, reader->stacks.words.count);
}

void ag_parse_element(ag_reader *reader, const ag_type *type, char *out) {
  if (!ag_scalar_format(type)) {
    parse_integer_element(reader, type, out);
    return;
  }
  ag_float_bits bits = float_bits(reader, ag_scan_signed_number(&reader->in), type);
  store(out, ag_type_storage_size(type), (const uint64_t[]){bits.low, bits.high}, 2);
}
