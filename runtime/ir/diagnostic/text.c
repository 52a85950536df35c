// A diagnostic with its notes as text, and the sink that prints it.
#include "ir/diagnostic/text.h"

#include "base/excerpt.h"

static ag_excerpt excerpt_at(ag_place place, ag_excerpt_kind kind, ag_str message) {
  return (ag_excerpt){.kind = kind,
                      .file = place.file,
                      .line = place.line,
                      .column = place.column,
                      .message = message,
                      .source_line = place.line_text};
}

// A note with no place of its own stands at its diagnostic's, whose line is shown once.
static void add_note(ag_buffer *out, bool colour, const ag_diagnostic *diagnostic, ag_note note) {
  ag_place place = note.place.file.size ? note.place : diagnostic->place;
  if (place.line_text.data == diagnostic->place.line_text.data &&
      place.column == diagnostic->place.column)
    place.line_text = (ag_str){0};
  ag_excerpt excerpt = excerpt_at(place, AG_EXCERPT_NOTE, note.message);
  ag_excerpt_add(out, &excerpt, colour);
}

static void add_node_note(ag_buffer *out, bool colour, const ag_diagnostic *diagnostic) {
  ag_buffer where = {0};
  ag_buffer_format(&where, "in node '%.*s'", AG_STR_ARGS(diagnostic->node));
  if (diagnostic->function.size)
    ag_buffer_format(&where, " of function '%.*s'", AG_STR_ARGS(diagnostic->function));
  add_note(out, colour, diagnostic, (ag_note){.message = ag_buffer_text(&where)});
  out->failed |= where.failed;
  ag_buffer_free(&where);
}

void ag_append_diagnostic(ag_buffer *out, const ag_diagnostic *diagnostic, bool colour) {
  bool is_error = diagnostic->severity == AG_SEVERITY_ERROR;
  ag_excerpt excerpt = excerpt_at(
      diagnostic->place, is_error ? AG_EXCERPT_ERROR : AG_EXCERPT_WARNING, diagnostic->message);
  excerpt.tag = diagnostic->rule;
  ag_excerpt_add(out, &excerpt, colour);
  if (diagnostic->node.size)
    add_node_note(out, colour, diagnostic);
  for (size_t i = 0; i < diagnostic->note_count; i++)
    add_note(out, colour, diagnostic, diagnostic->notes[i]);
}

static void print(void *user, const ag_diagnostic *diagnostic) {
  FILE *stream = user;
  ag_buffer text = {0};
  ag_append_diagnostic(&text, diagnostic, ag_excerpt_wants_colour(stream));
  if (text.failed)
    fputs("error: out of memory while printing a diagnostic\n", stream);
  else
    fwrite(text.data, 1, text.size, stream);
  ag_buffer_free(&text);
}

ag_sink ag_stream_sink(FILE *stream) { return (ag_sink){print, stream}; }
