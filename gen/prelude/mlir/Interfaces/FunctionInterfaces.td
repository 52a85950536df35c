// Ops that are functions.
#ifndef ATTRGEN_MLIR_INTERFACES_FUNCTION_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_FUNCTION_INTERFACES_TD

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"

def FunctionOpInterface
    : Prelude_OpInterface<"FunctionOpInterface", [Symbol, CallableOpInterface]>;

#endif
