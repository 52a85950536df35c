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
def InferTypeOpAdaptor : TraitList<[InferTypeOpInterface, NativeOpTrait<"InferTypeOpAdaptor">]>;
def InferTypeOpAdaptorWithIsCompatible : TraitList<InferTypeOpAdaptor.traits>;
def InferShapedTypeOpAdaptor
    : TraitList<[InferShapedTypeOpInterface, NativeOpTrait<"InferShapedTypeOpAdaptor">]>;
def InferShapedTypeOpAdaptorWithReify : TraitList<InferShapedTypeOpAdaptor.traits>;
def InferTensorType : TraitList<[
    InferTypeOpInterface, InferShapedTypeOpInterface, NativeOpTrait<"InferTensorType">]>;
def InferTensorTypeWithReify : TraitList<InferTensorType.traits>;
def InferTensorTypeAdaptor : TraitList<InferTensorType.traits>;
def InferTensorTypeAdaptorWithReify : TraitList<InferTensorType.traits>;

include "mlir/Weak/InferTypeOpInterface.td"

#endif
