// Ops that give a view of a buffer.
#ifndef ATTRGEN_MLIR_INTERFACES_VIEW_LIKE_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_VIEW_LIKE_INTERFACE_TD

include "mlir/IR/OpBase.td"

def OffsetSizeAndStrideOpInterface : Prelude_OpInterface<"OffsetSizeAndStrideOpInterface">;
def ViewLikeOpInterface : Prelude_OpInterface<"ViewLikeOpInterface">;
def DistinctObjectsTrait : NativeOpTrait<"DistinctObjectsTrait">;

#endif
