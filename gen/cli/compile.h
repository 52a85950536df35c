// Compiling a model's C and loading it into this process.
#ifndef CLI_COMPILE_H
#define CLI_COMPILE_H

#include "cli/commands.h"
#include "model/model.h"

#include <attrgen/verify.h>

typedef struct compiled_rules {
  const ag_rules *rules;
  void *library;
} compiled_rules;

// `with` are the user's C files. For an `origin` of NAME.td they can include "NAME.h", the header
// that `gen -o NAME.c` would write. Reports what goes wrong, and leaves no file behind.
ag_exit compile_rules(ag_arena *arena, const model *decided, const char *origin, ag_words with,
                      compiled_rules *out);

void compile_unload(compiled_rules *compiled);

#endif
