// Ops that allocate a buffer.
#ifndef ATTRGEN_MLIR_DIALECT_BUFFERIZATION_IR_ALLOCATION_OP_INTERFACE_TD
#define ATTRGEN_MLIR_DIALECT_BUFFERIZATION_IR_ALLOCATION_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::bufferization" in
def AllocationOpInterface : OpInterface<"AllocationOpInterface">;

#endif
