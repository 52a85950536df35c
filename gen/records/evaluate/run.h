// Checked statements, and running them. A multiclass or a loop is checked once and run many times.
#ifndef RECORDS_EVALUATE_RUN_H
#define RECORDS_EVALUATE_RUN_H

#include "records/check/scope.h"
#include "records/evaluate/evaluate.h"

typedef LIST(const struct td_step *) td_steps;

// The locals of a multiclass are its arguments, then NAME, then the variables in its body.
typedef struct td_multiclass {
  td_signature signature;
  td_steps body;
  size_t local_count;
  source_span span;
} td_multiclass;

typedef struct td_defset {
  const td_type *type; // of the list
  LIST(const td_value *) members;
  source_span span;
} td_defset;

// A multiclass with its arguments.
typedef struct td_expansion {
  const td_multiclass *callee;
  const td_call *call;
  size_t step_count; // within its own body a multiclass is the steps so far
} td_expansion;

typedef enum td_step_kind {
  TD_STEP_CLAIM,   // `claim`
  TD_STEP_DEF,     // a record of `shape`, named `value`
  TD_STEP_DEFM,    // `expansions` under the name `value`; each record gets `classes`, then `lets`
  TD_STEP_DEFVAR,  // `local` = `value`
  TD_STEP_FOREACH, // `body` with `local` = each element of `value`
  TD_STEP_IF,      // `body` if `value`, else `otherwise`
} td_step_kind;

typedef struct td_step {
  td_step_kind kind;
  bool is_anonymous; // a def or defm without a name
  source_span span;
  const td_expr *value;
  union {
    td_claim claim;
    struct {
      const td_shape *shape;
      td_record *record; // made in advance if the step runs once, and otherwise NULL
    };
    struct {
      LIST(td_expansion) expansions;
      LIST(const td_call *) classes;
      LIST(td_assignment) lets;
      bool is_inheritance; // it stands for the parents of a multiclass
    };
    struct {
      size_t local;
      td_steps body, otherwise;
    };
  };
} td_step;

// Runs a statement that is in no multiclass or loop, with the checker's count of locals.
void td_run(td_checker *checker, const td_step *step);

#endif
