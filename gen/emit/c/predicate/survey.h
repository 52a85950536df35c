// Looks over all predicates before any is written, to find the tests that several of them share.
#ifndef EMIT_C_PREDICATE_SURVEY_H
#define EMIT_C_PREDICATE_SURVEY_H

#include "emit/c/unit/emitter.h"

// Counts one use of each constraint's or rule's test, which may be NULL. A test that starts with
// all of a def's is regrouped, so that it can call that.
void survey_entries(emitter *unit, entry_point *entries, size_t count);

// The node whose function computes `node`. A test of one bound variable is the same function as
// that test of the subject, and so is a part of a check in CEL that has one variable of each sort.
// A test without notes can call one that takes them.
const pred *survey_callee(emitter *unit, const pred *node);

// Whether `node` has so many uses that it deserves a function.
bool survey_is_shared(emitter *unit, const pred *node);

// The entry point after which the function of `node` is named, or NULL.
const entry_point *survey_namesake(emitter *unit, const pred *node);

enum {
  SURVEY_IS_COSTLY = 1 << 0,    // it loops or reads a string
  SURVEY_READS_ATTRS = 1 << 1,  // it names an attribute of an op
  SURVEY_READS_VALUES = 1 << 2, // it looks at an operand or a result, or counts results
};

// What `node` does, apart from its notes.
unsigned survey_habits(emitter *unit, const pred *node);

#endif
