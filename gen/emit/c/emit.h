// Prints a model as C. This header and emit/depfile.h are all that a command needs.
#ifndef EMIT_C_EMIT_H
#define EMIT_C_EMIT_H

#include <attrgen/str.h>

#include "base/arena.h"
#include "emit/c/unit/options.h"
#include "model/model.h"

typedef struct {
  ag_str header; // empty if the options name none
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
