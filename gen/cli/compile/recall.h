// Compiled rules for a command that does not need their model, and so can take them from the cache.
#ifndef CLI_COMPILE_RECALL_H
#define CLI_COMPILE_RECALL_H

#include "cli/compile/compile.h"

// Start it as {.rules = load_new()}.
typedef struct recall {
  load rules; // it has no records and no model if the cache had the result
  ag_words with;
  bool avoids_cache;

  compiled_rules compiled;
  ag_str unchecked; // a line on what the rules leave unchecked; empty if nothing
} recall;

// Adds --no-cache and the options of compile_add_options.
void recall_add_options(ag_command_line *line, recall *self);

// Does what compile_rules does, and prints the same warnings, whether or not the cache had the
// result.
ag_exit recall_rules(recall *self, ag_words paths);

void recall_free(recall *self);

#endif
