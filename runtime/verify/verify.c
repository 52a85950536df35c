// The entry points of verification, and the walk that they share.
#include "base/link.h"
#include "verify/declaration/owned_keys.h"
#include "verify/job/fetch.h"
#include "verify/job/notes.h"
#include "verify/plan.h"
#include "verify/twins.h"
#include "verify/values.h"

#include <attrgen/walk.h>

AG_IF_LINKED(ag_check_owned_keys);
AG_IF_LINKED(ag_may_use);
AG_IF_LINKED(ag_rule_list_try);
AG_IF_LINKED(ag_values_check);
AG_IF_LINKED(ag_values_check_rest);
AG_IF_LINKED(ag_values_prepare);

AG_NEVER_INLINE static void report_undeclared(ag_job *job, const ag_plan *plan, const ag_op *op) {
  ag_blame blame = {.op = op, .is_warning = !job->verifier->is_strict};
  ag_buffer *out = ag_finding_begin(job, blame);
  ag_buffer_add_text(out, "is not declared in dialect ");
  ag_add_quoted(out, ag_op_dialect(op));
  if (plan->meant.size)
    ag_note_meant(job, plan->meant);
  ag_finding_end(job);
}

// IsolatedFromAbove is checked from the side of the uses, so that it needs no walk of its own.
static AG_ALWAYS_INLINE void check_isolation(ag_job *job, const ag_op *op) {
  if (!job->verifier->isolates)
    return;
  ag_value *const *value = ag_op_operands(op);
  for (ag_value *const *end = value + op->operand_count; value < end; value++)
    if (*value && ag_value_block(*value) != op->block &&
        !ag_may_use(job, op, ag_value_block(*value)))
      return;
}

// A faultless twin answers for the op's attributes and types, and for its local rules. It cannot
// answer for an extra part, which has the regions that a declaration counts.
static void check_parts(ag_job *job, const ag_plan *plan, const ag_op *op, bool has_twin) {
  bool is_covered = has_twin && !op->extra;
  if (job->value_sets && !is_covered)
    ag_values_check(job, op, plan->declarations ? plan->declarations->check : NULL);
  if (plan->is_undeclared)
    report_undeclared(job, plan, op);
  for (ag_declaration *declared = plan->declarations; declared; declared = declared->next)
    if (!is_covered || !declared->is_local)
      ag_declaration_check(declared, op);
  check_isolation(job, op);
  if (job->verifier->has_owned_keys && !has_twin)
    ag_check_owned_keys(job, op);
  const ag_rule_list *rules = has_twin ? &plan->rules_for_twins : &plan->rules;
  if (!ag_rule_list_is_empty(rules))
    ag_rule_list_try(job, rules, op);
}

// A placeholder is no fault, but it keeps the rules that read it from running.
static bool has_passed_all(const ag_findings *findings, const ag_op *op) {
  return findings->latest_cause != op && findings->suspects.op != op;
}

AG_NEVER_INLINE static void follow_fully(ag_job *job, ag_plan *plan, const ag_op *op) {
  enum { PATIENCE = 1024 }; // ops that each have a name of their own never repay the search
  ag_twin_place place;
  bool looks = !AG_FREESTANDING && plan->looks_for_twins && plan->without_twin < PATIENCE;
  bool has_twin = looks && ag_twins_find(job, op, &place);
  if (looks)
    plan->without_twin = has_twin ? 0 : (uint16_t)(plan->without_twin + 1);
  check_parts(job, plan, op, has_twin);
  if (looks && !has_twin && has_passed_all(&job->findings, op))
    ag_twins_keep(place, op);
}

static AG_ALWAYS_INLINE void follow(ag_job *job, ag_plan *plan, const ag_op *op) {
  if (!plan)
    return;
  job->findings.visited = op;
  if (AG_FREESTANDING || !plan->is_sole) {
    follow_fully(job, plan, op);
    return;
  }
  ag_declaration_check(plan->declarations, op);
  check_isolation(job, op);
}

static void check_op(ag_job *job, const ag_op *op) { follow(job, ag_plan_of(job, op), op); }

