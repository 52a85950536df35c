// Ops that repeat a region.
#ifndef ATTRGEN_MLIR_INTERFACES_LOOP_LIKE_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_LOOP_LIKE_INTERFACE_TD

include "mlir/IR/OpBase.td"

def LoopLikeOpInterface : Prelude_OpInterface<"LoopLikeOpInterface">;
def HasParallelRegion : NativeOpTrait<"HasParallelRegion">;

#endif
