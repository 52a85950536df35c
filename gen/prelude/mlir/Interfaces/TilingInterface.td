// Ops that can be cut into tiles.
#ifndef ATTRGEN_MLIR_INTERFACES_TILING_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_TILING_INTERFACE_TD

include "mlir/IR/OpBase.td"

def TilingInterface : Prelude_OpInterface<"TilingInterface">;
def PartialReductionOpInterface
    : Prelude_OpInterface<"PartialReductionOpInterface", [TilingInterface]>;

#endif
