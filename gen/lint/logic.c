// Warns of checks that contradict each other, and of those that an op's declaration leaves nothing
// to do. A check is a rule, or a condition in CEL on an op. Each warning rests on a proof.
//
// The solver sees a check only with its neighbours: the claims on the same op that make demands of
// one of the same things.
#include "lint/linter.h"
#include "predicate/cel/value/operation.h"
#include "predicate/primitive.h"
#include "reason/claim.h"
#include "solve/plain.h"

#include <attrgen/str.h>

// Every build pays for these searches, so large claims are left out. That can only lose a warning.
enum { LARGEST_CLAIM = 100, LARGEST_SEARCH = 300 };

// The solver's steps, for one search and for all.
enum { EFFORT_OF_A_SEARCH = 2 * SOLVE_BRIEFLY, MOST_EFFORT = 30 * SOLVE_BRIEFLY };

// What a condition asks about, a bit for each. Attributes may share a bit.
typedef uint64_t topics;
enum {
  TOPIC_VALUES = 1,
  TOPIC_REGIONS = 2,
  TOPIC_RELATIVES = 4,
  TOPIC_NAME = 8,
  FIRST_KEY_BIT = 4
};

// What has been found of the checks that were written in one place, over all their ops.
typedef struct {
  bool is_listed, is_blamed, may_apply, may_fail;
} standing;

typedef struct {
  linter *lint;
  pred_pool *pool;
  reasoner *reason;
  ag_map topics, answers, meetings; // by node
  ag_map standings;                 // by span
  size_t key_count;
  uint64_t effort;   // spent so far
  claim_list checks; // the first of each standing
} logician;

static standing *standing_of(logician *self, source_span span) {
  ag_arena *arena = self->lint->arena;
  ag_str key = {(const char *)&span, sizeof span};
  standing *known = ag_map_get(&self->standings, key);
  return known ? known
               : (*ag_map_at(&self->standings, ag_arena_copy(arena, key)) = NEW(arena, standing));
}

// 0 for a call that only works on what others have read.
static topics topic_of_call(const pred_primitive *called) {
  static const struct {
    const pred_primitive *primitive;
    topics topic;
  } readers[] = {
      {PRIMITIVE(ag_builtin_operand), TOPIC_VALUES},
      {PRIMITIVE(ag_builtin_operand_count), TOPIC_VALUES},
      {PRIMITIVE(ag_builtin_operand_group_size), TOPIC_VALUES},
      {PRIMITIVE(ag_builtin_result), TOPIC_VALUES},
      {PRIMITIVE(ag_builtin_result_count), TOPIC_VALUES},
      {PRIMITIVE(ag_builtin_result_group_size), TOPIC_VALUES},
      {CEL_PRIMITIVE(datum_operand_group), TOPIC_VALUES},
      {CEL_PRIMITIVE(datum_result_group), TOPIC_VALUES},
      {&CEL_OPERATION(operands)->primitive, TOPIC_VALUES},
      {&CEL_OPERATION(results)->primitive, TOPIC_VALUES},
      {PRIMITIVE(ag_builtin_region), TOPIC_REGIONS},
      {PRIMITIVE(ag_builtin_region_count), TOPIC_REGIONS},
      {&CEL_OPERATION(regions)->primitive, TOPIC_REGIONS},
      {PRIMITIVE(ag_op_parent), TOPIC_RELATIVES},
      {PRIMITIVE(ag_op_block), TOPIC_RELATIVES},
      {&CEL_OPERATION(parent)->primitive, TOPIC_RELATIVES},
      {PRIMITIVE(ag_op_name), TOPIC_NAME},
      {&CEL_OPERATION(name)->primitive, TOPIC_NAME},
  };
  for (size_t i = 0; i < AG_COUNT(readers); i++)
    if (readers[i].primitive == called)
      return readers[i].topic;
  return 0;
}

static topics topics_of(logician *self, const pred *node) {
  ag_str key = pred_map_key(node);
  const topics *known = ag_map_get(&self->topics, key);
  if (known)
    return *known;
  topics found = 0;
  if (node->kind == PRED_KEY)
    found = (topics)1 << (FIRST_KEY_BIT + self->key_count++ % (64 - FIRST_KEY_BIT));
  else if (node->kind == PRED_CALL)
    found = topic_of_call(node->primitive);
  for (size_t i = 0; i < node->count; i++)
    found |= topics_of(self, node->operands[i]);
  if (node->kind == PRED_SOME || node->kind == PRED_FIRST)
    found = TOPIC_RELATIVES; // the rest is asked of other ops
  *ag_map_at(&self->topics, key) = memory_copy(self->lint->arena, &found, sizeof found);
  return found;
}

