// Finding conditions that nothing satisfies.
#ifndef PREDICATE_PASS_SATISFY_H
#define PREDICATE_PASS_SATISFY_H

#include "predicate/pred.h"

typedef enum pred_conflict {
  PRED_NO_CONFLICT, // it can hold, or it is too intricate to tell
  PRED_CONFLICT_OF_KINDS,
  PRED_CONFLICT_OF_BOUNDS,
  PRED_CONFLICT_OF_STRINGS,
  PRED_CONFLICT_OF_LOGIC, // it is false as written, or asks for something and its opposite
} pred_conflict;

// Why `condition` can never hold. A conflict is certain. The search knows kinds, the comparison of
// an int with a constant, and string sets, and takes a bounded time.
pred_conflict pred_find_conflict(pred_pool *pool, const pred *condition);

#endif
