// Comparing two models: does the new one accept all IR that the old one does?
#ifndef DIFF_DIFF_H
#define DIFF_DIFF_H

#include "reason/claim.h"
#include "reason/trial.h"

// Something in the new model that may reject more.
typedef struct {
  ag_str op;   // a name or a pattern
  ag_str rule; // the name of the rule, or of the op's def
  const char *message;
  source_span old_span, new_span; // either may be nowhere

  bool is_breaking;     // both verifiers have confirmed `example`
  ag_str example;       // MLIR text
  ag_str error;         // what the new verifier says of it
  const char *obstacle; // why it is undecided

  // For diff_confirm.
  solve_query query;
  ag_str attribute;  // whose error is the one to show, or empty
  bool has_any_rule; // an error of any rule confirms it, if it is about `attribute`
} diff_finding;

typedef struct {
  ag_arena *arena;
  const model *before, *after;
  bool is_strict; // only IR that keeps to what is declared counts
  uint64_t budget;

  // diff_compare sets the rest.
  pred_pool *pool;
  reasoner *old, *new;
  solve_world world; // of the old model
  LIST(diff_finding) findings;
} diff;

// Proves what it can, and lists the rest as findings, in the order of the new model.
void diff_compare(diff *self);

// Whether a finding has an example that is still to be tried.
bool diff_needs_trials(const diff *self);

// Makes a finding breaking if the old verifier accepts an example and the new one does not.
void diff_confirm(diff *self, trial *old, trial *new);

// Warns of what is no rejection, but changes what IR means or which C names exist. `prefix` starts
// the generated names.
void diff_warn(const diff *both, const char *prefix, report *of_old, report *of_new);

// The findings as diagnostics, the line that follows those, and the findings as lines of JSON.
void diff_print_findings(const diff *self, FILE *out);
ag_str diff_summary(const diff *self);
ag_str diff_json(const diff *self);

#endif
