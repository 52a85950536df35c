// The predicate IR as C statements and whole functions.
#ifndef EMIT_C_PREDICATE_STATEMENT_H
#define EMIT_C_PREDICATE_STATEMENT_H

#include "emit/c/predicate/function.h"

// Declares the variable of a PRED_LET, or opens the loop of a PRED_ALL or PRED_ALL_PIECES, and
// binds the variable. The caller writes the body, and then calls statement_leave.
void statement_enter(function *code, const pred *binder);
void statement_leave(function *code, const pred *binder);

// Writes statements that return the value of `node`.
void statement_return(function *code, const pred *node);

#endif
