// An example should fail nothing but what it is meant to. Most rules, and the declarations of the
// ops around it, have no bearing on that. So the solver hears of one only after a candidate fails
// it.
#include "examples/search.h"

#include "base/ascii.h"
#include "examples/part.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

enum { MOST_LESSONS = 32, MOST_VARIANTS = 4 };

// What a search gives up when it has found nothing.
typedef enum {
  CARE_FULL,
  CARE_LOOSE, // good looks, and empty optional groups
  CARE_LAX,   // also the other claims, which become wishes
  CARE_NONE,  // also those wishes
} care;

typedef struct {
  searcher *tools;
  const request *wanted;
  pred_pool *pool;
  ag_arena *arena;
  const model_op *op;             // or NULL
  pred_list others;               // the claims that should hold
  LIST(const model_rule *) rules; // that the ops around it should pass
  LIST(const model_op *) ops;     // likewise
  solve_world world;              // the reasoner's
  example best;
  size_t surplus;    // of its faults
  prospect *outlook; // of the op, or NULL
  care level;
  size_t lessons;  // candidates from which something was learnt
  bool is_implied; // it is proved that there is none
} search;

static bool is_extra(const search *self) { return self->wanted->level != NEED_FIRM; }

// Whether no valid example of the op was found. Others are then not worth much either.
static bool is_barren(const search *self) { return self->outlook && self->outlook->valid.obstacle; }

static bool add_other(search *self, const pred *holds) {
  for (size_t i = 0; i < self->others.count; i++)
    if (self->others.items[i] == holds)
      return false;
  LIST_PUSH(self->arena, &self->others, holds);
  return true;
}

// `holds` for the ops named `pattern`.
static bool add_for(search *self, ag_str pattern, const pred *holds) {
  if (ag_str_glob(self->wanted->name, pattern))
    return add_other(self, holds);
  const pred *is_named = reasoner_is_named(self->tools->reason, pattern);
  return add_other(self, pred_implies(self->pool, is_named, holds));
}

static bool waits(const claim *one) {
  return one->rule ? one->rule->reads.names != NULL
                   : one->kind == CLAIM_WHOLE && one->constraint && one->constraint->reads.relies;
}

// A check that waits is left out after a fault in what it reads, and then need not hold.
static bool add_declaration(search *self, const model_op *op, bool with_later_checks) {
  const claim *broken = self->wanted->broken;
  claim_list claims = reasoner_claims(self->tools->reason, op);
  bool is_later = broken && !waits(broken), is_news = false;
  for (size_t i = 0; i < claims.count; i++) {
    const claim *one = &claims.items[i];
    is_later |= one == broken;
    if (one != broken && (with_later_checks || !is_later || !waits(one)))
      is_news |= add_for(self, op->name, one->holds);
  }
  return is_news;
}

// The solver can be wrong about other ops, and so about `when`. If it has failed a rule that it
// knew, it is told to meet `require` in any case.
static bool add_rule(search *self, const model_rule *rule, ag_str op_name) {
  reasoner *reason = self->tools->reason;
  bool is_news = true;
  for (size_t i = 0; i < self->rules.count; i++)
    is_news &= self->rules.items[i] != rule;
  if (is_news)
    LIST_PUSH(self->arena, &self->rules, rule);
  if (self->wanted->broken && self->wanted->broken->rule == rule)
    return is_news;
  for (size_t i = 0; i < rule->on.count; i++) {
    ag_str pattern = rule->on.items[i];
    if (ag_str_glob(self->wanted->name, pattern) || ag_str_glob(op_name, pattern))
      is_news |=
          add_for(self, pattern,
                  reasoner_rule_claim(reason, rule, self->op ? self->op->name : pattern).holds);
  }
  return is_news || (ag_str_glob(op_name, self->wanted->name) &&
                     add_other(self, reasoner_import(reason, rule->require, self->op)));
}

