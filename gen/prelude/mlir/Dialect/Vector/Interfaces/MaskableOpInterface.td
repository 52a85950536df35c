// Ops that can be masked.
#ifndef ATTRGEN_MLIR_DIALECT_VECTOR_INTERFACES_MASKABLE_OP_INTERFACE_TD
#define ATTRGEN_MLIR_DIALECT_VECTOR_INTERFACES_MASKABLE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::vector" in
def MaskableOpInterface : OpInterface<"MaskableOpInterface">;

#endif
