// Prints a model as C. This header and emit/depfile.h are all that a command needs.
#ifndef EMIT_C_EMIT_H
#define EMIT_C_EMIT_H

#include <attrgen/str.h>

#include "base/arena.h"
#include "model/model.h"

typedef enum {
  EMIT_LIBRARY,    // a header with the typed API, and a source file with the rules
  EMIT_CHECKER,    // the same, and a `main` that checks the files it is given
  EMIT_ENUMS_ONLY, // the enums, whole in a header that needs no runtime; the source includes it
  EMIT_LOADABLE,   // no header and no API: only the rules, exported as EMIT_LOADABLE_SYMBOL
} emit_mode;

// The `const ag_rules` object of EMIT_LOADABLE. Such code declares users' functions with hidden
// visibility, so a shared object links only if it defines them itself.
#define EMIT_LOADABLE_SYMBOL "attrgen_rules"

// EMIT_LOADABLE needs only `mode`.
typedef struct {
  emit_mode mode;
  const char *prefix;      // starts every public name; must pass emit_prefix_problem
  const char *header_name; // as the source includes it; must pass emit_header_name_problem
  const char *origin;      // the .td file's name without its folder, for the opening comments
} emit_options;

typedef struct {
  ag_str header; // empty for EMIT_LOADABLE
  ag_str source;
} emit_result;

// The text lives in `arena`. It depends on nothing but the model and the options.
emit_result emit_c(ag_arena *arena, const model *all, const emit_options *options);

// The prefix to use when none is given, made from the output's file name: "tfl" for "out/tfl.c".
// It always passes emit_prefix_problem.
const char *emit_default_prefix(ag_arena *arena, const char *output_path);

// Each gives NULL if the value can be used, or else the reason, to follow a colon in a message.
const char *emit_prefix_problem(const char *prefix);
const char *emit_header_name_problem(const char *header_name);

#endif
