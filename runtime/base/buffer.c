// Text that grows at its end. There is always room for one more byte, the NUL.
#include "base/buffer.h"

#include <attrgen/str.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

char *ag_buffer_extend(ag_buffer *buffer, size_t size) {
  if (buffer->failed)
    return NULL;
  if (size >= buffer->capacity - buffer->size &&
      (size > SIZE_MAX / 2 ||
       !ag_grow(buffer->allocator, &buffer->data, &buffer->capacity, buffer->size + size + 1, 1))) {
    buffer->failed = true;
    return NULL;
  }
  buffer->size += size;
  return buffer->data + buffer->size - size;
}

void ag_buffer_add(ag_buffer *buffer, ag_str text) {
  char *room = ag_buffer_extend(buffer, text.size);
  if (room && text.size)
    memcpy(room, text.data, text.size);
}

void ag_buffer_add_text(ag_buffer *buffer, const char *text) {
  ag_buffer_add(buffer, ag_str_of(text));
}

void ag_buffer_add_char(ag_buffer *buffer, char byte) {
  char *room = ag_buffer_extend(buffer, 1);
  if (room)
    *room = byte;
}

void ag_buffer_add_repeated(ag_buffer *buffer, char byte, size_t count) {
  char *room = ag_buffer_extend(buffer, count);
  if (room)
    memset(room, byte, count);
}

// The digits end at `end`.
static ag_str decimal_of(size_t number, char *end) {
  char *start = end;
  do {
    *--start = (char)('0' + number % 10);
  } while (number /= 10);
  return (ag_str){start, (size_t)(end - start)};
}

// From the first other conversion on, the rest of the format is left to vsnprintf.
// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): it misses va_start in all but its first file
int ag_format_into(char *to, size_t room, const char *format, va_list arguments) {
  size_t size = 0;
  char digits[3 * sizeof(size_t)];
  for (ag_str piece;; size += piece.size) {
    for (; *format && *format != '%'; format++, size++)
      if (size < room)
        to[size] = *format;
    if (format[0] && format[1] == 's') {
      piece = ag_str_of(va_arg(arguments, const char *));
      format += strlen("%s");
    } else if (format[0] && format[1] == 'z' && format[2] == 'u') {
      piece = decimal_of(va_arg(arguments, size_t), digits + sizeof digits);
      format += strlen("%zu");
    } else {
      break;
    }
    if (size < room && piece.size)
      memcpy(to + size, piece.data, piece.size < room - size ? piece.size : room - size);
  }
  size_t left = size < room ? room - size : 0;
  if (room)
    to[left ? size : room - 1] = '\0';
  int rest = *format ? vsnprintf(left ? to + size : NULL, left, format, arguments) : 0;
  return rest < 0 || size > (size_t)(INT_MAX - rest) ? -1 : (int)size + rest;
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

void ag_buffer_format_list(ag_buffer *buffer, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t room = buffer->capacity - buffer->size;
  int size = ag_format_into(room ? buffer->data + buffer->size : NULL, room, format, arguments);
  buffer->failed |= size < 0;
  char *added = ag_buffer_extend(buffer, (size_t)size);
  if (added && (size_t)size >= room)
    ag_format_into(added, (size_t)size + 1, format, again);
  va_end(again);
}

void ag_buffer_format(ag_buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ag_buffer_format_list(buffer, format, arguments);
  va_end(arguments);
}

ag_str ag_buffer_text(const ag_buffer *buffer) {
  if (!buffer->data)
    return AG_STR("");
  buffer->data[buffer->size] = '\0';
  return (ag_str){buffer->data, buffer->size};
}

void ag_buffer_free(ag_buffer *buffer) {
  ag_free(buffer->allocator, buffer->data);
  *buffer = (ag_buffer){.allocator = buffer->allocator};
}