static bool is_refuted(logician *self, const pred *condition) {
  return condition->size <= 2 * LARGEST_SEARCH && lint_spend(self->lint, condition->size) &&
         self->effort < MOST_EFFORT && !solve_is_plainly_possible(condition) &&
         solve_refutes(self->pool, &(solve_query){condition, PRED_SORT_OP, EFFORT_OF_A_SEARCH,
                                                  .spent = &self->effort});
}

static bool is_impossible(logician *self, const pred *condition) {
  static bool verdicts[] = {false, true};
  void **known = ag_map_at(&self->answers, pred_map_key(condition));
  if (!*known)
    *known = &verdicts[is_refuted(self, condition)];
  return *(bool *)*known;
}

// Then a search that found no proof may not have been made.
static bool is_exhausted(const logician *self) {
  return !self->lint->steps_left || self->effort >= MOST_EFFORT;
}

// ---- The claims on the ops of one name or pattern

typedef struct {
  ag_str name;
  const model_op *op; // or NULL
  claim_list claims;  // the declaration's, then the rules'
} site;

// `condition` for an op of the site. Most conditions never read the name, and so are the same node,
// and one search, at many sites.
static const pred *at_site(logician *self, const site *here, const pred *condition) {
  return topics_of(self, condition) & TOPIC_NAME
             ? pred_and(self->pool, reasoner_is_named(self->reason, here->name), condition)
             : condition;
}

static const pred *together(logician *self, const pred *condition, claim_list others) {
  pred_list all = {0};
  for (size_t i = 0; i < others.count; i++)
    LIST_PUSH(self->lint->arena, &all, others.items[i].holds);
  LIST_PUSH(self->lint->arena, &all, condition);
  return pred_junction(self->pool, PRED_AND, all.items, all.count);
}

static bool exclude(logician *self, const site *here, const pred *condition, claim_list others) {
  return is_impossible(self, at_site(self, here, together(self, condition, others)));
}

// Whether the same claims have met at an earlier site, so that only the name is new.
static bool have_met(logician *self, const pred *condition, claim_list others) {
  const pred *all = together(self, condition, others);
  void **known = ag_map_at(&self->meetings, pred_map_key(all));
  bool is_known = *known;
  *known = self;
  return is_known;
}

static bool is_check(const claim *one) {
  return one->rule || (one->part == MODEL_PART_CONDITION && one->constraint->reads.relies);
}

static bool needs_budget(const pred *node) {
  bool found = node->kind == PRED_BUDGET;
  for (size_t i = 0; !found && node->binders && i < node->count; i++)
    found = needs_budget(node->operands[i]);
  return found;
}

// A search that meets CEL's lists takes long, and seldom ends in a proof.
static bool is_small(const claim *one) {
  return one->holds->size <= LARGEST_CLAIM && !needs_budget(one->holds);
}

// Rules of two stages are not meant for the same IR.
static bool runs_with(const claim *other, const claim *check) {
  return !other->rule || other->rule->stage.size == 0 ||
         (check->rule && ag_str_equal(other->rule->stage, check->rule->stage));
}

static topics demands_of(logician *self, const claim *one) {
  return topics_of(self, one->rule ? one->rule->require : one->holds) & ~(topics)TOPIC_NAME;
}

static claim_list neighbours_of(logician *self, const site *here, const claim *check, topics asked,
                                bool with_checks) {
  claim_list found = {0};
  size_t size = 0;
  for (size_t i = 0; i < here->claims.count && size < LARGEST_SEARCH && lint_spend(self->lint, 1);
       i++) {
    const claim *other = &here->claims.items[i];
    if (other == check || !is_small(other) || !(demands_of(self, other) & asked))
      continue;
    if (is_check(other) &&
        (!with_checks || !runs_with(other, check) || standing_of(self, other->span)->is_blamed))
      continue;
    LIST_PUSH(self->lint->arena, &found, *other);
    size += other->holds->size;
  }
  return found;
}

// ---- Contradictions

static claim_list fewest_that_exclude(logician *self, const site *here, const pred *condition,
                                      claim_list others) {
  for (size_t i = others.count; i-- > 0;) {
    claim_list rest = {0};
    for (size_t k = 0; k < others.count; k++)
      if (k != i)
        LIST_PUSH(self->lint->arena, &rest, others.items[k]);
    others = exclude(self, here, condition, rest) ? rest : others;
  }
  return others;
}

// Rules come last.
static const char *name_of_rivals(ag_arena *arena, claim_list rivals) {
  const claim *last = &rivals.items[rivals.count - 1];
  if (!last->rule)
    return is_check(last) ? "its other checks" : "its declaration";
  return rivals.count > 1 && last[-1].rule
             ? "the other rules"
             : model_describe(arena, MODEL_PART_RULE, last->name, AG_STR(""));
}

