// What a job does with the ops of one name, worked out when it meets the first of them.
#ifndef AG_VERIFY_PLAN_H
#define AG_VERIFY_PLAN_H

#include "verify/declaration/declaration.h"
#include "verify/rule/rule.h"

typedef struct ag_plan {
  ag_declaration *declarations; // the selected ones
  bool is_sole;                 // there is one, and nothing else is checked but isolation
  bool looks_for_twins;         // it has local checks that cost more than twins.h does
  uint16_t without_twin;        // how many of its latest ops in a row had none
  ag_rule_list rules;           // the selected ones
  ag_rule_list rules_for_twins; // those of them that are not local
  const ag_check *isolation;    // a selected declaration that says IsolatedFromAbove
  bool is_undeclared;           // and that is to be reported
  ag_str meant;                 // if so, a declared name that is spelt nearly so
} ag_plan;

ag_plan *ag_plan_new(ag_job *job, const ag_name *name);

// NULL when memory ran out.
static inline ag_plan *ag_plan_of(ag_job *job, const ag_op *op) {
  ag_plan **plan = ag_job_name_memo(job, &job->plans, op->name->id, sizeof *plan);
  if (plan && !*plan)
    *plan = ag_plan_new(job, op->name);
  return plan ? *plan : NULL;
}

// Whether `op` may use a value of the block `foreign`. If not, it reports that.
bool ag_may_use(ag_job *job, const ag_op *op, const ag_block *foreign);

#endif
