// Trying rules on an op, and reporting those that fail.
#include "verify/rule/rule.h"

#include "base/link.h"
#include "verify/job/notes.h"
#include "verify/rule/message.h"

AG_LINKABLE(rules);

AG_LINK(owned_keys);
AG_LINK(rule_index);

typedef struct ag_waiting_rule {
  const ag_check *check;
  const ag_check *declaration; // that its names come from, selected or not
  struct ag_waiting_rule *next;
} waiting_rule;

static void add_waiting(ag_job *job, ag_rule_list *rules, const ag_check *check,
                        const ag_check_list *declarations) {
  while (declarations && declarations->check->set != check->set)
    declarations = declarations->next;
  bool follows = rules->latest && rules->latest->check->number < check->number;
  waiting_rule **place = follows ? &rules->latest->next : &rules->waiting;
  while (*place && (*place)->check->number < check->number)
    place = &(*place)->next;
  waiting_rule *added = ag_job_array(job, 1, sizeof *added);
  if (!added)
    return;
  *added = (waiting_rule){check, declarations ? declarations->check : NULL, *place};
  rules->latest = *place = added;
}

static void add_rule(ag_job *job, ag_rule_list *rules, const ag_check *check,
                     const ag_check_list *declarations) {
  if (!check->is_selected || !check->rule->holds)
    return;
  if (!AG_FREESTANDING)
    rules->has_local |= check->rule->flags & AG_RULE_LOCAL && !check->rule->trigger_count;
  if (check->rule->reads) {
    add_waiting(job, rules, check, declarations);
    return;
  }
  if (check->rule->trigger_count) {
    if (!rules->awaits_trigger)
      rules->awaits_trigger = ag_job_array(job, job->verifier->check_count / 8 + 1, 1);
    if (rules->awaits_trigger)
      rules->awaits_trigger[check->number / 8] |= (uint8_t)(1U << check->number % 8);
    return;
  }
  ag_check_list *link = ag_job_array(job, 1, sizeof *link);
  if (!link)
    return;
  *link = (ag_check_list){check, rules->untriggered};
  rules->untriggered = link;
}

static bool is_on(const ag_rule_spec *rule, ag_str name) {
  for (uint32_t i = 0; i < rule->on_count; i++)
    if (ag_str_glob(name, rule->on[i]))
      return true;
  return rule->on_count == 0;
}

void ag_rule_list_fill(ag_job *job, ag_rule_list *rules, ag_str name, const ag_op_listing *listing,
                       unsigned unwanted) {
  const ag_check_list *declarations = listing ? listing->declarations : NULL;
  for (const ag_check_list *link = listing ? listing->rules : NULL; link; link = link->next)
    if (!(link->check->rule->flags & unwanted))
      add_rule(job, rules, link->check, declarations);
  for (const ag_check_list *link = job->verifier->patterned; link; link = link->next)
    if (!(link->check->rule->flags & unwanted) && is_on(link->check->rule, name))
      add_rule(job, rules, link->check, declarations);
}

static const ag_key_listing unmentioned;

static const ag_key_listing *listing_of(ag_job *job, uint32_t name) {
  const ag_key_listing **known = ag_job_name_memo(job, &job->key_listings, name, sizeof *known);
  if (known && !*known) {
    *known = ag_map_get(&job->verifier->keys, ag_context_name(job->context, name)->text);
    *known = *known ? *known : &unmentioned;
  }
  return known ? *known : &unmentioned;
}

static bool is_mentioned(void *job, uint32_t name) { return listing_of(job, name) != &unmentioned; }

static void note_op(ag_job *job, const char *role, const ag_op *op, ag_str attribute) {
  ag_buffer *out = ag_finding_note(job, op, attribute);
  ag_buffer_add_text(out, role);
  ag_add_quoted(out, op->name->text);
}

