// What the passes over predicates promise, tried on random predicates and random attributes.
#include "../unit.h"
#include "toy.h"

#include "predicate/pass/simplify.h"
#include "predicate/pass/unknown.h"
#include "solve/conflict.h"

enum { ROUNDS = 3000, SUBJECTS = 48 };

typedef struct {
  uint64_t seed;
  pred_pool *pool;
  const pred *condition;
  const toy_attr *subjects[SUBJECTS];
} trial;

// A property fails the test if it does not hold, and returns whether the trial put it to work.
static void try_at_random(bool (*property)(trial *)) {
  int worked = 0;
  for (int round = 0; round < ROUNDS; round++) {
    ag_arena arena = {.allocator = &memory_or_exit};
    trial self = {.seed = (uint64_t)round, .pool = pred_pool_new(&arena)};
    self.condition = toy_random_condition(self.pool, &self.seed, 1 + round % 4);
    for (size_t i = 0; i < SUBJECTS; i++)
      self.subjects[i] = toy_random_attr(&arena, &self.seed, 2);
    worked += property(&self);
    ag_arena_free(&arena);
  }
  ck_assert_int_gt(worked, ROUNDS / 20);
}

static void assert_implies(const trial *self, const pred *premise, const pred *conclusion) {
  for (size_t i = 0; i < SUBJECTS; i++)
    if (toy_holds(premise, self->subjects[i]) && !toy_holds(conclusion, self->subjects[i]))
      ck_abort_msg("subject %zu differs at seed %llu", i, (unsigned long long)self->seed);
}

static bool simplifying_keeps_the_verdict(trial *self) {
  const pred *simple = pred_simplify(self->pool, self->condition);
  assert_implies(self, simple, self->condition);
  assert_implies(self, self->condition, simple);
  return simple->size < self->condition->size && simple->kind != PRED_BOOL;
}

// `node` with one of its conditions unknown, found by a random descent.
static const pred *forget(trial *self, const pred *node) {
  const pred **operands = memory_copy(pred_pool_arena(self->pool), node->operands,
                                      node->count * sizeof *node->operands);
  size_t first = node->count ? unit_random(&self->seed, node->count) : 0;
  for (size_t i = 0; i < node->count; i++) {
    const pred **operand = &operands[(first + i) % node->count];
    if ((*operand)->sort == PRED_SORT_BOOL || (*operand)->kind == PRED_SELECT) {
      *operand = forget(self, *operand);
      return pred_with_operands(self->pool, node, operands);
    }
  }
  return pred_unknown(self->pool, NULL);
}

static bool an_unknown_never_rejects_what_passed(trial *self) {
  const pred *partial = forget(self, forget(self, self->condition));
  const pred *forms[] = {partial, pred_simplify(self->pool, partial)};
  for (size_t i = 0; i < AG_COUNT(forms); i++) {
    assert_implies(self, self->condition, pred_possibly(self->pool, forms[i]));
    assert_implies(self, pred_certainly(self->pool, forms[i]), self->condition);
  }
  return pred_simplify(self->pool, pred_possibly(self->pool, partial))->kind != PRED_BOOL;
}

static bool nothing_satisfies_a_conflict(trial *self) {
  if (solve_find_conflict(self->pool, self->condition, SOLVE_PLAIN_CONFLICT) == SOLVE_NO_CONFLICT)
    return false;
  assert_implies(self, self->condition, pred_bool(self->pool, false));
  return true;
}

START_TEST(simplifier) { try_at_random(simplifying_keeps_the_verdict); }
START_TEST(unknowns) { try_at_random(an_unknown_never_rejects_what_passed); }
START_TEST(conflicts) { try_at_random(nothing_satisfies_a_conflict); }

UNIT_SUITE("equivalence", simplifier, unknowns, conflicts)
