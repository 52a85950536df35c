// From constraint records to the model's constraints, each translated and stored once.
#ifndef MODEL_CONSTRAINT_CONSTRAINT_H
#define MODEL_CONSTRAINT_CONSTRAINT_H

#include "model/unchecked.h"

// The constraint that `record` puts on `use`, which is also counted and has its gaps dealt with.
const model_constraint *model_constrain(model_builder *builder, const td_record *record,
                                        model_subject subject, const model_use *use);

// The same for one of several conditions on an op that make up `use`. What it leaves out is added
// to `whole`, for the caller to account for.
const model_constraint *model_constrain_in_part(model_builder *builder, const td_record *record,
                                                pred_parameters parameters, const model_use *use,
                                                model_remainder *whole);

// The constraint whose predicate is `translated`, on a parameter. The caller deals with its gaps.
const model_constraint *model_constrain_parameter(model_builder *builder, const pred *translated,
                                                  model_subject subject, ag_str summary,
                                                  const model_use *use);

// Adds the attribute and type constraints that the user's files name. Ops come after this, so that
// they find these.
void model_add_named_constraints(model_builder *builder);

// Deals with the gaps of named constraints that no op or rule has met. Ops and rules come first.
void model_account_named_constraints(model_builder *builder);

#endif
