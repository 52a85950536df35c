// Making a cache and adding to it.
#include "text/read/cache.h"

enum { TEXT_PER_SLOT = 128 };

const uint64_t ag_cache_padding[] = {
    [AG_CACHE_LONGEST / 8] = UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

void ag_cache_keep(const ag_cache *cache, const ag_scanner *in, ag_str text, ag_meaning meaning) {
  if (text.size == 0 || in->at != text.data + text.size ||
      (in->excused && in->excused >= text.data))
    return;
  uint32_t hash = ag_cache_hash(text);
  ag_cache_slot *slot = &cache->slots[hash & cache->mask];
  cache->tags[hash & cache->mask] = ag_cache_tag(hash);
  *slot = (ag_cache_slot){.text = text, .meaning = meaning};
  for (size_t i = 0; i < AG_CACHE_WORDS; i++)
    slot->head[i] = ag_cache_word(text, i);
}

ag_cache ag_cache_new(ag_scanner *in, size_t most_slots) {
  size_t count = 1;
  while (count < most_slots && count < (size_t)(in->end - in->begin) / TEXT_PER_SLOT)
    count *= 2;
  uint8_t *tags = ag_arena_array(&in->scratch, count, sizeof *tags);
  char *room = ag_arena_allocate(&in->scratch, (count + 1) * sizeof(ag_cache_slot));
  if (!ag_scan_memory(in, tags && room))
    return (ag_cache){0};
  return (ag_cache){tags, (void *)(room + -(uintptr_t)room % alignof(ag_cache_slot)), count - 1};
}
