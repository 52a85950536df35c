// attrgen verify: generates C, compiles and loads it, and checks IR with it.
#include "base/file.h"
#include "cli/compile/recall.h"
#include "driver/check.h"

#include <attrgen/tables.h>
#include <string.h>

static size_t count_standard_inputs(ag_words paths) {
  size_t count = 0;
  for (size_t i = 0; i < paths.count; i++)
    count += strcmp(paths.items[i], "-") == 0;
  return count;
}

static bool is_protobuf(const char *path) {
  const char *extension = strrchr(path, '.');
  return extension && (strcmp(extension, ".pb") == 0 || strcmp(extension, ".pbtxt") == 0);
}

static void mention_gaps(ag_words paths, const recall *job) {
  const char *subject = paths.count > 1                    ? PROGRAM
                        : strcmp(paths.items[0], "-") == 0 ? AG_STANDARD_INPUT_NAME
                                                           : paths.items[0];
  if (job->unchecked.size)
    ag_console_note(subject, "%.*s", AG_STR_ARGS(job->unchecked));
  if (job->compiled.rules->op_count == 0 && job->compiled.rules->rule_count == 0)
    ag_console_note(subject, paths.count == 1 ? "it declares no op and no rule"
                                              : "the .td files declare no op and no rule");
}

static ag_exit verify(const ag_command_line *line, const ag_check_options *options, recall *job) {
  load *rules = &job->rules;
  ag_words operands = line->operands, paths, inputs;
  if (count_standard_inputs(operands) > 1)
    return ag_options_mistake(line, "standard input ('-') can be read only once");
  load_split_operands(rules, operands, &paths, &inputs);
  if (paths.count == 0) { // a sole rule file may have any name, or be standard input
    paths = (ag_words){.items = operands.items, .count = 1};
    inputs = (ag_words){.items = operands.items + 1, .count = operands.count - 1};
  }
  if (is_protobuf(paths.items[0]))
    return ag_options_mistake(line,
                              "RULES.td is missing; for TensorFlow, 'attrgen import' makes it "
                              "from an op registry");
  if (paths.items[0] != operands.items[0])
    return ag_options_mistake(line, "RULES.td must come before the inputs");
  if (inputs.count == 0)
    return ag_options_mistake(line, "an INPUT is missing: a name that ends in .td is a rule file");
  rules->max_errors = options->max_errors;
  rules->warnings_are_errors = options->policy.warnings_are_errors;
  if (recall_rules(job, paths))
    return AG_EXIT_NOT_DONE;
  mention_gaps(paths, job);
  return ag_check_files(options, &job->compiled.rules, 1, inputs.items, inputs.count);
}

ag_exit command_verify(int argc, char *argv[]) {
  recall job = {.rules = load_new()};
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
  recall_add_options(&line, &job);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = verify(&line, &options, &job);
  recall_free(&job);
  ag_options_free(&line);
  return status;
}
