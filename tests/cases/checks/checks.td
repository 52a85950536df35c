// One op for each check that the runtime makes. tests/peers/op_checks.py builds this dialect with
// MLIR too, so it must suit mlir-tblgen.
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"

def T_Dialect : Dialect {
  let name = "t";
  let cppNamespace = "::t";
  let useDefaultAttributePrinterParser = 1;
}

class T_Op<string mnemonic, list<Trait> traits = []> : Op<T_Dialect, mnemonic, traits> {
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins), "(void)$_state;">];
}

// ---- Counts ----

def T_NothingOp : T_Op<"nothing">;
def T_OneOp : T_Op<"one"> {
  let arguments = (ins I32:$a);
  let results = (outs F32:$r);
  let regions = (region AnyRegion:$first);
}
def T_TwoOp : T_Op<"two"> {
  let arguments = (ins I32:$a, F32:$b);
  let results = (outs I32:$r, F32:$s);
  let regions = (region AnyRegion:$first, AnyRegion:$second);
}
def T_SomeOp : T_Op<"some"> {
  let arguments = (ins Variadic<I32>:$a, F32:$b);
  let results = (outs F32:$r, Variadic<I32>:$s);
  let regions = (region AnyRegion:$first, VariadicRegion<AnyRegion>:$rest);
}
def T_JumpOp : T_Op<"jump", [Terminator]> { let successors = (successor AnySuccessor:$to); }
def T_BranchOp : T_Op<"branch", [Terminator]> {
  let successors = (successor AnySuccessor:$yes, AnySuccessor:$no);
}
def T_SwitchOp : T_Op<"switch", [Terminator]> {
  let successors = (successor AnySuccessor:$otherwise, VariadicSuccessor<AnySuccessor>:$cases);
}

// ---- Groups ----

def T_OptionalOp : T_Op<"optional"> {
  let arguments = (ins I32:$a, Optional<F32>:$b);
  let results = (outs Optional<I32>:$r);
}
def T_SharedOp : T_Op<"shared", [SameVariadicOperandSize, SameVariadicResultSize]> {
  let arguments = (ins Variadic<I32>:$a, F32:$b, Variadic<F32>:$c);
  let results = (outs Variadic<I32>:$r, Variadic<F32>:$s);
}
def T_SegmentsOp : T_Op<"segments", [AttrSizedOperandSegments]> {
  let arguments = (ins I32:$a, Optional<F32>:$b, Variadic<I32>:$c);
}
def T_ResultSegmentsOp : T_Op<"result_segments", [AttrSizedResultSegments]> {
  let results = (outs Variadic<I32>:$a, Optional<F32>:$b, Variadic<I32>:$c);
}
def T_NestedOp : T_Op<"nested"> {
  let arguments = (ins F32:$a, VariadicOfVariadic<I32, "sizes">:$groups, DenseI32ArrayAttr:$sizes);
}

// ---- Attributes, properties and conditions ----

