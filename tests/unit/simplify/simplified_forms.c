// The forms that the simplifier must reach, and the conflicts that the search must name.
#include "../unit.h"
#include "toy.h"

#include "predicate/pass/simplify.h"
#include "solve/conflict.h"

static ag_arena arena = {.allocator = &memory_or_exit};

static const pred *subject(pred_pool *pool) { return pred_subject(pool, PRED_SORT_ATTR); }

static const pred *is(pred_pool *pool, int kind) {
  return pred_is(pool, subject(pool), PRED_KINDS(kind));
}

// Each letter is a case.
static const pred *one_of(pred_pool *pool, const char *letters) {
  pred_list cases = {0};
  for (; *letters; letters++)
    LIST_PUSH(&arena, &cases, pred_string(pool, (ag_str){letters, 1}));
  return pred_one_of(pool, PRED_CALL_OF(pool, &toy_string, subject(pool)),
                     pred_set(pool, cases.items, cases.count));
}

static const pred *number(pred_pool *pool, pred_comparison comparison, int64_t limit) {
  return pred_compare(pool, comparison, PRED_CALL_OF(pool, &toy_number, subject(pool)),
                      pred_int(pool, limit));
}

START_TEST(a_guarded_chain_becomes_one_set_in_the_order_written) {
  pred_pool *pool = pred_pool_new(&arena);
  const pred *chain = pred_bool(pool, false);
  for (const char *const *word = (const char *const[]){"C", "A", "C", "B", NULL}; *word; word++)
    chain = pred_or(pool, chain, pred_and(pool, is(pool, 1), one_of(pool, *word)));
  ck_assert_ptr_eq(pred_simplify(pool, chain), pred_and(pool, is(pool, 1), one_of(pool, "CAB")));
}

START_TEST(a_negated_chain_becomes_one_set) {
  pred_pool *pool = pred_pool_new(&arena);
  const pred *neither =
      pred_and(pool, pred_not(pool, one_of(pool, "A")), pred_not(pool, one_of(pool, "B")));
  ck_assert_ptr_eq(pred_simplify(pool, pred_not(pool, neither)), one_of(pool, "AB"));
}

START_TEST(a_kind_is_tested_once) {
  pred_pool *pool = pred_pool_new(&arena);
  const pred *small = number(pool, PRED_LESS, 2);
  const pred *twice = pred_and(pool, is(pool, 1), pred_or(pool, is(pool, 2), small));
  ck_assert_ptr_eq(pred_simplify(pool, twice), pred_and(pool, is(pool, 1), small));
}

START_TEST(conflicts_are_named) {
  pred_pool *pool = pred_pool_new(&arena);
  const pred *any = pred_user(pool, AG_STR("f"), subject(pool));
  const pred *unknown = pred_unknown(pool, NULL);
  const struct {
    const pred *left, *right;
    solve_conflict conflict;
  } rows[] = {
      {is(pool, 1), is(pool, 2), SOLVE_CONFLICT_OF_KINDS},
      {number(pool, PRED_GREATER, 4), number(pool, PRED_LESS, 5), SOLVE_CONFLICT_OF_BOUNDS},
      {number(pool, PRED_GREATER, 4), number(pool, PRED_LESS, 6), SOLVE_NO_CONFLICT},
      {number(pool, PRED_GREATER, INT64_MAX), any, SOLVE_CONFLICT_OF_BOUNDS},
      {one_of(pool, "AB"), one_of(pool, "C"), SOLVE_CONFLICT_OF_STRINGS},
      {one_of(pool, "AB"), pred_not(pool, one_of(pool, "A")), SOLVE_NO_CONFLICT},
      {any, pred_not(pool, any), SOLVE_CONFLICT_OF_LOGIC},
      {unknown, pred_not(pool, unknown), SOLVE_NO_CONFLICT},
  };
  for (size_t i = 0; i < AG_COUNT(rows); i++)
    ck_assert_msg(solve_find_conflict(pool, pred_and(pool, rows[i].left, rows[i].right),
                                      SOLVE_CONFLICT_OF_MEANING) == rows[i].conflict,
                  "row %zu", i);
}

UNIT_SUITE("simplified forms", a_guarded_chain_becomes_one_set_in_the_order_written,
           a_negated_chain_becomes_one_set, a_kind_is_tested_once, conflicts_are_named)
