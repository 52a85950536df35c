// The inline functions that read an op's attributes, operands, results, regions and successors.
#ifndef EMIT_C_API_ACCESSORS_H
#define EMIT_C_API_ACCESSORS_H

#include "emit/c/api/api.h"

void accessors_of_attributes(emitter *unit, const api_names *api, const model_op *op);
void accessors_of_parameters(emitter *unit, const api_names *api, const model_def *def);
void accessors_of_groups(emitter *unit, const api_names *api, const model_op *op);

#endif
