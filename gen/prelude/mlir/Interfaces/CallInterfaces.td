// Ops that call or can be called.
#ifndef ATTRGEN_MLIR_INTERFACES_CALL_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_CALL_INTERFACES_TD

include "mlir/IR/OpBase.td"

def ArgAndResultAttrsOpInterface : Prelude_OpInterface<"ArgAndResultAttrsOpInterface">;
def CallOpInterface : Prelude_OpInterface<"CallOpInterface", [ArgAndResultAttrsOpInterface]>;
def CallableOpInterface
    : Prelude_OpInterface<"CallableOpInterface", [ArgAndResultAttrsOpInterface]>;

#endif
