// What a relation is made of: a search, and its steps in the graph that Reachable builds.
#ifndef AG_VERIFY_RELATION_RELATION_H
#define AG_VERIFY_RELATION_RELATION_H

#include "verify/job/run.h"

// An op meets a goal if it satisfies any condition of the list.
typedef struct ag_goal {
  struct ag_kept_condition *condition;
  const struct ag_goal *next;
  bool is_negated; // an op must fail the condition instead
} ag_goal;

// The question "which is the first op of this relation that meets this goal?", asked of many ops.
typedef struct ag_query {
  ag_run *run;
  const ag_relation_spec *spec;
  ag_goal goal;
  bool any_will_do; // the caller asks only whether there is one
  ag_memo answers;  // for the search to keep what it has found
  void *state;      // and anything else that it needs; NULL at first
} ag_query;

// One of the relations that a Reachable steps along, while its edges are added to the graph.
typedef struct ag_step {
  ag_run *run;
  struct ag_graph *graph;
  uint32_t relation;
  const ag_relation_spec *uncut; // what is left of it once every UpTo around it is taken off
  ag_query *ends;                // NULL, or the search of `uncut` for an op at which an UpTo stops
  ag_map *hubs;                  // for the relation to keep its hubs in
} ag_step;

struct ag_relation {
  // Asked about every op, this must take time linear in the size of the IR.
  const ag_op *(*search)(ag_query *query, const ag_op *op);
  // Adds an edge to each related op before the step's end. NULL if one to the first op will do.
  void (*add_edges)(ag_step *step, const ag_op *op);
  bool cuts_its_base; // it is UpTo
};

// ---- query.c

// The answer for `op`. NULL if there is none, or if either argument is NULL.
const ag_op *ag_query_answer(ag_query *query, const ag_op *op);

// Whether `op` meets the goal of the query. It is an ag_op_test.
bool ag_query_accepts(void *query, const ag_op *op);

// `op` if it is not NULL and meets the goal, else NULL.
static inline const ag_op *ag_query_pick(ag_query *query, const ag_op *op) {
  return op && ag_query_accepts(query, op) ? op : NULL;
}

// The step along `relations[relation]`, without its graph.
ag_step ag_step_along(ag_run *run, uint32_t relation);

// The op of the uncut relation before which the step ends, seen from `op`. NULL if it is whole.
static inline const ag_op *ag_step_end(const ag_step *step, const ag_op *op) {
  return ag_query_answer(step->ends, op);
}

// ---- reachable.c

// Where many ops lead to the same list of ops, they meet at a hub instead of in pairs. Passing
// through hubs does not count as a step. A zeroed hub has no edges.
typedef struct ag_hub {
  const struct ag_edge *entries;
  bool skips_self;    // no op leads to itself through it
  unsigned pass;      // the number of the last search that came through
  unsigned crossings; // in that search
} ag_hub;

// An edge starts at an op or, if that is NULL, at a hub. A NULL target adds nothing.
void ag_step_to_op(ag_step *step, const ag_op *from, ag_hub *from_hub, const ag_op *to);
void ag_step_to_hub(ag_step *step, const ag_op *from, ag_hub *from_hub, ag_hub *to);

#endif
