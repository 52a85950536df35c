// The `main` of a generated checker.
#include "driver/check.h"

#include "base/file.h"

int ag_checker_main(int argc, char *argv[], const ag_rules *const rules[], size_t count,
                    const ag_graph_readers *graphs) {
  ag_console_open();
  ag_command_line line = {
      .program = argc > 0 ? ag_file_name(argv[0]) : "checker",
      .usage = "INPUT...",
      .about = "Checks each INPUT against the rules that this program was generated from.\n"
               "Exit status: 0 fine, 1 an input has errors, 2 the job could not be done.",
      .example = "--format json model.mlir",
      .fewest_operands = 1,
      .most_operands = SIZE_MAX,
  };
  ag_check_options options = {.input.libraries = graphs};
  ag_check_add_options(&line, &options);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = ag_check_files(&options, rules, count, line.operands.items, line.operands.count);
  ag_options_free(&line);
  return (int)status;
}
