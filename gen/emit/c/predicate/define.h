// Whole functions for nodes of the predicate IR. Each is written once, when it is first asked for.
#ifndef EMIT_C_PREDICATE_DEFINE_H
#define EMIT_C_PREDICATE_DEFINE_H

#include "emit/c/predicate/function.h"

// The name of a function that a table can point to. It takes the run, the op, the subject and the
// fault if `entry->takes_op`. Otherwise it takes the subject, and the fault if the test has notes.
const char *define_entry(emitter *unit, const entry_point *entry);

// The name of an ag_condition; "NULL" if the condition always holds.
const char *define_condition(emitter *unit, const pred *condition);

// A call of the function that computes `node`.
const char *define_call(function *caller, const pred *node);

// A call of the function that computes the body of a PRED_BUDGET.
const char *define_body_call(function *caller, const pred *budget);

// A call of the function that applies `test`, which is about a subject, to the text `argument`.
const char *define_call_on(function *caller, const pred *test, const char *argument);

// A call that has the run remember the verdict of `node`, a test of one attribute.
const char *define_remembered_call(function *caller, const pred *node);

// The field of an ag_constraint that points to the function `name` of `entry`, with its flags.
void define_test_fields(emitter *unit, text_list *fields, const entry_point *entry,
                        const char *name);

#endif
