// Ops that can bound their results' offsets, sizes and strides.
#ifndef ATTRGEN_MLIR_INTERFACES_INFER_STRIDED_METADATA_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_INFER_STRIDED_METADATA_INTERFACE_TD

include "mlir/IR/OpBase.td"

def InferStridedMetadataOpInterface : Prelude_OpInterface<"InferStridedMetadataOpInterface">;

#endif
