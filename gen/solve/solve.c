// A search from start to end: the goal becomes a circuit, whose solution becomes text.
#include "solve/solve.h"

#include "predicate/pass/unknown.h"
#include "solve/encode/encode.h"
#include "solve/witness/witness.h"

static const pred_primitive prefer = {"solve_prefer", PRED_SORT_BOOL, false};
static const pred_primitive is_property = {"solve_is_property", PRED_SORT_BOOL, false};
static const pred_primitive parameter = {"solve_parameter", PRED_SORT_ATTR, false};

const pred *solve_prefer(pred_pool *pool, const pred *wish) {
  return PRED_CALL_OF(pool, &prefer, wish);
}

const pred *solve_is_property(pred_pool *pool, const pred *attr) {
  return PRED_CALL_OF(pool, &is_property, attr);
}

const pred *solve_parameter(pred_pool *pool, const pred *value, ag_str key, pred_kinds kinds,
                            bool is_list) {
  return PRED_CALL_OF(pool, &parameter, value, pred_string(pool, key),
                      pred_int(pool, (int64_t)kinds), pred_bool(pool, is_list));
}

typedef struct {
  circuit c;
  witness writer; // without a context, nothing is written
  solve_answer answer;
} search;

// Each part of a conjunction is a fact before the next is encoded, which can then be simpler.
static lit require(circuit *c, const pred *condition, cell *subject) {
  if (condition->kind != PRED_AND || condition->depth > 64) {
    lit holds_now = encode_condition(c, condition, subject);
    circuit_fact(c, YES, holds_now);
    return sat_is_refuted(c->clauses) ? NO : holds_now;
  }
  lit all = YES;
  for (size_t i = 0; i < condition->count && all != NO; i++)
    all = both(c, all, require(c, condition->operands[i], subject));
  return all;
}

// The caller's variables are not touched between here and a jump, as setjmp asks.
static void run(search *self, pred_pool *pool, const solve_query *query) {
  circuit *c = &self->c;
  if (setjmp(c->work.exit))
    return;
  circuit_start(c);
  if (query->subject != PRED_SORT_BOOL)
    self->writer.subject = cell_new(c, query->subject, YES, NULL);
  lit is_met = require(c, pred_possibly(pool, query->goal), self->writer.subject);
  if (self->writer.context)
    circuit_oblige(c, witness_write, &self->writer);
  for (const solve_world *world = self->writer.world; circuit_solve(c);) {
    if (!self->writer.context)
      return;
    ag_str text = ag_buffer_text(&self->writer.text);
    const pred *more = world->review ? world->review(world->user, text) : NULL;
    if (!more) {
      const char *doubt = circuit_doubt(c, is_met);
      doubt = doubt ? doubt : c->obstacle;
      self->answer = (solve_answer){doubt ? SOLVE_UNDECIDED : SOLVE_FOUND, text, .obstacle = doubt};
      return;
    }
    is_met = both(c, is_met, require(c, pred_possibly(pool, more), self->writer.subject));
  }
  self->answer = (solve_answer){.verdict = SOLVE_NONE};
}

static solve_answer answer(pred_pool *pool, const solve_query *query, bool wants_witness) {
  static const solve_world no_world = {0};
  search self = {
      .c = {.work = {.arena.allocator = &memory_or_exit, .steps = query->budget},
            .noise = (query->variant > 1 ? query->variant : 0) * UINT64_C(0x9e3779b97f4a7c15),
            .is_small = query->scope >= SOLVE_SMALL_IR,
            .is_plain = query->scope >= SOLVE_PLAIN_IR},
      .writer = {&self.c, query, query->world ? query->world : &no_world,
                 .context = wants_witness ? ag_context_new(&memory_or_exit) : NULL,
                 .text.allocator = &memory_or_exit},
      .answer = {SOLVE_UNDECIDED, .obstacle = "the search ran out of its budget"},
  };
  run(&self, pool, query);
  if (query->spent)
    *query->spent += query->budget - self.c.work.steps;
  if (self.answer.verdict == SOLVE_FOUND && query->goal->has_unknown)
    self.answer = (solve_answer){SOLVE_UNDECIDED, self.answer.witness,
                                 .obstacle = "a part of it is not translated"};
  if (self.answer.witness.size)
    self.answer.witness = ag_arena_copy(pred_pool_arena(pool), self.answer.witness);
  else
    self.answer.witness = AG_STR("");
  ag_buffer_free(&self.writer.text);
  ag_context_free(self.writer.context);
  ag_arena_free(&self.c.work.arena);
  return self.answer;
}

solve_answer solve(pred_pool *pool, const solve_query *query) { return answer(pool, query, true); }

bool solve_refutes(pred_pool *pool, const solve_query *query) {
  return answer(pool, query, false).verdict == SOLVE_NONE;
}

bool solve_is_impossible(pred_pool *pool, const pred *condition) {
  return solve_refutes(pool, &(solve_query){condition, PRED_SORT_BOOL, .budget = SOLVE_BRIEFLY});
}
