// Single blocks and growing arrays from an ag_allocator.
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *ag_reallocate(const ag_allocator *allocator, void *block, size_t count, size_t size) {
  if (size && count > SIZE_MAX / 2 / size)
    return NULL;
  size_t bytes = count && size ? count * size : 1; // 0 would free the block
  if (allocator)
    return allocator->reallocate(allocator->user, block, bytes);
  return AG_FREESTANDING ? NULL : realloc(block, bytes);
}

void *ag_allocate(const ag_allocator *allocator, size_t count, size_t size) {
  if (!AG_FREESTANDING && !allocator) // calloc leaves the pages of a large block untouched
    return calloc(count ? count : 1, size ? size : 1);
  void *block = ag_reallocate(allocator, NULL, count, size);
  return block ? memset(block, 0, count * size) : NULL;
}

void ag_free(const ag_allocator *allocator, void *block) {
  if (!AG_FREESTANDING && !allocator)
    free(block);
  else if (allocator && block)
    allocator->reallocate(allocator->user, block, 0);
}

bool ag_grow(const ag_allocator *allocator, void *items, size_t *capacity, size_t needed,
             size_t size) {
  if (needed <= *capacity)
    return true;
  size_t doubled = *capacity ? *capacity * 2 : AG_FREESTANDING ? 4 : 16;
  size_t count = needed > doubled ? needed : doubled;
  void *block;
  memcpy(&block, items, sizeof block);
  block = ag_reallocate(allocator, block, count, size);
  if (!block)
    return false;
  memcpy(items, &block, sizeof block);
  *capacity = count;
  return true;
}

void ag_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  if (!AG_FREESTANDING) {
    qsort(items, count, size, compare);
    return;
  }
  char *first = items;
  for (size_t i = 1; i < count; i++)
    for (char *at = first + i * size; at > first && compare(at - size, at) > 0; at -= size)
      for (char *byte = at; byte < at + size; byte++) {
        char moved = *byte;
        *byte = *(byte - size);
        *(byte - size) = moved;
      }
}
