// A hash map from strings to pointers. It has no order to iterate in, so none can reach an output.
#ifndef AG_BASE_MAP_H
#define AG_BASE_MAP_H

#include "base/memory.h"

// A zeroed map is empty and draws on malloc. It borrows the bytes of its keys.
typedef struct ag_map {
  const ag_allocator *allocator;
  struct ag_map_entry *entries;
  size_t count, capacity;
  uint64_t seed;
} ag_map;

// The value under `key`, or NULL.
void *ag_map_get(const ag_map *map, ag_str key);

// The place of the value under `key`, which is added with NULL if it is new. The place is valid
// until the next addition. NULL when memory ran out.
void **ag_map_at(ag_map *map, ag_str key);

// Gives the memory back. The map is then empty and can be used again.
void ag_map_free(ag_map *map);

#endif
