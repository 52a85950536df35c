// Integer and float attributes. The child of each is its type.
//
// An integer is stored sign-extended, in as few 64-bit words as say its value, so that a small
// number of a very wide type stays small. A float is stored as its encoding.
#include "ir/value/number.h"

#include "base/link.h"
#include "ir/context/context.h"
#include "ir/value/attr.h"

AG_IF_LINKED(ag_float_encode);
AG_IF_LINKED(ag_float_decode);

enum { WORD_BITS = 64, WORD_SIZE = 8 };

bool ag_type_is_integer_or_index(const ag_type *type) {
  return ag_type_has_kind(type, AG_TYPE_INTEGER) || ag_type_has_kind(type, AG_TYPE_INDEX);
}

static bool is_bool(const ag_type *type) { return ag_type_is_signless(type, 1); }

bool ag_scalar_is_unsigned(const ag_type *type) {
  return ag_type_signedness(type) == AG_UNSIGNED || is_bool(type);
}

static uint64_t sign_fill(uint64_t word) { return word >> 63 ? UINT64_MAX : 0; }

// The bits of word `index` that lie within `width`.
static uint64_t mask_of(uint32_t width, size_t index) {
  if (index != width / WORD_BITS)
    return index < width / WORD_BITS ? UINT64_MAX : 0;
  return (UINT64_C(1) << width % WORD_BITS) - 1;
}

// Word `index` of a number, with the number's top bit copied upwards if it lies in that word.
static uint64_t sign_extended(uint64_t word, uint32_t width, size_t index) {
  uint64_t mask = mask_of(width, index);
  return word & (mask ^ mask >> 1) ? word | ~mask : word & mask;
}

