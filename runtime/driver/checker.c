// The `main` of a generated checker.
#include "driver/check.h"

#include "base/file.h"

#include <attrgen/tables.h>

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

// The driver reads by the formats that a rule set points to, so it gets copies that point to these.
int ag_checker_main_with_formats(int argc, char *argv[], const ag_formats *const formats[],
                                 size_t count, const ag_graph_readers *graphs) {
  ag_rules *copies = ag_allocate(NULL, count + 1, sizeof *copies);
  const ag_rules **sets = ag_allocate(NULL, count + 1, sizeof(const ag_rules *));
  for (size_t i = 0; copies && sets && i < count; i++) {
    copies[i] = formats[i]->abi == AG_ABI ? *formats[i]->rules : (ag_rules){.abi = formats[i]->abi};
    copies[i].formats = formats[i];
    sets[i] = &copies[i];
  }
  int status = copies && sets
                   ? ag_checker_main(argc, argv, sets, count, graphs)
                   : (int)ag_console_error("checker", "%s", ag_status_text(AG_OUT_OF_MEMORY));
  ag_free(NULL, (void *)sets);
  ag_free(NULL, copies);
  return status;
}
