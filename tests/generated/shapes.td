// The first of two rule sets that verifier.c links together.
include "attrgen.td"
include "mlir/IR/EnumAttr.td"

def Shapes_Dialect : Dialect { let name = "shapes"; }

def Fill : I32EnumAttr<"Fill", "a fill", [I32EnumAttrCase<"Solid", 0, "solid">]> {
  let cppNamespace = "::shapes";
  let genSpecializedAttr = 0;
}
def FillAttr : EnumAttr<Shapes_Dialect, Fill, "fill">;

def Shapes_CanvasOp : Op<Shapes_Dialect, "canvas", [IsolatedFromAbove]> {
  let regions = (region AnyRegion:$body);
}
def Shapes_CircleOp : Op<Shapes_Dialect, "circle"> {
  let arguments = (ins Variadic<F32>:$centre, ConfinedAttr<I64Attr, [IntPositive]>:$radius,
                       OptionalAttr<FillAttr>:$fill);
}

let stage = "draw" in
def Colour : AttrRule<"colour", AnyStrAttrOf<["red", "green"]>, "has the colour {value}">;
