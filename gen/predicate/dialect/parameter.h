// From a parameter's C++ type to the way in which its text is read.
#ifndef PREDICATE_DIALECT_PARAMETER_H
#define PREDICATE_DIALECT_PARAMETER_H

#include "predicate/dialect/def.h"
#include "predicate/translate/translator.h"

// Describes the parameter at `index` of the def's record, and the slot that a format has for it.
void pred_describe_parameter(pred_translator *translator, format_supplies *supplies,
                             const pred_def *def, size_t index, pred_parameter *parameter,
                             format_slot *slot);

#endif
