// The table of relations.
#ifndef EMIT_C_PREDICATE_RELATION_H
#define EMIT_C_PREDICATE_RELATION_H

#include "emit/c/unit/emitter.h"

// The enumerator of the row of a PRED_RELATION, which is added if it is new.
const char *relation_row(emitter *unit, const pred *relation);

#endif
