// Ops that have derived attributes.
#ifndef ATTRGEN_MLIR_INTERFACES_DERIVED_ATTRIBUTE_OP_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_DERIVED_ATTRIBUTE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def DerivedAttributeOpInterface : Prelude_OpInterface<"DerivedAttributeOpInterface">;

#endif
