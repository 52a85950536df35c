// The rules that apply to the ops of one name.
#ifndef AG_VERIFY_RULE_RULE_H
#define AG_VERIFY_RULE_RULE_H

#include "verify/job/run.h"

// A zeroed list is empty.
typedef struct {
  const ag_check_list *untriggered; // the rules to try on every such op
  uint8_t *awaits_trigger;          // NULL, or a bit for each check's number: the other rules
  struct ag_waiting_rule *waiting, *latest; // those with `reads`, by number; the one added last
  bool has_local;                           // some rule that awaits no trigger is AG_RULE_LOCAL
} ag_rule_list;

static inline bool ag_rule_list_is_empty(const ag_rule_list *rules) {
  return !rules->untriggered && !rules->awaits_trigger && !rules->waiting;
}

// Adds the selected rules that are on ops of this name, whose listing may be NULL, but for those
// with one of the flags `unwanted`.
void ag_rule_list_fill(ag_job *job, ag_rule_list *rules, ag_str name, const ag_op_listing *listing,
                       unsigned unwanted);

// Tries the rules on `op`, and reports those that fail in the order of their numbers.
void ag_rule_list_try(ag_job *job, const ag_rule_list *rules, const ag_op *op);

#endif
