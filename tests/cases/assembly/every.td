// A dialect whose ops use every element of a format, and every way of supplying one. every.c has its
// C functions, and every.mlir uses each op.
include "mlir/IR/OpBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "attrgen/bindings.td"
include "attrgen/formats.td"

def E_Dialect : Dialect { let name = "e"; let cppNamespace = "::e"; }
class E_Op<string name, string format, list<Trait> traits = []> : Op<E_Dialect, name, traits> {
  let assemblyFormat = format;
}
class E_ByHand<string name, list<Trait> traits = []> : Op<E_Dialect, name, traits> {
  let hasCustomAssemblyFormat = 1;
}

def E_Box : TypeDef<E_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$content, DefaultValuedParameter<"unsigned", "1">:$count);
  let assemblyFormat = "`<` $content (`,` $count^)? `>`";
}
def E_Token : TypeDef<E_Dialect, "Token"> { let mnemonic = "token"; }
def E_Opaque : TypeDef<E_Dialect, "Opaque"> {
  let mnemonic = "opaque";
  let parameters = (ins "int":$secret);
  let hasCustomAssemblyFormat = 1;
}

let cppNamespace = "::e" in {
  def E_Order : I64EnumAttr<"Order", "", [I64EnumAttrCase<"lt", 2>, I64EnumAttrCase<"gt", 4>]>;
  def E_Flags : I32BitEnum<"Flags", "", [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"nsw", 0>,
                                         I32BitEnumCaseBit<"nuw", 1>]> { let separator = ","; }
}
def E_FlagsAttr : EnumAttr<E_Dialect, E_Flags, "flags"> { let assemblyFormat = "`<` $value `>`"; }

//===- Operands and types -===//

def E_AddOp : E_Op<"add", "$a `,` $b (`flags` `` $flags^)? attr-dict `:` type($sum)",
                   [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$a, AnyType:$b, DefaultValuedAttr<E_FlagsAttr, "::e::Flags::none">:$flags);
  let results = (outs AnyType:$sum);
}
def E_ConstantOp : E_Op<"constant", "attr-dict $value", [AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
}
def E_CompareOp : E_Op<"compare", "$order `,` operands attr-dict `:` type($a)", [
    SameTypeOperands, TypesMatchWith<"same shape", "a", "result", "maskOf($_self)">]> {
  let arguments = (ins E_Order:$order, AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$result);
}
def : BindExpression<"Type maskOf(Type t)", [{
  auto bit = IntegerType::get(t.getContext(), 1);
  if (isa<ShapedType>(t))
    return cast<ShapedType>(t).clone(bit);
  return bit;
}]>;
def E_CallOp : E_Op<"call", "$callee `(` operands `)` attr-dict `:` functional-type(operands, results)"> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
}
def E_ApplyOp : E_Op<"apply", "$f `(` $inputs `)` attr-dict `:` type($f)", [
    RangedTypesMatchWith<"inputs", "f", "inputs", "::llvm::cast<FunctionType>($_self).getInputs()">,
    RangedTypesMatchWith<"results", "f", "outputs", "::llvm::cast<FunctionType>($_self).getResults()">]> {
  let arguments = (ins FunctionType:$f, Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
}
def E_OpenOp : E_Op<"open", "$box `[` $at `]` attr-dict `:` type($box)", [
    TypesMatchWith<"content", "box", "content", "::llvm::cast<BoxType>($_self).getContent()">]> {
  let arguments = (ins E_Box:$box, Variadic<Index>:$at);
  let results = (outs AnyType:$content, E_Token:$done);
}
def E_PeekOp : E_Op<"peek", "attr-dict `:` type($short) `,` qualified(type($full))"> {
  let results = (outs E_Opaque:$short, E_Box:$full);
}
def E_GroupsOp : E_Op<"groups", [{
    (`after` $token^)? $rows `:` type($rows) (`->` type($first)^)? `and` type($rest) attr-dict
  }], [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let arguments = (ins Optional<E_Token>:$token, VariadicOfVariadic<AnyType, "sizes">:$rows,
                       DenseI32ArrayAttr:$sizes);
  let results = (outs Optional<AnyType>:$first, Variadic<AnyType>:$rest);
}

//===- Attributes and properties -===//

def E_ShortOp : E_Op<"short", [{
    $name $count $scale $label $perm (`fast` $fast^):(`slow`)? $extra attr-dict-with-keyword
  }]> {
  let arguments = (ins SymbolNameAttr:$name, SI8Attr:$count, F32Attr:$scale, StrAttr:$label,
                       DenseI64ArrayAttr:$perm, UnitAttr:$fast, OptionalAttr<I64ArrayAttr>:$extra,
                       DefaultValuedAttr<UI32Attr, "7">:$level);
}
def E_ClausesOp : E_Op<"clauses", "oilist(`if` $condition | `by` $step | `wait` $wait) attr-dict"> {
  let arguments = (ins Optional<I1>:$condition, OptionalAttr<I32Attr>:$step, UnitAttr:$wait);
}
def E_PropertiesOp : E_Op<"properties", [{
    $size (`exact` $exact^)? ($flags^)? $align $sizes $names prop-dict attr-dict
  }]> {
  let arguments = (ins I32Prop:$size, UnitProp:$exact,
                       DefaultValuedProp<NamedEnumProp<E_Flags, "wrap">, "::e::Flags::none">:$flags,
                       OptionalProp<I64Prop>:$align, IntArrayProp<I32Prop>:$sizes,
                       ArrayProp<StringProp>:$names, I32Attr:$rank, DefaultValuedProp<BoolProp, "true">:$on);
}

//===- Regions and successors -===//

def E_YieldOp : E_Op<"yield", "attr-dict ($values^ `:` type($values))?", [Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
}
def E_IfOp : E_Op<"if", "$condition $then (`else` $otherwise^)? attr-dict",
                  [SingleBlockImplicitTerminator<"YieldOp">]> {
  let arguments = (ins I1:$condition);
  let regions = (region AnyRegion:$then, AnyRegion:$otherwise);
  let extraClassDeclaration = [{ static StringRef getDefaultDialect() { return "e"; } }];
}
def E_CasesOp : E_Op<"cases", "regions attr-dict", [SingleBlock, NoTerminator]> {
  let regions = (region VariadicRegion<AnyRegion>:$cases);
}
def E_BranchOp : E_Op<"branch", "$first `or` $others attr-dict", [Terminator]> {
  let successors = (successor AnySuccessor:$first, VariadicSuccessor<AnySuccessor>:$others);
}
def E_JumpOp : E_Op<"jump", "successors attr-dict", [Terminator]> {
  let successors = (successor AnySuccessor:$to);
}

//===- MLIR's own directives -===//

def E_SliceOp : E_Op<"slice", [{
    custom<DynamicIndexList>($offsets, $static_offsets, $scalable) custom<DimensionList>($tile)
    custom<DynamicIndexList>($sizes, $static_sizes, type($sizes), "::mlir::AsmParser::Delimiter::Paren")
    attr-dict
  }], [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<Index>:$offsets, Variadic<AnyType>:$sizes,
                       DenseI64ArrayAttr:$static_offsets, DenseBoolArrayAttr:$scalable,
                       DenseI64ArrayAttr:$static_sizes, DenseI64ArrayAttr:$tile);
}

