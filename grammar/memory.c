// The generator's memory.
#include "grammar/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *block) {
  if (!block) {
    fputs("attrgen: error: out of memory\n", stderr);
    exit(2);
  }
  return block;
}

static void *reallocate(void *user, void *block, size_t size) {
  (void)user;
  if (size)
    return or_exit(realloc(block, size));
  free(block);
  return NULL;
}

const ag_allocator memory_or_exit = {.reallocate = reallocate};

void *memory_array(ag_arena *arena, size_t count, size_t size) {
  return or_exit(ag_arena_array(arena, count, size));
}

void *memory_copy(ag_arena *arena, const void *bytes, size_t size) {
  void *copy = or_exit(ag_arena_allocate(arena, size));
  return size ? memcpy(copy, bytes, size) : copy;
}

ag_str memory_take(ag_arena *arena, ag_buffer *buffer) {
  ag_str text = ag_buffer_text(buffer);
  text.data = memory_copy(arena, text.data, text.size + 1);
  ag_buffer_free(buffer);
  return text;
}

// The text is written where the arena's next block will be, and again only if it did not fit there.
ag_str memory_format_list(ag_arena *arena, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t room = arena->room;
  int size = ag_format_into(arena->next, room, format, arguments);
  char *text = or_exit(size < 0 ? NULL : ag_arena_allocate(arena, (size_t)size + 1));
  if ((size_t)size >= room)
    ag_format_into(text, (size_t)size + 1, format, again);
  va_end(again);
  return (ag_str){text, (size_t)size};
}

ag_str memory_format(ag_arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ag_str text = memory_format_list(arena, format, arguments);
  va_end(arguments);
  return text;
}

void memory_grow_list(ag_arena *arena, void *items, size_t *capacity, size_t size) {
  size_t count = *capacity;
  *capacity = count ? count * 2 : 4;
  void *old;
  void *grown = or_exit(ag_arena_allocate(arena, *capacity * size));
  memcpy(&old, items, sizeof old);
  if (count)
    memcpy(grown, old, count * size);
  memcpy(items, &grown, sizeof grown);
}
