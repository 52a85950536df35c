// The predicate IR as C statements.
#ifndef EMIT_C_PREDICATE_STATEMENT_H
#define EMIT_C_PREDICATE_STATEMENT_H

#include "emit/c/predicate/function.h"

// Writes the body of a function that returns the value of `node`.
void statement_return(function *code, const pred *node);

#endif
