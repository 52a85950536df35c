// The hash table behind interning: linear probing, at most three quarters full.
#include "ir/table.h"

#include "ir/context.h"

#include <string.h>

enum { FIRST_CAPACITY = 64, KEPT_CAPACITY = 1024, MOST_CAPACITY = 1 << 30 };

static uint32_t room_of(uint32_t capacity) { return capacity / 4 * 3; }

static void place(ag_table *table, uint32_t id, uint8_t tag) {
  uint32_t mask = table->capacity - 1;
  uint32_t at = table->hashes[id] & mask;
  while (table->tags[at])
    at = (at + 1) & mask;
  table->tags[at] = tag;
  table->slots[at] = id;
}

static bool grow_items(const ag_allocator *allocator, ag_table *table, size_t count) {
  const void **items = ag_reallocate(allocator, table->items, count, sizeof *items);
  if (!items)
    return false;
  items[0] = NULL;
  table->items = items;
  uint32_t *hashes = ag_reallocate(allocator, table->hashes, count, sizeof *hashes);
  if (hashes)
    table->hashes = hashes;
  return hashes;
}

static ag_status grow(const ag_allocator *allocator, ag_table *table) {
  if (table->capacity == MOST_CAPACITY)
    return AG_LIMIT_EXCEEDED;
  uint32_t capacity = table->capacity ? table->capacity * 2 : FIRST_CAPACITY;
  if (!grow_items(allocator, table, (size_t)room_of(capacity) + 1))
    return AG_OUT_OF_MEMORY;
  // The tags follow the slots in one block.
  uint32_t *slots = ag_reallocate(allocator, NULL, capacity, sizeof *slots + 1);
  if (!slots)
    return AG_OUT_OF_MEMORY;
  ag_table old = *table;
  table->slots = slots;
  table->tags = memset(slots + capacity, 0, capacity);
  table->capacity = capacity;
  for (uint32_t at = 0; at < old.capacity; at++)
    if (old.tags[at])
      place(table, old.slots[at], old.tags[at]);
  ag_free(allocator, old.slots);
  return AG_OK;
}

uint32_t ag_table_add(ag_context *context, ag_table *table, const void *item, uint64_t hash) {
  ag_status status =
      table->count < room_of(table->capacity) ? AG_OK : grow(context->allocator, table);
  if (status != AG_OK) {
    ag_context_fail(context, status);
    return 0;
  }
  uint32_t id = ++table->count;
  table->items[id] = item;
  table->hashes[id] = (uint32_t)hash;
  place(table, id, ag_table_tag(hash));
  return id;
}

void ag_table_clear(ag_context *context, ag_table *table) {
  if (table->capacity > KEPT_CAPACITY)
    ag_table_free(context, table);
  else if (table->capacity > 0)
    memset(table->tags, 0, table->capacity);
  table->count = 0;
}

void ag_table_free(ag_context *context, ag_table *table) {
  ag_free(context->allocator, table->items);
  ag_free(context->allocator, table->hashes);
  ag_free(context->allocator, table->slots);
  *table = (ag_table){0};
}
