// Gives a name to each value that a function would otherwise compute more than once.
#ifndef EMIT_C_PREDICATE_LOCALS_H
#define EMIT_C_PREDICATE_LOCALS_H

#include "emit/c/predicate/function.h"

// The values that `nodes[0]` computes whenever it has the value `expected`, and that it or a later
// node computes again or in a loop. Each comes after those that it is made of. None has a name yet.
pred_list locals_find(function *code, const pred *const *nodes, size_t count, bool expected);

// The same for a PRED_LET, but only those that its value is made of. The body declares the others.
pred_list locals_find_before(function *code, const pred *let);

// The same for the parts of one value.
pred_list locals_find_parts(function *code, const pred *value);

// Whether `value` is a loop or a declaration that gives a datum, and can be written here as
// statements.
bool locals_can_spell(function *code, const pred *value);

// A new name for a variable that holds `value`.
const char *locals_name(function *code, const pred *value);

#endif
