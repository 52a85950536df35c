// Looking up keys and testing constraints, each once in a run.
#include "verify/run.h"

#include "verify/enums.h"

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
  const ag_attr *attr = name ? ag_op_attr_by_id(op, name) : NULL;
  if (attr && op == run->watched && ag_find_misspelt_enum(run, attr))
    run->misspelt_key = &run->rules->keys[key];
  return attr;
}

// Where the verdict on an attribute or type is kept, or `otherwise` if it is not.
static uint8_t *verdict_on(ag_run *run, const ag_node *node, uint32_t constraint,
                           uint8_t *otherwise) {
  ag_job *job = run->job;
  if (!node || !node->id)
    return otherwise;
  if (job->unremembered) {
    job->unremembered--;
    return otherwise;
  }
  if (!run->verdicts)
    run->verdicts = ag_job_array(job, run->rules->constraint_count, sizeof *run->verdicts);
  uint8_t *kept =
      run->verdicts ? ag_job_node_memo(job, &run->verdicts[constraint], node->id, 1) : NULL;
  return kept ? kept : otherwise;
}

static uint8_t verdict_given(ag_run *run, const ag_attr *attr, bool holds) {
  return !holds ? AG_FAILED : ag_find_misspelt_enum(run, attr) ? AG_MISSPELT : AG_PASSED;
}

uint8_t ag_run_judge(ag_run *run, const ag_op *op, const ag_attr *attr, uint32_t constraint) {
  const ag_constraint *spec = &run->rules->constraints[constraint];
  if (spec->flags & AG_CONSTRAINT_READS_OP)
    return verdict_given(run, attr, !spec->test.attr_of || spec->test.attr_of(run, op, attr));
  uint8_t forgotten = AG_UNTESTED;
  uint8_t *verdict = verdict_on(run, (const ag_node *)attr, constraint, &forgotten);
  if (*verdict == AG_UNTESTED)
    *verdict = verdict_given(run, attr, !spec->test.attr || spec->test.attr(attr));
  return *verdict;
}

bool ag_run_satisfies(ag_run *run, const ag_op *op, const ag_attr *attr, uint32_t constraint) {
  return ag_run_judge(run, op, attr, constraint) != AG_FAILED;
}

bool ag_run_type_satisfies(ag_run *run, const ag_op *op, const ag_type *type, uint32_t constraint) {
  const ag_constraint *spec = &run->rules->constraints[constraint];
  if (spec->flags & AG_CONSTRAINT_READS_OP)
    return !spec->test.type_of || spec->test.type_of(run, op, type);
  uint8_t forgotten = AG_UNTESTED;
  uint8_t *verdict = verdict_on(run, (const ag_node *)type, constraint, &forgotten);
  if (*verdict == AG_UNTESTED)
    *verdict = !spec->test.type || spec->test.type(type) ? AG_PASSED : AG_FAILED;
  return *verdict == AG_PASSED;
}

ag_range ag_run_operands(ag_run *run, const ag_op *op, uint32_t group) {
  return run->declaration ? ag_spec_operands(run->declaration, op, group) : (ag_range){0};
}

ag_range ag_run_results(ag_run *run, const ag_op *op, uint32_t group) {
  return run->declaration ? ag_spec_results(run->declaration, op, group) : (ag_range){0};
}
