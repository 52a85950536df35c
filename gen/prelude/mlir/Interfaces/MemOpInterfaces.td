// Ops that cast between memory spaces, or absorb such casts.
#ifndef ATTRGEN_MLIR_INTERFACES_MEM_OP_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_MEM_OP_INTERFACES_TD

include "mlir/IR/OpBase.td"

def MemorySpaceCastConsumerOpInterface : Prelude_OpInterface<"MemorySpaceCastConsumerOpInterface">;
def MemorySpaceCastOpInterface : Prelude_OpInterface<"MemorySpaceCastOpInterface">;

#endif
