// The classes of attrgen/graphs.td, as the signature that the graph reader takes.
#ifndef MODEL_OP_GRAPH_OP_H
#define MODEL_OP_GRAPH_OP_H

#include "model/builder.h"

// Sets the op's `graph_signature` and `counts_inputs` if it is a GraphOp. All else of it has been
// read.
void model_read_graph_op(model_builder *builder, const td_record *record, model_op *op);

#endif
