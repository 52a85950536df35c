// Finding the next byte that matters, sixteen bytes at a time where the processor allows.
#ifndef AG_TEXT_SEARCH_H
#define AG_TEXT_SEARCH_H

#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// The first byte from `at` up to `end` that is `one`, `other` or a control character, else `end`.
static inline const char *ag_search(const char *at, const char *end, char one, char other) {
#ifdef __SSE2__
  for (; end - at >= 16; at += 16) {
    __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)at);
    __m128i wanted = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(one)),
                                  _mm_cmpeq_epi8(bytes, _mm_set1_epi8(other)));
    __m128i control = _mm_cmpeq_epi8(bytes, _mm_min_epu8(bytes, _mm_set1_epi8(' ' - 1)));
    unsigned found = (unsigned)_mm_movemask_epi8(_mm_or_si128(wanted, control));
    if (found)
      return at + __builtin_ctz(found);
  }
#endif
  while (at < end && *at != one && *at != other && (uint8_t)*at >= ' ')
    at++;
  return at;
}

#endif
