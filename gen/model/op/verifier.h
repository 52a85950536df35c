// Hand-written verifiers: those that a BindVerifier supplies in C, and those that stay C++.
#ifndef MODEL_OP_VERIFIER_H
#define MODEL_OP_VERIFIER_H

#include "model/builder.h"

// Gives each op the function that a BindVerifier names for it. The ops need only their names.
void model_bind_verifiers(model_builder *builder);

// Counts the verifier that the bit `field` of `record` declares, if it is set.
void model_account_verifier(model_builder *builder, const td_record *record, const char *field,
                            ag_str owner, bool is_bound);

#endif
