// Running a generated verifier on MLIR text, to confirm what the solver found.
#ifndef REASON_TRIAL_H
#define REASON_TRIAL_H

#include "grammar/memory.h"

#include <attrgen/verify.h>

typedef struct {
  ag_str rule; // the name of a rule or of an op's def; may be empty
  ag_str op, attribute, message;
  size_t line;
  bool is_warning;
} trial_fault;

typedef struct {
  LIST(trial_fault) faults; // in the order of the text
  bool is_read;             // else its one fault is the reader's
  bool is_accepted;         // it is read, and has no error
} trial_outcome;

typedef struct trial trial;

// `rules` must outlive it. `is_strict` is as `verify --strict`.
trial *trial_new(ag_arena *arena, const ag_rules *rules, bool is_strict);
void trial_free(trial *self);

// The outcome lives in the arena.
trial_outcome trial_run(trial *self, ag_str text);

#endif
