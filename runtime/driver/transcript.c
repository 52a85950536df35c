// Diagnostics as text for people and as JSON lines for programs.
#include "driver/transcript.h"

#include "base/json.h"
#include "ir/diagnostic/text.h"

#include <attrgen/op.h>
#include <attrgen/str.h>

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

static void add_json(ag_buffer *out, const ag_diagnostic *diagnostic) {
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

static void record(void *user, const ag_diagnostic *diagnostic) {
  ag_transcript *self = user;
  bool is_error = diagnostic->severity == AG_SEVERITY_ERROR;
  bool is_shown = !self->max_errors || self->errors < self->max_errors;
  ++*(is_error ? &self->errors : &self->warnings);
  if (!is_shown)
    return;
  if (self->format == AG_FORMAT_JSON)
    add_json(&self->text, diagnostic);
  else
    ag_append_diagnostic(&self->text, diagnostic, self->colour);
  if (is_error && !AG_PUSH(NULL, &self->error_ends, self->text.size))
    self->text.failed = true;
}

ag_sink ag_transcript_sink(ag_transcript *transcript) {
  return (ag_sink){.report = record, .user = transcript};
}

ag_str ag_transcript_text(const ag_transcript *transcript, size_t errors) {
  ag_str text = ag_buffer_text(&transcript->text);
  if (errors <= transcript->error_ends.count)
    text.size = errors ? transcript->error_ends.items[errors - 1] : 0;
  return text;
}

void ag_transcript_free(ag_transcript *transcript) {
  ag_buffer_free(&transcript->text);
  ag_free(NULL, transcript->error_ends.items);
}
