// attrgen coverage: what is checked and what is not.
#include "emit/document/coverage.h"
#include "cli/load.h"
#include "driver/report/transcript.h"
#include "text/read/op/form/plan.h"

ag_exit command_coverage(int argc, char *argv[]) {
  load rules = load_new();
  rules.partial = true;
  int format = AG_FORMAT_TEXT;
  ag_command_line line = {
      .program = PROGRAM,
      .command = "coverage",
      .usage = "RULES.td...",
      .about =
          "Says how much of RULES.td is checked and, for all that is not, where it stands and\n"
          "why. The C++ name whose binding would gain most comes first.",
      .example = "-I /usr/lib/llvm-22/include LLVMOps.td",
      .fewest_operands = 1,
      .most_operands = SIZE_MAX,
  };
  ag_options_add(
      &line, (ag_option){"format", 0, "text|json", "how to print the report", .choice = &format});
  load_add_options(&line, &rules);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status) &&
      (status = load_model(&rules, line.operands)) == AG_EXIT_FINE)
    status = ag_console_print(
        PROGRAM, format == AG_FORMAT_JSON
                     ? emit_coverage_json(&rules.arena, rules.model, ag_form_is_built_in)
                     : emit_coverage_text(&rules.arena, rules.model, ag_form_is_built_in));
  load_free(&rules);
  ag_options_free(&line);
  return status;
}
