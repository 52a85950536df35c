// From Op records to the model's ops and dialects.
#ifndef MODEL_OP_OP_H
#define MODEL_OP_OP_H

#include "model/builder.h"

// Adds the ops of `records`, which derive from Op, and reports their mistakes.
void model_add_ops(model_builder *builder, td_record_list records);

#endif
