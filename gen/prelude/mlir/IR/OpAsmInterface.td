// Hooks into MLIR's printer.
#ifndef ATTRGEN_MLIR_IR_OP_ASM_INTERFACE_TD
#define ATTRGEN_MLIR_IR_OP_ASM_INTERFACE_TD

include "mlir/IR/OpBase.td"

def OpAsmOpInterface : Prelude_OpInterface<"OpAsmOpInterface">;
def OpAsmAttrInterface : Prelude_AttrInterface<"OpAsmAttrInterface">;
def OpAsmTypeInterface : Prelude_TypeInterface<"OpAsmTypeInterface">;
class ResourceHandleParameter<string handleType, string desc = "">
    : AttrOrTypeParameter<handleType, desc>;

#endif
