// Finding the string sets in predicates, and naming them.
#ifndef MODEL_CONSTRAINT_SETS_H
#define MODEL_CONSTRAINT_SETS_H

#include "model/builder.h"

// The set of which an attribute must be a case to pass the simplified `test`, or NULL. `record` is
// the constraint that `test` came from; if neither it nor one that it wraps names the set, `use`
// does.
const model_string_set *model_set_of(model_builder *builder, const td_record *record,
                                     const pred *test, const model_use *use);

// Adds each set of several strings that the simplified `test` compares an attribute with, however
// deep, unless the model has it.
void model_collect_sets(model_builder *builder, const pred *test, const model_use *use);

// Warns if `record` is one piece of C++, `written`, that compares a string with one case twice.
void model_check_repeats(model_builder *builder, const td_record *record, const pred *written,
                         const model_use *use);

#endif
