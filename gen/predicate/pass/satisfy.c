// Finding conditions that nothing satisfies, by a tableau: assume the condition, take it apart into
// single tests, try each branch of an "or", and see whether every branch contradicts itself. Tests
// that the search does not understand conflict only with their own opposite.
#include "predicate/pass/satisfy.h"

// The search gives up after this many steps, which also bounds its recursion.
enum { MOST_STEPS = 2000, NODES_IN_A_STEP = 8, MOST_STRING_PAIRS = 100000 };

// A list of conditions that are each taken to hold or to fail. Lists share their tails.
typedef struct claim {
  const pred *node;
  bool holds;
  const struct claim *next;
} claim;

typedef struct {
  pred_pool *pool;
  int steps;
} search;

// Whether `other` is a test of the same kind on the same value.
static bool same_subject(const claim *test, const claim *other) {
  return other->node->kind == test->node->kind &&
         other->node->operands[0] == test->node->operands[0];
}

static bool some_kind_fits(const claim *tests) {
  pred_kinds kinds = ~(pred_kinds)0;
  for (const claim *test = tests; test; test = test->next)
    if (same_subject(tests, test))
      kinds &= test->holds ? test->node->kinds : ~test->node->kinds;
  return kinds != 0;
}

typedef struct {
  int64_t low, high;
} interval;

static interval interval_of(pred_comparison comparison, int64_t limit) {
  const interval none = {INT64_MAX, INT64_MIN};
  switch (comparison) {
  case PRED_EQUAL: return (interval){limit, limit};
  case PRED_LESS: return limit == INT64_MIN ? none : (interval){INT64_MIN, limit - 1};
  case PRED_LESS_OR_EQUAL: return (interval){INT64_MIN, limit};
  case PRED_GREATER: return limit == INT64_MAX ? none : (interval){limit + 1, INT64_MAX};
  case PRED_GREATER_OR_EQUAL: return (interval){limit, INT64_MAX};
  default: return (interval){INT64_MIN, INT64_MAX};
  }
}

static bool is_bound_on(const claim *subject, const claim *test) {
  return same_subject(subject, test) && test->node->operands[1]->kind == PRED_INT;
}

static pred_comparison comparison_of(const claim *test) {
  return test->holds ? test->node->comparison : pred_opposite(test->node->comparison);
}

static bool some_number_fits(const claim *tests) {
  interval fits = {INT64_MIN, INT64_MAX};
  for (const claim *test = tests; test; test = test->next) {
    if (!is_bound_on(tests, test))
      continue;
    interval one = interval_of(comparison_of(test), test->node->operands[1]->number);
    fits.low = one.low > fits.low ? one.low : fits.low;
    fits.high = one.high < fits.high ? one.high : fits.high;
  }
  for (const claim *test = tests; test && fits.low == fits.high; test = test->next)
    if (is_bound_on(tests, test) && comparison_of(test) == PRED_NOT_EQUAL &&
        test->node->operands[1]->number == fits.low)
      return false;
  return fits.low <= fits.high;
}

static bool string_fits(const claim *tests, const claim *source, const pred *string,
                        size_t *pairs) {
  for (const claim *test = tests; test; test = test->next) {
    if (test == source || !same_subject(tests, test))
      continue;
    const pred *set = test->node->operands[1];
    size_t place = 0;
    while (place < set->count && set->operands[place] != string)
      place++;
    *pairs += place;
    if ((place < set->count) != test->holds)
      return false;
  }
  return true;
}

// A string that fits is a case of any set that it is known to be in.
static bool some_string_fits(const claim *tests) {
  const claim *source = tests;
  while (source && !(source->holds && same_subject(tests, source)))
    source = source->next;
  if (!source)
    return true;
  const pred *set = source->node->operands[1];
  size_t pairs = 0;
  for (size_t i = 0; i < set->count; i++)
    if (pairs > MOST_STRING_PAIRS || string_fits(tests, source, set->operands[i], &pairs))
      return true;
  return false;
}

