// Ops on tensors that can become ops on buffers.
#ifndef ATTRGEN_MLIR_DIALECT_BUFFERIZATION_IR_BUFFERIZABLE_OP_INTERFACE_TD
#define ATTRGEN_MLIR_DIALECT_BUFFERIZATION_IR_BUFFERIZABLE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::bufferization" in
def BufferizableOpInterface : OpInterface<"BufferizableOpInterface">;

#endif
