// Escapes bytes for the literals of C and C++.
#include "grammar/c_text.h"

void c_text_add_character(ag_buffer *out, char byte, char quote) {
  if (byte == quote || byte == '\\')
    ag_buffer_format(out, "\\%c", byte);
  else if (byte == '\n')
    ag_buffer_add_text(out, "\\n");
  else if (byte < ' ' || byte > '~')
    ag_buffer_format(out, "\\%03o", (unsigned char)byte); // \x would swallow a digit that follows
  else
    ag_buffer_add_char(out, byte);
}

const char *c_text_quote(ag_arena *arena, ag_str text) {
  ag_buffer out = {.allocator = &memory_or_exit};
  ag_buffer_add_char(&out, '"');
  for (size_t i = 0; i < text.size; i++) {
    if (i && text.data[i] == '?' && text.data[i - 1] == '?')
      ag_buffer_add_char(&out, '\\'); // or it could start a trigraph
    c_text_add_character(&out, text.data[i], '"');
  }
  ag_buffer_add_char(&out, '"');
  return memory_take(arena, &out).data;
}
