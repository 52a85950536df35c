// Ops that can bound their indices and dimensions.
#ifndef ATTRGEN_MLIR_INTERFACES_VALUE_BOUNDS_OP_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_VALUE_BOUNDS_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def ValueBoundsOpInterface : Prelude_OpInterface<"ValueBoundsOpInterface">;

#endif
