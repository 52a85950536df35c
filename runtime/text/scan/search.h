// Finding the next byte that matters, sixteen bytes at a time where the processor allows.
#ifndef AG_TEXT_SCAN_SEARCH_H
#define AG_TEXT_SCAN_SEARCH_H

#include "base/inline.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>

static inline __m128i ag_load_16(const char *at) {
  return _mm_loadu_si128((const __m128i *)(const void *)at);
}

static inline __m128i ag_equal_16(__m128i bytes, char wanted) {
  return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted));
}

// A bit for each of the sixteen bytes that ag_search stops at.
static inline uint32_t ag_stops_16(const char *at, char one, char other, char lowest) {
  __m128i bytes = ag_load_16(at);
  __m128i low = lowest
                    ? _mm_cmpeq_epi8(bytes, _mm_min_epu8(bytes, _mm_set1_epi8((char)(lowest - 1))))
                    : _mm_setzero_si128();
  __m128i wanted = _mm_or_si128(ag_equal_16(bytes, one), ag_equal_16(bytes, other));
  return (uint32_t)_mm_movemask_epi8(_mm_or_si128(wanted, low));
}

// The same for ag_search_pair_end.
static inline uint32_t ag_pair_ends_16(const char *at) {
  __m128i bytes = ag_load_16(at);
  __m128i next = ag_load_16(at + 2);
  __m128i key = _mm_andnot_si128(ag_equal_16(next, '['), _mm_cmpgt_epi8(next, _mm_set1_epi8('@')));
  __m128i comma = _mm_and_si128(ag_equal_16(bytes, ','), key);
  return (uint32_t)_mm_movemask_epi8(_mm_or_si128(comma, ag_equal_16(bytes, '}')));
}
#endif

// The first byte from `at` up to `end` that is `one`, `other` or below `lowest`, else `end`. A step
// covers 32 bytes, since most searches then end in the first and the branch is foreseen.
static inline const char *ag_search(const char *at, const char *end, char one, char other,
                                    char lowest) {
#ifdef __SSE2__
  for (; end - at >= 32; at += 32) {
    uint32_t found = ag_stops_16(at, one, other, lowest) | ag_stops_16(at + 16, one, other, lowest)
                                                               << 16;
    if (found)
      return at + __builtin_ctz(found);
  }
#endif
  while (at < end && *at != one && *at != other && (uint8_t)*at >= (uint8_t)lowest)
    at++;
  return at;
}

// Likewise the first '}', or ',' that a space and a letter seem to follow: one that ends an entry
// of a dictionary, and not an item of a list of numbers or strings. Two bytes at `end` are
// readable.
static AG_ALWAYS_INLINE const char *ag_search_pair_end(const char *at, const char *end) {
#ifdef __SSE2__
  for (; end - at >= 32; at += 32) {
    uint32_t found = ag_pair_ends_16(at) | ag_pair_ends_16(at + 16) << 16;
    if (found)
      return at + __builtin_ctz(found);
  }
#endif
  while (at < end && *at != '}' && (*at != ',' || at[2] <= '@' || at[2] == '['))
    at++;
  return at;
}

#endif
