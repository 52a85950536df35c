// From a parameter's C++ type to the way in which its text is read.
#ifndef PREDICATE_DIALECT_PARAMETER_H
#define PREDICATE_DIALECT_PARAMETER_H

#include "predicate/dialect/def.h"
#include "predicate/translate/translator.h"

// Describes the parameter at `index` of the def's record, and the slot that a format has for it.
void pred_describe_parameter(pred_translator *translator, format_supplies *supplies,
                             const pred_def *def, size_t index, pred_parameter *parameter,
                             format_slot *slot);

// Fills in how a value of the parameter's `cpp_type` is written. False if text cannot hold one.
bool pred_describe_type(struct pred_translator *self, ag_str cpp_namespace,
                        pred_parameter *parameter);

// Its ParameterFormat, by the name of its def, of one of its classes, or of its C++ type; or NULL.
const td_record *pred_supply_of(format_supplies *supplies, const pred_parameter *parameter);

#endif
