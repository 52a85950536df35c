// Which examples an op or a rule gets.
#include "examples/examples.h"

#include "examples/edge.h"
#include "examples/part.h"
#include "examples/search.h"
#include "predicate/pass/simplify.h"
#include "predicate/pass/unknown.h"

#include <attrgen/str.h>

enum { MOST_INVALID_OF_A_CLAIM = 6, MOST_NAMES_TRIED = 4 };

// So many budgets are there from the start, since a small file can afford to try harder.
enum { RESERVE = 64 };

typedef struct {
  searcher tools;
  pred_pool *pool;
  ag_arena *arena;
  report *diagnostics;
  bool *is_explored; // by constraint: an earlier op has shown all its edges
  ag_str subject;    // the op or rule at hand, as a title starts
  ag_map written;    // its examples so far
  ag_buffer parts, missing;
  examples result;
} maker;

// Writes the example, unless there is none or the subject has it already.
static example keep(maker *self, example found, const char *title) {
  if (found.obstacle || ag_map_get(&self->written, found.text))
    return found;
  *ag_map_at(&self->written, found.text) = self;
  bool is_valid = found.outcome.faults.count == 0;
  ++*(is_valid ? &self->result.valid_count : &self->result.invalid_count);
  part_add(&self->parts,
           memory_format(self->arena, "%.*s, %s%s%s.", AG_STR_ARGS(self->subject),
                         is_valid ? "valid" : "invalid", *title ? ": " : "", title),
           found.text, &found.outcome);
  return found;
}

static example add(maker *self, request wanted, const char *title) {
  return keep(self, search_example(&self->tools, &wanted), title);
}

// A constraint that cannot fail on its own leaves no gap in the tests, so it gets no warning.
static void miss(maker *self, source_span span, bool is_valid, const char *what, example found) {
  ag_str words = memory_format(self->arena, "%s example for %s: %s", is_valid ? "valid" : "invalid",
                               what, found.obstacle);
  part_add_comment(&self->missing, memory_format(self->arena, "No %s.", words.data));
  if (found.is_impossible && !is_valid)
    return;
  report_warning(self->diagnostics, span, "no %s", words.data);
  self->result.missing_count++;
}

// "attribute 'window'"
static const char *words_of(maker *self, const claim *one) {
  const char *part = model_part_name(one->part);
  if (one->kind == CLAIM_COUNT)
    return memory_format(self->arena, "the number of %ss", part).data;
  const char *lead = one->kind == CLAIM_PRESENCE ? "the presence of "
                     : one->kind == CLAIM_SIZE   ? "the size of "
                                                 : "";
  return one->name.size
             ? memory_format(self->arena, "%s%s '%.*s'", lead, part, AG_STR_ARGS(one->name)).data
             : memory_format(self->arena, "%san unnamed %s", lead, part).data;
}

// What a claim asks, and of which ops.
typedef struct {
  ag_str name; // or a pattern
  const claim *whole;
  const pred *premise, *demand;
  bool is_brief; // one invalid example will do
} task;

// "attribute 'window', at a bound". `place` may be empty.
static const char *title_of(maker *self, const task *job, const char *place) {
  if (job->whole->rule)
    return place;
  return memory_format(self->arena, "%s%s%s", words_of(self, job->whole), *place ? ", " : "", place)
      .data;
}

// Examples that fail the claim, and valid ones at its bounds. Returns an invalid one. Edges are
// worth a search only if the claim can fail on its own.
static example add_claim(maker *self, const task *job) {
  pred_pool *pool = self->pool;
  const pred *is_otherwise = pred_bool(pool, true);
  example plain =
      search_example(&self->tools, &(request){job->name, job->whole, is_otherwise, NEED_FIRM});
  edge_list edges = plain.outcome.faults.count == 1 ? edges_of(pool, job->demand) : (edge_list){0};
  size_t made = 0, tried = 0;
  for (size_t i = 0; i < edges.count && made < MOST_INVALID_OF_A_CLAIM; i++) {
    const edge *next = &edges.items[i];
    need extra = next->is_bound ? NEED_BOUND : NEED_EXTRA;
    if (next->tighter && !job->is_brief) {
      const pred *only_just = pred_and(pool, job->whole->holds, pred_not(pool, next->tighter));
      add(self, (request){job->name, NULL, pred_and(pool, job->premise, only_just), extra},
          title_of(self, job, next->is_bound ? "at a bound" : "with elements"));
    }
    if (!next->looser || (job->is_brief && !next->is_bound))
      continue;
    example found = add(self, (request){job->name, job->whole, next->looser, extra},
                        title_of(self, job, next->is_bound ? "just past a bound" : ""));
    if (!found.obstacle) {
      is_otherwise = pred_and(pool, is_otherwise, pred_not(pool, next->looser));
      made++;
    }
    if (job->is_brief && (made || ++tried == 2)) // an equality has two edges
      break;
  }
  if (!made)
    keep(self, plain, title_of(self, job, ""));
  else if (!job->is_brief)
    add(self, (request){job->name, job->whole, is_otherwise, NEED_EXTRA}, title_of(self, job, ""));
  return plain;
}

