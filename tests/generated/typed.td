// An attribute and a group of each kind that has accessors of its own.
include "attrgen.td"
include "mlir/IR/EnumAttr.td"

def Typed_Dialect : Dialect { let name = "typed"; }

def Padding : AnyStrAttrOf<["SAME", "VALID"]>;
def Small : ConfinedAttr<I64Attr, [IntMaxValue<9>]>;
def Number : AnyTypeOf<[I32, F32]>;
def Anything : Attr<CPred<"true">, "anything">;
def NotBelowOne : ConfinedAttr<F64Attr, [AttrConstraint<
    CPred<"!(::llvm::cast<FloatAttr>($_self).getValueAsDouble() < 1)">, "not below one">]>;
def LikeOther : ConfinedAttr<I64Attr, [EqualTo<AttrRef<"other">>]>;

def Order : I32EnumAttr<"Order", "an order", [I32EnumAttrCase<"Less", 2, "lt">,
                                              I32EnumAttrCase<"Greater", 7, "gt">]>;
def Huge : I64EnumAttr<"Huge", "a huge number", [I64EnumAttrCase<"Tera", 1099511627776, "tera">]>;
let genSpecializedAttr = 0 in {
  def Side : I32EnumAttr<"Side", "a side", [I32EnumAttrCase<"Left", 0, "left">,
                                            I32EnumAttrCase<"Right", 1, "right">]>;
  def Access : I32BitEnumAttr<"Access", "flags", [I32BitEnumAttrCaseNone<"None", "none">,
                                                  I32BitEnumAttrCaseBit<"Read", 0, "read">,
                                                  I32BitEnumAttrCaseBit<"Write", 2, "write">]>;
}
def SideAttr : EnumAttr<Typed_Dialect, Side, "side">;
def AccessAttr : EnumAttr<Typed_Dialect, Access, "access"> {
  let assemblyFormat = "`<` $value `>`";
}

def Typed_ScalarsOp : Op<Typed_Dialect, "scalars"> {
  let arguments = (ins
    UnitAttr:$flag,
    UnitProp:$quiet,
    DefaultValuedProp<UnitProp, "true">:$eager,
    DefaultValuedAttr<BoolAttr, "true">:$fast,
    DefaultValuedAttr<SI64Attr, "-5000000000">:$offset,
    DefaultValuedAttr<UI64Attr, "5000000000">:$size,
    DefaultValuedAttr<F64Attr, "0.1">:$scale,
    DefaultValuedAttr<F64Attr, "-1.0e999">:$floor,
    DefaultValuedAttr<F64Attr, "0.30000000000000004">:$exact,
    DefaultValuedStrAttr<StrAttr, "nobody">:$owner,
    OptionalAttr<FlatSymbolRefAttr>:$callee,
    OptionalAttr<TypeAttr>:$type,
    OptionalAttr<DictionaryAttr>:$options,
    DefaultValuedStrAttr<Padding, "VALID">:$padding,
    OptionalAttr<AnyStrAttrOf<["up", "down"]>>:$rounding,
    DefaultValuedAttr<Order, "Order::Greater">:$order,
    OptionalAttr<Huge>:$huge,
    DefaultValuedAttr<SideAttr, "Side::Right">:$side,
    DefaultValuedAttr<AccessAttr, "Access::Read | Access::Write">:$access);
}

def Typed_ListsOp : Op<Typed_Dialect, "lists"> {
  let arguments = (ins
    DefaultValuedAttr<I64ArrayAttr, "{1, 2}">:$strides,
    DefaultValuedAttr<StrArrayAttr, "{\"a\", \"b\"}">:$labels,
    OptionalAttr<ArrayAttrOf<Padding>>:$paddings,
    OptionalAttr<ArrayAttr>:$things,
    DefaultValuedAttr<DenseI32ArrayAttr, "{3}">:$sizes,
    OptionalAttr<DenseF32ArrayAttr>:$weights,
    OptionalAttr<DenseBoolArrayAttr>:$mask);
}

def Typed_FixedOp : Op<Typed_Dialect, "fixed"> {
  let arguments = (ins Number:$lhs, Number:$rhs, Small:$level);
  let results = (outs Number:$sum);
}

def Typed_GroupsOp : Op<Typed_Dialect, "groups", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<AnyType>:$inputs, Optional<AnyType>:$bias, AnyType:$seed);
  let results = (outs Variadic<AnyType>:$outputs, AnyType:$token);
  let regions = (region AnyRegion:$setup, VariadicRegion<AnyRegion>:$cases);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
}