static bool add_op(search *self, const model_op *op) {
  if (ag_str_glob(op->name, self->wanted->name) && add_declaration(self, op, true))
    return true;
  for (size_t i = 0; i < self->ops.count; i++)
    if (self->ops.items[i] == op)
      return false;
  LIST_PUSH(self->arena, &self->ops, op);
  return true;
}

// Whether the fault shows a claim that the solver did not know.
static bool learn(search *self, const trial_fault *fault) {
  const model_rules *rules = &self->tools->all->rules;
  const model_op *op = reasoner_find_op(self->tools->reason, fault->op);
  if (op && ag_str_equal(op->def_name, fault->rule))
    return add_op(self, op);
  for (size_t i = 0; i < rules->count; i++)
    if (ag_str_equal(rules->items[i].name, fault->rule))
      return add_rule(self, &rules->items[i], fault->op);
  return false;
}

// ---- The solver's world, as far as it has been learnt

static const pred *validity(void *user, ag_str name) {
  const search *self = user;
  reasoner *reason = self->tools->reason;
  pred_list all = {0};
  for (size_t i = 0; i < self->ops.count; i++) {
    if (!ag_str_equal(self->ops.items[i]->name, name))
      continue;
    claim_list claims = reasoner_claims(reason, self->ops.items[i]);
    for (size_t k = 0; k < claims.count; k++)
      LIST_PUSH(self->arena, &all, claims.items[k].holds);
    LIST_PUSH(self->arena, &all, reasoner_good_looks(reason, self->ops.items[i]));
  }
  for (size_t i = 0; i < self->rules.count; i++)
    if (reasoner_rule_covers(self->rules.items[i], name))
      LIST_PUSH(self->arena, &all, reasoner_rule_claim(reason, self->rules.items[i], name).holds);
  return pred_junction(self->pool, PRED_AND, all.items, all.count);
}

static const pred *form(void *user, const solve_dialect_value *value) {
  const solve_world *world = &((const search *)user)->world;
  return world->form(world->user, value);
}

static const char *spell(void *user, const solve_dialect_value *value) {
  const solve_world *world = &((const search *)user)->world;
  return world->spell(world->user, value);
}

// ---- Candidates

static bool is_meant(const search *self, const trial_fault *fault) {
  const claim *broken = self->wanted->broken;
  if (!broken || broken->rule)
    return broken && ag_str_equal(fault->rule, broken->rule->name);
  if (fault->is_warning || !ag_str_equal(fault->rule, self->op->def_name))
    return false;
  ag_str words = broken->constraint ? broken->constraint->summary : AG_STR("");
  (void)ag_str_find(words, AG_STR("{"), &words.size); // a placeholder
  return ag_str_contains(fault->message, words);
}

// Keeps the candidate if it is the best so far. Returns whether anything was learnt from it.
static bool judge(search *self, ag_str text) {
  trial_outcome outcome = trial_run(self->tools->verifier, text);
  bool is_hit = false, is_news = false;
  size_t surplus = 0;
  for (size_t i = 0; i < outcome.faults.count; i++) {
    const trial_fault *fault = &outcome.faults.items[i];
    bool is_target = is_meant(self, fault);
    surplus += is_hit || !is_target;
    is_news |= (is_hit || !is_target) && learn(self, fault);
    is_hit |= is_target;
  }
  bool will_do = self->wanted->broken ? is_hit && !(surplus && is_extra(self)) : !surplus;
  if (outcome.is_read && will_do && surplus < self->surplus && part_can_hold(text)) {
    self->best = (example){ag_arena_copy(self->arena, text), .outcome = outcome};
    self->surplus = surplus;
  }
  return is_news;
}

