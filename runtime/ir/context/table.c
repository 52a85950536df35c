// The hash table behind interning: linear probing, at most three quarters full.
#include "ir/context/table.h"

#include "ir/context/context.h"

#include <string.h>

enum { FIRST_CAPACITY = AG_FREESTANDING ? 16 : 64, KEPT_CAPACITY = 1024, MOST_CAPACITY = 1 << 30 };

enum { FETCHED_AHEAD = 16 }; // items, when all are placed anew

static uint32_t room_of(uint32_t capacity) { return capacity / 4 * 3; }

static inline void place(ag_table *table, uint32_t id) {
  uint32_t mask = table->capacity - 1;
  uint32_t hash = table->hashes[id];
  uint32_t at = hash & mask;
  while (table->slots[at])
    at = (at + 1) & mask;
  table->slots[at] = (hash & ~mask) | id;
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
  uint32_t *slots = ag_allocate(allocator, capacity, sizeof *slots);
  if (!slots)
    return AG_OUT_OF_MEMORY;
  ag_free(allocator, table->slots);
  table->slots = slots;
  table->capacity = capacity;
  for (uint32_t id = 1; id <= table->count; id++) {
    if (id + FETCHED_AHEAD <= table->count)
      ag_table_fetch(table, table->hashes[id + FETCHED_AHEAD]);
    place(table, id);
  }
  return AG_OK;
}

uint32_t ag_table_add(ag_context *context, ag_table *table, const void *item, uint64_t hash) {
  ag_status status =
      table->count < room_of(table->capacity) ? AG_OK : grow(context->allocator, table);
  if (status == AG_LIMIT_EXCEEDED)
    ag_context_exceed(context, AG_LIMIT_VALUES);
  if (status != AG_OK) {
    ag_context_fail(context, status);
    return 0;
  }
  uint32_t id = ++table->count;
  table->items[id] = item;
  table->hashes[id] = (uint32_t)hash;
  place(table, id);
  return id;
}

void ag_table_clear(ag_context *context, ag_table *table) {
  if (table->capacity > KEPT_CAPACITY)
    ag_table_free(context, table);
  else if (table->capacity > 0)
    memset(table->slots, 0, table->capacity * sizeof *table->slots);
  table->count = 0;
}

void ag_table_free(ag_context *context, ag_table *table) {
  ag_free(context->allocator, table->items);
  ag_free(context->allocator, table->hashes);
  ag_free(context->allocator, table->slots);
  *table = (ag_table){0};
}
