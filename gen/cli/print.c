// attrgen print: IR in MLIR's generic form.
#include "cli/compile.h"
#include "driver/input.h"
#include "driver/tally.h"

#include <attrgen/text.h>
#include <errno.h>
#include <string.h>

static ag_exit print_ir(const ag_op *root) {
  ag_status status = ag_print(root, stdout);
  if (status == AG_WRITE_FAILED || fflush(stdout) != 0)
    return ag_console_error(PROGRAM, "cannot write to standard output: %s", strerror(errno));
  return status == AG_OK ? AG_EXIT_FINE : ag_console_error(PROGRAM, "%s", ag_status_text(status));
}

static ag_exit read_and_print(const ag_input *input) {
  ag_transcript transcript = {.colour = ag_excerpt_wants_colour(stderr)};
  ag_sink sink = ag_transcript_sink(&transcript);
  ag_context *context = ag_context_new(NULL);
  const ag_op *root = ag_input_read(input, context, &sink);
  ag_tally tally = {.program = PROGRAM};
  ag_tally_show(&tally, &transcript);
  if (!root && (!transcript.errors || ag_context_status(context) == AG_OUT_OF_MEMORY))
    ag_tally_fail(&tally, ag_status_text(ag_context_status(context)));
  ag_exit status = ag_tally_close(&tally, AG_FORMAT_TEXT);
  if (!status)
    status = print_ir(root);
  ag_context_free(context);
  ag_transcript_free(&transcript);
  return status;
}

static ag_exit print_file(const char *path, ag_input_format format) {
  ag_input input = {.graphs = AG_GRAPH_READERS};
  ag_buffer problem = {0};
  ag_exit status = ag_input_load(&input, path, format, &problem)
                       ? read_and_print(&input)
                       : ag_console_error(PROGRAM, "%s", ag_buffer_text(&problem).data);
  ag_buffer_free(&problem);
  ag_input_free(&input);
  return status;
}

static ag_exit print(const ag_command_line *line, ag_input_format format, load *rules,
                     ag_words with) {
  ag_words paths, inputs;
  load_split_operands(rules, line->operands, &paths, &inputs);
  if (inputs.count != 1)
    return ag_options_mistake(line, "give one INPUT; a name that ends in .td is a rule file");
  compiled_rules compiled = {0};
  if (paths.count > 0 && compile_rules(rules, paths, with, &compiled))
    return AG_EXIT_NOT_DONE;
  ag_exit status = print_file(inputs.items[0], format);
  compile_unload(&compiled);
  return status;
}

ag_exit command_print(int argc, char *argv[]) {
  load rules = load_new();
  ag_words with = {0};
  int format = AG_INPUT_AUTOMATIC;
  ag_command_line line = {
      .program = PROGRAM,
      .command = "print",
      .usage = "[RULES.td...] INPUT",
      .about = "Prints MLIR text, a TensorFlow graph or a SavedModel in MLIR's generic form.",
      .example = "saved_model/ > model.mlir",
      .fewest_operands = 1,
      .most_operands = SIZE_MAX,
  };
  ag_input_add_option(&line, &format);
  compile_add_options(&line, &rules, &with);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = print(&line, (ag_input_format)format, &rules, with);
  load_free(&rules);
  ag_options_free(&line);
  return status;
}
