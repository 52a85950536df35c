// Ops that convert a value to another type.
#ifndef ATTRGEN_MLIR_INTERFACES_CAST_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_CAST_INTERFACES_TD

include "mlir/IR/OpBase.td"

def CastOpInterface : Prelude_OpInterface<"CastOpInterface">;

#endif
