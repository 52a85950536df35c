// Decoding "0x..." strings, which hold the weights of a model and so nearly all of its bytes.
#include "text/read/value/number.h"
#include "text/scan/search.h"

#ifdef __SSE2__
// Eight bytes from sixteen digits, one in each 16-bit lane. Sets bits of `*bad` for other
// characters.
static inline __m128i decode_16(const char *digits, __m128i *bad) {
  __m128i text = ag_load_16(digits);
  __m128i number = _mm_sub_epi8(text, _mm_set1_epi8('0'));
  __m128i letter = _mm_sub_epi8(_mm_or_si128(text, _mm_set1_epi8(0x20)), _mm_set1_epi8('a'));
  *bad = _mm_or_si128(*bad, _mm_min_epu8(_mm_subs_epu8(number, _mm_set1_epi8(9)),
                                         _mm_subs_epu8(letter, _mm_set1_epi8(5))));
  __m128i values = _mm_min_epu8(number, _mm_add_epi8(letter, _mm_set1_epi8(10)));
  return _mm_srli_epi16(_mm_or_si128(values, _mm_slli_epi16(values, 12)), 8);
}
#endif

// Whether all the digits were hexadecimal.
static bool decode(char *bytes, const char *digits, size_t size) {
  const char *end = bytes + size;
#ifdef __SSE2__
  __m128i bad = _mm_setzero_si128();
  for (; end - bytes >= 16; bytes += 16, digits += 32) {
    __m128i first = decode_16(digits, &bad);
    _mm_storeu_si128((__m128i *)(void *)bytes,
                     _mm_packus_epi16(first, decode_16(digits + 16, &bad)));
  }
  if (_mm_movemask_epi8(ag_equal_16(bad, 0)) != 0xFFFF)
    return false;
#endif
  for (; bytes < end; digits += 2) {
    if (!ag_byte_is(digits[0], AG_BYTE_HEX) || !ag_byte_is(digits[1], AG_BYTE_HEX))
      return false;
    *bytes++ = (char)(ag_digit_value(digits[0]) << 4 | ag_digit_value(digits[1]));
  }
  return true;
}

bool ag_decode_hex(ag_reader *reader, ag_str text, ag_str *bytes) {
  if (!ag_str_strip_prefix(&text, AG_STR("0x")) || text.size % 2)
    return false;
  size_t size = text.size / 2;
  char *out = ag_context_allocate(reader->context, size);
  if (!ag_reader_built(reader, text.data))
    return false;
  *bytes = (ag_str){out, size};
  return decode(out, text.data, size);
}
