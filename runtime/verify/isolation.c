// Whether an op may use a value from outside an op that is IsolatedFromAbove.
#include "base/link.h"
#include "verify/job/notes.h"
#include "verify/plan.h"

AG_LINKABLE(isolation);

static bool isolates(void *job, const ag_op *op) {
  const ag_plan *plan = ag_plan_of(job, op);
  return plan && plan->isolation;
}

// The innermost IsolatedFromAbove op around `block`.
static const ag_op *isolator_of(ag_job *job, const ag_block *block) {
  return ag_tree_nearest(job, &job->isolators, ag_block_parent(block), isolates, job);
}

bool ag_may_use(ag_job *job, const ag_op *op, const ag_block *foreign) {
  const ag_op *isolator = isolator_of(job, op->block);
  if (!isolator || isolator_of(job, foreign) == isolator)
    return true;
  ag_blame blame = {.check = ag_plan_of(job, isolator)->isolation, .op = op};
  ag_buffer_add_text(ag_finding_begin(job, blame), "using value defined outside the region");
  ag_buffer_add_text(ag_finding_note(job, isolator, (ag_str){0}),
                     "required by region isolation constraints");
  return ag_finding_end(job);
}
