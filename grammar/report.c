// Diagnostics about source files: turns spans into positions and writes excerpts.
#include "grammar/report.h"

#include "base/excerpt.h"
#include "base/hash.h"

#include <attrgen/str.h>

// A longer chain of includes is a cycle, and its rest says nothing new.
enum { MAX_INCLUDES_SHOWN = 10 };

report report_to(FILE *stream, const source_set *sources) {
  return (report){
      .sources = sources, .stream = stream, .colour = stream && ag_excerpt_wants_colour(stream)};
}

static void write_excerpt(const report *diagnostics, ag_excerpt_kind kind, source_span span,
                          ag_str message, bool with_line) {
  source_position at = source_locate(diagnostics->sources, span);
  ag_excerpt excerpt = {.kind = kind, .line = at.line, .column = at.column, .message = message};
  if (at.file)
    excerpt.file = ag_str_of(at.file->path);
  if (at.file && with_line) {
    size_t rest = at.line_text.size - (at.column - 1);
    excerpt.source_line = at.line_text;
    excerpt.length = span.end - span.begin < rest ? span.end - span.begin : rest;
  }
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_excerpt_add(&text, &excerpt, diagnostics->colour);
  fwrite(text.data, 1, text.size, diagnostics->stream);
  ag_buffer_free(&text);
}

static void write_includes(const report *diagnostics, source_span span) {
  for (int shown = 0; shown < MAX_INCLUDES_SHOWN; shown++) {
    const source_file *file = source_file_of(diagnostics->sources, span);
    if (!file || !file->included_at.begin)
      return;
    span = file->included_at;
    write_excerpt(diagnostics, AG_EXCERPT_NOTE, span, AG_STR("included from here"), false);
  }
}

static bool is_repeat(report *diagnostics, ag_excerpt_kind kind, source_span span, ag_str message) {
  uint64_t hash = ag_hash_text(UINT64_C(0x243f6a8885a308d3) + kind, message);
  hash = ag_hash_word(hash, (uint64_t)diagnostics->subject << 32 | span.begin);
  for (size_t i = 0; i < diagnostics->recent_count && i < REPORT_MEMORY; i++)
    if (diagnostics->recent[i] == hash)
      return true;
  diagnostics->recent[diagnostics->recent_count++ % REPORT_MEMORY] = hash;
  return false;
}

AG_PRINTF(4, 0)
static void write_diagnostic(report *diagnostics, ag_excerpt_kind kind, source_span span,
                             const char *format, va_list arguments) {
  ag_buffer message = {.allocator = &memory_or_exit};
  ag_buffer_format_list(&message, format, arguments);
  if (kind != AG_EXCERPT_NOTE) {
    bool repeats = is_repeat(diagnostics, kind, span, ag_buffer_text(&message));
    diagnostics->muted = repeats || (diagnostics->max_errors &&
                                     report_error_count(diagnostics) >= diagnostics->max_errors);
    diagnostics->repeated_errors += repeats && kind == AG_EXCERPT_ERROR;
  }
  if (!diagnostics->muted && diagnostics->stream) {
    write_excerpt(diagnostics, kind, span, ag_buffer_text(&message), true);
    if (kind != AG_EXCERPT_NOTE)
      write_includes(diagnostics, span);
  }
  ag_buffer_free(&message);
}

void report_error_list(report *diagnostics, source_span span, const char *format,
                       va_list arguments) {
  write_diagnostic(diagnostics, AG_EXCERPT_ERROR, span, format, arguments);
  diagnostics->errors++;
}

void report_error(report *diagnostics, source_span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_error_list(diagnostics, span, format, arguments);
  va_end(arguments);
}

void report_warning(report *diagnostics, source_span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ag_excerpt_kind kind = diagnostics->warnings_are_errors ? AG_EXCERPT_ERROR : AG_EXCERPT_WARNING;
  write_diagnostic(diagnostics, kind, span, format, arguments);
  va_end(arguments);
  diagnostics->warnings++;
}

void report_note(report *diagnostics, source_span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_diagnostic(diagnostics, AG_EXCERPT_NOTE, span, format, arguments);
  va_end(arguments);
}

void report_suggestion(report *diagnostics, source_span span, const ag_suggestion *guess) {
  if (!guess->found || diagnostics->muted || !diagnostics->stream)
    return;
  ag_buffer message = {.allocator = &memory_or_exit};
  ag_buffer_format(&message, "did you mean '%.*s'?", AG_STR_ARGS(guess->best));
  write_excerpt(diagnostics, AG_EXCERPT_NOTE, span, ag_buffer_text(&message), false);
  ag_buffer_free(&message);
}
