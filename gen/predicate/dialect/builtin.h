// The terms for the builders and the members of MLIR's builtin types.
#ifndef PREDICATE_DIALECT_BUILTIN_H
#define PREDICATE_DIALECT_BUILTIN_H

#include "predicate/dialect/term.h"

// A member's object is the first. Contexts and builders are left out.
typedef struct {
  const pred_term *items[AG_MAX_TERM_OPERANDS];
  size_t count;
} pred_term_arguments;

// `Class::get(given)`, where `stem` is the name of the class without "Type". NULL if there is no
// such builder.
const pred_term *pred_build_builtin(ag_arena *arena, ag_str stem, const pred_term_arguments *given);

// A call of the member `name`. NULL if there is no such member.
const pred_term *pred_builtin_member(ag_arena *arena, ag_str name,
                                     const pred_term_arguments *given);

#endif
