// Dependency files in the syntax that Make, Ninja and CMake read.
#ifndef EMIT_DEPFILE_H
#define EMIT_DEPFILE_H

#include <stdbool.h>
#include <stddef.h>

#include <attrgen/str.h>

#include "base/arena.h"

// NULL if a depfile can hold `path`, or else the reason, to follow a colon in a message.
const char *emit_depfile_problem(const char *path);

typedef enum emit_depfile_reader { EMIT_DEPFILE_MAKE, EMIT_DEPFILE_NINJA } emit_depfile_reader;

// Whether `reader` may take `path` for something else. The other reader often gets it right.
bool emit_depfile_is_misread(const char *path, emit_depfile_reader reader);

// A rule that makes `target` depend on `inputs`, of which the first is the main file. The others
// also get an empty rule, so that deleting one does not stop Make. Every path must pass
// emit_depfile_problem. The text lives in `arena`.
ag_str emit_depfile(ag_arena *arena, const char *target, const char *const *inputs,
                    size_t input_count);

#endif
