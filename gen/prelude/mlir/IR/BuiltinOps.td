// The two builtin ops.
#ifndef ATTRGEN_MLIR_IR_BUILTIN_OPS_TD
#define ATTRGEN_MLIR_IR_BUILTIN_OPS_TD

include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/DataLayoutInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Builtin_Op<string mnemonic, list<Trait> traits = []> : Op<Builtin_Dialect, mnemonic, traits> {
  let hasVerifier = true;
}

def ModuleOp : Builtin_Op<"module", [AffineScope, IsolatedFromAbove, NoRegionArguments, SymbolTable,
                                     Symbol, OpAsmOpInterface, GraphRegionNoTerminator]> {
  let arguments = (ins OptionalAttr<SymbolNameAttr>:$sym_name,
                       OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region SizedRegion<1>:$bodyRegion);
}
def UnrealizedConversionCastOp : Builtin_Op<"unrealized_conversion_cast", [Pure]>,
    Arguments<(ins Variadic<AnyType>:$inputs)>, Results<(outs Variadic<AnyType>:$outputs)>;

#endif
