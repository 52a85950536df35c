// What the user sees of a run over several inputs: their diagnostics, progress and a closing count.
#ifndef AG_DRIVER_REPORT_TALLY_H
#define AG_DRIVER_REPORT_TALLY_H

#include "driver/console.h"
#include "driver/report/transcript.h"

// Set the first three fields and leave the rest zero.
typedef struct ag_tally {
  const char *program;
  ag_format format;
  size_t max_errors; // 0: no limit
  size_t errors, warnings;
  bool has_failed; // some input has no verdict, or the output was lost
  bool has_shown, shows_progress;
} ag_tally;

// Shows and counts the diagnostics of one input. Returns false if the output takes no more.
bool ag_tally_show(ag_tally *tally, const ag_transcript *transcript);

// Says why an input has no verdict.
void ag_tally_fail(ag_tally *tally, const char *problem);

// If standard error is a terminal, shows a line that the next output replaces.
void ag_tally_show_progress(ag_tally *tally, size_t input, size_t input_count);

// Ends text with the count, unless there was nothing to report, and returns the exit status.
ag_exit ag_tally_close(ag_tally *tally);

#endif