// Finding a plan is a long chain of loads, so that of the next op is started early.
static void check_tree(ag_job *job, const ag_op *root) {
  const ag_findings *findings = &job->findings;
  bool first_error_decides = findings->is_silent && !findings->failed_rules;
  ag_plan *plan = ag_plan_of(job, root);
  for (const ag_op *op = root; op && !job->failed;) {
    const ag_op *next = op->next && !op->extra && op != root ? op->next : ag_walk_next(root, op);
    ag_plan *next_plan = next ? ag_plan_of(job, next) : NULL;
    ag_fetch_ahead(op);
    follow(job, plan, op);
    if (first_error_decides && findings->has_error)
      return;
    op = next;
    plan = next_plan;
  }
  if (job->value_sets)
    ag_values_check_rest(job, root);
}

static ag_status status_of(const ag_op *op) { return ag_context_status(ag_op_context(op)); }

static void start(ag_job *job, const ag_verifier *verifier, const ag_op *op, const ag_sink *sink) {
  ag_job_start(job, op->name->context, verifier);
  job->aside_failures = job->context->aside_failures;
  job->findings.is_silent = !sink || !sink->report;
  job->findings.visited = op;
}

static ag_status finish(ag_job *job, const ag_sink *sink) {
  job->failed |= job->aside_failures != job->context->aside_failures;
  ag_status status = ag_findings_deliver(job, sink);
  ag_job_finish(job);
  return status;
}

static ag_status verify(const ag_verifier *verifier, const ag_op *op, const ag_sink *sink,
                        void (*check)(ag_job *, const ag_op *), bool failed[]) {
  if (!verifier || status_of(op) != AG_OK)
    return verifier ? status_of(op) : AG_OUT_OF_MEMORY;
  ag_job job;
  start(&job, verifier, op, sink);
  job.findings.failed_rules = failed;
  job.runs = ag_job_array(&job, verifier->set_count, sizeof *job.runs);
  for (size_t i = 0; job.runs && i < verifier->set_count; i++)
    job.runs[i] = (ag_run){.job = &job, .rules = verifier->sets[i]};
  if (AG_IS_LINKED(ag_values_prepare))
    ag_values_prepare(&job, verifier->sets, verifier->set_count);
  if (job.runs)
    check(&job, op);
  return finish(&job, sink);
}

ag_status ag_verify(const ag_verifier *verifier, const ag_op *root, const ag_sink *sink) {
  return verify(verifier, root, sink, check_tree, NULL);
}

ag_status ag_verify_op(const ag_verifier *verifier, const ag_op *op, const ag_sink *sink) {
  return verify(verifier, op, sink, check_op, NULL);
}

ag_status ag_verify_tracking(const ag_verifier *verifier, const ag_op *root, const ag_sink *sink,
                             bool failed[]) {
  return verify(verifier, root, sink, check_tree, failed);
}

static void check_against(ag_run *run, const ag_check *check, const ag_op *op) {
  if (ag_op_is(op, check->op->name)) {
    ag_declaration *declaration = ag_declaration_new(run, check);
    if (declaration)
      ag_declaration_check(declaration, op);
    return;
  }
  ag_buffer *out = ag_finding_begin(run->job, (ag_blame){.check = check, .op = op});
  ag_buffer_add_text(out, "was checked as ");
  ag_add_quoted(out, check->op->name);
  ag_finding_end(run->job);
}

ag_status ag_spec_verify(const ag_rules *rules, uint32_t index, const ag_op *op,
                         const ag_sink *sink) {
  if (rules->abi != AG_ABI || status_of(op) != AG_OK)
    return rules->abi != AG_ABI ? AG_WRONG_ABI : status_of(op);
  ag_job job;
  start(&job, NULL, op, sink);
  ag_run run = {.job = &job, .rules = rules};
  ag_check check = {.rules = rules, .op = &rules->ops[index]};
  if (AG_IS_LINKED(ag_values_prepare))
    ag_values_prepare(&job, &rules, 1);
  if (job.value_sets)
    ag_values_check(&job, op, &check);
  check_against(&run, &check, op);
  return finish(&job, sink);
}

bool ag_spec_satisfies(const ag_rules *rules, uint32_t constraint, const ag_op *op,
                       const ag_attr *attr) {
  if (rules->abi != AG_ABI || status_of(op) != AG_OK)
    return false;
  ag_job job;
  start(&job, NULL, op, NULL);
  ag_run run = {.job = &job, .rules = rules};
  const ag_constraint *spec = &rules->constraints[constraint];
  bool holds = spec->flags & AG_CONSTRAINT_READS_OP
                   ? spec->test.attr_of(&run, op, attr, NULL)
                   : !spec->test.op || spec->test.op(&run, op, NULL);
  return finish(&job, NULL) == AG_OK && holds;
}
