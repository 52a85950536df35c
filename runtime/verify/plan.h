// What a job does with the ops of one name, worked out when it meets the first of them.
#ifndef AG_VERIFY_PLAN_H
#define AG_VERIFY_PLAN_H

#include "verify/declaration/declaration.h"

typedef struct ag_plan {
  ag_declaration *declarations;     // the selected ones
  const ag_check_list *untriggered; // the rules to try on every such op
  uint8_t *awaits_trigger;          // NULL, or a bit for each check's number: the other rules
  const ag_check *isolation;        // a selected declaration that says IsolatedFromAbove
  bool is_undeclared;               // and that is to be reported
  ag_str meant;                     // if so, a declared name that is spelt nearly so
} ag_plan;

const ag_plan *ag_plan_new(ag_job *job, const ag_name *name);

// NULL when memory ran out.
static inline const ag_plan *ag_plan_of(ag_job *job, const ag_op *op) {
  const ag_plan **plan = ag_job_name_memo(job, &job->plans, op->name->id, sizeof *plan);
  if (plan && !*plan)
    *plan = ag_plan_new(job, op->name);
  return plan ? *plan : NULL;
}

// Tries the rules of the plan on `op`, and reports those that fail in the order of their numbers.
void ag_plan_try_rules(ag_job *job, const ag_plan *plan, const ag_op *op);

#endif
