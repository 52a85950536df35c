// Why a condition can never hold.
#ifndef SOLVE_CONFLICT_H
#define SOLVE_CONFLICT_H

#include "predicate/pred.h"

typedef enum {
  SOLVE_NO_CONFLICT,       // it can hold, or a brief search cannot tell
  SOLVE_CONFLICT_OF_LOGIC, // it is false as written, or asks for something and its opposite
  SOLVE_CONFLICT_OF_KINDS,
  SOLVE_CONFLICT_OF_BOUNDS,  // between comparisons of one number with constants
  SOLVE_CONFLICT_OF_STRINGS, // between sets of strings
  SOLVE_CONFLICT_OF_MEANING, // any other

  // The first release found only conflicts up to this one, so only they may be errors in a .td
  // file.
  SOLVE_PLAIN_CONFLICT = SOLVE_CONFLICT_OF_STRINGS,
} solve_conflict;

// The first of those, up to `most`, that is enough to refute it. A conflict is certain.
solve_conflict solve_find_conflict(pred_pool *pool, const pred *condition, solve_conflict most);

bool solve_has_plain_conflict(pred_pool *pool, const pred *condition);

#endif
