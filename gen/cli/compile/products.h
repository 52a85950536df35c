// The files that the C compiler makes of a model, and loading them into this process.
#ifndef CLI_COMPILE_PRODUCTS_H
#define CLI_COMPILE_PRODUCTS_H

#include "cli/compile/workshop.h"
#include "cli/load.h"
#include "emit/c/emit.h"

#include <attrgen/verify.h>

// The typed API under the name of one .td file, for the user's C to call.
typedef struct {
  emit_mode mode; // EMIT_LOADABLE for the one whose rules are loaded
  const char *header, *object;
} products_api;

typedef struct products {
  workshop shop; // the caller opens and closes it
  ag_words with; // the user's C files
  LIST(products_api) apis;
  ag_words names; // of the workshop's files that depend on the .td files and not on `with`
  bool has_runtime_headers;
} products;

typedef struct compiled_rules {
  const ag_rules *rules;
  void *library;
} compiled_rules;

// The name or the path of the C compiler.
const char *products_compiler(void);

// Decides which files the .td files `paths` need, without reading those.
products products_plan(ag_arena *arena, ag_words paths, ag_words with);

// Puts the files of `names` in the workshop. These two report their failures.
bool products_make(products *self, const load *rules);

// Links those files with the user's, and loads the result.
bool products_load(products *self, compiled_rules *out);

void products_unload(compiled_rules *compiled);

#endif