static pred_conflict explore(search *self, const claim *open, const claim *choices,
                             const claim *tests);

// The conflict that the first of `tests` brings into the others.
static pred_conflict conflict_of_test(search *self, const claim *tests) {
  const pred *node = tests->node;
  if (node->kind == PRED_BOOL && node->number != tests->holds)
    return PRED_CONFLICT_OF_LOGIC;
  if (node->kind == PRED_IS && !some_kind_fits(tests))
    return PRED_CONFLICT_OF_KINDS;
  if (node->kind == PRED_COMPARE && !some_number_fits(tests))
    return PRED_CONFLICT_OF_BOUNDS;
  if (node->kind == PRED_ONE_OF && !some_string_fits(tests))
    return PRED_CONFLICT_OF_STRINGS;
  for (const claim *other = tests->next; other; other = other->next)
    if (other->node == node && other->holds != tests->holds)
      return PRED_CONFLICT_OF_LOGIC;
  if (node->kind == PRED_SOME && tests->holds)
    return explore(self, &(claim){pred_body(node), true, NULL}, NULL, NULL);
  return PRED_NO_CONFLICT;
}

// Every branch of the first choice must conflict. The last says why, since those before it tend to
// be the ways out, such as "the attribute is absent".
static pred_conflict choose(search *self, const claim *choices, const claim *tests) {
  pred_conflict conflict = PRED_NO_CONFLICT;
  for (size_t i = 0; i < choices->node->count; i++) {
    claim branch = {choices->node->operands[i], choices->holds, NULL};
    conflict = explore(self, &branch, choices->next, tests);
    if (conflict == PRED_NO_CONFLICT)
      break;
  }
  return conflict;
}

static const claim *with_operands(search *self, const claim *junction) {
  const claim *open = junction->next;
  size_t count = junction->node->count < MOST_STEPS ? junction->node->count : MOST_STEPS;
  claim *parts = NEW_ARRAY(pred_pool_arena(self->pool), claim, count);
  while (count-- > 0) {
    parts[count] = (claim){junction->node->operands[count], junction->holds, open};
    open = &parts[count];
  }
  return open;
}

// What a node means without its wrapping, or NULL if it has none.
static const pred *unwrapped(search *self, const pred *node) {
  if (node->kind == PRED_LET && !node->operands[0]->binders) {
    self->steps += (int)(node->size / NODES_IN_A_STEP);
    return pred_substitute(self->pool, pred_body(node), pred_bound(node), node->operands[0]);
  }
  return node->kind == PRED_FOCUS || node->kind == PRED_NOT ? pred_body(node) : NULL;
}

// `open` is still to be taken apart, `choices` wait until it is, and `tests` agree so far.
static pred_conflict explore(search *self, const claim *open, const claim *choices,
                             const claim *tests) {
  if (++self->steps > MOST_STEPS)
    return PRED_NO_CONFLICT;
  if (!open)
    return choices ? choose(self, choices, tests) : PRED_NO_CONFLICT;
  const pred *node = open->node;
  const pred *inner = unwrapped(self, node);
  if (inner) {
    claim instead = {inner, open->holds != (node->kind == PRED_NOT), open->next};
    return explore(self, &instead, choices, tests);
  }
  if (node->kind == (open->holds ? PRED_AND : PRED_OR))
    return explore(self, with_operands(self, open), choices, tests);
  if (node->kind == PRED_AND || node->kind == PRED_OR)
    return explore(self, open->next, &(claim){node, open->holds, choices}, tests);
  if (node->has_unknown)
    return explore(self, open->next, choices, tests);
  claim test = {node, open->holds, tests};
  pred_conflict conflict = conflict_of_test(self, &test);
  return conflict ? conflict : explore(self, open->next, choices, &test);
}

pred_conflict pred_find_conflict(pred_pool *pool, const pred *condition) {
  return explore(&(search){.pool = pool}, &(claim){condition, true, NULL}, NULL, NULL);
}
