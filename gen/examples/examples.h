// A test file for `verify --expect`, made from the rules that it tests.
#ifndef EXAMPLES_EXAMPLES_H
#define EXAMPLES_EXAMPLES_H

#include "model/model.h"
#include "reason/trial.h"

enum { EXAMPLES_BUDGET = 8000000 };

typedef struct {
  ag_str text; // in the model's arena
  size_t valid_count, invalid_count, missing_count;
} examples;

// `verifier` runs the compiled form of `all`, and has confirmed each example. `is_wanted` has an
// entry for each op and then each rule. Each example that is missing gets a warning. Each
// wanted entry adds `budget` to the steps that the solver may take, and leaves what it does not
// use to the later ones.
examples examples_make(const model *all, trial *verifier, const bool is_wanted[], uint64_t budget,
                       report *diagnostics);

#endif
