// Diagnostics, progress and the closing count.
#include "driver/report/tally.h"

#include <attrgen/str.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static void erase_progress(ag_tally *tally) {
  if (tally->shows_progress)
    fputs(ERASE_LINE, stderr);
  tally->shows_progress = false;
}

void ag_tally_show_progress(ag_tally *tally, size_t input, size_t input_count) {
  tally->shows_progress = isatty(STDERR_FILENO);
  if (tally->shows_progress)
    fprintf(stderr, ERASE_LINE "checking input %zu of %zu...", input, input_count);
}

void ag_tally_fail(ag_tally *tally, const char *problem) {
  erase_progress(tally);
  ag_console_error(tally->program, "%s", problem);
  tally->has_failed = true;
}

static size_t errors_left(const ag_tally *tally) {
  if (!tally->max_errors)
    return SIZE_MAX;
  return tally->errors < tally->max_errors ? tally->max_errors - tally->errors : 0;
}

bool ag_tally_show(ag_tally *tally, const ag_transcript *transcript) {
  ag_str text = ag_transcript_text(transcript, errors_left(tally));
  tally->errors += transcript->errors;
  tally->warnings += transcript->warnings;
  if (transcript->text.failed) {
    ag_tally_fail(tally, ag_status_text(AG_OUT_OF_MEMORY));
    return true;
  }
  if (text.size == 0)
    return true;
  erase_progress(tally);
  if (tally->format == AG_FORMAT_SARIF && !tally->has_shown)
    ag_str_strip_prefix(&text, AG_STR(","));
  tally->has_shown = true;
  bool is_written = tally->format == AG_FORMAT_TEXT
                        ? fwrite(text.data, text.size, 1, stderr) == 1
                        : ag_console_print(tally->program, text) == AG_EXIT_FINE;
  tally->has_failed |= !is_written;
  return is_written;
}

static void print_count(size_t count, const char *noun) {
  fprintf(stderr, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

static void print_closing_count(const ag_tally *tally) {
  if (tally->errors)
    print_count(tally->errors, "error");
  if (tally->max_errors && tally->errors > tally->max_errors)
    fprintf(stderr, " (%zu not shown)", tally->errors - tally->max_errors);
  fputs(tally->errors && tally->warnings ? " and " : "", stderr);
  if (tally->warnings)
    print_count(tally->warnings, "warning");
  fputc('\n', stderr);
}

ag_exit ag_tally_close(ag_tally *tally) {
  erase_progress(tally);
  if (tally->format == AG_FORMAT_TEXT && (tally->errors || tally->warnings))
    print_closing_count(tally);
  return tally->has_failed ? AG_EXIT_NOT_DONE : tally->errors ? AG_EXIT_INVALID : AG_EXIT_FINE;
}