static uint64_t load(const unsigned char *at) {
  return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
         (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
         (uint64_t)at[7] << 56;
}

static uint64_t stored_word(ag_str bytes, size_t index) {
  const unsigned char *data = (const unsigned char *)bytes.data;
  if (index < bytes.size / WORD_SIZE)
    return load(data + index * WORD_SIZE);
  uint64_t word = data[bytes.size - 1] >> 7 ? UINT64_MAX : 0;
  if (index == bytes.size / WORD_SIZE)
    for (size_t at = bytes.size; at > index * WORD_SIZE; at--)
      word = word << 8 | data[at - 1];
  return word;
}

void ag_scalar_store(char *out, size_t size, uint64_t low, uint64_t high) {
  for (size_t i = 0; i < size; i++)
    out[i] = (char)((i < WORD_SIZE ? low : high) >> i % WORD_SIZE * 8);
}

ag_scalar ag_scalar_of(const ag_attr *attr) {
  return (ag_scalar){ag_node_child(&attr->node, 0), ag_node_bytes(&attr->node)};
}

uint64_t ag_scalar_word(ag_scalar number, size_t index) {
  return stored_word(number.bytes, index) & mask_of(ag_scalar_width(number.type), index);
}

bool ag_scalar_top_bit(ag_scalar number) {
  uint32_t width = ag_scalar_width(number.type);
  return width > 0 &&
         stored_word(number.bytes, (width - 1) / WORD_BITS) >> (width - 1) % WORD_BITS & 1;
}

uint64_t ag_scalar_signed_word(ag_scalar number, size_t index) {
  uint64_t mask = mask_of(ag_scalar_width(number.type), index);
  uint64_t word = stored_word(number.bytes, index);
  return ag_scalar_top_bit(number) ? word | ~mask : word & mask;
}

// These two give the value, or the nearest that 64 bits hold, and say whether it is exact.

static bool read_signed(ag_scalar number, int64_t *out) {
  uint64_t low = ag_scalar_signed_word(number, 0);
  for (size_t i = 1; i * WORD_SIZE < number.bytes.size; i++)
    if (ag_scalar_signed_word(number, i) != sign_fill(low)) {
      *out = ag_scalar_top_bit(number) ? INT64_MIN : INT64_MAX;
      return false;
    }
  *out = (int64_t)low;
  return true;
}

static bool read_unsigned(ag_scalar number, uint64_t *out) {
  *out = UINT64_MAX;
  for (size_t i = 1; i * WORD_SIZE <= number.bytes.size; i++)
    if (ag_scalar_word(number, i))
      return false;
  *out = ag_scalar_word(number, 0);
  return true;
}

bool ag_scalar_get_integer(ag_scalar number, int64_t *out) {
  if (ag_type_is_signless(number.type, WORD_BITS) && number.bytes.size == WORD_SIZE) {
    *out = (int64_t)load((const unsigned char *)number.bytes.data);
    return true;
  }
  if (!ag_type_is_integer_or_index(number.type))
    return false;
  int64_t value;
  uint64_t magnitude;
  if (!ag_scalar_is_unsigned(number.type)) {
    if (!read_signed(number, &value))
      return false;
  } else if (read_unsigned(number, &magnitude) && magnitude <= INT64_MAX)
    value = (int64_t)magnitude;
  else
    return false;
  *out = value;
  return true;
}

ag_float_bits ag_scalar_float_bits(ag_scalar number) {
  return (ag_float_bits){ag_scalar_word(number, 0), ag_scalar_word(number, 1)};
}

bool ag_scalar_get_float(ag_scalar number, double *out) {
  if (!ag_scalar_format(number.type))
    return false;
  *out = ag_float_decode(ag_scalar_format(number.type), ag_scalar_float_bits(number));
  return true;
}

const ag_attr *ag_attr_new_integer(ag_context *context, const ag_type *type, int64_t value) {
  if (!ag_context_require(context, ag_type_is_integer_or_index(type)))
    return NULL;
  char bytes[WORD_SIZE];
  ag_scalar_store(bytes, WORD_SIZE, sign_extended((uint64_t)value, ag_scalar_width(type), 0), 0);
  return ag_attr_new_leaf(context, AG_ATTR_INTEGER, AG_BYTES_OF(bytes), type);
}

const ag_attr *ag_attr_new_wide_integer(ag_context *context, const ag_type *type,
                                        const uint64_t words[], size_t count) {
  if (!ag_context_require(context, ag_type_is_integer_or_index(type) && (words || count == 0)))
    return NULL;
  uint32_t width = ag_scalar_width(type);
  size_t most = (width + WORD_BITS - 1) / WORD_BITS;
  count = count < most ? count : most;
  while (count > 1 &&
         sign_extended(words[count - 1], width, count - 1) == sign_fill(words[count - 2]))
    count--;
  if (count <= 1)
    return ag_attr_new_integer(context, type, count ? (int64_t)words[0] : 0);
  char *bytes = ag_context_scratch(context, count, WORD_SIZE);
  for (size_t i = 0; bytes && i < count; i++)
    ag_scalar_store(bytes + i * WORD_SIZE, WORD_SIZE, sign_extended(words[i], width, i), 0);
  const ag_attr *attr =
      ag_attr_new_leaf(context, AG_ATTR_INTEGER, (ag_str){bytes, count * WORD_SIZE}, type);
  ag_context_free_scratch(context, bytes);
  return attr;
}

const ag_attr *ag_attr_new_bool(ag_context *context, bool value) {
  return ag_attr_new_integer(context, ag_type_new_integer(context, 1, AG_SIGNLESS), value);
}

const ag_attr *ag_attr_new_i64(ag_context *context, int64_t value) {
  return ag_attr_new_integer(context, ag_type_new_integer(context, 64, AG_SIGNLESS), value);
}

bool ag_attr_get_bool(const ag_attr *attr, bool *out) {
  if (!ag_attr_has_kind(attr, AG_ATTR_INTEGER) || !is_bool(ag_scalar_of(attr).type))
    return false;
  *out = ag_node_bytes(&attr->node).data[0];
  return true;
}

bool ag_attr_get_integer(const ag_attr *attr, int64_t *out) {
  return ag_attr_has_kind(attr, AG_ATTR_INTEGER) && ag_scalar_get_integer(ag_scalar_of(attr), out);
}

int64_t ag_attr_signed_value(const ag_attr *attr) {
  int64_t value = 0;
  if (ag_attr_has_kind(attr, AG_ATTR_INTEGER))
    read_signed(ag_scalar_of(attr), &value);
  return value;
}

uint64_t ag_attr_unsigned_value(const ag_attr *attr) {
  uint64_t value = 0;
  if (ag_attr_has_kind(attr, AG_ATTR_INTEGER))
    read_unsigned(ag_scalar_of(attr), &value);
  return value;
}

uint64_t ag_attr_word(const ag_attr *attr, size_t index) {
  bool is_number = ag_attr_has_kind(attr, AG_ATTR_INTEGER) || ag_attr_has_kind(attr, AG_ATTR_FLOAT);
  return is_number ? ag_scalar_word(ag_scalar_of(attr), index) : 0;
}

const ag_attr *ag_attr_new_float_bits(ag_context *context, const ag_type *type, uint64_t low,
                                      uint64_t high) {
  if (!ag_context_require(context, ag_scalar_format(type)))
    return NULL;
  uint32_t width = ag_scalar_width(type);
  char bytes[2 * WORD_SIZE];
  size_t size = width > WORD_BITS ? 2 * WORD_SIZE : WORD_SIZE;
  ag_scalar_store(bytes, size, low & mask_of(width, 0), high & mask_of(width, 1));
  return ag_attr_new_leaf(context, AG_ATTR_FLOAT, (ag_str){bytes, size}, type);
}

const ag_attr *ag_attr_new_float(ag_context *context, const ag_type *type, double value) {
  if (!ag_context_require(context, ag_scalar_format(type)))
    return NULL;
  ag_float_bits bits = ag_float_encode(ag_scalar_format(type), value);
  return ag_attr_new_float_bits(context, type, bits.low, bits.high);
}

bool ag_attr_get_float(const ag_attr *attr, double *out) {
  return ag_attr_has_kind(attr, AG_ATTR_FLOAT) && ag_scalar_get_float(ag_scalar_of(attr), out);
}