// ---- Ops

static const pred *wish_for_attributes(maker *self, const model_op *op) {
  pred_pool *pool = self->pool;
  const pred *wishes = pred_bool(pool, true);
  for (size_t i = 0; i < op->attribute_count; i++) {
    const pred *value = reasoner_attribute(self->tools.reason, op->attributes[i].name);
    wishes = pred_and(pool, wishes, solve_prefer(pool, pred_present(pool, value)));
  }
  return wishes;
}

static void add_valid_ops(maker *self, const model_op *op) {
  const pred *anything = pred_bool(self->pool, true);
  example found = add(self, (request){op->name, .also = anything}, "");
  self->tools.prospects[op->index].valid = found;
  if (found.obstacle)
    miss(self, op->span, true, memory_format(self->arena, "'%s'", op->name.data).data, found);
  else if (op->attribute_count)
    add(self, (request){op->name, NULL, wish_for_attributes(self, op), NEED_EXTRA},
        "with its optional attributes");
}

// That an op has no regions or successors is hardly a constraint that its author wrote.
static bool goes_without_saying(const model_op *op, const claim *one) {
  return one->kind == CLAIM_COUNT && ((one->part == MODEL_PART_REGION && !op->regions.count) ||
                                      (one->part == MODEL_PART_SUCCESSOR && !op->successors.count));
}

static example add_declared(maker *self, const model_op *op, const claim *one) {
  task job = {op->name, one, pred_bool(self->pool, true), one->holds,
              !one->constraint || self->is_explored[one->constraint->index]};
  const char *title = title_of(self, &job, "");
  if (one->part == MODEL_PART_TRAIT && ag_str_equal(one->name, AG_STR("IsIsolatedFromAbove")))
    return keep(self, search_use_across(&self->tools, op), title);
  if (one->part == MODEL_PART_TRAIT && !one->constraint && one->holds->kind == PRED_USER) {
    const pred *sample = reasoner_trait_sample(self->tools.reason, one->holds, false);
    example found = sample ? add(self, (request){op->name, one, sample, NEED_FIRM}, title)
                           : (example){.obstacle = ""};
    return found.obstacle ? (example){.obstacle = "none of the usual ways to fail it suits the op"}
                          : found;
  }
  example found = add_claim(self, &job);
  if (one->constraint && found.outcome.faults.count == 1)
    self->is_explored[one->constraint->index] = true;
  return found;
}

// A trait can make several claims. One that fails will do.
static void add_op(maker *self, const model_op *op) {
  self->subject = op->name;
  add_valid_ops(self, op);
  claim_list claims = reasoner_claims(self->tools.reason, op);
  size_t earlier = self->result.invalid_count;
  bool is_shown = false;
  for (const claim *one = claims.items, *end = one + claims.count; one < end; one++) {
    if (goes_without_saying(op, one))
      continue;
    example found = add_declared(self, op, one);
    is_shown |= !found.obstacle || (one->kind == CLAIM_COUNT && found.is_impossible);
    if (one->part == MODEL_PART_TRAIT && one + 1 < end && ag_str_equal(one[1].name, one->name))
      continue;
    if (!is_shown)
      miss(self, one->span, false,
           memory_format(self->arena, "%s of '%s'", words_of(self, one), op->name.data).data,
           found);
    is_shown = false;
  }
  for (size_t i = 0; i < claims.count && self->result.invalid_count == earlier; i++)
    if (goes_without_saying(op, &claims.items[i]))
      add_declared(self, op, &claims.items[i]);
}

// ---- Rules

typedef LIST(ag_str) name_list;

// For "tf.*" that is "tf.op".
static ag_str invented_name(maker *self, ag_str pattern) {
  ag_buffer name = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < pattern.size; i++)
    ag_buffer_add(&name, pattern.data[i] != '*' ? ag_str_slice(pattern, i, i + 1)
                         : i == 0               ? AG_STR("test")
                                                : AG_STR("op"));
  ag_buffer_add_text(&name, ag_str_contains(ag_buffer_text(&name), AG_STR(".")) ? "" : ".op");
  return memory_take(self->arena, &name);
}

static bool would_be_warned_of(const model *all, ag_str name) {
  for (size_t i = 0; i < all->dialect_count; i++) {
    ag_str rest = name;
    if (all->dialects[i]->warns_of_unknown && ag_str_strip_prefix(&rest, all->dialects[i]->name) &&
        ag_str_starts_with(rest, AG_STR(".")))
      return true;
  }
  return false;
}

