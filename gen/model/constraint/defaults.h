// Default values: evaluated from their C++, and held to their own constraint.
#ifndef MODEL_CONSTRAINT_DEFAULTS_H
#define MODEL_CONSTRAINT_DEFAULTS_H

#include "model/builder.h"

// The default that `record`, an attribute constraint or a property, gives `use`. `constraint` was
// made from `record`. A default that it rejects is reported.
model_default model_read_default(model_builder *builder, const td_record *record,
                                 const model_constraint *constraint, const model_use *use);

#endif
