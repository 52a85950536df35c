// Unrolling finds witnesses, but proves nothing about long lists. For that, a test that fails
// beyond the written turns is given an index at which it fails, and each test that holds of a long
// list is made to hold at that index too.
#include "solve/logic/loop.h"

#include <stdlib.h>

enum { MOST_WISHED_EXTENSIONS = 3 };

static const char too_long[] = "a list is too long";

typedef struct {
  const word *count;
  int64_t turns;   // that are written out
  loop_state done; // after those
  loop_state rest; // opaque: the result if there are more
  lit is_whole;    // there are no more
  size_t number;   // in order of creation
  size_t extensions;
  loop_step *step;
  const void *context;

  // Of loop_all.
  loop_test *test;
  lit result;
  const word *culprit; // an index at which it fails, if it does so late; else negative
} loop;

typedef struct {
  LIST(loop *) all;
  LIST(const word *) landmarks;
} loops;

static loop_state choose_state(circuit *c, lit condition, loop_state then, loop_state otherwise) {
  if (then.number)
    then.number = word_choice(c, condition, then.number, otherwise.number);
  for (size_t i = 0; i < AG_COUNT(then.flags); i++)
    then.flags[i] = choice(c, condition, then.flags[i], otherwise.flags[i]);
  return then;
}

static loop_state opaque_like(circuit *c, loop_state state) {
  if (state.number)
    state.number = word_input(c, WORD_BITS, too_long);
  for (size_t i = 0; i < AG_COUNT(state.flags); i++)
    state.flags[i] = circuit_opaque(c, too_long);
  return state;
}

// Writes the turns up to `turns`, and returns the loop's result.
static loop_state unroll(circuit *c, loop *self, int64_t turns) {
  for (; self->turns < turns; self->turns++) {
    const word *index = word_constant(c, self->turns);
    loop_state next = self->done;
    if (self->test)
      next.flags[0] = both(c, next.flags[0], self->test(c, self->context, index));
    else
      next = self->step(c, self->context, next, index);
    self->done = choose_state(c, word_at_most(c, self->count, self->turns), self->done, next);
  }
  lit is_whole = self->is_whole = word_at_most(c, self->count, turns);
  if (is_whole == YES)
    return self->done;
  self->rest = opaque_like(c, self->done);
  loop_state result = choose_state(c, is_whole, self->done, self->rest);
  if (self->test)
    result.flags[0] = both(c, self->done.flags[0], either(c, is_whole, self->rest.flags[0]));
  return result;
}

static void extend(circuit *c, loop *self) {
  int64_t wanted = word_value(c, self->count);
  int64_t least = self->turns + self->turns / 2;
  int64_t most = 2 * self->turns + 8;
  loop_state rest = self->rest;
  self->extensions++;
  loop_state result = unroll(c, self, wanted < least ? least : wanted > most ? most : wanted);
  for (int i = 0; rest.number && i < WORD_BITS; i++)
    circuit_define(c, rest.number->bit[i], result.number->bit[i]);
  for (size_t i = 0; i < AG_COUNT(rest.flags); i++)
    circuit_define(c, rest.flags[i], result.flags[i]);
}

static void find_culprit(circuit *c, loop *self) {
  lit fails_late = both(c, self->done.flags[0], flip(self->result));
  word index = *word_input(c, WORD_BITS - 1, NULL);
  for (int i = c->is_small ? SMALL_BITS : WORD_BITS - 1; i < WORD_BITS; i++)
    index.bit[i] = flip(fails_late);
  self->culprit = word_of_bits(c, &index);
  word_wish_small(c, WISH_SMALL, self->culprit);
  circuit_fact(c, fails_late, word_less(c, self->culprit, self->count));
  circuit_fact(c, fails_late, flip(word_at_most(c, self->culprit, self->turns - 1)));
  circuit_fact(c, fails_late, flip(self->test(c, self->context, self->culprit)));
}

