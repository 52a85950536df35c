// What the command line says about the rules: which of them run, how severe their faults are, and
// which faults are already known.
#ifndef AG_DRIVER_POLICY_POLICY_H
#define AG_DRIVER_POLICY_POLICY_H

#include "driver/options.h"
#include "driver/policy/baseline.h"

typedef struct ag_policy_options {
  ag_words stages, rules;
  ag_words severities; // "NAME=warning"
  bool warnings_are_errors;
  const char *baseline;
  bool updates_baseline;
} ag_policy_options;

void ag_policy_add_options(ag_command_line *line, ag_policy_options *options);

typedef struct ag_policy {
  const ag_policy_options *options;
  ag_map levels; // by rule name, what --severity has set
  ag_baseline baseline;
} ag_policy;

// Stands between the verifier and a sink for the faults of one input.
typedef struct ag_filter {
  const ag_policy *policy;
  ag_sink next;
  size_t errors;     // as they came, before the policy changed or dropped any
  bool is_cut_short; // the reader found an error, so some faults may not have been reached
  ag_baseline_use known;
} ag_filter;

// Selects rules in `verifier` and reads the baseline, or reports why it cannot. The policy must be
// freed either way.
ag_exit ag_policy_open(ag_policy *self, const char *program, const ag_policy_options *options,
                       ag_verifier *verifier);

// Returns the sink to report to. Threads may use filters of one policy at once.
ag_sink ag_filter_open(ag_filter *self, const ag_policy *policy, ag_sink next);
void ag_filter_name_file(ag_filter *self, const char *path);
void ag_filter_free(ag_filter *self);

// Call the first for each input that got a verdict, and the second after the last input.
void ag_policy_take(ag_policy *self, const ag_filter *input);
ag_exit ag_policy_close(ag_policy *self, const ag_verifier *verifier);

void ag_policy_free(ag_policy *self);

#endif
