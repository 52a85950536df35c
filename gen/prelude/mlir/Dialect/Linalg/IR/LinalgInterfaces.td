// The families of structured ops.
#ifndef ATTRGEN_MLIR_DIALECT_LINALG_IR_LINALG_INTERFACES_TD
#define ATTRGEN_MLIR_DIALECT_LINALG_IR_LINALG_INTERFACES_TD

include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/IndexingMapOpInterface.td"

let cppNamespace = "::mlir::linalg" in {
  def AggregatedOpInterface : OpInterface<"AggregatedOpInterface">;
  def LinalgContractionOpInterface : OpInterface<"ContractionOpInterface">;
  def LinalgConvolutionOpInterface : OpInterface<"ConvolutionOpInterface">;
  def LinalgFillOpInterface : OpInterface<"FillOpInterface">;
  def LinalgStructuredInterface
      : OpInterface<"LinalgOp", [DestinationStyleOpInterface, IndexingMapOpInterface]>;
}

#endif
