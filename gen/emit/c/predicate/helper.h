// The functions and table rows that expressions refer to. Each call writes its definition unless
// that exists, and returns its name.
#ifndef EMIT_C_PREDICATE_HELPER_H
#define EMIT_C_PREDICATE_HELPER_H

#include "emit/c/unit/emitter.h"

// Notes one use of a predicate, which may be NULL. What several noted predicates hold is written
// once, so note them all before writing any.
void helper_note_use(emitter *unit, const pred *node);

// A function that returns the value of `node`. It takes the run if the node needs it, and then the
// node's free variables.
const char *helper_for_node(emitter *unit, const pred *node);

// An ag_condition; "NULL" if the condition always holds.
const char *helper_for_condition(emitter *unit, const pred *condition);

// A function that says whether an attribute or a type is of one of the named kinds.
const char *helper_for_kinds(emitter *unit, pred_sort sort, const text_list *kinds);

// A row of the table of constraints that holds `test`, a condition on one attribute.
const char *helper_for_remembering(emitter *unit, const pred *test);

// A row of the table of relations.
const char *helper_for_relation(emitter *unit, const pred *relation);

#endif
