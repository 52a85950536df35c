// attrgen verify: generates C, compiles and loads it, and checks IR with it.
#include "cli/compile.h"
#include "driver/check.h"

#include <string.h>

static size_t count_standard_inputs(ag_words paths) {
  size_t count = 0;
  for (size_t i = 0; i < paths.count; i++)
    count += strcmp(paths.items[i], "-") == 0;
  return count;
}

static ag_exit verify(const ag_command_line *line, const ag_check_options *options, load *rules,
                      ag_words with) {
  ag_words operands = line->operands, paths, inputs;
  if (count_standard_inputs(operands) > 1)
    return ag_options_mistake(line, "standard input ('-') can be read only once");
  load_split_operands(rules, operands, &paths, &inputs);
  if (paths.count == 0) { // a sole rule file may have any name, or be standard input
    paths = (ag_words){.items = operands.items, .count = 1};
    inputs = (ag_words){.items = operands.items + 1, .count = operands.count - 1};
  }
  if (paths.items[0] != operands.items[0])
    return ag_options_mistake(line, "RULES.td must come before the inputs");
  if (inputs.count == 0)
    return ag_options_mistake(line, "an INPUT is missing: a name that ends in .td is a rule file");
  rules->max_errors = options->max_errors;
  rules->warnings_are_errors = options->policy.warnings_are_errors;
  compiled_rules compiled;
  if (compile_rules(rules, paths, with, &compiled))
    return AG_EXIT_NOT_DONE;
  load_mention_unchecked(rules);
  if (rules->model->op_count == 0 && rules->model->rules.count == 0)
    load_note(rules, paths.count == 1 ? "it declares no op and no rule"
                                      : "the .td files declare no op and no rule");
  ag_exit status = ag_check_files(options, &compiled.rules, 1, inputs.items, inputs.count);
  compile_unload(&compiled);
  return status;
}

ag_exit command_verify(int argc, char *argv[]) {
  load rules = load_new();
  ag_words with = {0};
  ag_check_options options = {.input.libraries = AG_GRAPH_READERS};
  ag_command_line line = {
      .program = PROGRAM,
      .command = "verify",
      .usage = "RULES.td... INPUT...",
      .about =
          "Checks each INPUT against RULES.td and reports every fault. An input is MLIR text,\n"
          "a TensorFlow graph (.pb, .pbtxt) or a SavedModel's folder; '-' is standard input.\n"
          "The rules are compiled with $ATTRGEN_CC, or else cc.",
      .example = "tpu.td model.mlir --stage export",
      .fewest_operands = 2,
      .most_operands = SIZE_MAX,
  };
  ag_check_add_options(&line, &options);
  compile_add_options(&line, &rules, &with);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = verify(&line, &options, &rules, with);
  load_free(&rules);
  ag_options_free(&line);
  return status;
}
