// What --builders adds for an op: its setters, a struct of its fields, a function that makes the op
// from that struct, and one that reads its attributes into it.
#ifndef EMIT_C_API_BUILDERS_H
#define EMIT_C_API_BUILDERS_H

#include "emit/c/api/api.h"

void builders_of_op(emitter *unit, const api_names *api, const model_op *op);

#endif
