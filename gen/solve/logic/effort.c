// Giving up, and one hash table for all that a search remembers.
#include "solve/logic/effort.h"

#include "base/hash.h"

#include <string.h>

typedef struct effort_entry {
  struct effort_entry *next;
  const void *topic;
  void *value;
  uint64_t hash;
  size_t size;
  char key[];
} entry;

void effort_give_up(effort *self) { longjmp(self->exit, 1); }

static void insert(effort *self, entry *item) {
  entry **bucket = &self->buckets[item->hash & (self->bucket_count - 1)];
  item->next = *bucket;
  *bucket = item;
}

static void grow(effort *self) {
  entry **old = self->buckets;
  size_t old_count = self->bucket_count;
  self->bucket_count = old_count ? 4 * old_count : 256;
  self->buckets = NEW_ARRAY(&self->arena, entry *, self->bucket_count);
  for (size_t i = 0; i < old_count; i++)
    for (entry *item = old[i], *next; item; item = next) {
      next = item->next;
      insert(self, item);
    }
}

void **effort_memo(effort *self, const void *topic, const void *key, size_t size) {
  effort_spend(self, 4 + size / 32);
  if (self->entry_count >= self->bucket_count)
    grow(self);
  uint64_t hash = ag_hash_text(ag_hash_word(1, (uintptr_t)topic), (ag_str){key, size});
  for (entry *item = self->buckets[hash & (self->bucket_count - 1)]; item; item = item->next)
    if (item->topic == topic && item->size == size && (!size || !memcmp(item->key, key, size)))
      return &item->value;
  effort_spend(self, 16 + size / 4);
  entry *item = memory_array(&self->arena, 1, sizeof *item + size);
  *item = (entry){.topic = topic, .hash = hash, .size = size};
  if (size)
    memcpy(item->key, key, size);
  insert(self, item);
  self->entry_count++;
  return &item->value;
}
