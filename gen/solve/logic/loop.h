// Loops of any length. Their turns are written out one by one as solutions ask for them, and the
// turns beyond those are opaque.
#ifndef SOLVE_LOGIC_LOOP_H
#define SOLVE_LOGIC_LOOP_H

#include "solve/logic/word.h"

// What a loop passes from one turn to the next.
typedef struct {
  const word *number;
  lit flags[3];
} loop_state;

typedef loop_state loop_step(circuit *c, const void *context, loop_state before, const word *index);
typedef lit loop_test(circuit *c, const void *context, const word *index);

// The state after a step for each index from 0 below `count`. `context` must last.
loop_state loop_fold(circuit *c, const word *count, loop_state first, loop_step *step,
                     const void *context);

// Whether `test` holds for each such index. It may be called with an index that is out of range.
lit loop_all(circuit *c, const word *count, loop_test *test, const void *context);

// An index that the goal itself reads at, such as the last one. Long loops are tried there too.
void loop_note_landmark(circuit *c, const word *index);

#endif
