// The public predicates of named constraints.
#ifndef EMIT_C_API_PREDICATES_H
#define EMIT_C_API_PREDICATES_H

#include "emit/c/api/api.h"

// The comment above a constraint's test or its public predicate.
ag_str predicates_comment(emitter *unit, const model_constraint *constraint);

// Their prototypes.
void predicates_declare(emitter *unit, const api_names *api);

// `test` is the function that does the work, or NULL if the constraint always holds. It is passed
// the subject and `more_arguments`, which is empty or starts with a comma.
void predicates_define(emitter *unit, const api_names *api, const model_constraint *constraint,
                       const char *test, const char *more_arguments);

#endif
