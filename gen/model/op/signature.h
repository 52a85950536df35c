// The four dags of an Op record: arguments, results, regions and successors.
#ifndef MODEL_OP_SIGNATURE_H
#define MODEL_OP_SIGNATURE_H

#include "model/builder.h"

// Fills in the attributes, properties and groups of `op`, which has its name, from `record`.
void model_read_signature(model_builder *builder, const td_record *record, model_op *op);

#endif
