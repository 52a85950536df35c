// A baseline: a file that lists known faults, which are then not reported. After a header it has
// one line for each fault (see identity.h), in sorted order. A line that stands twice admits two
// faults.
#ifndef AG_DRIVER_POLICY_BASELINE_H
#define AG_DRIVER_POLICY_BASELINE_H

#include "base/arena.h"
#include "base/map.h"
#include "driver/console.h"

#include <attrgen/verify.h>

typedef AG_VECTOR(ag_str) ag_lines;

// Set the first three fields and leave the rest zero.
typedef struct ag_baseline {
  const char *program, *path;
  bool is_updating; // it admits every fault, and is written anew at the end

  ag_buffer text; // of the file
  ag_lines known; // its lines, sorted

  // Threads that check inputs do not look at these.
  ag_arena arena;
  ag_lines met;   // the faults that were admitted
  ag_map checked; // the files that have a verdict
  bool has_failed;
} ag_baseline;

// What one input has met of the baseline. It starts zeroed.
typedef struct ag_baseline_use {
  ag_buffer file;  // the input, as the baseline names it
  ag_buffer met;   // the lines of the faults that were admitted
  size_t *counts;  // for the first of each run of equal known lines, how many of them were met
  bool has_failed; // memory ran out
} ag_baseline_use;

// Reads the file, which may be missing only if it is being updated. Reports what is wrong with it.
ag_exit ag_baseline_open(ag_baseline *self);

// Whether the fault, which has an op, is admitted. If not, `*alike` is the number of known faults
// that cannot be told from it, and that were all met before.
bool ag_baseline_admits(const ag_baseline *self, ag_baseline_use *use, const ag_diagnostic *fault,
                        size_t *alike);

// Records that an input was checked to its end.
void ag_baseline_take(ag_baseline *self, const ag_baseline_use *use);

// Writes the file if it is being updated, and otherwise mentions known faults that are gone. Faults
// of inputs that were not taken, and of rules that `verifier` did not run, are kept.
ag_exit ag_baseline_close(ag_baseline *self, const ag_verifier *verifier);

void ag_baseline_use_free(ag_baseline_use *use);
void ag_baseline_free(ag_baseline *self);

#endif
