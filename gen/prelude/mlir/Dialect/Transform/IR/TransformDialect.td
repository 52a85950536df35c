// The transform dialect, to which other projects add ops.
#ifndef ATTRGEN_MLIR_DIALECT_TRANSFORM_IR_TRANSFORM_DIALECT_TD
#define ATTRGEN_MLIR_DIALECT_TRANSFORM_IR_TRANSFORM_DIALECT_TD

include "mlir/IR/OpBase.td"

def Transform_Dialect : Dialect {
  let name = "transform";
  let cppNamespace = "::mlir::transform";
}

class TransformDialectOp<string mnemonic, list<Trait> traits = []>
    : Op<Transform_Dialect, mnemonic, traits>;

let cppNamespace = "::mlir::transform" in
def PossibleTopLevelTransformOpTrait : NativeOpTrait<"PossibleTopLevelTransformOpTrait">;

#endif
