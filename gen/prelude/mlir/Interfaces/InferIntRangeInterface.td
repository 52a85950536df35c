// Ops that can bound their integer results.
#ifndef ATTRGEN_MLIR_INTERFACES_INFER_INT_RANGE_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_INFER_INT_RANGE_INTERFACE_TD

include "mlir/IR/OpBase.td"

def InferIntRangeInterface : Prelude_OpInterface<"InferIntRangeInterface">;

#endif
