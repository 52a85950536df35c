// Ops that can be checked as they run.
#ifndef ATTRGEN_MLIR_INTERFACES_RUNTIME_VERIFIABLE_OP_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_RUNTIME_VERIFIABLE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def RuntimeVerifiableOpInterface : Prelude_OpInterface<"RuntimeVerifiableOpInterface">;

#endif
