// Each claim of the new model is tried in turn. One that the old model makes too needs no search.
// For any other, the solver looks for an op that the old model accepts and that breaks the claim.
#include "diff/parts.h"

#include "model/op/builtin_traits.h"

#include <attrgen/str.h>

// ---- Looking things up

const model_attribute *diff_find_attribute(const model_op *op, ag_str name) {
  for (size_t i = 0; op && i < op->attribute_count + op->property_count; i++) {
    const model_attribute *found =
        i < op->attribute_count ? &op->attributes[i] : &op->properties[i - op->attribute_count];
    if (ag_str_equal(found->name, name))
      return found;
  }
  return NULL;
}

const model_rule *diff_find_rule(const model *all, ag_str name) {
  for (size_t i = 0; i < all->rules.count; i++)
    if (ag_str_equal(all->rules.items[i].name, name))
      return &all->rules.items[i];
  return NULL;
}

static bool declares_key(const model_op *op, ag_str key) {
  return diff_find_attribute(op, key) ||
         model_names_have((model_names){op->derived_attributes, op->derived_attribute_count}, key);
}

// ---- Questions

// With --strict, an op has no attribute that only the new model knows.
static const pred *keeps_to_old(diff *self, ag_str name) {
  const model_op *was = reasoner_find_op(self->old, name);
  const model_op *now = reasoner_find_op(self->new, name);
  const pred *all = pred_bool(self->pool, true);
  for (size_t i = 0;
       self->is_strict && was && now && i < now->attribute_count + now->property_count; i++) {
    ag_str key = (i < now->attribute_count ? &now->attributes[i]
                                           : &now->properties[i - now->attribute_count])
                     ->name;
    if (!declares_key(was, key) && !model_names_have(self->before->rules.mentioned_keys, key))
      all = pred_and(
          self->pool, all,
          pred_not(self->pool, pred_present(self->pool, reasoner_attribute(self->old, key))));
  }
  return all;
}

// The old model's claims are facts before the goal is encoded, and in the order of the .td file.
bool diff_ask(diff *self, diff_finding finding, const pred *goal) {
  const model_op *op = reasoner_find_op(self->old, finding.op);
  const pred *const parts[] = {
      reasoner_is_named(self->old, finding.op), keeps_to_old(self, finding.op),
      op ? reasoner_good_looks(self->old, op) : pred_bool(self->pool, true),
      reasoner_validity(self->old, finding.op), goal};
  finding.query = (solve_query){pred_junction(self->pool, PRED_AND, parts, AG_COUNT(parts)),
                                PRED_SORT_OP, self->budget, &self->world,
                                .is_subject_valid = ag_str_contains(finding.op, AG_STR("*"))};
  solve_answer answer = solve(self->pool, &finding.query);
  if (answer.verdict == SOLVE_UNDECIDED && !answer.witness.size) { // an example may yet be small
    finding.query.scope = SOLVE_SMALL_IR;
    solve_answer small = solve(self->pool, &finding.query);
    answer = small.witness.size ? small : answer;
  }
  finding.example = answer.witness;
  finding.obstacle = answer.obstacle;
  if (answer.verdict != SOLVE_NONE)
    LIST_PUSH(self->arena, &self->findings, finding);
  return answer.verdict != SOLVE_NONE;
}

// Whether `premise` alone proves the claim. That is quicker than all of the op, and is not hindered
// by what else is hard about it.
static bool follows_from(diff *self, const pred *premise, const pred *conclusion) {
  solve_query query = {pred_and(self->pool, premise, pred_not(self->pool, conclusion)),
                       PRED_SORT_OP, .budget = self->budget / 4};
  return solve_refutes(self->pool, &query);
}

// ---- Ops

static bool are_counterparts(const claim *a, const claim *b) {
  return a->part == b->part && ag_str_equal(a->name, b->name);
}

