// From constraint records to the model's constraints, each translated and stored once.
#ifndef MODEL_CONSTRAINT_CONSTRAINT_H
#define MODEL_CONSTRAINT_CONSTRAINT_H

#include "model/builder.h"

// The constraint that `record` puts on `use`, which is also counted and has its gaps dealt with.
const model_constraint *model_constrain(model_builder *builder, const td_record *record,
                                        model_subject subject, const model_use *use);

// Adds the attribute and type constraints that the user's files name. Ops come after this, so that
// they find these.
void model_add_named_constraints(model_builder *builder);

// Deals with the gaps of named constraints that no op or rule has met. Ops and rules come first.
void model_account_named_constraints(model_builder *builder);

#endif