static void report(ag_job *job, const ag_check *check, const ag_op *op) {
  ag_run *run = &job->runs[check->set];
  const ag_rule_spec *rule = check->rule;
  ag_fault fault = ag_fault_begin(job);
  rule->holds(run, op, &fault);
  const ag_op *owner = fault.related ? fault.related : op;
  const ag_op *target =
      rule->flags & AG_RULE_REPORTS_ELSEWHERE ? ag_run_first(run, rule->report_at, op) : NULL;
  target = target ? target : op;
  ag_blame blame = {.check = check,
                    .op = target,
                    .attribute = fault.attribute,
                    .reads = rule->reads,
                    .is_foreign = owner != target,
                    .is_warning = rule->flags & AG_RULE_WARNS,
                    .is_bare = rule->flags & AG_RULE_NO_OP_PREFIX};
  bool is_missing = fault.is_missing && rule->missing_message.size > 0;
  ag_message_fill(ag_finding_begin(job, blame), is_missing ? rule->missing_message : rule->message,
                  op, &fault);
  if (target != op)
    note_op(job, "raised by ", op, owner == op ? fault.attribute : (ag_str){0});
  if (owner != op && owner != target)
    note_op(job, "because of ", owner, fault.attribute);
  if (fault.is_missing)
    ag_note_misspelt_key(job, owner, fault.attribute, is_mentioned, job);
  if (owner == op || ag_attr_kind_of(fault.attr) != AG_ATTR_UNIT) // a relative's mark says nothing
    ag_note_fault(&fault);
  if (rule->applies_to)
    ag_buffer_format(ag_finding_note(job, NULL, (ag_str){0}), "this rule applies to an op that %s",
                     rule->applies_to);
  ag_finding_end(job);
}

static bool holds(ag_job *job, const ag_check *check, const ag_op *op) {
  ag_run *run = &job->runs[check->set];
  return check->rule->holds(run, op, NULL);
}

static void try_rule(ag_job *job, const ag_check *check, const ag_op *op) {
  if (!holds(job, check, op) && !AG_PUSH(job->allocator, &job->broken_rules, check))
    job->failed = true;
}

// Tries and reports the rules from `next` on whose numbers are below `end`, and returns the rest.
static const waiting_rule *try_waiting(ag_job *job, const waiting_rule *next, uint32_t end,
                                       const ag_op *op) {
  for (; next && next->check->number < end; next = next->next) {
    const ag_rule_spec *rule = next->check->rule;
    if (ag_suspects_include(&job->findings.suspects, op, rule->reads) ||
        (rule->flags & AG_RULE_READS_VALUES && ag_op_unknowns(op)))
      continue;
    ag_run *run = &job->runs[next->check->set];
    run->declaration = next->declaration;
    if (!holds(job, next->check, op))
      report(job, next->check, op);
    run->declaration = NULL;
  }
  return next;
}

static void try_triggered(ag_job *job, const ag_rule_list *rules, const ag_op *op) {
  const ag_entry *entries = ag_op_entries(op);
  for (uint32_t i = 0; i < op->entry_count; i++) {
    const ag_check_list *link = listing_of(job, ag_entry_name(entries[i]))->triggered;
    for (; link; link = link->next)
      if (rules->awaits_trigger[link->check->number / 8] >> link->check->number % 8 & 1)
        try_rule(job, link->check, op);
  }
}

static int by_number(const void *a, const void *b) {
  uint32_t left = (*(const ag_check *const *)a)->number;
  uint32_t right = (*(const ag_check *const *)b)->number;
  return left < right ? -1 : left > right;
}

void ag_rule_list_try(ag_job *job, const ag_rule_list *rules, const ag_op *op) {
  job->broken_rules.count = 0;
  for (const ag_check_list *link = rules->untriggered; link; link = link->next)
    try_rule(job, link->check, op);
  if (rules->awaits_trigger)
    try_triggered(job, rules, op);
  const ag_check **broken = job->broken_rules.items;
  if (job->broken_rules.count > 1)
    ag_sort(broken, job->broken_rules.count, sizeof *broken, by_number);
  const waiting_rule *waiting = rules->waiting;
  for (size_t i = 0; i < job->broken_rules.count; i++) {
    waiting = try_waiting(job, waiting, broken[i]->number, op);
    if (i == 0 || broken[i] != broken[i - 1]) // two triggers can lead to one rule
      report(job, broken[i], op);
  }
  try_waiting(job, waiting, UINT32_MAX, op);
}
