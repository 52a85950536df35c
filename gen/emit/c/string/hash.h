// Finds a perfect hash for a set of strings: one that sends each to a slot of its own. The hash is
// that of base/set_hash.h, and the fields mean what they do in <attrgen/set.h>.
#ifndef EMIT_C_STRING_HASH_H
#define EMIT_C_STRING_HASH_H

#include "base/set_hash.h"
#include "grammar/memory.h"

typedef struct {
  size_t longest; // the size of the longest case
  size_t width;
  uint64_t factor;
  unsigned shift, bucket_shift;
  size_t slot_count, bucket_count; // powers of two; a single bucket is not displaced
  uint32_t *slots, *displacements;
} perfect_hash;

// `cases` are one or more distinct strings. The result depends on nothing else.
perfect_hash hash_find(ag_arena *arena, const ag_str *cases, size_t count);

#endif
