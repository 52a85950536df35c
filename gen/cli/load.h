// Loading a .td file, for each command that reads one.
#ifndef CLI_LOAD_H
#define CLI_LOAD_H

#include "cli/commands.h"
#include "model/model.h"

// Start from load_new. What it points to lives until load_free.
typedef struct load {
  ag_words directories, macros;
  bool partial;
  size_t max_errors;

  ag_arena arena; // for the model, and for whatever else the command makes
  source_search search;
  source_set *sources;
  const source_file *file;
  report diagnostics;
  td_records *records;
  const model *model;
} load;

load load_new(void);
void load_free(load *self);

// Adds -I and -D.
void load_add_options(ag_command_line *line, load *self);
void load_add_partial_option(ag_command_line *line, load *self);

// Each reports what goes wrong, and gives AG_EXIT_INVALID for errors in the file.
ag_exit load_records(load *self, const char *path);
ag_exit load_model(load *self, const char *path);

// Says in one line how much of the model is not checked, if any of it is not.
void load_mention_unchecked(load *self);

#endif
