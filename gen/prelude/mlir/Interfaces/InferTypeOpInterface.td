// Ops whose result types follow from their operands.
#ifndef ATTRGEN_MLIR_INTERFACES_INFER_TYPE_OP_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_INFER_TYPE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def InferTypeOpInterface : Prelude_OpInterface<"InferTypeOpInterface">;
def InferShapedTypeOpInterface : Prelude_OpInterface<"InferShapedTypeOpInterface">;
def ReifyRankedShapedTypeOpInterface : Prelude_OpInterface<"ReifyRankedShapedTypeOpInterface">;

def SameOperandsAndResultRank : NativeOpTrait<"SameOperandsAndResultRank">;
def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;

// The variants differ only in the C++ that MLIR generates for them.
foreach name = ["InferTypeOpAdaptor", "InferTypeOpAdaptorWithIsCompatible"] in
  def "" # name : TraitList<[InferTypeOpInterface, NativeOpTrait<"InferTypeOpAdaptor">]>;
foreach variant = ["", "WithReify"] in {
  def "InferShapedTypeOpAdaptor" # variant
      : TraitList<[InferShapedTypeOpInterface, NativeOpTrait<"InferShapedTypeOpAdaptor">]>;
  foreach name = ["InferTensorType", "InferTensorTypeAdaptor"] in
    def "" # name # variant : TraitList<[
        InferTypeOpInterface, InferShapedTypeOpInterface, NativeOpTrait<"InferTensorType">]>;
}

#endif
