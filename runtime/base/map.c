// A hash map with linear probing, at most three quarters full.
#include "base/map.h"

#include "base/hash.h"

#include <attrgen/str.h>

typedef struct ag_map_entry {
  ag_str key;
  void *value;
  size_t hash; // 0 marks a free entry
} entry;

static size_t hash_of(const ag_map *map, ag_str key) {
  return (size_t)ag_hash_text(map->seed, key) | ~(SIZE_MAX >> 1);
}

// The entry that holds `key`, or the free one where it belongs.
static entry *probe(const ag_map *map, ag_str key, size_t hash) {
  for (size_t index = hash;; index++) {
    entry *found = &map->entries[index & (map->capacity - 1)];
    if (!found->hash || (found->hash == hash && ag_str_equal(found->key, key)))
      return found;
  }
}

static bool grow(ag_map *map) {
  ag_map old = *map;
  size_t capacity = old.capacity ? old.capacity * 2 : AG_FREESTANDING ? 4 : 16;
  entry *entries = ag_allocate(map->allocator, capacity, sizeof(entry));
  if (!entries)
    return false;
  map->entries = entries;
  map->capacity = capacity;
  map->seed = old.seed ? old.seed : ag_hash_seed(entries);
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].hash)
      *probe(map, old.entries[i].key, old.entries[i].hash) = old.entries[i];
  ag_free(map->allocator, old.entries);
  return true;
}

void *ag_map_get(const ag_map *map, ag_str key) {
  return map->count ? probe(map, key, hash_of(map, key))->value : NULL;
}

void **ag_map_at(ag_map *map, ag_str key) {
  if (map->count >= map->capacity / 4 * 3 && !grow(map))
    return NULL;
  size_t hash = hash_of(map, key);
  entry *found = probe(map, key, hash);
  if (!found->hash) {
    *found = (entry){.key = key, .hash = hash};
    map->count++;
  }
  return &found->value;
}

void ag_map_free(ag_map *map) {
  ag_free(map->allocator, map->entries);
  *map = (ag_map){.allocator = map->allocator};
}
