// attrgen records: every record of a .td file, as JSON.
#include "cli/load.h"
#include "records/json.h"

static ag_exit print_records(load *rules, ag_words paths) {
  ag_exit status = load_records(rules, paths);
  if (status)
    return status;
  ag_buffer json = {.allocator = &memory_or_exit};
  status = td_write_json(&json, rules->records, &rules->diagnostics)
               ? ag_console_print(PROGRAM, ag_buffer_text(&json))
               : AG_EXIT_INVALID;
  ag_buffer_free(&json);
  return status;
}

ag_exit command_records(int argc, char *argv[]) {
  load rules = load_new();
  ag_command_line line = {
      .program = PROGRAM,
      .command = "records",
      .usage = "FILE.td",
      .about = "Prints every record as JSON, in the shape of llvm-tblgen --dump-json.",
      .example = "tfl.td | jq .TFL_Conv2DOp.arguments",
      .fewest_operands = 1,
      .most_operands = 1,
  };
  load_add_options(&line, &rules);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = print_records(&rules, line.operands);
  load_free(&rules);
  ag_options_free(&line);
  return status;
}