// The other claims from the one numbered `first` on.
static const pred *others_from(search *self, size_t first) {
  pred_list all = {0};
  for (size_t i = first; i < self->others.count && self->level != CARE_NONE; i++)
    LIST_PUSH(self->arena, &all,
              self->level == CARE_LAX ? solve_prefer(self->pool, self->others.items[i])
                                      : self->others.items[i]);
  return pred_junction(self->pool, PRED_AND, all.items, all.count);
}

static const pred *review(void *user, ag_str text) {
  search *self = user;
  size_t known = self->others.count;
  return judge(self, text) && ++self->lessons < MOST_LESSONS ? others_from(self, known) : NULL;
}

static const pred *has_body(pred_pool *pool) {
  const pred *region = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_region),
                                    pred_subject(pool, PRED_SORT_OP), pred_int(pool, 0));
  return pred_compare(pool, PRED_EQUAL,
                      PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_block_count), region),
                      pred_int(pool, 1));
}

// Groups of unknown sizes make a search very slow, so the sizes that do not matter are fixed first.
// With `is_bare`, that includes leaving optional groups empty.
static void fix_segments(search *self, pred_list *all, model_part part, bool is_bare) {
  pred_pool *pool = self->pool;
  const claim *broken = self->wanted->broken;
  bool of_operands = part == MODEL_PART_OPERAND, is_at_issue = broken && broken->part == part;
  const model_groups *groups = of_operands ? &self->op->operands : &self->op->results;
  if (groups->sizing != MODEL_SIZING_SEGMENTS || (is_at_issue && broken->kind == CLAIM_COUNT))
    return;
  const pred *sizes =
      reasoner_attribute(self->tools->reason, of_operands ? AG_STR("operandSegmentSizes")
                                                          : AG_STR("resultSegmentSizes"));
  LIST_PUSH(self->arena, all, solve_is_property(pool, sizes));
  for (size_t i = 0; i < groups->count; i++) {
    bool is_single = groups->groups[i].arity == MODEL_SINGLE;
    const pred *size = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_integer_element), sizes,
                                    pred_int(pool, (int64_t)i));
    if (is_bare && is_at_issue && !is_single && ag_str_equal(broken->name, groups->groups[i].name))
      LIST_PUSH(
          self->arena, all,
          pred_compare(pool, PRED_EQUAL, size, pred_int(pool, broken->kind == CLAIM_SIZE ? 2 : 1)));
    else if (is_single || is_bare)
      LIST_PUSH(self->arena, all, pred_compare(pool, PRED_EQUAL, size, pred_int(pool, is_single)));
  }
}

// Without these, the verifier would not look at the parts that they count.
static const pred *has_counts(search *self) {
  claim_list claims = self->op ? reasoner_claims(self->tools->reason, self->op) : (claim_list){0};
  const pred *all = pred_bool(self->pool, true);
  for (size_t i = 0; i < claims.count; i++)
    if (claims.items[i].kind == CLAIM_COUNT && &claims.items[i] != self->wanted->broken)
      all = pred_and(self->pool, all, claims.items[i].holds);
  return all;
}

static solve_answer propose(search *self, solve_scope scope, unsigned variant) {
  bool is_lax = self->level >= CARE_LAX;
  const request *wanted = self->wanted;
  searcher *tools = self->tools;
  pred_pool *pool = self->pool;
  pred_list all = {0};
  LIST_PUSH(self->arena, &all, reasoner_is_named(tools->reason, wanted->name));
  for (model_part part = MODEL_PART_OPERAND; self->op && !is_lax && part <= MODEL_PART_RESULT;
       part++)
    fix_segments(self, &all, part, self->level == CARE_FULL);
  if (!is_lax)
    LIST_PUSH(self->arena, &all, others_from(self, 0));
  if (self->level == CARE_NONE)
    LIST_PUSH(self->arena, &all, has_counts(self));
  if (wanted->broken)
    LIST_PUSH(self->arena, &all, pred_not(pool, wanted->broken->holds));
  if (is_lax)
    LIST_PUSH(self->arena, &all, others_from(self, 0));
  LIST_PUSH(self->arena, &all, wanted->also);
  if (self->op && self->level != CARE_LOOSE)
    LIST_PUSH(self->arena, &all, reasoner_good_looks(tools->reason, self->op));
  else if (ag_str_equal(wanted->name, AG_STR("builtin.module")))
    LIST_PUSH(self->arena, &all, solve_prefer(pool, has_body(pool)));
  solve_world world = {is_lax ? NULL : validity, form, spell, self, review};
  bool is_unlikely = is_extra(self) || is_barren(self);
  uint64_t most = is_unlikely ? tools->budget / 2 : 4 * tools->budget;
  uint64_t share = tools->steps / (is_extra(self) ? 16 : 2);
  uint64_t spent = 0;
  solve_answer answer = solve(
      pool, &(solve_query){pred_junction(pool, PRED_AND, all.items, all.count), PRED_SORT_OP,
                           share < most ? share : most, &world, .variant = variant, scope, &spent});
  tools->steps -= spent;
  return answer;
}

