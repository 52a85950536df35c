// A dialect that uses every kind of parameter and every directive.
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "attrgen/formats.td"

def D : Dialect { let name = "d"; let cppNamespace = "::d"; }

class A<string name, dag params, string format = "`<` params `>`"> : AttrDef<D, name> {
  let mnemonic = !tolower(name);
  let parameters = params;
  let assemblyFormat = format;
}
class T<string name, dag params, string format = "`<` params `>`"> : TypeDef<D, name> {
  let mnemonic = !tolower(name);
  let parameters = params;
  let assemblyFormat = format;
}

def Read : I32BitEnumAttrCaseBit<"Read", 0, "read">;
def Write : I32BitEnumAttrCaseBit<"Write", 1, "write">;
let cppNamespace = "::d", genSpecializedAttr = 0 in {
  def Side : I32EnumAttr<"Side", "a side", [
      I32EnumAttrCase<"Left", 0, "left">, I32EnumAttrCase<"Right", 1, "right">,
      I32EnumAttrCase<"Both", 2, "both sides">]>;
  let printBitEnumPrimaryGroups = 1 in
  def Access : I32BitEnumAttr<"Access", "access", [
      I32BitEnumAttrCaseNone<"None", "none">, Read, Write, I32BitEnumAttrCaseBit<"Run", 2, "run">,
      I32BitEnumAttrCaseGroup<"Edit", [Read, Write], "edit">]>;
}
def SideAttr : EnumAttr<D, Side, "side">;
def AccessAttr : EnumAttr<D, Access, "access"> { let assemblyFormat = "`<` $value `>`"; }

def Window : A<"Window", (ins "int64_t":$size, DefaultValuedParameter<"unsigned", "1">:$stride,
                              OptionalParameter<"bool">:$wraps), "`<` struct(params) `>`">;
def Numbers : A<"Numbers", (ins "int8_t":$small, "uint64_t":$large, APIntParameter<"">:$any)>;
def File : A<"File", (ins StringRefParameter<>:$name, DefaultValuedParameter<"Access", "Access::Read">:$mode,
                          OptionalParameter<"std::optional<Side>">:$side)>;
def Map : A<"Map", (ins "::mlir::AffineMap":$map, "::mlir::DenseI32ArrayAttr":$order)>;
def Sides : ArrayOfAttr<D, "Sides", "sides", "SideAttr">;
def Nest : A<"Nest", (ins
    OptionalParameter<"WindowAttr">:$window, OptionalParameter<"NestAttr">:$inner,
    OptionalParameter<"::mlir::Attribute">:$any,
    DefaultValuedParameter<"SideAttr", "SideAttr::get($_ctxt, Side::Right)">:$side,
    DefaultValuedParameter<"::mlir::IntegerAttr", "$_builder.getI32IntegerAttr(8)">:$count),
    "`<` struct(params) `>`">;
def Const : A<"Const", (ins AttributeSelfTypeParameter<"">:$type, I32Attr:$bits)>;

def Token : TypeDef<D, "Token"> { let mnemonic = "token"; }
def Ptr : T<"Ptr", (ins "::mlir::Type":$pointee, DefaultValuedParameter<"unsigned", "0">:$space),
            "`<` $pointee (`in` $space^)? `>`">;
def Ref : T<"Ref", (ins "PtrType":$to, "PtrType":$from), "`<` $to `->` qualified($from) `>`">;
def Lanes : T<"Lanes", (ins AnyFloat:$element, OptionalArrayRefParameter<"::mlir::Type">:$others),
              "`<` $element `(` (`)`) : ($others^ `)`)? `>`">;

// What the dialect reads in C++.
def Dims : ArrayRefParameter<"int64_t"> { let parser = "parseDims($_parser)"; }
def : ParameterFormat<"Dims", "`[` (sizes($_self)^)? `]`">;
def Gather : AttrDef<D, "Gather"> {
  let mnemonic = "gather";
  let parameters = (ins Dims:$offsetDims, Dims:$sliceSizes, "int64_t":$indexDim);
  let hasCustomAssemblyFormat = 1;
}
def : AttrFormat<"d.gather", "`<` fields(params) `>`">;
def Array : TypeDef<D, "Array"> {
  let mnemonic = "array";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "::mlir::Type":$element,
                        StringRefParameter<>:$layout, "double":$scale);
  let hasCustomAssemblyFormat = 1;
}
def : TypeFormat<"d.array",
                 "`<` shape($shape) $element oilist(`as` keyword($layout) | `times` $scale) `>`">;
def Span : A<"Span", (ins "int":$low, "int":$high), "`<` custom<Range>($low, $high) `>`">;
def : CustomFormat<"Range", ["from", "to"], "$from `to` $to">;
def Order : A<"Order", (ins "unsigned":$batch, ArrayRefParameter<"int64_t">:$spatial, "float":$gain),
              "`<` custom<Order>($batch, $spatial, $gain) `>`">;
def : CustomParser<"Order", "parse_order">;
def Half : A<"Half", (ins "int":$known, "::d::Secret":$secret), "`<` $known `,` $secret `>`">;

def UseOp : Op<D, "use"> { let arguments = (ins OptionalAttr<AnyAttr>:$a); }
def LoadOp : Op<D, "load", [TypesMatchWith<"the result is the pointee", "ptr", "value",
                                           "::llvm::cast<PtrType>($_self).getPointee()">]> {
  let arguments = (ins Ptr:$ptr);
  let results = (outs AnyType:$value);
}
def PoolOp : Op<D, "pool", [PredOpTrait<"the windows leave no gaps",
                                        CPred<"$window.getStride() <= $window.getSize()">>]> {
  let arguments = (ins Window:$window);
}
