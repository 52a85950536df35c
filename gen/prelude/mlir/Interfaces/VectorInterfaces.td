// Ops on vectors.
#ifndef ATTRGEN_MLIR_INTERFACES_VECTOR_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_VECTOR_INTERFACES_TD

include "mlir/IR/OpBase.td"

def VectorTransferOpInterface : Prelude_OpInterface<"VectorTransferOpInterface">;
def VectorUnrollOpInterface : Prelude_OpInterface<"VectorUnrollOpInterface">;

#endif
