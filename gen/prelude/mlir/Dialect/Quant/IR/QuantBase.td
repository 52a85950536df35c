// Constraints on quantized types.
#ifndef ATTRGEN_MLIR_DIALECT_QUANT_IR_QUANT_BASE_TD
#define ATTRGEN_MLIR_DIALECT_QUANT_IR_QUANT_BASE_TD

include "mlir/IR/OpBase.td"

def Quant_Dialect : Dialect {
  let name = "quant";
  let cppNamespace = "::mlir::quant";
}

def quant_QuantizedType : Type<Prelude_Is<"quant::QuantizedType">, "quantized type">;
def quant_IntegerOrQuantizedType
    : AnyTypeOf<[AnySignlessInteger, quant_QuantizedType], "signless integer or quantized type">;
def quant_ScalarType : AnyTypeOf<[AnySignlessInteger, AnyFloat, quant_QuantizedType],
                                 "signless integer, float, or quantized scalar">;

class quant_ScalarOrTensorOf<Type etype>
    : AnyTypeOf<[etype, TensorOf<[etype]>], "scalar or tensor of " # etype.summary>;
def quant_FloatScalarOrTensor : quant_ScalarOrTensorOf<AnyFloat>;
def quant_IntegerScalarOrTensor : quant_ScalarOrTensorOf<AnySignlessInteger>;
def quant_QuantizedScalarOrTensor : quant_ScalarOrTensorOf<quant_QuantizedType>;
def quant_IntegerOrQuantizedScalarOrTensor : quant_ScalarOrTensorOf<quant_IntegerOrQuantizedType>;

// The op's $input has the type `from`, and its $result the type `to`.
class Prelude_Converts<Type from, Type to = from>
    : And<[TypeIsPred<"input", from>, TypeIsPred<"result", to>]>;
def quant_SameScalarOrTensorShape : PredOpTrait<
    "input and result are both scalars or both tensors with matching shape",
    Or<[Prelude_Converts<quant_ScalarType>, Prelude_Converts<AnyUnrankedTensor>,
        And<[Prelude_Converts<AnyRankedTensor>, AllShapesMatch<["input", "result"]>.predicate]>]>>;
def quant_IntegerAndQuantizedCombination : PredOpTrait<
    "input must be integer and result must be quantized, or vice versa",
    Or<[Prelude_Converts<quant_QuantizedScalarOrTensor, quant_IntegerScalarOrTensor>,
        Prelude_Converts<quant_IntegerScalarOrTensor, quant_QuantizedScalarOrTensor>]>>;

#endif
