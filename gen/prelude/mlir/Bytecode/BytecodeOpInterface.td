// Ops that store their properties in bytecode.
#ifndef ATTRGEN_MLIR_BYTECODE_BYTECODE_OP_INTERFACE_TD
#define ATTRGEN_MLIR_BYTECODE_BYTECODE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def BytecodeOpInterface : Prelude_OpInterface<"BytecodeOpInterface">;

#endif
