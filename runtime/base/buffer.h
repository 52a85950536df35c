// Text that grows at its end. Running out of memory is sticky: later additions do nothing, and the
// owner looks at `failed` once.
#ifndef AG_BASE_BUFFER_H
#define AG_BASE_BUFFER_H

#include "base/memory.h"

#include <stdarg.h>

// A zeroed buffer is empty and draws on malloc. Lowering `size` shortens the text.
typedef struct ag_buffer {
  const ag_allocator *allocator;
  char *data;
  size_t size, capacity;
  bool failed;
} ag_buffer;

// Adds `size` bytes for the caller to fill, or returns NULL.
char *ag_buffer_extend(ag_buffer *buffer, size_t size);

void ag_buffer_add(ag_buffer *buffer, ag_str text);
void ag_buffer_add_text(ag_buffer *buffer, const char *text);
void ag_buffer_add_char(ag_buffer *buffer, char byte);
void ag_buffer_add_repeated(ag_buffer *buffer, char byte, size_t count);

// Adds what printf would write. Floats follow the locale, so they must not go through here. Code
// that is in the freestanding core may use only %s, %.*s, %d, %u, %zu, %lld and %llu.
void ag_buffer_format(ag_buffer *buffer, const char *format, ...) AG_PRINTF(2, 3);
void ag_buffer_format_list(ag_buffer *buffer, const char *format, va_list arguments)
    AG_PRINTF(2, 0);

// vsnprintf, but several times faster for %s, %.*s and %zu, of which nearly all generated C is
// made.
int ag_format_into(char *to, size_t room, const char *format, va_list arguments) AG_PRINTF(3, 0);

// The same for a user's format, which may have any conversion.
void ag_buffer_print_list(ag_buffer *buffer, const char *format, va_list arguments) AG_PRINTF(2, 0);

// Writes the decimal digits so that they end at `end`, and returns them.
ag_str ag_decimal_of(uint64_t number, char *end);

// The text so far, with a NUL after it. It is valid until the next change.
ag_str ag_buffer_text(const ag_buffer *buffer);

// Gives the memory back. The buffer is then empty and can be used again.
void ag_buffer_free(ag_buffer *buffer);

#endif
