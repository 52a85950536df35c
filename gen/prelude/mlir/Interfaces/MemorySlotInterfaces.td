// Memory that can be split up, or turned into values.
#ifndef ATTRGEN_MLIR_INTERFACES_MEMORY_SLOT_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_MEMORY_SLOT_INTERFACES_TD

include "mlir/IR/OpBase.td"

def PromotableAllocationOpInterface : Prelude_OpInterface<"PromotableAllocationOpInterface">;
def PromotableMemOpInterface : Prelude_OpInterface<"PromotableMemOpInterface">;
def PromotableOpInterface : Prelude_OpInterface<"PromotableOpInterface">;
def DestructurableAllocationOpInterface
    : Prelude_OpInterface<"DestructurableAllocationOpInterface">;
def DestructurableAccessorOpInterface : Prelude_OpInterface<"DestructurableAccessorOpInterface">;
def SafeMemorySlotAccessOpInterface : Prelude_OpInterface<"SafeMemorySlotAccessOpInterface">;
def DestructurableTypeInterface : Prelude_TypeInterface<"DestructurableTypeInterface">;

#endif
