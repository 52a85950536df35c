// Hand-written verifiers: those that a BindVerifier supplies in C, and those that stay C++.
#ifndef MODEL_VERIFIER_H
#define MODEL_VERIFIER_H

#include "model/builder.h"

// Reads each BindVerifier, and reports those that name nothing. The ops need only their names.
void model_read_verifiers(model_builder *builder);

// The C function that verifies "d.op", "#d.attribute" or "!d.type", or NULL.
const char *model_verifier_of(model_builder *builder, ag_str name);

// What the function for such a name is, by its first character.
model_role model_verifier_role(ag_str name);

// Counts the verifier that the bit `field` of `record` declares, if it is set.
void model_account_verifier(model_builder *builder, const td_record *record, const char *field,
                            ag_str owner, bool is_bound);

#endif
