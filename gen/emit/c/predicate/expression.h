// The predicate IR as C expressions. What C cannot say in an expression, and what several
// predicates share, becomes a call of a function that is written on the way.
//
// A node's free variables must be bound in the function, which must take the run if the node needs
// it. It must hold no unknown. A focus stands for its body.
#ifndef EMIT_C_PREDICATE_EXPRESSION_H
#define EMIT_C_PREDICATE_EXPRESSION_H

#include "emit/c/predicate/function.h"

// Text that can stand as an argument, a condition or the right side of an assignment.
const char *expression_of(function *code, const pred *node);
const char *expression_of_negation(function *code, const pred *condition);

// Whether those two would call a function for `node` itself, however simple the place.
bool expression_is_call(function *code, const pred *node);

// Like expression_of, but spells out `node` itself, which must not be a binder.
const char *expression_in_place(function *code, const pred *node);

// A junction of more operands is written as statements, which compilers take in any number.
enum { EXPRESSION_MOST_OPERANDS = 64 };

#endif
