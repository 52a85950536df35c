// Ops that access memory through an affine map.
#ifndef ATTRGEN_MLIR_DIALECT_AFFINE_IR_AFFINE_MEMORY_OP_INTERFACES_TD
#define ATTRGEN_MLIR_DIALECT_AFFINE_IR_AFFINE_MEMORY_OP_INTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::affine" in {
  def AffineMapAccessInterface : OpInterface<"AffineMapAccessInterface">;
  def AffineReadOpInterface : OpInterface<"AffineReadOpInterface">;
  def AffineWriteOpInterface : OpInterface<"AffineWriteOpInterface">;
}

#endif
