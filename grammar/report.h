// Diagnostics about source files. Each is written at once, with its line, a caret and the chain of
// includes, and work goes on, so that one run shows several.
//
//     report diagnostics = report_to(stderr, sources);
//     report_error(&diagnostics, span, "unknown class '%s'", name);
//     report_note(&diagnostics, other, "declared here");
#ifndef GRAMMAR_REPORT_H
#define GRAMMAR_REPORT_H

#include "base/suggest.h"
#include "grammar/source.h"

#include <stdio.h>

// An error or warning that equals one of so many before it is not written again.
enum { REPORT_MEMORY = 128 };

// It owns nothing and needs no freeing.
typedef struct report {
  const source_set *sources;
  FILE *stream; // NULL: only count
  bool colour;
  bool warnings_are_errors; // they are written as errors, and still counted as warnings
  size_t max_errors;        // once so many were written, all else is only counted; 0: no limit
  size_t errors, warnings;  // so far, repeats included
  size_t repeated_errors;
  uint32_t subject; // while it differs, the same words at the same place are no repeat
  uint64_t recent[REPORT_MEMORY]; // a ring of hashes
  size_t recent_count;
  bool muted; // the last error or warning was not written, so its notes are not
} report;

// A report without a limit, in colour if `stream` is a terminal.
report report_to(FILE *stream, const source_set *sources);

// The errors so far, each counted once.
static inline size_t report_error_count(const report *diagnostics) {
  return diagnostics->errors - diagnostics->repeated_errors;
}

// A span that is nowhere gives a message without a position. Text that could steer a terminal is
// escaped, so anything may be passed for "%s".
void report_error(report *diagnostics, source_span span, const char *format, ...) AG_PRINTF(3, 4);
void report_warning(report *diagnostics, source_span span, const char *format, ...) AG_PRINTF(3, 4);

// Adds to the last error or warning.
void report_note(report *diagnostics, source_span span, const char *format, ...) AG_PRINTF(3, 4);

// Adds the note "did you mean 'BEST'?" at `span`, without the line, if `guess` found a candidate.
void report_suggestion(report *diagnostics, source_span span, const ag_suggestion *guess);

// report_error for wrappers.
void report_error_list(report *diagnostics, source_span span, const char *format, va_list arguments)
    AG_PRINTF(3, 0);

#endif