static bool has_given_up(solve_answer answer) {
  return answer.verdict != SOLVE_NONE && !answer.witness.size;
}

// Widens the scope from `narrowest` to `widest` until there is an example, or the solver gives up.
// Other candidates of one scope are tried only once. Returns the last answer.
static solve_answer pursue(search *self, care level, solve_scope narrowest, solve_scope widest) {
  self->level = level;
  unsigned variant = is_barren(self) ? MOST_VARIANTS : 1;
  for (solve_scope scope = narrowest;; scope = is_extra(self) ? widest : scope - 1) {
    solve_answer answer = propose(self, scope, 0);
    while (variant < MOST_VARIANTS && answer.witness.size && !self->best.text.size)
      answer = propose(self, scope, variant++);
    if (self->best.text.size && self->outlook && !self->wanted->broken && !is_extra(self) &&
        pred_is_true(self->wanted->also))
      self->outlook->scope = scope;
    if (self->best.text.size || has_given_up(answer) || scope <= widest)
      return answer;
  }
}

static bool has_segments(const model_op *op) {
  return op && (op->operands.sizing == MODEL_SIZING_SEGMENTS ||
                op->results.sizing == MODEL_SIZING_SEGMENTS);
}

// Takes less and less care. Returns the last answer.
static solve_answer relent(search *self, solve_scope narrowest, solve_scope widest) {
  solve_answer answer = pursue(self, CARE_FULL, narrowest, widest);
  if (self->best.text.size || is_extra(self))
    return answer;
  if (answer.witness.size || has_segments(self->op))
    answer = pursue(self, CARE_LOOSE, narrowest, widest);
  self->is_implied = answer.verdict == SOLVE_NONE && widest == SOLVE_ANY_IR;
  const claim *broken = self->wanted->broken;
  if (!self->best.text.size && broken && !has_given_up(answer))
    answer = pursue(self, CARE_LAX, narrowest, widest);
  if (!self->best.text.size && broken && has_given_up(answer) && !waits(broken))
    (void)pursue(self, CARE_NONE, narrowest, widest);
  return answer;
}

// Most constraints can be broken with small IR, so large IR is the last thing to try for those.
static example find(search *self) {
  const request *wanted = self->wanted;
  if (is_barren(self) && !wanted->broken)
    return self->outlook->valid;
  solve_scope narrowest = self->outlook ? self->outlook->scope : SOLVE_PLAIN_IR;
  bool stays_small = wanted->broken && !is_extra(self) && narrowest != SOLVE_ANY_IR;
  bool is_modest = stays_small || (wanted->level == NEED_EXTRA && narrowest != SOLVE_ANY_IR);
  solve_answer answer = relent(self, narrowest, is_modest ? SOLVE_SMALL_IR : SOLVE_ANY_IR);
  if (!self->best.text.size && stays_small && answer.verdict == SOLVE_NONE)
    answer = relent(self, SOLVE_ANY_IR, SOLVE_ANY_IR);
  if (self->best.text.size)
    return self->best;
  const char *obstacle = answer.obstacle ? answer.obstacle : "the verifier confirms no candidate";
  if (self->is_implied)
    obstacle = wanted->broken ? "it follows from other constraints" : "the constraints leave none";
  return (example){AG_STR(""), .obstacle = obstacle, self->is_implied};
}

