// What the files of this folder share.
#ifndef DIFF_PARTS_H
#define DIFF_PARTS_H

#include "diff/diff.h"

// Adds the finding unless `goal` is proved impossible for an op that the old model accepts, and
// returns whether it did. `goal` is about an op of the finding's name.
bool diff_ask(diff *self, diff_finding finding, const pred *goal);

// The formats, parameters and cases of dialects' attributes and types.
void diff_compare_values(diff *self);

// Whether two parameters are written in one way, leaving aside an enum's cases.
bool diff_are_held_alike(const pred_parameter *a, const pred_parameter *b);

// Whether the new format reads all text of the old one into the same parameters.
bool diff_are_read_alike(const pred_def *was, const pred_def *now);

// The custom forms of ops.
void diff_compare_forms(diff *self);

// Whether a generated accessor of `was` gives something else for the same IR under `now`.
bool diff_changes_accessors(const model_op *was, const model_op *now);

// An attribute or a property, or NULL. `op` may be NULL.
const model_attribute *diff_find_attribute(const model_op *op, ag_str name);

const model_rule *diff_find_rule(const model *all, ag_str name);

void diff_warn_of_names(const diff *self, const char *prefix, report *diagnostics);

#endif
