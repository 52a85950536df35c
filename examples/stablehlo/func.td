// The ops of MLIR's own dialects that a StableHLO program holds. attrgen has func's syntax built in.
include "attrgen/cel.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"

def Func : Dialect { let name = "func"; }

def FuncOp : Op<Func, "func", [FunctionOpInterface, IsolatedFromAbove,
    CelOpTrait<"it ends in a return", "size(body.blocks) != 1 || body.terminator.name.endsWith('.return')">]> {
  let arguments = (ins
    SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type, OptionalAttr<StrAttr>:$sym_visibility,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs, UnitAttr:$no_inline);
  let regions = (region AnyRegion:$body);
}

def CallOp : Op<Func, "call", [
    CelOpTrait<"@{callee} is a function", "op.lookup(callee).name == 'func.func'">,
    CelOpTrait<"@{callee} takes these operands", "operands == op.lookup(callee).attrs.function_type.inputs">,
    CelOpTrait<"@{callee} gives these results", "results == op.lookup(callee).attrs.function_type.results">]> {
  let arguments = (ins
    FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs, UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>:$results);
}

def ReturnOp : Op<Func, "return", [Terminator, HasParent<"FuncOp">,
    CelOpTrait<"it returns what its function declares", "operands == op.parent.attrs.function_type.results">]> {
  let arguments = (ins Variadic<AnyType>:$operands);
}

def Arith : Dialect { let name = "arith"; }

def ConstantOp : Op<Arith, "constant", [AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
}
