// The search for one example: the solver proposes, and the compiled verifier decides.
#ifndef EXAMPLES_SEARCH_H
#define EXAMPLES_SEARCH_H

#include "reason/claim.h"
#include "reason/trial.h"

typedef struct {
  const model *all;
  reasoner *reason;
  trial *verifier;
} searcher;

typedef struct {
  ag_str name;         // of the op, or a pattern
  const claim *broken; // what it must fail; NULL for a valid example
  const pred *also;    // what else must hold of it
  bool is_extra;       // one of several: it gets less time, and may break nothing else
} request;

typedef struct {
  ag_str text; // empty if there is none
  trial_outcome outcome;
  const char *obstacle; // why there is none, to follow a colon
  bool is_impossible;   // no op that meets its other claims is as requested
} example;

example search_example(const searcher *tools, const request *wanted);

// An example that fails IsolatedFromAbove.
example search_use_across(const searcher *tools, const model_op *op);

#endif
