// Single blocks and growing arrays from an ag_allocator, where NULL stands for malloc. A
// freestanding build has no malloc, so there NULL has no memory to give.
#ifndef AG_BASE_MEMORY_H
#define AG_BASE_MEMORY_H

#include "base/config.h"

#include <attrgen/base.h>

#define AG_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// The arguments of "%.*s" for an ag_str. Output stops at a NUL.
#define AG_STR_ARGS(text) (int)(text).size, (text).data ? (text).data : ""

// Resizes `block` to `count` items of `size` bytes. NULL when that fails or overflows.
void *ag_reallocate(const ag_allocator *allocator, void *block, size_t count, size_t size);

// A new block of `count` zeroed items, or NULL.
void *ag_allocate(const ag_allocator *allocator, size_t count, size_t size);

void ag_free(const ag_allocator *allocator, void *block);

// Makes room for `needed` items in the array whose pointer is at `items`, at least doubling it.
// When that fails it returns false and changes nothing.
bool ag_grow(const ag_allocator *allocator, void *items, size_t *capacity, size_t needed,
             size_t size);

// qsort, which takes far less code in a freestanding build, and there quadratic time.
void ag_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

// A growing array. It starts zeroed, and its owner frees `items`.
#define AG_VECTOR(type)                                                                            \
  struct {                                                                                         \
    type *items;                                                                                   \
    size_t count, capacity;                                                                        \
  }

// Appends an item and is true, or is false when memory ran out.
#define AG_PUSH(allocator, vector, ...)                                                            \
  (((vector)->count < (vector)->capacity ||                                                        \
    ag_grow(allocator, &(vector)->items, &(vector)->capacity, (vector)->count + 1,                 \
            sizeof *(vector)->items)) &&                                                           \
   ((vector)->items[(vector)->count] = (__VA_ARGS__), ++(vector)->count))

#endif