// ---- Ops that differ only in name

typedef struct {
  const model_op *op;
  ag_str text;
  size_t surplus;
} precedent;

static precedent **precedent_of(search *self) {
  const request *wanted = self->wanted;
  const pred *const asked[] = {others_from(self, 0), wanted->broken ? wanted->broken->holds : NULL,
                               wanted->also};
  ag_str key = {memory_copy(self->arena, asked, sizeof asked), sizeof asked};
  return (precedent **)ag_map_at(&self->tools->found, key);
}

static ag_str renamed(search *self, const precedent *earlier) {
  ag_str old = memory_format(self->arena, "\"%.*s\"(", AG_STR_ARGS(earlier->op->name));
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_str rest = earlier->text;
  for (size_t at; ag_str_find(rest, old, &at); rest = ag_str_slice(rest, at + old.size, rest.size))
    ag_buffer_format(&text, "%.*s\"%.*s\"(", (int)at, rest.data, AG_STR_ARGS(self->wanted->name));
  ag_buffer_add(&text, rest);
  return memory_take(self->arena, &text);
}

example search_example(searcher *tools, const request *wanted) {
  pred_pool *pool = tools->all->pool;
  search self = {tools,
                 wanted,
                 pool,
                 pred_pool_arena(pool),
                 reasoner_find_op(tools->reason, wanted->name),
                 .world = reasoner_world(tools->reason),
                 .surplus = SIZE_MAX};
  if (!self.op)
    return find(&self);
  self.outlook = &tools->prospects[self.op->index];
  add_declaration(&self, self.op, false);
  precedent **earlier = precedent_of(&self);
  if (*earlier)
    judge(&self, renamed(&self, *earlier));
  if (*earlier && self.surplus <= (*earlier)->surplus) {
    if (!wanted->broken && pred_is_true(wanted->also))
      self.outlook->scope = tools->prospects[(*earlier)->op->index].scope;
    return self.best;
  }
  example found = find(&self);
  if (!found.obstacle)
    *earlier =
        memory_copy(self.arena, &(precedent){self.op, found.text, self.surplus}, sizeof(precedent));
  return found;
}

// The solver's ops take their operands from nearby, so the use of an outer value is written in.
example search_use_across(searcher *tools, const model_op *op) {
  pred_pool *pool = tools->all->pool;
  example found = search_example(tools, &(request){op->name, .also = has_body(pool)});
  ag_str rest = found.text;
  size_t at = 0;
  ag_str name = memory_format(pred_pool_arena(pool), "\"%s\"(", op->name.data);
  if (found.obstacle || !ag_str_find(rest, name, &at))
    return found;
  do { // past the op's line, and its block's label
    size_t end = 0;
    (void)ag_str_find(ag_str_slice(found.text, at, found.text.size), AG_STR("\n"), &end);
    at += end + 1;
    rest = ag_str_slice(found.text, at, found.text.size);
  } while (ag_str_starts_with(ag_trim(rest), AG_STR("^")));
  found.text = memory_format(
      pred_pool_arena(pool),
      "%%outer = \"test.source\"() : () -> i1\n%.*s  \"test.use\"(%%outer) : (i1) -> ()\n%.*s",
      (int)at, found.text.data, AG_STR_ARGS(rest));
  found.outcome = trial_run(tools->verifier, found.text);
  if (!found.outcome.is_read || found.outcome.is_accepted)
    found.obstacle = "the verifier confirms no candidate";
  return found;
}
