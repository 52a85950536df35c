// A diagnostic as a line of JSON.
#include "driver/report/json.h"

#include "base/json.h"

#include <attrgen/op.h>

// `before` is the punctuation and the key. What is not known is null.
static void add_json_string(ag_buffer *out, const char *before, ag_str value) {
  ag_buffer_add_text(out, before);
  if (value.size)
    ag_json_add_string(out, value);
  else
    ag_buffer_add_text(out, "null");
}

static void add_json_number(ag_buffer *out, const char *before, size_t value) {
  if (value)
    ag_buffer_format(out, "%s%zu", before, value);
  else
    ag_buffer_format(out, "%snull", before);
}

static void open_json_object(ag_buffer *out, ag_place place) {
  add_json_string(out, "{\"file\":", place.file);
  add_json_number(out, ",\"line\":", place.line);
  add_json_number(out, ",\"column\":", place.column);
}

void ag_append_json_line(ag_buffer *out, const ag_diagnostic *diagnostic) {
  open_json_object(out, diagnostic->place);
  ag_buffer_format(out, ",\"severity\":\"%s\",\"message\":",
                   diagnostic->severity == AG_SEVERITY_ERROR ? "error" : "warning");
  ag_json_add_string(out, diagnostic->message);
  add_json_string(out, ",\"rule\":", diagnostic->rule);
  add_json_string(out, ",\"op\":", ag_op_name(diagnostic->op));
  if (diagnostic->attribute.size)
    add_json_string(out, ",\"attribute\":", diagnostic->attribute);
  if (diagnostic->node.size)
    add_json_string(out, ",\"node\":", diagnostic->node);
  if (diagnostic->function.size)
    add_json_string(out, ",\"function\":", diagnostic->function);
  ag_buffer_add_text(out, ",\"notes\":[");
  for (size_t i = 0; i < diagnostic->note_count; i++) {
    const ag_note *note = &diagnostic->notes[i];
    ag_buffer_add_text(out, i ? "," : "");
    open_json_object(out, note->place.file.size ? note->place : diagnostic->place);
    add_json_string(out, ",\"message\":", note->message);
    ag_buffer_add_char(out, '}');
  }
  ag_buffer_add_text(out, "]}\n");
}
