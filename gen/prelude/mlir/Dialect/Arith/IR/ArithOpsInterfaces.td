// Ops that have the flags of the arith dialect.
#ifndef ATTRGEN_MLIR_DIALECT_ARITH_IR_ARITH_OPS_INTERFACES_TD
#define ATTRGEN_MLIR_DIALECT_ARITH_IR_ARITH_OPS_INTERFACES_TD

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::arith" in {
  def ArithFastMathInterface : OpInterface<"ArithFastMathInterface">;
  def ArithIntegerOverflowFlagsInterface : OpInterface<"ArithIntegerOverflowFlagsInterface">;
  def ArithRoundingModeInterface : OpInterface<"ArithRoundingModeInterface">;
}

#endif
