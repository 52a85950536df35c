// Finds a perfect hash for a set of strings: one that sends each to a slot of its own.
//
// A text is read as 32-bit little-endian words, at offsets 0, 4, 8 and so on. An offset past the
// last whole word is moved back to it, so no byte outside the text is read and no branch depends on
// its size. A text shorter than a word is padded with zeros.
#ifndef EMIT_C_STRING_HASH_H
#define EMIT_C_STRING_HASH_H

#include "grammar/memory.h"

enum { HASH_WORD_SIZE = 4, HASH_MOST_WORDS = 8 };

typedef struct {
  size_t shortest, longest; // sizes of the cases

  // If HASH_MOST_WORDS cover the longest case, this many do, and the hash is the sum of each word
  // and the size times its factor. A factor is 0 if the others already tell the cases apart.
  // Otherwise `word_count` is 0, and the hash starts as size * size_factor and takes in every word
  // by
  //     hash = (hash ^ hash >> 32 ^ word) * size_factor.
  size_t word_count;
  uint64_t size_factor, word_factors[HASH_MOST_WORDS];

  // The top `bucket_bits` of the hash, which may be 0, choose a displacement. The next `slot_bits`,
  // xor that displacement, are the slot.
  unsigned bucket_bits, slot_bits;
  uint32_t *displacements;
  uint32_t *slots; // the index of the only case that a text in this slot can be
} perfect_hash;

// `cases` are one or more distinct strings. The result depends on nothing else.
perfect_hash hash_find(ag_arena *arena, const ag_str *cases, size_t count);

#endif
