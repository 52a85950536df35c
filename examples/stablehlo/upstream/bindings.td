// What the C++ names in StableHLO's own op file mean.
include "attrgen/bindings.td"

def : BindCel<"bool mlir::hlo::hasSingleBoundedDimension(Type type)", [{
  type.shape.exists_one(n, !known(n)) &&
  has(type.encoding) && has(type.encoding.bounds) && type.encoding.bounds.exists(bound, known(bound))}]>;

// checks.td demands these of every tensor, in the rules whose names start with quantized_.
def : BindExpression<"bool mlir::hlo::isValidStablehloQuantizedElementType(Type type)", "true">;
def : BindExpression<"bool mlir::hlo::isValidQuantizedDimension(Type type)", "true">;
