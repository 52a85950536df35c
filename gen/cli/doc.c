// attrgen doc: a Markdown reference.
#include "cli/load.h"
#include "emit/document/markdown.h"

ag_exit command_doc(int argc, char *argv[]) {
  load rules = load_new();
  ag_command_line line = {
      .program = PROGRAM,
      .command = "doc",
      .usage = "RULES.td...",
      .about = "Prints Markdown with a table of attributes for each op, and each rule in words.",
      .example = "tfl.td > tfl.md",
      .fewest_operands = 1,
      .most_operands = SIZE_MAX,
  };
  load_add_options(&line, &rules);
  load_add_partial_option(&line, &rules);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status) &&
      (status = load_model(&rules, line.operands)) == AG_EXIT_FINE)
    status = ag_console_print(PROGRAM, emit_markdown(&rules.arena, rules.model, rules.origin));
  load_free(&rules);
  ag_options_free(&line);
  return status;
}
