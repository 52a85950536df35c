// Prepares a condition to explain its own failure.
//
// Generated code explains a failure by running the predicate again with a fault, in which each
// PRED_FOCUS whose body is false notes its value. This pass simplifies a condition as simplify.h
// does, but keeps the foci that can tell why the whole is false, and adds those that its tests
// imply. The notes then come from the first operand of an And that is false, from the first element
// that fails, and from the alternative of an Or that got furthest.
#ifndef PREDICATE_PASS_NOTES_H
#define PREDICATE_PASS_NOTES_H

#include "predicate/pred.h"

// Past these a failure names the value that it has reached, and nothing inside it.
enum { NOTES_MAX_NESTING = 96, NOTES_MAX_COUNT = 10000 };

typedef struct {
  const pred *test; // if it holds, it has left no note
  unsigned roles;   // a bit for each pred_role that a failure can give a value
} pred_noted;

// `excuse || condition`, where only `condition` takes notes. Neither may have an unknown, and
// `excuse` may be NULL.
pred_noted pred_with_notes(pred_pool *pool, const pred *excuse, const pred *condition);

static inline bool pred_can_note(pred_noted noted, pred_role role) {
  return noted.roles >> role & 1;
}

#endif
