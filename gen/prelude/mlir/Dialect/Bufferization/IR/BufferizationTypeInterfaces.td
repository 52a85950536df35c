// Types that act as tensors or as buffers.
#ifndef ATTRGEN_MLIR_DIALECT_BUFFERIZATION_IR_BUFFERIZATION_TYPE_INTERFACES_TD
#define ATTRGEN_MLIR_DIALECT_BUFFERIZATION_IR_BUFFERIZATION_TYPE_INTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::bufferization" in {
  def Bufferization_BufferLikeTypeInterface : TypeInterface<"BufferLikeType">;
  def Bufferization_TensorLikeTypeInterface : TypeInterface<"TensorLikeType">;
}

#endif
