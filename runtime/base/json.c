// Strings in JSON.
#include "base/json.h"

#include "base/utf8.h"

#include <attrgen/str.h>

static bool needs_escape(uint32_t code) {
  return code < ' ' || code == '"' || code == '\\' || (code >= 0x7f && code < 0xa0);
}

static void add_escape(ag_buffer *out, uint32_t code) {
  switch (code) {
  case '"': ag_buffer_add_text(out, "\\\""); break;
  case '\\': ag_buffer_add_text(out, "\\\\"); break;
  case '\n': ag_buffer_add_text(out, "\\n"); break;
  case '\t': ag_buffer_add_text(out, "\\t"); break;
  default: ag_buffer_format(out, "\\u%04x", (unsigned)code);
  }
}

void ag_json_add_string(ag_buffer *out, ag_str text) {
  ag_buffer_add_char(out, '"');
  size_t written = 0;
  for (size_t at = 0; at < text.size;) {
    uint32_t code = 0xfffd;
    size_t size = ag_utf8_decode((ag_str){text.data + at, text.size - at}, &code);
    if (size && !needs_escape(code)) {
      at += size;
      continue;
    }
    ag_buffer_add(out, ag_str_slice(text, written, at));
    add_escape(out, code);
    written = at += size ? size : 1;
  }
  ag_buffer_add(out, ag_str_slice(text, written, text.size));
  ag_buffer_add_char(out, '"');
}