//===- Supplied -===//

def E_CastOp : E_Op<"cast", "$input attr-dict custom<Change>(type($input), type($output))",
                    [AllTypesMatch<["input", "output"]>]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output);
}
def : CustomFormat<"Change", ["from", "to"], "`:` $from (`to` $to)?">;

def E_FuncOp : E_ByHand<"func"> {
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility,
                       TypeAttr:$function_type, OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
}
let defaultDialect = "e" in
def : OpFormat<"e.func", [{
  (keyword($sym_visibility))? $sym_name signature($function_type, $arg_attrs, $res_attrs, $body)
  attr-dict-with-keyword ($body)?
}]>;

def E_LambdaOp : E_ByHand<"lambda"> {
  let arguments = (ins OptionalAttr<I32Attr>:$depth, OptionalAttr<StrAttr>:$fileName);
  let regions = (region AnyRegion:$body);
}
def : OpFormat<"e.lambda", "`<` fields($depth, $fileName) `>` attr-dict `(` arguments($body) `)` $body attr-dict">;

def E_LoopOp : E_ByHand<"loop"> {
  let arguments = (ins Variadic<AnyType>:$starts);
  let results = (outs Variadic<AnyType>:$ends);
  let regions = (region AnyRegion:$test, AnyRegion:$body);
}
def : OpFormat<"e.loop", "custom<Loop>($starts, type($starts), type($ends), attr-dict-with-keyword, $test, $body)">;
def : CustomParser<"Loop", "parse_loop">;

def E_FoldOp : E_Op<"fold", "$input `:` type($input) custom<Applies>(ref(type($input)), $body, \"applies\") attr-dict"> {
  let arguments = (ins AnyType:$input);
  let regions = (region AnyRegion:$body);
}
def : CustomParser<"Applies", "parse_applies">;

def E_WrapOp : E_Op<"wrap", "$input `by` $lanes attr-dict `:` type($input)",
                    [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins AnyType:$input, I32Attr:$lanes);
  let results = (outs AnyType:$vector, AnyType:$boxed, AnyType:$wide, AnyType:$pair);
}
def : InferredType<"e.wrap", "vector", "VectorType::get({$lanes, 2}, $input)">;
def : InferredType<"e.wrap", "boxed", "BoxType::get($_ctxt, $vector, $lanes * 2)">;
def : InferredType<"e.wrap", "wide", "widen($input)">;
def : BindExpression<"Type widen(Type t)", "isa<IntegerType>(t) ? IntegerType::get(t.getContext(), 2 * t.getWidth()) : t">;
def : TypeInference<"e.wrap", ["wide", "pair"], "infer_pair">;

//===- Not supplied -===//

def E_SecretOp : E_ByHand<"secret">;
def E_PlainOp : Op<E_Dialect, "plain">;
def E_HintOp : E_Op<"hint", "(`with` custom<Hint>($hint)^)? attr-dict"> {
  let arguments = (ins OptionalAttr<I32Attr>:$hint);
}
def E_GuessOp : E_Op<"guess", "attr-dict", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let results = (outs AnyType:$result);
}
