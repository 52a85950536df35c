// Text that grows at its end. There is always room for one more byte, the NUL.
#include "base/buffer.h"

#include <attrgen/str.h>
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
