// Running both verifiers on the solver's examples. Where the solver could only offer a candidate,
// it is asked for a few others.
#include "diff/parts.h"

#include <attrgen/str.h>

enum { MOST_ATTEMPTS = 14, ODD_ATTEMPTS = 4 };

bool diff_needs_trials(const diff *self) {
  for (size_t i = 0; i < self->findings.count; i++)
    if (self->findings.items[i].example.size)
      return true;
  return false;
}

static bool is_shown_by(diff_finding *finding, ag_str example, trial *old, trial *new) {
  if (example.size == 0 || !trial_run(old, example).is_accepted)
    return false;
  trial_outcome outcome = trial_run(new, example);
  for (size_t i = 0; i < outcome.faults.count; i++) {
    const trial_fault *fault = &outcome.faults.items[i];
    bool is_there = !outcome.is_read || ag_str_equal(fault->attribute, finding->attribute);
    if (fault->is_warning || !(finding->has_any_rule ? is_there || finding->attribute.size == 0
                                                     : ag_str_equal(fault->rule, finding->rule)))
      continue;
    if (!finding->is_breaking || is_there)
      finding->error = fault->message;
    finding->is_breaking = true;
    finding->example = example;
  }
  return finding->is_breaking;
}

// The first attempts differ in ways that the runtime's own checks see, and the rest at random.
static ag_str another_example(diff *self, solve_query query, unsigned attempt) {
  query.budget /= 4;
  if (attempt > 0 && attempt <= ODD_ATTEMPTS)
    query.goal = pred_and(self->pool, query.goal, reasoner_odd_looks(self->old, attempt));
  query.variant = attempt == 0 ? 1 : attempt <= ODD_ATTEMPTS ? 0 : attempt;
  return solve(self->pool, &query).witness;
}

static void confirm(diff *self, diff_finding *finding, trial *old, trial *new) {
  // A witness can still fail, since rules also apply to the ops that only give it its operands.
  bool may_fail = finding->obstacle || self->before->rules.count;
  ag_str example = finding->example;
  for (unsigned attempt = 0; !is_shown_by(finding, example, old, new); attempt++) {
    if (!may_fail || attempt == MOST_ATTEMPTS) {
      finding->obstacle =
          finding->obstacle ? finding->obstacle : "no example that was tried shows it";
      return;
    }
    example = another_example(self, finding->query, attempt);
  }
}

void diff_confirm(diff *self, trial *old, trial *new) {
  for (size_t i = 0; i < self->findings.count; i++)
    if (self->findings.items[i].example.size)
      confirm(self, &self->findings.items[i], old, new);
}
