// A command line, described once for both getopt_long and --help.
#ifndef AG_DRIVER_OPTIONS_H
#define AG_DRIVER_OPTIONS_H

#include "driver/console.h"

typedef AG_VECTOR(const char *) ag_words;

// One of the five targets is set, and says what the option takes.
typedef struct ag_option {
  const char *name; // without its dashes
  char letter;      // or 0
  const char *argument, *help;
  bool *flag;
  const char **text;
  ag_words *list; // may be repeated
  size_t *number;
  int *choice; // the place of the word in `argument`, which lists them as "one|two"
} ag_option;

enum { AG_MOST_OPTIONS = 24 };

typedef struct ag_command_line {
  const char *program; // starts each message
  const char *command; // follows the program's name in a usage line; NULL if there is none
  const char *usage;   // the operands: "RULES.td INPUT..."
  const char *about, *example;
  size_t fewest_operands, most_operands;
  ag_option options[AG_MOST_OPTIONS];
  size_t option_count;
  ag_words operands; // these two are set by ag_options_parse
  bool help;
} ag_command_line;

void ag_options_add(ag_command_line *line, ag_option option);
void ag_options_add_all(ag_command_line *line, const ag_option options[], size_t count);

// Fills in the targets and the operands. Options may stand anywhere. Returns false if the command
// is over, after --help or a mistake, and then sets `*status`.
bool ag_options_parse(ag_command_line *line, int argc, char *argv[], ag_exit *status);

// Reports a mistake in the command line and returns AG_EXIT_NOT_DONE.
ag_exit ag_options_mistake(const ag_command_line *line, const char *message);

// Frees the operands and each `list`.
void ag_options_free(ag_command_line *line);

#endif
