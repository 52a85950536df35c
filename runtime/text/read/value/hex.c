// Decoding "0x..." strings, which hold the weights of a model and so nearly all of its bytes.
//
// Each way to decode takes as many bytes as suit it and leaves the rest to the next, slower one.
#include "text/read/value/number.h"
#include "text/scan/search.h"

typedef struct {
  const char *digits;
  char *bytes, *end;
} decoding;

#if defined __SSE2__ && defined __GNUC__ && __STDC_HOSTED__
#include <immintrin.h>
#define WITH_AVX2 __attribute__((target("avx2")))

// Like decode_16, for twice as many.
WITH_AVX2 static inline __m256i decode_32(const char *digits, __m256i *bad) {
  __m256i text = _mm256_loadu_si256((const void *)digits);
  __m256i number = _mm256_sub_epi8(text, _mm256_set1_epi8('0'));
  __m256i letter =
      _mm256_sub_epi8(_mm256_or_si256(text, _mm256_set1_epi8(0x20)), _mm256_set1_epi8('a'));
  *bad = _mm256_or_si256(*bad, _mm256_min_epu8(_mm256_subs_epu8(number, _mm256_set1_epi8(9)),
                                               _mm256_subs_epu8(letter, _mm256_set1_epi8(5))));
  __m256i values = _mm256_min_epu8(number, _mm256_add_epi8(letter, _mm256_set1_epi8(10)));
  return _mm256_maddubs_epi16(values, _mm256_set1_epi16(0x0110)); // 16 * first + second
}

WITH_AVX2 static bool decode_with_avx2(decoding *rest) {
  decoding at = *rest;
  __m256i bad = _mm256_setzero_si256();
  for (; at.end - at.bytes >= 32; at.bytes += 32, at.digits += 64) {
    __m256i first = decode_32(at.digits, &bad);
    __m256i quarters = _mm256_packus_epi16(first, decode_32(at.digits + 32, &bad));
    _mm256_storeu_si256((void *)at.bytes,
                        _mm256_permute4x64_epi64(quarters, _MM_SHUFFLE(3, 1, 2, 0)));
  }
  *rest = at;
  return _mm256_testz_si256(bad, bad);
}
#endif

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

static bool decode_with_sse2(decoding *rest) {
  decoding at = *rest;
  __m128i bad = _mm_setzero_si128();
  for (; at.end - at.bytes >= 16; at.bytes += 16, at.digits += 32) {
    __m128i first = decode_16(at.digits, &bad);
    _mm_storeu_si128((void *)at.bytes, _mm_packus_epi16(first, decode_16(at.digits + 16, &bad)));
  }
  *rest = at;
  return _mm_movemask_epi8(ag_equal_16(bad, 0)) == 0xFFFF;
}
#endif

// Whether all the digits were hexadecimal.
static bool decode(decoding at) {
#ifdef WITH_AVX2
  if (__builtin_cpu_supports("avx2") && !decode_with_avx2(&at))
    return false;
#endif
#ifdef __SSE2__
  if (!decode_with_sse2(&at))
    return false;
#endif
  for (; at.bytes < at.end; at.digits += 2) {
    if (!ag_byte_is(at.digits[0], AG_BYTE_HEX) || !ag_byte_is(at.digits[1], AG_BYTE_HEX))
      return false;
    *at.bytes++ = (char)(ag_digit_value(at.digits[0]) << 4 | ag_digit_value(at.digits[1]));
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
  return decode((decoding){text.data, out, out + size});
}
