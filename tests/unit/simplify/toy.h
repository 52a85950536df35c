// A toy world in which predicates have a meaning that is easy to see: an attribute is a kind, a
// string, a number and up to two items. Random predicates over it test the passes.
#ifndef TESTS_SIMPLIFY_TOY_H
#define TESTS_SIMPLIFY_TOY_H

#include "predicate/pred.h"

enum { TOY_KINDS = 4, TOY_WORDS = 4, TOY_NUMBERS = 4, TOY_ITEMS = 2 };

typedef struct toy_attr {
  int kind; // 0: absent
  int word, number, count;
  const struct toy_attr *items[TOY_ITEMS];
} toy_attr;

// What a predicate can ask of an attribute. toy_item takes an index too.
extern const pred_primitive toy_string, toy_number, toy_count, toy_item;

const toy_attr *toy_random_attr(ag_arena *arena, uint64_t *seed, int depth);

// A condition on the attribute subject.
const pred *toy_random_condition(pred_pool *pool, uint64_t *seed, int depth);

// Whether `condition`, which has no unknown, holds of `subject`.
bool toy_holds(const pred *condition, const toy_attr *subject);

#endif
