// The inline functions that set an op's attributes.
#ifndef EMIT_C_API_SETTERS_H
#define EMIT_C_API_SETTERS_H

#include "emit/c/api/conversion.h"

// Like conversion_of, but a unit property whose default is true counts as a bool: leaving it out
// cannot make it false.
conversion setters_conversion(emitter *unit, const api_names *api,
                              const model_attribute *attribute);

// The type of a pointer to constant values of `type`. Both are spelt so that a name can follow.
const char *setters_pointer_to(emitter *unit, const char *type);

void setters_of_op(emitter *unit, const api_names *api, const model_op *op);

#endif
