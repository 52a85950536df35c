// What the model adds to the defs that predicates know: defaults, constraints and their account.
#ifndef MODEL_DEF_DEF_H
#define MODEL_DEF_DEF_H

#include "model/builder.h"

void model_add_defs(model_builder *builder);

// Lists what is not checked of them. That is never an error, so it comes after all that can be one.
void model_account_defs(model_builder *builder);

#endif