static void report_contradiction(logician *self, const site *here, const claim *check,
                                 const char *which_ops, claim_list rivals) {
  ag_arena *arena = self->lint->arena;
  standing_of(self, check->span)->is_blamed = true;
  report_warning(self->lint->diagnostics, check->span, "no %s%s can satisfy both %s and %s",
                 ag_str_equal(here->name, AG_STR("*"))
                     ? "op"
                     : memory_format(arena, "'%.*s'", AG_STR_ARGS(here->name)).data,
                 which_ops, check->rule ? "this rule" : "this check",
                 name_of_rivals(arena, rivals));
  for (size_t i = 0; i < rivals.count; i++)
    if (i == 0 || rivals.items[i].span.begin != rivals.items[i - 1].span.begin)
      report_note(self->lint->diagnostics, rivals.items[i].span, "it conflicts with this");
}

// Two optional attributes of one name but of different kinds can be satisfied, by leaving them out.
// So a check is tried on all ops, then on those for which `when` holds, then on those that also
// have its attribute. A rule that rejects all such ops by itself is meant to.
static void check_agrees(logician *self, const site *here, const claim *check) {
  pred_pool *pool = self->pool;
  const model_rule *rule = check->rule;
  const pred *premises[] = {
      pred_bool(pool, true),
      rule ? reasoner_import(self->reason, rule->when, here->op) : pred_bool(pool, true),
      rule ? reasoner_import(self->reason, rule->applies, here->op) : pred_bool(pool, true)};
  claim_list others = neighbours_of(self, here, check, demands_of(self, check), true);
  if (!others.count || have_met(self, check->holds, others) ||
      exclude(self, here, premises[2], (claim_list){0}) ||
      !exclude(self, here, pred_and(pool, premises[2], check->holds), others))
    return;
  size_t level = 0;
  while (!exclude(self, here, pred_and(pool, premises[level], check->holds), others))
    level++;
  const pred *satisfied = pred_and(pool, premises[level], check->holds);
  if (exclude(self, here, satisfied, (claim_list){0}) ||
      exclude(self, here, premises[level], others) || is_exhausted(self))
    return;
  claim_list rivals = fewest_that_exclude(self, here, satisfied, others);
  const char *which_ops = level == 0 ? ""
                          : level == 1
                              ? " for which 'when' holds"
                              : memory_format(self->lint->arena, " with the attribute '%.*s'",
                                              AG_STR_ARGS(rule->attribute))
                                    .data;
  report_contradiction(self, here, check, which_ops, rivals);
}

// A `require` that is simply false is how one forbids an op.
static void check_can_hold(logician *self, const model_rule *rule) {
  if (rule->require->kind != PRED_AND || rule->require->size > LARGEST_CLAIM ||
      !is_impossible(self, reasoner_import(self->reason, rule->require, NULL)))
    return;
  standing_of(self, rule->span)->is_blamed = true;
  report_warning(self->lint->diagnostics,
                 td_value_site(td_field(rule->record, "require"), rule->record),
                 "'require' contradicts itself, so the rule rejects every op that it applies to");
}

// ---- Checks that have nothing to do

// Of a rule that is idle whatever the op, the model has warned already.
static bool is_ruled_out(logician *self, const site *here, const claim *check,
                         const pred *condition, claim_list declared) {
  return exclude(self, here, condition, declared) &&
         !(check->rule && is_impossible(self, condition));
}

// A check that reads the op's names is left out once the declaration has rejected one of them. Any
// other runs even so, and may be there for its message.
static void weigh_use(logician *self, const site *here, const claim *check) {
  standing *found = standing_of(self, check->span);
  const model_rule *rule = check->rule;
  if (!found->is_listed)
    LIST_PUSH(self->lint->arena, &self->checks, *check);
  found->is_listed = true;
  found->may_apply |= !here->op || !is_small(check) || !rule || pred_is_true(rule->when);
  found->may_fail |=
      !here->op || !is_small(check) || !(rule ? rule->reads : check->constraint->reads).names;
  if (found->may_apply && found->may_fail)
    return;
  claim_list declared = neighbours_of(self, here, check, topics_of(self, check->holds), false);
  const pred *written = rule ? rule->written : check->constraint->written;
  found->may_fail |= written->has_unknown;
  found->may_apply = found->may_apply ||
                     !is_ruled_out(self, here, check,
                                   reasoner_import(self->reason, rule->when, here->op), declared);
  found->may_fail = found->may_fail ||
                    !is_ruled_out(self, here, check, pred_not(self->pool, check->holds), declared);
}

