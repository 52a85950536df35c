// attrgen's entry point: it picks the command.
#include "cli/commands.h"

#include "base/suggest.h"
#include "grammar/memory.h"

#include <attrgen/str.h>
#include <string.h>

static const struct {
  const char *name;
  ag_exit (*run)(int argc, char *argv[]);
  const char *summary;
} commands[] = {
    {"gen", command_gen, "write C predicates and verifiers for .td files"},
    {"verify", command_verify, "check IR against .td files"},
    {"examples", command_examples, "print valid and invalid IR that tests the rules"},
    {"coverage", command_coverage, "say what is checked, what is not, and why"},
    {"diff", command_diff, "say whether new rules accept all that old ones do"},
    {"doc", command_doc, "print a Markdown reference of the ops and rules"},
    {"records", command_records, "print every TableGen record as JSON"},
    {"print", command_print, "print IR in MLIR's generic form"},
    {"import", command_import, "print TableGen for TensorFlow's op registry"},
};

static ag_exit print_help(void) {
  ag_buffer help = {.allocator = &memory_or_exit};
  ag_buffer_add_text(&help, "usage: attrgen COMMAND [OPTION...] FILE...\n\n"
                            "Compiles attribute constraints, declared in TableGen, to C.\n\n"
                            "commands:\n");
  for (size_t i = 0; i < AG_COUNT(commands); i++)
    ag_buffer_format(&help, "  %-10s%s\n", commands[i].name, commands[i].summary);
  ag_buffer_add_text(
      &help, "\n'attrgen COMMAND --help' gives a command's options and an example, and\n"
             "'attrgen --version' the version. Exit status: 0 fine, 1 the input has errors,\n"
             "2 the job could not be done.\n");
  ag_exit status = ag_console_print(PROGRAM, ag_buffer_text(&help));
  ag_buffer_free(&help);
  return status;
}

static ag_exit run(int argc, char *argv[]) {
  const char *word = argc > 0 ? argv[0] : "";
  if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
    return print_help();
  if (strcmp(word, "--version") == 0)
    return ag_console_print(PROGRAM, AG_STR(PROGRAM " " ATTRGEN_VERSION "\n"));
  ag_suggestion guess = ag_suggest(ag_str_of(word));
  for (size_t i = 0; i < AG_COUNT(commands); i++) {
    if (strcmp(word, commands[i].name) == 0)
      return commands[i].run(argc, argv);
    ag_suggest_consider(&guess, ag_str_of(commands[i].name));
  }
  if (word[0] == '\0' || word[0] == '-')
    ag_console_error(PROGRAM, "expected a command first");
  else
    ag_console_error(PROGRAM, "unknown command '%s'", word);
  if (guess.found)
    ag_console_note(PROGRAM, "did you mean '%s'?", guess.best.data);
  else
    ag_console_note(PROGRAM, "'attrgen --help' lists the commands");
  return AG_EXIT_NOT_DONE;
}

int main(int argc, char *argv[]) {
  ag_console_open();
  return (int)run(argc - 1, argv + 1);
}
