// Ops that have an alignment.
#ifndef ATTRGEN_MLIR_INTERFACES_ALIGNMENT_ATTR_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_ALIGNMENT_ATTR_INTERFACE_TD

include "mlir/IR/OpBase.td"

def AlignmentAttrOpInterface : Prelude_OpInterface<"AlignmentAttrOpInterface">;

#endif
