// Ops whose regions are graphs.
#ifndef ATTRGEN_MLIR_IR_REGION_KIND_INTERFACE_TD
#define ATTRGEN_MLIR_IR_REGION_KIND_INTERFACE_TD

include "mlir/IR/OpBase.td"

def RegionKindInterface : Prelude_OpInterface<"RegionKindInterface">;
def HasOnlyGraphRegion : NativeOpTrait<"HasOnlyGraphRegion">;
def GraphRegionNoTerminator
    : TraitList<[NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion]>;

#endif
