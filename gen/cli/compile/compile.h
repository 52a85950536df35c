// Compiling the C of .td files and loading it into this process.
#ifndef CLI_COMPILE_COMPILE_H
#define CLI_COMPILE_COMPILE_H

#include "cli/compile/products.h"

// Adds --with, which fills `with`, and the options of `rules`.
void compile_add_options(ag_command_line *line, load *rules, ag_words *with);

// Loads the .td files `paths` into `rules`, and compiles them with the user's C files `with`. For
// each NAME.td those can include "NAME.h", the header that `gen -o NAME.c` would write from all of
// `paths`. Reports what goes wrong, and leaves no file behind.
ag_exit compile_rules(load *rules, ag_words paths, ag_words with, compiled_rules *out);

// The same for `rules` that are loaded already.
bool compile_model(load *rules, ag_words paths, ag_words with, compiled_rules *out);

// The first step of compile_rules. It fails if the rules call C functions and `with` is empty.
bool compile_load_model(load *rules, ag_words paths, ag_words with);

#endif