static void try_at(circuit *c, const loop *self, const word *index) {
  void **known = MEMO(&c->work, self, KEY(index));
  if (*known)
    return;
  *known = c;
  lit is_in_range = both(c, flip(word_sign(index)), word_less(c, index, self->count));
  lit applies = both(c, self->result, is_in_range);
  circuit_fact(c, applies, self->test(c, self->context, index));
}

static int longest_first(const void *left, const void *right) {
  const loop *a = *(loop *const *)left;
  const loop *b = *(loop *const *)right;
  return a->turns != b->turns ? (a->turns < b->turns) - (a->turns > b->turns)
                              : (a->number > b->number) - (a->number < b->number);
}

// A solution that must overrun a loop then takes the shortest, so that no loop grows for ever while
// another would give a witness.
static void renew_wishes(circuit *c, loops *self) {
  qsort(self->all.items, self->all.count, sizeof *self->all.items, longest_first);
  c->wishes[WISH_BOUNDED].count = c->wishes[WISH_SHORT].count = 0;
  for (size_t i = 0; i < self->all.count; i++) {
    const loop *next = self->all.items[i];
    wish_rank rank = next->extensions < MOST_WISHED_EXTENSIONS ? WISH_SHORT : WISH_BOUNDED;
    LIST_PUSH(&c->work.arena, &c->wishes[rank], next->is_whole);
  }
}

static void check_loops(circuit *c, void *subject) {
  loops *self = subject;
  LIST(loop *) short_ones = {0};
  for (size_t i = 0; i < self->all.count; i++)
    if (word_value(c, self->all.items[i]->count) > self->all.items[i]->turns)
      LIST_PUSH(&c->work.arena, &short_ones, self->all.items[i]);
  effort_spend(&c->work, 16 * self->all.count + short_ones.count * short_ones.count);
  for (size_t i = 0; i < short_ones.count; i++) {
    loop *failing = short_ones.items[i];
    if (!failing->test || holds(c, failing->result) || !holds(c, failing->done.flags[0]))
      continue;
    if (!failing->culprit)
      find_culprit(c, failing);
    for (size_t k = 0; k < short_ones.count; k++)
      if (short_ones.items[k]->test && holds(c, short_ones.items[k]->result))
        try_at(c, short_ones.items[k], failing->culprit);
  }
  for (size_t i = 0; i < short_ones.count; i++) {
    loop *next = short_ones.items[i];
    for (size_t k = 0; next->test && next->turns >= 2 && k < self->landmarks.count; k++)
      try_at(c, next, self->landmarks.items[k]);
    extend(c, next);
  }
  if (short_ones.count)
    renew_wishes(c, self);
}

static loops *loops_of(circuit *c) {
  void **known = effort_memo(&c->work, too_long, NULL, 0);
  if (!*known)
    circuit_oblige(c, check_loops, *known = NEW(&c->work.arena, loops));
  return *known;
}

void loop_note_landmark(circuit *c, const word *index) {
  enum { MOST_LANDMARKS = 4 };
  loops *all = loops_of(c);
  if (c->round == 0 && all->landmarks.count < MOST_LANDMARKS)
    LIST_PUSH(&c->work.arena, &all->landmarks, index);
}

static loop_state start(circuit *c, loop *self) {
  enum { FEW = 64 };
  int64_t count = word_is_constant(self->count) ? word_value(c, self->count) : FEW + 1;
  if (count <= FEW)
    return unroll(c, self, count > 0 ? count : 0);
  loops *all = loops_of(c);
  loop_state result = unroll(c, self, 0);
  self->number = all->all.count;
  LIST_PUSH(&c->work.arena, &all->all, self);
  LIST_PUSH(&c->work.arena, &c->wishes[WISH_SHORT], self->is_whole);
  return result;
}

loop_state loop_fold(circuit *c, const word *count, loop_state first, loop_step *step,
                     const void *context) {
  return start(c, LASTING(c, loop, count, .done = first, .step = step, .context = context));
}

lit loop_all(circuit *c, const word *count, loop_test *test, const void *context) {
  loop *self = LASTING(c, loop, count, .done.flags = {YES}, .test = test, .context = context);
  return self->result = start(c, self).flags[0];
}
