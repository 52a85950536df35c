// Checking files: all that `attrgen verify` and a generated checker do once they have their rules.
#ifndef AG_DRIVER_CHECK_H
#define AG_DRIVER_CHECK_H

#include "driver/input.h"
#include "driver/policy/policy.h"

typedef struct ag_check_options {
  const char *program; // starts each message that is not about an input
  ag_input_options input;
  ag_policy_options policy;
  int format; // an ag_format
  bool strict, expect;
  size_t jobs; // 0: one for each processor
  size_t max_errors;
} ag_check_options;

// Sets the defaults, and adds the options that change them.
void ag_check_add_options(ag_command_line *line, ag_check_options *options);

// Checks the inputs and shows what it finds, in their order.
ag_exit ag_check_files(const ag_check_options *options, const ag_rules *const rules[],
                       size_t rule_count, const char *const paths[], size_t path_count);

#endif