// Names make for easier searches than patterns, so they come first.
static name_list names_to_try(maker *self, const model_rule *rule) {
  const model *all = self->tools.all;
  model_names on = rule->tried_on.count ? rule->tried_on : rule->on;
  name_list names = {0}, patterns = {0};
  for (size_t i = 0; i < on.count && names.count < MOST_NAMES_TRIED; i++) {
    bool is_pattern = ag_str_contains(on.items[i], AG_STR("*"));
    ag_str name = is_pattern ? invented_name(self, on.items[i]) : on.items[i];
    bool needs_declared = is_pattern && would_be_warned_of(all, name);
    if (!needs_declared && ag_str_glob(name, on.items[i]))
      LIST_PUSH(self->arena, &names, name);
    for (size_t k = 0; needs_declared && k < all->op_count && names.count < MOST_NAMES_TRIED; k++)
      if (ag_str_glob(all->ops[k].name, on.items[i]))
        LIST_PUSH(self->arena, &names, all->ops[k].name);
    if (is_pattern)
      LIST_PUSH(self->arena, &patterns, on.items[i]);
  }
  for (size_t i = 0; i < patterns.count; i++)
    LIST_PUSH(self->arena, &names, patterns.items[i]);
  for (size_t i = 0; on.items != rule->on.items && i < rule->on.count; i++)
    LIST_PUSH(self->arena, &names, rule->on.items[i]);
  return names;
}

// A valid example is one that the rule asks something of.
static void add_rule(maker *self, const model_rule *rule) {
  pred_pool *pool = self->pool;
  reasoner *reason = self->tools.reason;
  const char *what = model_describe(self->arena, MODEL_PART_RULE, rule->name, AG_STR(""));
  self->subject = rule->name;
  example valid = {.obstacle = ""}, invalid = {.obstacle = "it is not checked"};
  name_list names = names_to_try(self, rule);
  for (size_t i = 0; i < names.count && (valid.obstacle || (invalid.obstacle && rule->holds));
       i++) {
    const model_op *op = reasoner_find_op(reason, names.items[i]);
    claim whole = reasoner_rule_claim(reason, rule, names.items[i]);
    task job = {
        names.items[i], &whole,
        reasoner_import(reason, pred_simplify(pool, pred_certainly(pool, rule->applies)), op),
        reasoner_import(reason, pred_simplify(pool, pred_possibly(pool, rule->require)), op),
        false};
    if (valid.obstacle)
      valid = add(self, (request){job.name, .also = job.premise}, "");
    if (invalid.obstacle && rule->holds)
      invalid = add_claim(self, &job);
  }
  valid.is_impossible &= !invalid.obstacle; // as for a rule that forbids an op
  if (valid.obstacle && !valid.is_impossible)
    miss(self, rule->span, true, what, valid);
  invalid.is_impossible = false;
  if (invalid.obstacle && (rule->holds || rule->gaps.count))
    miss(self, rule->span, false, what, invalid);
}

examples examples_make(const model *all, trial *verifier, const bool is_wanted[], uint64_t budget,
                       report *diagnostics) {
  ag_arena *arena = pred_pool_arena(all->pool);
  const ag_buffer blank = {.allocator = &memory_or_exit};
  maker self = {{all,
                 reasoner_new(all->pool, all, NULL),
                 verifier,
                 budget,
                 RESERVE * budget,
                 NEW_ARRAY(arena, prospect, all->op_count),
                 {.allocator = &memory_or_exit}},
                all->pool,
                arena,
                diagnostics,
                NEW_ARRAY(arena, bool, all->constraint_count),
                .written.allocator = &memory_or_exit,
                .parts = blank,
                .missing = blank};
  for (size_t i = 0; i < all->op_count; i++)
    self.tools.prospects[i].scope = SOLVE_PLAIN_IR;
  for (size_t i = 0; i < all->op_count + all->rules.count; i++) {
    self.tools.steps += is_wanted[i] ? budget : 0;
    if (is_wanted[i] && i < all->op_count)
      add_op(&self, &all->ops[i]);
    else if (is_wanted[i])
      add_rule(&self, &all->rules.items[i - all->op_count]);
    ag_map_free(&self.written);
  }
  ag_map_free(&self.tools.found);
  ag_buffer text = blank;
  ag_buffer_add_text(&text,
                     "// Written by attrgen examples. Run it with attrgen verify --expect.\n");
  ag_buffer_add(&text, ag_buffer_text(&self.missing));
  ag_buffer_add(&text, ag_buffer_text(&self.parts));
  ag_buffer_free(&self.missing);
  ag_buffer_free(&self.parts);
  self.result.text = memory_take(arena, &text);
  return self.result;
}
