// attrgen verify: generates C, compiles and loads it, and checks IR with it.
#include "cli/compile.h"
#include "cli/load.h"
#include "driver/check.h"

#include <attrgen/str.h>

#include <string.h>

static ag_exit check_functions_are_given(load *rules, ag_words with) {
  const model_rules *all = &rules->model->rules;
  if (with.count > 0 || all->function_count == 0)
    return AG_EXIT_FINE;
  for (size_t i = 0; i < all->function_count; i++)
    report_error(&rules->diagnostics, all->functions[i].span,
                 "the C function '%s' is not defined: name its file with --with FILE.c",
                 all->functions[i].name.data);
  return AG_EXIT_NOT_DONE;
}

static size_t count_standard_inputs(ag_words paths) {
  size_t count = 0;
  for (size_t i = 0; i < paths.count; i++)
    count += strcmp(paths.items[i], "-") == 0;
  return count;
}

static bool is_tablegen(const char *path) {
  return ag_str_ends_with(ag_str_of(path), AG_STR(".td"));
}

static ag_exit verify(const ag_command_line *line, const ag_check_options *options, load *rules,
                      ag_words with) {
  ag_words paths = line->operands;
  if (count_standard_inputs(paths) > 1)
    return ag_options_mistake(line, "standard input ('-') can be read only once");
  for (size_t i = 1; i < paths.count; i++)
    if (is_tablegen(paths.items[i]) && !is_tablegen(paths.items[0]))
      return ag_options_mistake(line, "RULES.td must come before the inputs");
  rules->max_errors = options->max_errors;
  compiled_rules compiled;
  if (load_model(rules, paths.items[0]) || check_functions_are_given(rules, with) ||
      compile_rules(&rules->arena, rules->model, rules->file->name, with, &compiled))
    return AG_EXIT_NOT_DONE;
  load_mention_unchecked(rules);
  if (rules->model->op_count == 0 && rules->model->rules.count == 0 &&
      rules->model->dialect_count == 0)
    ag_console_note(rules->file->path, "it declares no op and no rule");
  ag_exit status = ag_check_files(options, &compiled.rules, 1, paths.items + 1, paths.count - 1);
  compile_unload(&compiled);
  return status;
}

ag_exit command_verify(int argc, char *argv[]) {
  load rules = load_new();
  ag_words with = {0};
  ag_check_options options = {.graphs = AG_GRAPH_READERS};
  ag_command_line line = {
      .program = PROGRAM,
      .command = "verify",
      .usage = "RULES.td INPUT...",
      .about =
          "Checks each INPUT against RULES.td and reports every fault. An input is MLIR text,\n"
          "a TensorFlow graph (.pb, .pbtxt) or a SavedModel's folder; '-' is standard input.\n"
          "The rules are compiled with $ATTRGEN_CC, or else cc.",
      .example = "tpu.td model.mlir --stage export",
      .fewest_operands = 2,
      .most_operands = SIZE_MAX,
  };
  ag_check_add_options(&line, &options);
  ag_options_add(&line, (ag_option){"with", 0, "FILE.c",
                                    "link C functions that the rules call; may be repeated",
                                    .list = &with});
  load_add_options(&line, &rules);
  load_add_partial_option(&line, &rules);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = verify(&line, &options, &rules, with);
  load_free(&rules);
  ag_options_free(&line);
  return status;
}
