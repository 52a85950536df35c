// Plans how generated code finds out why a condition was false.
//
// A plan follows the condition as it was written, so simplifying never changes the answer. It goes
// into the first operand of an And that is false, the first element that fails, and the alternative
// of an Or that got furthest, and notes each PRED_FOCUS on the way.
#ifndef PREDICATE_PASS_EXPLAIN_H
#define PREDICATE_PASS_EXPLAIN_H

#include "predicate/pred.h"

// Past these a plan stops, and names the value that it has reached. C compilers limit nesting.
enum { EXPLAIN_MAX_NESTING = 96, EXPLAIN_MAX_STEPS = 10000 };

// Every `node` and `test` is simplified. A binder has `true` for its body.
typedef enum {
  EXPLAIN_NOTE,     // note that `node` has `role`; go on with `next`
  EXPLAIN_SUGGEST,  // suggest a case of `node`, a PRED_ONE_OF
  EXPLAIN_BRANCH,   // if `node` holds go on with `next`, and else with `other`
  EXPLAIN_FURTHEST, // follow `next`, which is one alternative, and `other`; keep the furthest
  EXPLAIN_LET,      // bind the variable of the PRED_LET `node`; go on with `next`
  EXPLAIN_FIND,     // in the loop `node`, go on with `next` where `test` first fails
  EXPLAIN_RELATED,  // go on with `next`, whose op subject is the op `node`, if there is one
} explain_kind;

// `next` and `other` may be NULL.
typedef struct explain_step {
  explain_kind kind;
  pred_role role;
  const pred *node, *test;
  bool counts_pieces; // an EXPLAIN_FIND that notes the index itself, as its loop has no variable
                      // for it
  const struct explain_step *next, *other;
  unsigned roles; // a bit for each pred_role that this or a later step can give a value
} explain_step;

// The plan for a `condition` without unknowns, or NULL if there is nothing to find out.
const explain_step *explain_plan(pred_pool *pool, const pred *condition);

static inline bool explain_can_fill(const explain_step *plan, pred_role role) {
  return plan && (plan->roles >> role & 1);
}

#endif