static void report_use(logician *self, const claim *check) {
  const standing *found = standing_of(self, check->span);
  const model_rule *rule = check->rule;
  if (found->is_blamed)
    return;
  if (!found->may_apply)
    report_warning(self->lint->diagnostics,
                   td_value_site(td_field(rule->record, "when"), rule->record),
                   "'when' holds for no op that satisfies its declaration");
  else if (!found->may_fail)
    report_warning(self->lint->diagnostics, check->span,
                   "this %s can never fail: the op's declaration already ensures it",
                   rule ? "rule" : "check");
}

// ---- All sites

static void examine(logician *self, ag_str name) {
  const model_rules *rules = &self->lint->all->rules;
  site here = {name, .op = reasoner_find_op(self->reason, name)};
  claim_list declared = here.op ? reasoner_claims(self->reason, here.op) : (claim_list){0};
  for (size_t i = 0; i < declared.count; i++)
    LIST_PUSH(self->lint->arena, &here.claims, declared.items[i]);
  for (const model_rule *rule = rules->items; rule < LIST_END(rules); rule++)
    if (lint_spend(self->lint, rule->on.count) && rule->holds && reasoner_rule_covers(rule, name))
      LIST_PUSH(self->lint->arena, &here.claims, reasoner_rule_claim(self->reason, rule, name));
  for (size_t i = 0; i < here.claims.count; i++)
    if (is_check(&here.claims.items[i]))
      weigh_use(self, &here, &here.claims.items[i]);
  for (size_t i = here.claims.count; i-- > 0;) { // so that the later of two is blamed
    const claim *one = &here.claims.items[i];
    if (is_check(one) && is_small(one) && !standing_of(self, one->span)->is_blamed)
      check_agrees(self, &here, one);
  }
}

// A rule on a pattern meets a declaration only where both speak of one attribute.
static bool is_worth_a_look(const model_op *op, const ag_map *mentioned_keys) {
  for (size_t i = 0; i < op->condition_count; i++)
    if (op->conditions[i]->reads.relies)
      return true;
  for (size_t i = 0; i < op->attribute_count; i++)
    if (ag_map_get(mentioned_keys, op->attributes[i].name))
      return true;
  return false;
}

typedef LIST(ag_str) name_list;

static void add_site(linter *lint, name_list *names, ag_map *seen, ag_str name) {
  void **place = ag_map_at(seen, name);
  if (!*place)
    LIST_PUSH(lint->arena, names, name);
  *place = lint;
}

// 2 for every op, 1 for another pattern, and 0 for a name.
static int width_of(ag_str name) {
  return ag_str_contains(name, AG_STR("*")) + ag_str_equal(name, AG_STR("*"));
}

static name_list list_sites(linter *lint) {
  const model *all = lint->all;
  name_list names = {0};
  ag_map seen = {.allocator = &memory_or_exit}, keys = seen;
  // A warning should name the widest site that it is true of.
  for (int width = 2; width >= 0; width--)
    for (const model_rule *rule = all->rules.items; rule < LIST_END(&all->rules); rule++)
      for (size_t i = 0; i < rule->on.count; i++)
        if (width_of(rule->on.items[i]) == width)
          add_site(lint, &names, &seen, rule->on.items[i]);
  for (size_t i = 0; i < all->rules.mentioned_keys.count; i++)
    *ag_map_at(&keys, all->rules.mentioned_keys.items[i]) = lint;
  for (size_t i = 0; i < all->op_count; i++)
    if (is_worth_a_look(&all->ops[i], &keys))
      add_site(lint, &names, &seen, all->ops[i].name);
  ag_map_free(&seen);
  ag_map_free(&keys);
  return names;
}

void lint_logic(linter *lint) {
  const model *all = lint->all;
  name_list sites = list_sites(lint);
  if (sites.count == 0)
    return;
  const ag_map empty = {.allocator = &memory_or_exit};
  logician self = {lint,  all->pool,     reasoner_new(all->pool, all, NULL), empty, empty, empty,
                   empty, .key_count = 0};
  for (size_t i = 0; i < all->rules.count; i++)
    check_can_hold(&self, &all->rules.items[i]);
  for (size_t i = 0; i < sites.count && !is_exhausted(&self); i++)
    examine(&self, sites.items[i]);
  for (size_t i = 0; i < self.checks.count && !is_exhausted(&self); i++)
    report_use(&self, &self.checks.items[i]);
  ag_map_free(&self.topics);
  ag_map_free(&self.answers);
  ag_map_free(&self.meetings);
  ag_map_free(&self.standings);
}
