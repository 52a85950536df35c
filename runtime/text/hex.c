// Decoding "0x..." strings, which hold the weights of a model and so nearly all of its bytes.
#include "text/number.h"

enum { BLOCK = 32 };

// Whether all the digits were hexadecimal. It has no branch and no table, so that compilers turn a
// call with a constant size into vector code.
static inline bool decode(uint8_t *restrict bytes, const uint8_t *restrict digits, size_t size) {
  uint8_t values[2 * BLOCK];
  uint8_t bad = 0;
  for (size_t i = 0; i < 2 * size; i++) {
    uint8_t digit = (uint8_t)(digits[i] - '0');
    uint8_t letter = (uint8_t)((digits[i] | 0x20) - 'a');
    bad |= (uint8_t)((digit > 9) & (letter > 5));
    values[i] = digit > 9 ? (uint8_t)(letter + 10) : digit;
  }
  for (size_t i = 0; i < size; i++)
    bytes[i] = (uint8_t)(values[2 * i] << 4 | values[2 * i + 1]);
  return !bad;
}

bool ag_decode_hex(ag_reader *reader, ag_str text, ag_str *bytes) {
  if (!ag_str_strip_prefix(&text, AG_STR("0x")) || text.size % 2)
    return false;
  size_t size = text.size / 2;
  uint8_t *out = ag_context_allocate(reader->context, size);
  if (!ag_reader_built(reader, text.data))
    return false;
  *bytes = (ag_str){(const char *)out, size};
  const uint8_t *digits = (const uint8_t *)text.data;
  size_t done = 0;
  for (; size - done >= BLOCK; done += BLOCK)
    if (!decode(out + done, digits + 2 * done, BLOCK))
      return false;
  return done == size || decode(out + done, digits + 2 * done, size - done);
}
