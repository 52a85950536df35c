// Looking up keys and testing constraints, each once in a run.
#include "verify/job/run.h"

#include "verify/job/fault.h"

uint32_t ag_run_name(ag_run *run, uint32_t key) {
  uint32_t *bound = ag_job_memo(run->job, &run->names, run->rules->key_count, key, sizeof *bound);
  if (!bound)
    return 0;
  if (!*bound) {
    const ag_name *name = ag_name_find(run->job->context, run->rules->keys[key]);
    *bound = (name ? name->id : 0) + 1;
  }
  return *bound - 1;
}

const ag_attr *ag_run_attr(ag_run *run, const ag_op *op, uint32_t key) {
  uint32_t name = op ? ag_run_name(run, key) : 0;
  return name ? ag_op_attr_by_id(op, name) : NULL;
}

const ag_passes *ag_run_all_passed(ag_run *run) {
  if (!run->all_passed && ag_job_remembers(run->job))
    run->all_passed = ag_passes_ask(run->job, true);
  return run->all_passed;
}

// A memo of verdicts packs them.
enum { VERDICTS_PER_BYTE = 4 };

// NULL, the pieces of strings and what was read aside count as the id 0, under which nothing is
// kept.
static uint8_t recall(const ag_run *run, uint32_t node, uint32_t constraint) {
  const uint8_t *byte =
      !AG_FREESTANDING && run->known
          ? ag_memo_find(&run->known[constraint].verdicts, node / VERDICTS_PER_BYTE, 1)
          : NULL;
  return (uint8_t)(byte ? *byte >> node % VERDICTS_PER_BYTE * 2 & 3 : AG_UNTESTED);
}

static uint8_t remember(ag_run *run, uint32_t node, uint32_t constraint, uint8_t verdict) {
  ag_job *job = run->job;
  if (!node || !ag_job_remembers(job))
    return verdict;
  if (!run->known &&
      !(run->known = ag_job_array(job, run->rules->constraint_count, sizeof *run->known)))
    return verdict;
  ag_known *known = &run->known[constraint];
  if (verdict == AG_PASSED && (known->passes || (known->passes = ag_passes_ask(job, false)))) {
    ag_passes_add(known->passes, node);
    return verdict;
  }
  uint32_t limit = ag_context_node_limit(job->context) / VERDICTS_PER_BYTE + 1;
  uint8_t *byte = ag_job_memo(job, &known->verdicts, limit, node / VERDICTS_PER_BYTE, 1);
  if (byte)
    *byte |= (uint8_t)(verdict << node % VERDICTS_PER_BYTE * 2);
  return verdict;
}

static bool test_attr(ag_run *run, const ag_op *op, const ag_attr *attr, const ag_constraint *spec,
                      ag_fault *fault) {
  if (spec->flags & AG_CONSTRAINT_READS_OP)
    return spec->test.attr_of(run, op, attr, fault);
  if (spec->flags & AG_CONSTRAINT_NOTES)
    return spec->test.attr_noting(attr, fault);
  if (spec->flags & AG_CONSTRAINT_SET)
    return ag_set_admits(attr, fault, spec->test.set);
  return !spec->test.attr || spec->test.attr(attr);
}

uint8_t ag_run_judge(ag_run *run, const ag_op *op, const ag_attr *attr, uint32_t constraint) {
  const ag_constraint *spec = &run->rules->constraints[constraint];
  uint32_t node = spec->flags & AG_CONSTRAINT_READS_OP ? 0 : ag_node_memo_id((const ag_node *)attr);
  if (ag_run_has_passed(run, constraint, node))
    return AG_PASSED;
  uint8_t verdict = recall(run, node, constraint);
  if (verdict == AG_UNTESTED)
    verdict = test_attr(run, op, attr, spec, NULL) ? AG_PASSED : AG_FAILED;
  return remember(run, node, constraint, verdict);
}

void ag_run_explain_attr(ag_run *run, const ag_op *op, const ag_attr *attr, uint32_t constraint,
                         ag_fault *fault) {
  const ag_constraint *spec = &run->rules->constraints[constraint];
  bool notes = spec->flags & (AG_CONSTRAINT_NOTES | AG_CONSTRAINT_SET);
  bool is_shared = !AG_FREESTANDING && notes && ag_node_memo_id((const ag_node *)attr);
  ag_fault_key key = {run, attr, (uintptr_t)spec};
  if (!(notes || spec->flags & AG_CONSTRAINT_READS_OP) ||
      (is_shared && ag_fault_recall(fault, key)))
    return;
  test_attr(run, op, attr, spec, fault);
  if (is_shared)
    ag_fault_keep(fault, key);
}

bool ag_run_satisfies(ag_run *run, const ag_attr *attr, uint32_t constraint, ag_fault *fault) {
  bool holds = ag_run_judge(run, NULL, attr, constraint) != AG_FAILED;
  if (!holds && fault)
    ag_run_explain_attr(run, NULL, attr, constraint, fault);
  return holds;
}

bool ag_run_test_type(ag_run *run, const ag_op *op, const ag_type *type, uint32_t constraint,
                      ag_fault *fault) {
  const ag_constraint *spec = &run->rules->constraints[constraint];
  if (spec->flags & AG_CONSTRAINT_READS_OP)
    return spec->test.type_of(run, op, type, fault);
  if (spec->flags & AG_CONSTRAINT_NOTES)
    return spec->test.type_noting(type, fault);
  return !spec->test.type || spec->test.type(type);
}

bool ag_run_type_satisfies(ag_run *run, const ag_op *op, const ag_type *type, uint32_t constraint) {
  bool reads_op = run->rules->constraints[constraint].flags & AG_CONSTRAINT_READS_OP;
  uint32_t node = reads_op ? 0 : ag_node_memo_id(&type->node);
  if (ag_run_has_passed(run, constraint, node))
    return true;
  uint8_t verdict = recall(run, node, constraint);
  if (verdict == AG_UNTESTED)
    verdict = ag_run_test_type(run, op, type, constraint, NULL) ? AG_PASSED : AG_FAILED;
  return remember(run, node, constraint, verdict) == AG_PASSED;
}

ag_range ag_run_operands(ag_run *run, const ag_op *op, uint32_t group) {
  return run->declaration ? ag_spec_operands(run->declaration->op, op, group) : (ag_range){0};
}

ag_range ag_run_results(ag_run *run, const ag_op *op, uint32_t group) {
  return run->declaration ? ag_spec_results(run->declaration->op, op, group) : (ag_range){0};
}
