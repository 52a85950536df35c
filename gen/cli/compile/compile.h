// Compiling the C of .td files and loading it into this process.
#ifndef CLI_COMPILE_COMPILE_H
#define CLI_COMPILE_COMPILE_H

#include "cli/compile/workshop.h"
#include "cli/load.h"

#include <attrgen/verify.h>

typedef struct compiled_rules {
  const ag_rules *rules;
  void *library;
} compiled_rules;

// Adds --with, which fills `with`, and the options of `rules`.
void compile_add_options(ag_command_line *line, load *rules, ag_words *with);

// Loads the .td files `paths` into `rules`, and compiles them with the user's C files `with`. For
// each NAME.td those can include "NAME.h", the header that `gen -o NAME.c` would write from all of
// `paths`. Reports what goes wrong, and leaves no file behind.
ag_exit compile_rules(load *rules, ag_words paths, ag_words with, compiled_rules *out);

// The same for `rules` that are loaded already.
bool compile_model(load *rules, ag_words paths, ag_words with, compiled_rules *out);

void compile_unload(compiled_rules *compiled);

// The steps of compile_rules, for a caller that keeps the products. Those are the files in the
// workshop that depend on the .td files and not on the user's C: the compiled rules and headers.
const char *compile_compiler(void);
ag_words compile_products(ag_arena *arena, ag_words paths, ag_words with);
bool compile_load_model(load *rules, ag_words paths, ag_words with);
bool compile_make_products(workshop *shop, const load *rules, ag_words products);
bool compile_load_products(workshop *shop, ag_words products, ag_words with, compiled_rules *out);

#endif
