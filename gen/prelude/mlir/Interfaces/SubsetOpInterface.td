// Ops that read or write part of a tensor.
#ifndef ATTRGEN_MLIR_INTERFACES_SUBSET_OP_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_SUBSET_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def SubsetOpInterface : Prelude_OpInterface<"SubsetOpInterface">;
def SubsetExtractionOpInterface
    : Prelude_OpInterface<"SubsetExtractionOpInterface", [SubsetOpInterface]>;
def SubsetInsertionOpInterface
    : Prelude_OpInterface<"SubsetInsertionOpInterface", [SubsetOpInterface]>;

#endif