static const char *describe(diff *self, const model_op *op, const claim *now, const claim *was) {
  const char *part = model_describe(self->arena, now->part, op->name, now->name);
  if (!reasoner_find_op(self->old, op->name))
    return memory_format(self->arena, "'%s' was not declared, so nothing checked it", op->name.data)
        .data;
  if (now->kind == CLAIM_COUNT)
    return memory_format(self->arena, "'%s' takes other numbers of %ss", op->name.data,
                         model_part_name(now->part))
        .data;
  const char *change = now->kind == CLAIM_PRESENCE ? "is now required"
                       : now->kind == CLAIM_SIZE   ? "has other bounds on its size"
                       : was                       ? "has changed"
                                                   : "is new";
  if (was && was->constraint && now->constraint && now->kind == CLAIM_VALUE &&
      !ag_str_equal(was->constraint->summary, now->constraint->summary) &&
      was->constraint->summary.size + now->constraint->summary.size < 160)
    change =
        memory_format(self->arena, "was %.*s, and is now %.*s",
                      AG_STR_ARGS(was->constraint->summary), AG_STR_ARGS(now->constraint->summary))
            .data;
  else if (!was && now->kind == CLAIM_VALUE)
    change = "has a new constraint";
  return memory_format(self->arena, "%s %s", part, change).data;
}

// Returns whether there is a finding. `counts` are the new claims on counts so far, without which
// one change would be found again in each part that it moves.
static bool compare_claim(diff *self, const model_op *op, const claim *now, const pred *counts) {
  const model_op *old_op = reasoner_find_op(self->old, op->name);
  claim_list old = old_op ? reasoner_claims(self->old, old_op) : (claim_list){0};
  const claim *was = NULL;
  for (size_t i = 0; i < old.count; i++)
    if (old.items[i].holds == now->holds)
      return false;
  const pred *premise = counts;
  for (size_t i = 0; i < old.count; i++) {
    bool is_counterpart = are_counterparts(&old.items[i], now);
    if (is_counterpart || old.items[i].kind == CLAIM_COUNT)
      premise = pred_and(self->pool, premise, old.items[i].holds);
    was = is_counterpart && old.items[i].kind == now->kind ? &old.items[i] : was;
  }
  if (was && follows_from(self, premise, now->holds))
    return false;
  const model_attribute *attribute =
      now->part <= MODEL_PART_PROPERTY ? diff_find_attribute(old_op, now->name) : NULL;
  diff_finding finding = {op->name,
                          op->def_name,
                          describe(self, op, now, was),
                          was         ? was->span
                          : attribute ? attribute->span
                          : old_op    ? old_op->span
                                      : (source_span){0},
                          .new_span = now->span,
                          .attribute = now->part <= MODEL_PART_PROPERTY ? now->name : AG_STR("")};
  return diff_ask(self, finding, pred_and(self->pool, counts, pred_not(self->pool, now->holds)));
}

// An op that stops being a symbol table makes no new claim, but the symbols in it are rejected.
static void compare_symbol_table(diff *self, const model_op *now) {
  const model_op *was = reasoner_find_op(self->old, now->name);
  if (model_has_flag(now, model_symbol_table) || (was && !model_has_flag(was, model_symbol_table)))
    return;
  const char *message =
      memory_format(self->arena, "'%s' can no longer hold symbols", now->name.data).data;
  for (size_t i = 0; i < self->after->op_count; i++) {
    const model_op *symbol = &self->after->ops[i];
    diff_finding finding = {symbol->name, symbol->def_name, message,
                            was ? was->span : (source_span){0}, .new_span = now->span};
    if (reasoner_needs_symbol_table(symbol) &&
        diff_ask(self, finding, reasoner_stands_in(self->old, now->name)))
      return;
  }
}

// A change to an op about which the solver cannot be asked.
static void add_undecided(diff *self, const model_op *was, const model_op *now, ag_str message,
                          const char *obstacle) {
  diff_finding finding = {now->name, now->def_name, message.data,
                          was->span, now->span,     .obstacle = obstacle};
  LIST_PUSH(self->arena, &self->findings, finding);
}

// The same function may judge an op differently once its accessors do.
static void compare_verifier(diff *self, const model_op *now) {
  const model_op *was = reasoner_find_op(self->old, now->name);
  if (!was || !was->verifier || !now->verifier || !diff_changes_accessors(was, now))
    return;
  ag_str message =
      memory_format(self->arena, "the verifier of '%s' gets other defaults or other values by name",
                    now->name.data);
  add_undecided(self, was, now, message, "it depends on a check that is written in C");
}

