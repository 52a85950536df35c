// Ops that pass control to blocks or regions.
#ifndef ATTRGEN_MLIR_INTERFACES_CONTROL_FLOW_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_CONTROL_FLOW_INTERFACES_TD

include "mlir/IR/OpBase.td"

def BranchOpInterface : Prelude_OpInterface<"BranchOpInterface">;
def RegionBranchOpInterface : Prelude_OpInterface<"RegionBranchOpInterface">;
def RegionBranchTerminatorOpInterface : Prelude_OpInterface<"RegionBranchTerminatorOpInterface">;
def SelectLikeOpInterface : Prelude_OpInterface<"SelectLikeOpInterface">;
def WeightedBranchOpInterface : Prelude_OpInterface<"WeightedBranchOpInterface">;
def WeightedRegionBranchOpInterface : Prelude_OpInterface<"WeightedRegionBranchOpInterface">;
def ReturnLike : TraitList<[RegionBranchTerminatorOpInterface, NativeOpTrait<"ReturnLike">]>;

#endif
