// Writes the cold functions that fill an ag_fault once a constraint or a rule has failed.
#ifndef EMIT_C_PREDICATE_EXPLAIN_H
#define EMIT_C_PREDICATE_EXPLAIN_H

#include "emit/c/unit/emitter.h"

// Each returns the name of a function for the `explain` field of its table, or NULL if there is
// nothing to find out.
const char *explain_constraint(emitter *unit, const model_constraint *constraint);
const char *explain_rule(emitter *unit, const model_rule *rule);

#endif
