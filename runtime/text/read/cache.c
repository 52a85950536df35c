// Making a cache and adding to it.
#include "text/read/cache.h"

enum { FIRST_CAPACITY = 16, PLACES_PER_SLOT = 2, TEXT_PER_SLOT = 512 };

const uint64_t ag_cache_padding[] = {
    [AG_CACHE_LONGEST / 8] = UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

ag_cache ag_cache_new(void) {
  static const uint32_t free_places[AG_CACHE_TRIES];
  return (ag_cache){.index = (uint32_t *)free_places};
}

const ag_meaning *ag_cache_recall_in_order(ag_cache *cache, ag_scanner *in, ag_str text) {
  if (cache->next < cache->count && ag_cache_holds(&cache->slots[cache->next], text)) {
    in->at = text.data + text.size;
    return &cache->slots[cache->next++].meaning;
  }
  const ag_meaning *known = ag_cache_recall(cache, in, text);
  if (known)
    cache->next = (uint32_t)((size_t)((const char *)known - (const char *)cache->slots) /
                             sizeof *cache->slots) +
                  1;
  return known;
}

// The newest slot wins a place that it has to compete for.
static void add(ag_cache *cache, const ag_cache_slot *slot) {
  uint32_t *place = &cache->index[slot->hash & cache->mask];
  const uint32_t *last = place + AG_CACHE_TRIES - 1;
  while (place < last && *place && (*place ^ slot->hash) >= AG_CACHE_MOST)
    place++;
  *place = slot->hash - slot->hash % AG_CACHE_MOST + cache->count;
  cache->slots[cache->count++] = *slot;
}

static size_t index_size(const ag_cache *cache) {
  return (cache->mask + AG_CACHE_TRIES) * sizeof *cache->index;
}

static bool grow(ag_cache *cache, ag_scanner *in) {
  ag_cache grown = {.capacity = cache->capacity ? 2 * cache->capacity : FIRST_CAPACITY};
  grown.mask = PLACES_PER_SLOT * grown.capacity - 1;
  size_t slots_size = (grown.capacity + 1) * sizeof(ag_cache_slot); // with room to align them
  grown.memory = ag_reallocate(in->scratch.allocator, NULL, 1, slots_size + index_size(&grown));
  if (!ag_scan_memory(in, grown.memory))
    return false;
  grown.slots = (void *)(grown.memory + -(uintptr_t)grown.memory % alignof(ag_cache_slot));
  grown.index = memset(grown.slots + grown.capacity, 0, index_size(&grown));
  for (uint32_t i = 0; i < cache->count; i++)
    add(&grown, &cache->slots[i]);
  ag_free(in->scratch.allocator, cache->memory);
  *cache = grown;
  return true;
}

// The cache stays small beside the text.
static bool make_room(ag_cache *cache, ag_scanner *in) {
  if (cache->capacity < AG_CACHE_MOST &&
      cache->capacity <= (size_t)(in->end - in->begin) / TEXT_PER_SLOT)
    return grow(cache, in);
  memset(cache->index, 0, index_size(cache));
  cache->count = 0;
  return true;
}

void ag_cache_keep(ag_cache *cache, ag_scanner *in, ag_str text, ag_meaning meaning) {
  if (text.size == 0 || in->at != text.data + text.size ||
      (in->excused && in->excused >= text.data))
    return;
  if (cache->count < cache->capacity || make_room(cache, in))
    add(cache, &(ag_cache_slot){ag_cache_head_of(text), text, meaning, ag_cache_hash(text)});
}
