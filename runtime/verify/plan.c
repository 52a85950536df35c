// Making the plan for an op name from the verifier's listings.
#include "verify/plan.h"

#include "base/link.h"
#include "base/suggest.h"

AG_IF_LINKED(ag_rule_list_fill);

static void add_declarations(ag_job *job, ag_plan *plan, const ag_check_list *list) {
  ag_declaration **end = &plan->declarations;
  for (; list && !job->failed; list = list->next) {
    const ag_check *check = list->check;
    if (!check->is_selected)
      continue;
    if (check->op->flags & AG_OP_ISOLATED)
      plan->isolation = check;
    *end = ag_declaration_new(&job->runs[check->set], check);
    if (*end)
      end = &(*end)->next;
  }
}

// Compares without the dialect, which would count towards the edits allowed.
static ag_str nearest_declared(ag_job *job, ag_str name, size_t prefix_size) {
  const ag_verifier *verifier = job->verifier;
  ag_str nearest = {0};
  if (!ag_job_may_guess(job, verifier->check_count))
    return nearest;
  ag_suggestion guess = ag_suggest(ag_str_slice(name, prefix_size, name.size));
  for (const ag_check *check = verifier->checks; check < verifier->checks + verifier->check_count;
       check++) {
    if (!check->op)
      continue;
    ag_str mnemonic = check->op->name;
    if (ag_str_strip_prefix(&mnemonic, ag_str_slice(name, 0, prefix_size)) &&
        ag_suggest_consider(&guess, mnemonic))
      nearest = check->op->name;
  }
  return nearest;
}

static void judge_undeclared(ag_job *job, ag_plan *plan, ag_str name, bool is_mentioned) {
  const ag_verifier *verifier = job->verifier;
  size_t dot;
  if (verifier->selects_names || !ag_str_find(name, AG_STR("."), &dot))
    return;
  const ag_dialect_spec *dialect = ag_map_get(&verifier->dialects, ag_str_slice(name, 0, dot));
  if (!dialect)
    return;
  bool is_internal = ag_str_starts_with(ag_str_slice(name, dot, name.size), AG_STR("._"));
  plan->is_undeclared =
      dialect->warns_of_unknown ? !is_mentioned && !is_internal : verifier->is_strict;
  if (plan->is_undeclared)
    plan->meant = nearest_declared(job, name, dot + 1);
}

static bool gains_from_twins(const ag_plan *plan) {
  for (const ag_declaration *declared = plan->declarations; declared; declared = declared->next)
    if (declared->is_local && !declared->is_plain)
      return true;
  return plan->rules.has_local;
}

ag_plan *ag_plan_new(ag_job *job, const ag_name *name) {
  ag_plan *plan = ag_job_array(job, 1, sizeof *plan);
  if (!plan)
    return NULL;
  const ag_op_listing *listing = ag_map_get(&job->verifier->ops, name->text);
  const ag_check_list *declarations = listing ? listing->declarations : NULL;
  if (declarations)
    add_declarations(job, plan, declarations);
  else
    judge_undeclared(job, plan, name->text, listing != NULL);
  bool has_rules = job->verifier->patterned || (listing && listing->rules);
  if (has_rules)
    ag_rule_list_fill(job, &plan->rules, name->text, listing, 0);
  if (AG_FREESTANDING)
    return plan;
  plan->looks_for_twins = gains_from_twins(plan);
  if (has_rules && plan->looks_for_twins)
    ag_rule_list_fill(job, &plan->rules_for_twins, name->text, listing, AG_RULE_LOCAL);
  plan->is_sole = plan->declarations && !plan->declarations->next && !plan->looks_for_twins &&
                  ag_rule_list_is_empty(&plan->rules) && !job->value_sets &&
                  !job->verifier->has_owned_keys;
  return plan;
}