// The graph reader counts a node's inputs and outputs by its signature, and may find it deprecated.
static void compare_signature(diff *self, const model_op *now) {
  const model_op *was = reasoner_find_op(self->old, now->name);
  if (!was || !now->graph_signature.data ||
      (was->graph_signature.data && ag_str_equal(was->graph_signature, now->graph_signature)))
    return;
  ag_str message = memory_format(
      self->arena, "the inputs, outputs or deprecation of '%s' have changed", now->name.data);
  add_undecided(self, was, now, message, "the solver does not know TensorFlow's graphs");
}

// Whether --strict rejects every op of this name under the old rules.
static bool was_refused(diff *self, const model_op *now) {
  const model_dialect *dialect = model_find_dialect(self->before, now->dialect->name);
  return self->is_strict && dialect && !reasoner_find_op(self->old, now->name) &&
         !(dialect->warns_of_unknown &&
           model_names_have(self->before->rules.mentioned_ops, now->name));
}

static void compare_op(diff *self, const model_op *op) {
  bool is_new = !reasoner_find_op(self->old, op->name);
  if (was_refused(self, op))
    return;
  size_t earlier = self->findings.count;
  claim_list claims = reasoner_claims(self->new, op);
  const pred *counts = pred_bool(self->pool, true);
  for (size_t i = 0; i < claims.count; i++) {
    const claim *now = &claims.items[i];
    bool is_of_count = now->kind != CLAIM_COUNT && now->part > MODEL_PART_PROPERTY;
    bool is_found =
        compare_claim(self, op, now, is_of_count ? counts : pred_bool(self->pool, true));
    if (is_found && is_new)
      return;
    if (now->kind == CLAIM_COUNT)
      counts = pred_and(self->pool, counts, now->holds);
    // An attribute that is new and required is one change.
    i += is_found && now->kind == CLAIM_PRESENCE && i + 1 < claims.count &&
         are_counterparts(now, now + 1) &&
         !diff_find_attribute(reasoner_find_op(self->old, op->name), now->name);
  }
  compare_symbol_table(self, op);
  compare_verifier(self, op);
  if (self->findings.count == earlier)
    compare_signature(self, op);
}

static void compare_removed_key(diff *self, const model_op *was, const model_op *now, ag_str key,
                                source_span span) {
  if (declares_key(now, key))
    return;
  const char *part = model_describe(self->arena, MODEL_PART_ATTRIBUTE, was->name, key);
  diff_finding finding = {
      was->name, was->def_name, memory_format(self->arena, "%s is no longer declared", part).data,
      span,      now->span,     .has_any_rule = true};
  diff_ask(self, finding, solve_is_property(self->pool, reasoner_attribute(self->old, key)));
}

// With --strict, what is no longer declared is rejected.
static void compare_removed(diff *self, const model_op *was) {
  const model_op *now = reasoner_find_op(self->new, was->name);
  if (!now && model_find_dialect(self->after, was->dialect->name)) {
    diff_finding finding = {
        was->name, was->def_name,
        memory_format(self->arena, "'%s' is no longer declared", was->name.data).data, was->span,
        .has_any_rule = true};
    diff_ask(self, finding, pred_bool(self->pool, true));
  }
  if (!now)
    return;
  for (size_t i = 0; i < was->attribute_count; i++)
    compare_removed_key(self, was, now, was->attributes[i].name, was->attributes[i].span);
  for (size_t i = 0; i < was->property_count; i++)
    compare_removed_key(self, was, now, was->properties[i].name, was->properties[i].span);
  for (size_t i = 0; i < was->derived_attribute_count; i++)
    compare_removed_key(self, was, now, was->derived_attributes[i], was->span);
}

