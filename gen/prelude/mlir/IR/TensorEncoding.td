// Attributes that can be the encoding of a tensor.
#ifndef ATTRGEN_MLIR_IR_TENSOR_ENCODING_TD
#define ATTRGEN_MLIR_IR_TENSOR_ENCODING_TD

include "mlir/IR/OpBase.td"

def VerifiableTensorEncoding : Prelude_AttrInterface<"VerifiableTensorEncoding">;

#endif
