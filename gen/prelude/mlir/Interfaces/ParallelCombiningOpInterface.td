// Ops that gather the results of parallel iterations.
#ifndef ATTRGEN_MLIR_INTERFACES_PARALLEL_COMBINING_OP_INTERFACE_TD
#define ATTRGEN_MLIR_INTERFACES_PARALLEL_COMBINING_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def InParallelOpInterface : Prelude_OpInterface<"InParallelOpInterface">;
def ParallelCombiningOpInterface : Prelude_OpInterface<"ParallelCombiningOpInterface">;

#endif
