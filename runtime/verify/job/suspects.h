// The names of the op at hand that an error has been found in. A check that waits for those before
// it, as CEL does, is not run if it reads one of them. So one mistake gives one error.
//
// Names are those of the op's declaration, and several are written with spaces between them.
#ifndef AG_VERIFY_JOB_SUSPECTS_H
#define AG_VERIFY_JOB_SUSPECTS_H

#include "base/buffer.h"

#include <attrgen/op.h>

typedef struct ag_suspects {
  const ag_op *op; // the latest with an error; the rest is about it
  bool is_whole;   // an error was not about any particular name
  AG_VECTOR(ag_str) names;
} ag_suspects;

// Adds `names` of `op`, or with none the whole op. False when memory ran out.
bool ag_suspects_add(ag_suspects *suspects, const ag_allocator *allocator, const ag_op *op,
                     ag_str names);

// Whether one of `names` of `op` is suspect. A check that gives none may read anything.
bool ag_suspects_include(const ag_suspects *suspects, const ag_op *op, const char *names);

#endif
