// The handles and parameters of the transform dialect.
#ifndef ATTRGEN_MLIR_DIALECT_TRANSFORM_IR_TRANSFORM_TYPES_TD
#define ATTRGEN_MLIR_DIALECT_TRANSFORM_IR_TRANSFORM_TYPES_TD

include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"

class Prelude_TransformType<string name, string keyword, TypeInterface kind>
    : TypeDef<Transform_Dialect, name, [DeclareTypeInterfaceMethods<kind>]> {
  let mnemonic = keyword;
  let assemblyFormat = "";
}

def Transform_AnyOpType : Prelude_TransformType<"AnyOp", "any_op", TransformHandleTypeInterface>;
def Transform_OperationType
    : Prelude_TransformType<"Operation", "op", TransformHandleTypeInterface> {
  let parameters = (ins StringRefParameter<>:$operation_name);
  let assemblyFormat = "`<` $operation_name `>`";
}
def Transform_AnyValue
    : Prelude_TransformType<"AnyValue", "any_value", TransformValueHandleTypeInterface>;

def Transform_AffineMapParamType
    : Prelude_TransformType<"AffineMapParam", "affine_map", TransformParamTypeInterface>;
def Transform_AnyParamType
    : Prelude_TransformType<"AnyParam", "any_param", TransformParamTypeInterface>;
def Transform_TypeParamType
    : Prelude_TransformType<"TypeParam", "type", TransformParamTypeInterface>;
def Transform_ParamType : Prelude_TransformType<"Param", "param", TransformParamTypeInterface> {
  let parameters = (ins "::mlir::Type":$type);
  let assemblyFormat = "`<` $type `>`";
  let genVerifyDecl = true;
}

class Transform_ConcreteOpType<string opname> : Type<
    And<[Transform_OperationType.predicate,
         Prelude_As<"transform::OperationType", "getOperationName() == \"" # opname # "\"">]>,
    "Transform IR handle to " # opname # " operations", Transform_OperationType.cppType>;
def TransformAnyHandle
    : AnyTypeOf<[Transform_AnyHandleType], "transform operation or value handle">;
def TransformAnyParamTypeOrAnyHandle
    : AnyTypeOf<[TransformHandleTypeInterface, TransformParamTypeInterface],
                "transform any param type or any handle type">;

#endif
