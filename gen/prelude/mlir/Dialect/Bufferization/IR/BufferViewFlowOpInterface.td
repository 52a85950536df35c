// Ops whose buffers may alias.
#ifndef ATTRGEN_MLIR_DIALECT_BUFFERIZATION_IR_BUFFER_VIEW_FLOW_OP_INTERFACE_TD
#define ATTRGEN_MLIR_DIALECT_BUFFERIZATION_IR_BUFFER_VIEW_FLOW_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::bufferization" in
def BufferViewFlowOpInterface : OpInterface<"BufferViewFlowOpInterface">;

#endif
