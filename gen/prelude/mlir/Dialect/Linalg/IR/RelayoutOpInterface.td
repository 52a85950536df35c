// Ops that pack or unpack a tensor.
#ifndef ATTRGEN_MLIR_DIALECT_LINALG_IR_RELAYOUT_OP_INTERFACE_TD
#define ATTRGEN_MLIR_DIALECT_LINALG_IR_RELAYOUT_OP_INTERFACE_TD

include "mlir/Interfaces/DestinationStyleOpInterface.td"

let cppNamespace = "::mlir::linalg" in
def LinalgRelayoutOpInterface : OpInterface<"RelayoutOpInterface">;

#endif
