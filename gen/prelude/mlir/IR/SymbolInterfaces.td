// Ops that define, hold or use symbols.
#ifndef ATTRGEN_MLIR_IR_SYMBOL_INTERFACES_TD
#define ATTRGEN_MLIR_IR_SYMBOL_INTERFACES_TD

include "mlir/IR/OpBase.td"

def SymbolUserOpInterface : Prelude_OpInterface<"SymbolUserOpInterface">;
def Symbol : Prelude_OpInterface<"SymbolOpInterface">;
def SymbolUserAttrInterface : Prelude_AttrInterface<"SymbolUserAttrInterface">;
def SymbolTable : NativeOpTrait<"SymbolTable">;

#endif
