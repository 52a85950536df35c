// The predicate IR as C expressions. What C cannot say in an expression, and what several
// predicates share, becomes a call of a function that is written on the way.
//
// A node's free variables must be bound in the function, which must take the run if the node needs
// it. It must hold no unknown. A node with a focus needs the fault.
#ifndef EMIT_C_PREDICATE_EXPRESSION_H
#define EMIT_C_PREDICATE_EXPRESSION_H

#include "emit/c/predicate/function.h"

// Text that can stand as an argument, a condition or the right side of an assignment.
const char *expression_of(function *code, const pred *node, bool negated);

// Whether that would call a function for `node` itself, however simple the place.
bool expression_is_call(function *code, const pred *node);

// Like expression_of, but spells out `node` itself, which must not be a binder. It may first write
// a declaration.
const char *expression_in_place(function *code, const pred *node, bool negated);

// The binding by which `node` is `value`, under `name`.
function_binding expression_binding(function *code, const pred *node, const pred *value,
                                    const char *name);

// A junction of more operands is written as statements, which compilers take in any number.
enum { EXPRESSION_MOST_OPERANDS = 64 };

#endif