def T_AttributesOp : T_Op<"attributes"> {
  let arguments = (ins
    ConfinedAttr<I64Attr, [IntMinValue<2>]>:$zeta,
    ConfinedAttr<I64Attr, [IntMaxValue<2>]>:$alpha,
    OptionalAttr<I64ArrayAttr>:$list,
    DefaultValuedAttr<I32Attr, "1">:$preset,
    UnitAttr:$flag);
}
def T_PropertiesOp : T_Op<"properties"> {
  let arguments = (ins
    I32Attr:$plain,
    ConfinedProp<DefaultValuedProp<I64Prop, "1">, CPred<"$_self > 0">, "positive">:$level);
}
def T_ConditionsOp : T_Op<"conditions", [
    AllTypesMatch<["a", "b"]>,
    PredOpTrait<"the axis is below the rank",
                CPred<"uint64_t($axis) < (uint64_t)::llvm::cast<::mlir::ShapedType>($a.getType()).getRank()">>]> {
  let arguments = (ins AnyRankedTensor:$a, AnyRankedTensor:$b, I64Attr:$axis);
}
def T_PairsOp : T_Op<"pairs", [
    PredOpTrait<"each input has an output", CPred<"$inputs.size() == $outputs.size()">>]> {
  let arguments = (ins F32:$seed, Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
}
def T_DerivedOp : T_Op<"derived"> { DerivedAttr size = DerivedAttr<"int", "return 1;">; }

class T_Sides<string name> : I32EnumAttr<name, "a side", [
    I32EnumAttrCase<"Left", 0, "left">, I32EnumAttrCase<"Right", 1, "right">]> {
  let cppNamespace = "::t";
  let genSpecializedAttr = 0;
}
class T_Flags<string name, string between> : I32BitEnumAttr<name, "flags", [
    I32BitEnumAttrCaseNone<"None", "none">, I32BitEnumAttrCaseBit<"Read", 0, "read">,
    I32BitEnumAttrCaseBit<"Write", 1, "write">]> {
  let cppNamespace = "::t";
  let genSpecializedAttr = 0;
  let separator = between;
}
def T_Side : T_Sides<"Side">;
def T_Edge : T_Sides<"Edge">;
def T_Turn : T_Sides<"Turn">;
def T_Access : T_Flags<"Access", "|">;
def T_Rights : T_Flags<"Rights", ", ">;
def T_SideAttr : EnumAttr<T_Dialect, T_Side, "side">;
let assemblyFormat = "`<` $value `>`" in {
  def T_EdgeAttr : EnumAttr<T_Dialect, T_Edge, "edge">;
  def T_AccessAttr : EnumAttr<T_Dialect, T_Access, "access">;
  def T_RightsAttr : EnumAttr<T_Dialect, T_Rights, "rights">;
}
def T_TurnAttr : EnumAttr<T_Dialect, T_Turn, "turn"> {
  let assemblyFormat = "`(` `to` `=` $value `)`";
}
def T_EnumsOp : T_Op<"enums"> {
  let arguments = (ins OptionalAttr<T_SideAttr>:$side, OptionalAttr<T_EdgeAttr>:$edge,
                       OptionalAttr<T_AccessAttr>:$access, OptionalAttr<T_RightsAttr>:$rights,
                       OptionalAttr<AnyAttr>:$any);
}

// ---- Regions ----

def T_SizedOp : T_Op<"sized", [NoTerminator]> {
  let regions = (region SizedRegion<1>:$first, MaxSizedRegion<1>,
                        VariadicRegion<MinSizedRegion<1>>:$rest);
}
class T_Holder<string mnemonic, list<Trait> traits> : T_Op<mnemonic, traits> {
  let regions = (region VariadicRegion<AnyRegion>:$bodies);
}
def T_YieldOp : T_Op<"yield", [Terminator]>;
def T_SingleOp : T_Holder<"single", [SingleBlock]>;
def T_GraphOp : T_Holder<"graph", [SingleBlock, NoTerminator]>;
def T_ImplicitOp : T_Holder<"implicit", [SingleBlockImplicitTerminator<"YieldOp">]>;
def T_NoArgumentsOp : T_Holder<"no_arguments", [NoRegionArguments]>;
def T_IsolatedOp : T_Holder<"isolated", [IsolatedFromAbove]>;
def T_ChildOp : T_Op<"child", [HasParent<"GraphOp">]>;
def T_LodgerOp : T_Op<"lodger", [ParentOneOf<["GraphOp", "SingleOp"]>]>;

def T_ParallelOp : T_Holder<"parallel", [HasParallelRegion, NoTerminator]>;
def T_UnorderedOp : T_Holder<"unordered", [RegionKindInterface, HasOnlyGraphRegion, NoTerminator]>;

// ---- Symbols and functions ----

def T_TableOp : T_Holder<"table", [SymbolTable, NoTerminator]>;
def T_SymbolOp : T_Op<"symbol", [Symbol]> { let results = (outs Variadic<AnyType>:$outputs); }
def T_MaybeSymbolOp : T_Op<"maybe_symbol", [Symbol]> {
  let extraClassDeclaration = [{ bool isOptionalSymbol() { return true; } }];
}
def T_FunctionOp : T_Op<"function", [FunctionOpInterface, NoTerminator]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<ArrayAttr>:$arg_attrs, OptionalAttr<ArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let extraClassDeclaration = [{
    ::mlir::Region *getCallableRegion() { return &getBody(); }
    ::llvm::ArrayRef<::mlir::Type> getArgumentTypes() { return getFunctionType().getInputs(); }
    ::llvm::ArrayRef<::mlir::Type> getResultTypes() { return getFunctionType().getResults(); }
    // verifyBody() is the interface's own.
    bool isDeclaration() { return isExternal(); }
  }];
}

// ---- Traits that compare types ----

class T_Typed<string mnemonic, Trait trait> : T_Op<mnemonic, [trait]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
}
def T_SameTypeOp : T_Typed<"same_type", SameOperandsAndResultType>;
def T_SameShapeOp : T_Typed<"same_shape", SameOperandsAndResultShape>;
def T_SameElementOp : T_Typed<"same_element", SameOperandsAndResultElementType>;
def T_SameRankOp : T_Typed<"same_rank", SameOperandsAndResultRank>;
def T_SameOperandsOp : T_Typed<"same_operands", SameTypeOperands>;
def T_OperandShapeOp : T_Typed<"operand_shape", SameOperandsShape>;
def T_OperandElementOp : T_Typed<"operand_element", SameOperandsElementType>;
def T_FloatResultsOp : T_Typed<"float_results", ResultsAreFloatLike>;
def T_BoolResultsOp : T_Typed<"bool_results", NativeOpTrait<"ResultsAreBoolLike">>;
def T_IntResultsOp : T_Typed<"int_results", NativeOpTrait<"ResultsAreSignlessIntegerLike">>;
def T_FloatOperandsOp : T_Typed<"float_operands", NativeOpTrait<"OperandsAreFloatLike">>;
def T_IntOperandsOp : T_Typed<"int_operands", NativeOpTrait<"OperandsAreSignlessIntegerLike">>;
def T_BroadcastOp : T_Typed<"broadcast", ResultsBroadcastableShape>;
def T_ElementwiseOp : T_Typed<"elementwise", Elementwise>;
