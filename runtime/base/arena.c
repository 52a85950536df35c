// The arena's chunks. At first each is a quarter of what is held already, so a small arena stays
// small. Those of a large arena have sizes that an allocator can serve with whole huge pages.
#include "base/arena.h"

#include <stdalign.h>
#include <string.h>

enum {
  SMALLEST_CHUNK = AG_FREESTANDING ? 256 : 4096,
  LARGE_ARENA = 2 << 20,
  LARGE_CHUNK = 4 << 20,
  LARGEST_CHUNK = 16 << 20
};

typedef struct ag_arena_chunk {
  struct ag_arena_chunk *next;
  size_t size;
  alignas(AG_ARENA_ALIGNMENT) char bytes[];
} chunk;

static size_t next_chunk_size(const ag_arena *arena) {
  if (!AG_FREESTANDING && arena->size >= LARGE_ARENA)
    return (arena->size / 4 < LARGEST_CHUNK ? LARGE_CHUNK : LARGEST_CHUNK) - sizeof(chunk);
  size_t size = ag_arena_aligned(arena->size / 4);
  return size < SMALLEST_CHUNK ? SMALLEST_CHUNK : size;
}

static chunk *add_chunk(ag_arena *arena, chunk **link, size_t size) {
  chunk *added = ag_reallocate(arena->allocator, NULL, 1, sizeof(chunk) + size);
  if (!added)
    return NULL;
  added->next = *link;
  added->size = size;
  *link = added;
  arena->size += size;
  return added;
}

void *ag_arena_allocate_slowly(ag_arena *arena, size_t size) {
  if (size == 0 && arena->next)
    return arena->next;
  if (size > SIZE_MAX / 4)
    return NULL;
  size = ag_arena_aligned(size);
  size_t usual = next_chunk_size(arena);
  // A large block gets a chunk to itself, so that the room in the current one is not lost.
  bool alone = arena->chunks && size > usual / 4;
  chunk *added = alone ? add_chunk(arena, &arena->chunks->next, size)
                       : add_chunk(arena, &arena->chunks, size > usual ? size : usual);
  if (!added)
    return NULL;
  if (!alone) {
    arena->next = added->bytes + size;
    arena->room = added->size - size;
  }
  return added->bytes;
}

void *ag_arena_array(ag_arena *arena, size_t count, size_t size) {
  if (size && count > SIZE_MAX / size)
    return NULL;
  void *block = ag_arena_allocate(arena, count * size);
  return block ? memset(block, 0, count * size) : NULL;
}

ag_str ag_arena_copy(ag_arena *arena, ag_str text) {
  char *copy = ag_arena_allocate(arena, text.size + 1);
  if (!copy)
    return (ag_str){0};
  if (text.size)
    memcpy(copy, text.data, text.size);
  copy[text.size] = '\0';
  return (ag_str){copy, text.size};
}

static void free_chunks(const ag_arena *arena, chunk *first) {
  while (first) {
    chunk *next = first->next;
    ag_free(arena->allocator, first);
    first = next;
  }
}

void ag_arena_reset(ag_arena *arena) {
  chunk *kept = arena->chunks;
  if (!kept)
    return;
  free_chunks(arena, kept->next);
  kept->next = NULL;
  arena->next = kept->bytes;
  arena->room = arena->size = kept->size;
}

void ag_arena_free(ag_arena *arena) {
  free_chunks(arena, arena->chunks);
  *arena = (ag_arena){.allocator = arena->allocator};
}
