// The C++ classes of ops, which is how traits such as HasParent refer to them.
#ifndef MODEL_OP_OP_CLASS_H
#define MODEL_OP_OP_CLASS_H

#include "model/builder.h"

// The name in the IR of the op that the trait `use` calls `cpp_class`. If there is none it returns
// NULL, and warns unless the model is partial.
const ag_str *model_find_op_class(model_builder *builder, ag_str cpp_class, const model_use *use);

#endif
