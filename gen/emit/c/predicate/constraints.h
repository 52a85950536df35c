// The functions that test constraints, their rows in the table, and their public predicates.
#ifndef EMIT_C_PREDICATE_CONSTRAINTS_H
#define EMIT_C_PREDICATE_CONSTRAINTS_H

#include "emit/c/api/api.h"
#include "emit/c/predicate/function.h"

// Writes the functions of each constraint that an op uses, and its public predicate if it has one,
// and fills in `unit->constraints`. `api` may be NULL.
void constraints_define(emitter *unit, const api_names *api);

// Ends a function that is the whole test of `constraint`, and names it so.
const char *constraints_end_test(function *code, const model_constraint *constraint);

// The prototypes of the public predicates.
void constraints_declare(emitter *unit, const api_names *api);

#endif
