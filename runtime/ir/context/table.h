// The hash table behind interning. It gives each distinct item the next id, from 1.
#ifndef AG_IR_CONTEXT_TABLE_H
#define AG_IR_CONTEXT_TABLE_H

#include "base/config.h"

#include <attrgen/context.h>

// All zero is an empty table.
typedef struct {
  const void **items; // by id; item 0 is NULL
  uint32_t *hashes;   // by id, so that growing need not read the items
  // Under open addressing; 0 if free. An id is less than the capacity, and the bits above it are
  // those of the hash, so that a miss seldom reads anything else.
  uint32_t *slots;
  uint32_t count;    // the last id given
  uint32_t capacity; // of slots: 0 or a power of two
} ag_table;

// Starts to fetch the slot at which a search for that hash begins.
static inline void ag_table_fetch(const ag_table *table, uint64_t hash) {
  if (!AG_FREESTANDING && table->capacity > 0)
    __builtin_prefetch(&table->slots[(uint32_t)hash & (table->capacity - 1)]);
}

// The item with that hash which `matches` the key, or NULL.
static inline const void *ag_table_find(const ag_table *table, uint64_t hash,
                                        bool (*matches)(const void *item, const void *key),
                                        const void *key) {
  if (table->capacity == 0)
    return NULL;
  uint32_t mask = table->capacity - 1;
  for (uint32_t at = (uint32_t)hash & mask, slot; (slot = table->slots[at]); at = (at + 1) & mask)
    if ((slot ^ (uint32_t)hash) <= mask && matches(table->items[slot & mask], key))
      return table->items[slot & mask];
  return NULL;
}

// Adds an item that is not there and returns its id. Returns 0 if the context now fails.
uint32_t ag_table_add(ag_context *context, ag_table *table, const void *item, uint64_t hash);

// Empties the table, in a time that does not depend on how large it once was.
void ag_table_clear(ag_context *context, ag_table *table);
void ag_table_free(ag_context *context, ag_table *table);

#endif
