// An arena: memory that is handed out by moving a pointer and given back all at once.
#ifndef AG_BASE_ARENA_H
#define AG_BASE_ARENA_H

#include "base/memory.h"

// Enough for pointers, 64-bit integers and doubles.
enum { AG_ARENA_ALIGNMENT = 8 };

// A zeroed arena is empty and draws on malloc. `allocator` must outlive it.
typedef struct ag_arena {
  const ag_allocator *allocator;
  char *next;
  size_t room;                   // bytes left at `next`, a multiple of the alignment
  size_t size;                   // bytes taken from the allocator
  struct ag_arena_chunk *chunks; // the one that `next` points into comes first
} ag_arena;

static inline size_t ag_arena_aligned(size_t size) {
  return (size + AG_ARENA_ALIGNMENT - 1) & ~(size_t)(AG_ARENA_ALIGNMENT - 1);
}

void *ag_arena_allocate_slowly(ag_arena *arena, size_t size);

// `size` bytes that are not cleared, or NULL when memory ran out.
static inline void *ag_arena_allocate(ag_arena *arena, size_t size) {
  if (size == 0 || size > arena->room)
    return ag_arena_allocate_slowly(arena, size);
  size = ag_arena_aligned(size);
  void *block = arena->next;
  arena->next += size;
  arena->room -= size;
  return block;
}

// `count` zeroed items of `size` bytes, or NULL.
void *ag_arena_array(ag_arena *arena, size_t count, size_t size);

// A copy of `text` with a NUL after it. Its `data` is NULL when memory ran out.
ag_str ag_arena_copy(ag_arena *arena, ag_str text);

// Forgets all that was allocated, and keeps the current chunk to use again.
void ag_arena_reset(ag_arena *arena);

// Gives everything back. The arena is then empty and can be used again.
void ag_arena_free(ag_arena *arena);

#endif
