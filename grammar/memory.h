// The generator's memory. Nothing here returns NULL: when memory runs out, the process says so and
// exits with status 2.
#ifndef GRAMMAR_MEMORY_H
#define GRAMMAR_MEMORY_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/map.h"

// malloc, or exit. Give it to every arena, buffer and map:
//     ag_buffer text = {.allocator = &memory_or_exit};
extern const ag_allocator memory_or_exit;

// Zeroed objects in an arena.
#define NEW(arena, type) ((type *)memory_array(arena, 1, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)memory_array(arena, count, sizeof(type)))
void *memory_array(ag_arena *arena, size_t count, size_t size);

// A copy of `size` bytes in the arena.
void *memory_copy(ag_arena *arena, const void *bytes, size_t size);

// What printf would write, in the arena, with a NUL after it.
ag_str memory_format(ag_arena *arena, const char *format, ...) AG_PRINTF(2, 3);
ag_str memory_format_list(ag_arena *arena, const char *format, va_list arguments) AG_PRINTF(2, 0);

// Moves the text of `buffer` into the arena, with a NUL after it, and frees the buffer.
ag_str memory_take(ag_arena *arena, ag_buffer *buffer);

// A list that grows in an arena. It starts zeroed. To pass one around, name its type:
//     typedef LIST(const td_record *) td_record_list;
#define LIST(type) AG_VECTOR(type)

// The place after the last item. An empty list may have no items to count from.
#define LIST_END(list) ((list)->count ? (list)->items + (list)->count : (list)->items)

#define LIST_PUSH(arena, list, ...)                                                                \
  ((list)->count == (list)->capacity                                                               \
       ? memory_grow_list(arena, &(list)->items, &(list)->capacity, sizeof *(list)->items)         \
       : (void)0,                                                                                  \
   (list)->items[(list)->count] = (__VA_ARGS__), (void)(list)->count++)
void memory_grow_list(ag_arena *arena, void *items, size_t *capacity, size_t size);

#endif
