// The edges of a condition, found by changing one of its tests at a time. What satisfies a looser
// condition but not the real one fails by that test alone, and by as little as it can.
#ifndef EXAMPLES_EDGE_H
#define EXAMPLES_EDGE_H

#include "predicate/pred.h"

typedef struct {
  const pred *looser;  // with a bound moved out by one, or a test left out; may be NULL
  const pred *tighter; // with that bound moved in by one, or for no elements at all; may be NULL
  bool is_bound;
} edge;

typedef LIST(edge) edge_list;

// The first few, in the order of the condition. They live in the pool's arena.
edge_list edges_of(pred_pool *pool, const pred *condition);

#endif
