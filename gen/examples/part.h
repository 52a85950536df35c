// The text of a test file.
#ifndef EXAMPLES_PART_H
#define EXAMPLES_PART_H

#include "reason/trial.h"

// Whether --expect would take nothing in the IR, such as a string, for a comment of its own.
bool part_can_hold(ag_str ir);

// Adds one line, which may hold any bytes and will mean nothing to --expect.
void part_add_comment(ag_buffer *out, ag_str text);

// Adds a divider, the title, and the IR with a comment that expects each fault.
void part_add(ag_buffer *out, ag_str title, ag_str ir, const trial_outcome *outcome);

#endif
