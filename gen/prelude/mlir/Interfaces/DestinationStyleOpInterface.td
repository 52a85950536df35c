// Ops that take their results' storage as operands.
#ifndef ATTRGEN_MLIR_INTERFACES_DESTINATION_STYLE_OP_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_DESTINATION_STYLE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def DestinationStyleOpInterface : Prelude_OpInterface<"DestinationStyleOpInterface">;

#endif
