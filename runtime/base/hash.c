// Seeds for hash tables.
#include "base/hash.h"

#include <time.h>

uint64_t ag_hash_seed(const void *owner) {
#if AG_FREESTANDING
  return (uintptr_t)owner | 1;
#else
  struct timespec now = {0};
  timespec_get(&now, TIME_UTC);
  uint64_t seed = ag_hash_word(0x243f6a8885a308d3u, (uintptr_t)owner);
  return ag_hash_word(ag_hash_word(seed, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec) | 1;
#endif
}

uint64_t ag_hash_bytes(uint64_t hash, ag_str text) {
  for (size_t i = 0; i <= text.size; i++)
    hash = (hash ^ hash >> 32 ^ (i < text.size ? (uint8_t)text.data[i] : 0)) * 0x9e3779b97f4a7c15u;
  return hash ^ hash >> 32;
}
