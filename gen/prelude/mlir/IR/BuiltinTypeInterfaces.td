// The interfaces of builtin types.
#ifndef ATTRGEN_MLIR_IR_BUILTIN_TYPE_INTERFACES_TD
#define ATTRGEN_MLIR_IR_BUILTIN_TYPE_INTERFACES_TD

include "mlir/IR/OpBase.td"

def VectorElementTypeInterface : Prelude_TypeInterface<"VectorElementTypeInterface">;
def FloatTypeInterface : Prelude_TypeInterface<"FloatType", [VectorElementTypeInterface]>;
def MemRefElementTypeInterface : Prelude_TypeInterface<"MemRefElementTypeInterface">;
def PtrLikeTypeInterface : Prelude_TypeInterface<"PtrLikeTypeInterface">;
def ShapedTypeInterface : Prelude_TypeInterface<"ShapedType">;

#endif
