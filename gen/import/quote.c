// Quoting text for TableGen and for the C++ inside it.
#include "import/quote.h"

#include "base/excerpt.h"
#include "base/utf8.h"
#include "grammar/c_text.h"

#include <attrgen/str.h>
#include <string.h>

bool import_is_writable(ag_str text) {
  while (text.size > 0) {
    uint32_t code = 0;
    size_t size = ag_utf8_decode(text, &code);
    if (size == 0 || (code < ' ' && code != '\t' && code != '\n') || (code >= 0x7f && code < 0xa0))
      return false;
    text = ag_str_slice(text, size, text.size);
  }
  return true;
}

const char *import_quote(ag_arena *arena, ag_str text) {
  static const char special[] = "\"\\\t\n";
  ag_buffer out = {.allocator = &memory_or_exit};
  if (!import_is_writable(text)) {
    ag_excerpt_add_printable(&out, text);
    text = memory_take(arena, &out);
  }
  ag_buffer_add_char(&out, '"');
  for (size_t i = 0; i < text.size; i++) {
    const char *found = memchr(special, text.data[i], sizeof special - 1);
    if (found)
      ag_buffer_format(&out, "\\%c", "\"\\tn"[found - special]);
    else
      ag_buffer_add_char(&out, text.data[i]);
  }
  ag_buffer_add_char(&out, '"');
  return memory_take(arena, &out).data;
}

const char *import_quote_cpp(ag_arena *arena, ag_str text) {
  ag_buffer out = {.allocator = &memory_or_exit};
  for (const char *byte = c_text_quote(arena, text); *byte; byte++)
    ag_buffer_format(&out, *byte == '$' ? "\\%03o" : "%c", *byte);
  return memory_take(arena, &out).data;
}
