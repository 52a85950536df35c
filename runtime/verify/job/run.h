// A run is one rule set's part of a job: its keys bound to the context's names, and its verdicts.
#ifndef AG_VERIFY_JOB_RUN_H
#define AG_VERIFY_JOB_RUN_H

#include "verify/job/passes.h"

// What is known of one constraint.
typedef struct {
  ag_memo verdicts;  // by attribute or type
  ag_passes *passes; // NULL at first; then they take the verdicts that are good
} ag_known;

struct ag_run {
  ag_job *job;
  const ag_rules *rules;
  const ag_check *declaration; // that an op is being checked against, or NULL
  ag_memo names;               // by key
  ag_known *known;             // by constraint; NULL at first
  const ag_passes *all_passed; // or NULL
  ag_map *conditions, *queries, *graphs;
};

// A verdict, which fits in two bits.
enum { AG_UNTESTED, AG_PASSED, AG_FAILED };

// Blames `op` for not being as the run's declaration says.
static inline ag_blame ag_run_blame(const ag_run *run, const ag_op *op) {
  return (ag_blame){.check = run->declaration, .op = op};
}

// `size` zeroed bytes that live as long as the run. NULL when memory ran out.
static inline void *ag_run_alloc(ag_run *run, size_t size) {
  return ag_job_array(run->job, 1, size);
}

// A pointer to keep with an interned attribute, NULL at first. NULL when memory ran out.
static inline void **ag_run_attr_slot(ag_run *run, const ag_attr *attr) {
  return ag_job_node_memo(run->job, &run->job->attr_slots, attr->node.id, sizeof(void *));
}

// The id of the name `keys[key]`, or 0 if nothing in the context has that name.
uint32_t ag_run_name(ag_run *run, uint32_t key);

// Those of a constraint, and those that have every node. Either may be NULL as yet.
static inline const ag_passes *ag_run_passes(const ag_run *run, uint32_t constraint) {
  return !AG_FREESTANDING && run->known ? run->known[constraint].passes : NULL;
}
const ag_passes *ag_run_all_passed(ag_run *run);

// Whether the interned attribute or type with this id is known to have passed the constraint.
static inline bool ag_run_has_passed(const ag_run *run, uint32_t constraint, uint32_t node) {
  return ag_passes_have(ag_run_passes(run, constraint), node);
}

// The verdict on `attr`, which is worked out if it is not known.
uint8_t ag_run_judge(ag_run *run, const ag_op *op, const ag_attr *attr, uint32_t constraint);

// Notes in `fault`, which is empty, why `attr` has failed. That is worked out once for all the ops
// that share the attribute.
void ag_run_explain_attr(ag_run *run, const ag_op *op, const ag_attr *attr, uint32_t constraint,
                         ag_fault *fault);

// The test of a type. The second remembers its verdict.
bool ag_run_test_type(ag_run *run, const ag_op *op, const ag_type *type, uint32_t constraint,
                      ag_fault *fault);
bool ag_run_type_satisfies(ag_run *run, const ag_op *op, const ag_type *type, uint32_t constraint);

#endif
