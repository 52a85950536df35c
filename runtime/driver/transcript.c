// Diagnostics as text for people and as JSON lines for programs.
#include "driver/transcript.h"

#include "base/excerpt.h"
#include "base/json.h"

#include <attrgen/op.h>
#include <attrgen/str.h>

static ag_excerpt excerpt_at(ag_place place, ag_excerpt_kind kind, ag_str message) {
  return (ag_excerpt){.kind = kind,
                      .file = place.file,
                      .line = place.line,
                      .column = place.column,
                      .message = message,
                      .source_line = place.line_text};
}

// A note with no place of its own stands at its diagnostic's, whose line is shown once.
static void add_text_note(ag_transcript *self, const ag_diagnostic *diagnostic, ag_note note) {
  ag_place place = note.place.file.size ? note.place : diagnostic->place;
  if (place.line_text.data == diagnostic->place.line_text.data &&
      place.column == diagnostic->place.column)
    place.line_text = (ag_str){0};
  ag_excerpt excerpt = excerpt_at(place, AG_EXCERPT_NOTE, note.message);
  ag_excerpt_add(&self->text, &excerpt, self->colour);
}

static void add_node_note(ag_transcript *self, const ag_diagnostic *diagnostic) {
  ag_buffer where = {0};
  ag_buffer_format(&where, "in node '%.*s'", AG_STR_ARGS(diagnostic->node));
  if (diagnostic->function.size)
    ag_buffer_format(&where, " of function '%.*s'", AG_STR_ARGS(diagnostic->function));
  add_text_note(self, diagnostic, (ag_note){.message = ag_buffer_text(&where)});
  self->text.failed |= where.failed;
  ag_buffer_free(&where);
}

static void add_text(ag_transcript *self, const ag_diagnostic *diagnostic) {
  bool is_error = diagnostic->severity == AG_SEVERITY_ERROR;
  ag_excerpt excerpt = excerpt_at(
      diagnostic->place, is_error ? AG_EXCERPT_ERROR : AG_EXCERPT_WARNING, diagnostic->message);
  excerpt.tag = diagnostic->rule;
  ag_excerpt_add(&self->text, &excerpt, self->colour);
  if (diagnostic->node.size)
    add_node_note(self, diagnostic);
  for (size_t i = 0; i < diagnostic->note_count; i++)
    add_text_note(self, diagnostic, diagnostic->notes[i]);
}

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
    add_text(self, diagnostic);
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
