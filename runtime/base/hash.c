// Seeds for hash tables.
#include "base/hash.h"

#include <time.h>

uint64_t ag_hash_seed(const void *owner) {
  struct timespec now = {0};
  timespec_get(&now, TIME_UTC);
  uint64_t seed = ag_hash_word(0x243f6a8885a308d3u, (uintptr_t)owner);
  return ag_hash_word(ag_hash_word(seed, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec) | 1;
}
