// The search for one example: the solver proposes, and the compiled verifier decides.
#ifndef EXAMPLES_SEARCH_H
#define EXAMPLES_SEARCH_H

#include "reason/claim.h"
#include "reason/trial.h"

typedef struct {
  ag_str text; // empty if there is none
  trial_outcome outcome;
  const char *obstacle; // why there is none, to follow a colon
  bool is_impossible;   // no op that meets its other claims is as requested
} example;

// What the search for an op's valid example has shown.
typedef struct {
  solve_scope scope; // the narrowest that holds one
  example valid;
} prospect;

typedef struct {
  const model *all;
  reasoner *reason;
  trial *verifier;
  uint64_t budget;     // for each op and rule
  uint64_t steps;      // that the solver may still take
  prospect *prospects; // by op
  ag_map found;        // examples, by what was asked of them but for the op's name
} searcher;

typedef enum {
  NEED_FIRM,
  NEED_EXTRA, // it is worth only a brief search, and only if it has no other fault
  NEED_BOUND, // the same, but it may take large numbers
} need;

typedef struct {
  ag_str name;         // of the op, or a pattern
  const claim *broken; // what it must fail; NULL for a valid example
  const pred *also;    // what else must hold of it
  need level;
} request;

example search_example(searcher *tools, const request *wanted);

// An example that fails IsolatedFromAbove.
example search_use_across(searcher *tools, const model_op *op);

#endif
