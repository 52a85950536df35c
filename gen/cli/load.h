// Loading .td files, for each command that reads them.
#ifndef CLI_LOAD_H
#define CLI_LOAD_H

#include "cli/commands.h"
#include "model/model.h"

// Start from load_new. What it points to lives until load_free.
typedef struct load {
  ag_words directories, macros;
  bool partial, warnings_are_errors;
  size_t max_errors;
  FILE *stream; // for diagnostics

  ag_arena arena; // for the model, and for whatever else the command makes
  source_search search;
  source_set *sources;
  LIST(const source_file *) files; // in the order of the command line
  const char *origin;              // their names, for the opening words of an output
  report diagnostics;
  td_records *records;
  const model *model;
} load;

load load_new(void);
void load_free(load *self);

// Adds -I and -D.
void load_add_options(ag_command_line *line, load *self);
void load_add_partial_option(ag_command_line *line, load *self);

// Each reports what goes wrong, and gives AG_EXIT_INVALID for errors in the files. Each file is
// evaluated on its own, and the order of `paths` makes no difference to the result.
ag_exit load_records(load *self, ag_words paths);
ag_exit load_model(load *self, ag_words paths);

// AG_EXIT_INVALID if there was a warning so far and --Werror was given.
ag_exit load_judge_warnings(const load *self);

// Sorts the operands of a command into rule files, which end in ".td", and inputs.
void load_split_operands(load *self, ag_words operands, ag_words *rules, ag_words *inputs);

// Says in one line how much of the model is not checked, if any of it is not.
void load_mention_unchecked(load *self);

#endif