// With --strict, a WarnOfUnknown dialect accepts what a rule mentions, so dropping a rule can
// break.
static void compare_mentions(diff *self, const model_dialect *dialect) {
  const model_rules *was = &self->before->rules, *now = &self->after->rules;
  for (size_t i = 0; i < was->mentioned_keys.count; i++) {
    ag_str key = was->mentioned_keys.items[i];
    bool is_settled = model_names_have(now->mentioned_keys, key) ||
                      ag_str_starts_with(key, AG_STR("_")) || ag_str_contains(key, AG_STR("."));
    for (size_t k = 0; !is_settled && k < self->after->op_count; k++) {
      const model_op *op = &self->after->ops[k];
      if (op->dialect != dialect || declares_key(op, key) || !reasoner_find_op(self->old, op->name))
        continue;
      diff_finding finding = {op->name, op->def_name,
                              memory_format(self->arena,
                                            "no rule mentions the attribute '%.*s' any longer",
                                            AG_STR_ARGS(key))
                                  .data,
                              .new_span = dialect->span, .has_any_rule = true};
      is_settled =
          diff_ask(self, finding, pred_present(self->pool, reasoner_attribute(self->old, key)));
    }
  }
  for (size_t i = 0; i < was->mentioned_ops.count; i++) {
    ag_str name = was->mentioned_ops.items[i], rest = name;
    if (model_names_have(now->mentioned_ops, name) || reasoner_find_op(self->new, name) ||
        reasoner_find_op(self->old, name) || !ag_str_strip_prefix(&rest, dialect->name) ||
        !ag_str_starts_with(rest, AG_STR(".")))
      continue;
    diff_finding finding = {
        name, AG_STR("undeclared-op"),
        memory_format(self->arena, "no rule mentions the op '%.*s' any longer", AG_STR_ARGS(name))
            .data,
        .new_span = dialect->span};
    diff_ask(self, finding, pred_bool(self->pool, true));
  }
}

// ---- Rules

static bool is_old_claim(diff *self, const model_rule *rule, ag_str pattern, const pred *holds) {
  return !rule->warns && reasoner_rule_covers(rule, pattern) &&
         reasoner_rule_claim(self->old, rule, pattern).holds == holds;
}

// Returns whether there is a finding.
static bool compare_rule_on(diff *self, const model_rule *rule, ag_str pattern) {
  const pred *holds = reasoner_rule_claim(self->new, rule, pattern).holds;
  const model_rule *was = diff_find_rule(self->before, rule->name);
  if (was && is_old_claim(self, was, pattern, holds))
    return false;
  for (size_t i = 0; i < self->before->rules.count; i++)
    if (is_old_claim(self, &self->before->rules.items[i], pattern, holds))
      return false;
  bool did_apply = was && !was->warns && reasoner_rule_covers(was, pattern);
  if (did_apply && follows_from(self,
                                pred_and(self->pool, reasoner_is_named(self->old, pattern),
                                         reasoner_rule_claim(self->old, was, pattern).holds),
                                holds))
    return false;
  const model_op *op = reasoner_find_op(self->new, pattern);
  if (op && was_refused(self, op))
    return false;
  const char *change = !was         ? "is new"
                       : was->warns ? "is now an error"
                       : did_apply  ? "has changed"
                                    : "is on more ops";
  diff_finding finding = {pattern, rule->name,
                          memory_format(self->arena, "rule '%s' %s", rule->name.data, change).data,
                          was ? was->span : (source_span){0}, .new_span = rule->span};
  return diff_ask(self, finding, pred_not(self->pool, holds));
}

void diff_compare(diff *self) {
  self->pool = pred_pool_new(self->arena);
  self->old = reasoner_new(self->pool, self->before, NULL);
  self->new = reasoner_new(self->pool, self->after, self->old);
  self->world = reasoner_world(self->old);
  for (size_t i = 0; i < self->after->op_count; i++)
    compare_op(self, &self->after->ops[i]);
  for (size_t i = 0; self->is_strict && i < self->before->op_count; i++)
    compare_removed(self, &self->before->ops[i]);
  for (size_t i = 0; self->is_strict && i < self->after->dialect_count; i++)
    if (self->after->dialects[i]->warns_of_unknown)
      compare_mentions(self, self->after->dialects[i]);
  diff_compare_values(self);
  diff_compare_forms(self);
  for (size_t i = 0; i < self->after->rules.count; i++) {
    const model_rule *rule = &self->after->rules.items[i];
    for (size_t k = 0; rule->holds && !rule->warns && k < rule->on.count; k++)
      if (compare_rule_on(self, rule, rule->on.items[k]))
        break;
  }
}
