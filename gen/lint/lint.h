// Warnings of what is legal in a .td file, but can hardly be meant.
#ifndef LINT_LINT_H
#define LINT_LINT_H

#include "model/model.h"

// `all` is the model of `records`. The work has a fixed budget, past which mistakes go unmentioned.
void lint_model(const model *all, const td_records *records, report *diagnostics);

#endif
