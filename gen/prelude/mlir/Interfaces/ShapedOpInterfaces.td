// Ops that read one dimension of a shape.
#ifndef ATTRGEN_MLIR_INTERFACES_SHAPED_OP_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_SHAPED_OP_INTERFACES_TD

include "mlir/IR/OpBase.td"

def ShapedDimOpInterface : Prelude_OpInterface<"ShapedDimOpInterface">;

#endif
