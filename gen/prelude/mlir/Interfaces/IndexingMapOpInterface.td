// Ops that index their operands by affine maps.
#ifndef ATTRGEN_MLIR_INTERFACES_INDEXING_MAP_OP_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_INDEXING_MAP_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def IndexingMapOpInterface : Prelude_OpInterface<"IndexingMapOpInterface">;

#endif
