// The ops of typed.td, and what only builders tell apart: required attributes, and types of numbers.
include "typed.td"

def Odd : I32EnumAttr<"Odd", "odd", [I32EnumAttrCase<"Plus", 0, "a+b">]> { let genSpecializedAttr = 0; }
def OddAttr : EnumAttr<Typed_Dialect, Odd, "odd">;

def Typed_NeedsOp : Op<Typed_Dialect, "needs"> {
  let arguments = (ins I8Attr:$byte, UI16Attr:$word, SI32Attr:$int, IndexAttr:$index, F32Attr:$real,
                       StrAttr:$name, Padding:$padding, I32ArrayAttr:$list, OddAttr:$odd, I32Prop:$plain);
}

def Typed_UnnamedOp : Op<Typed_Dialect, "unnamed"> {
  let arguments = (ins AnyType, AnyType);
  let results = (outs Variadic<AnyType>);
}

def Typed_NothingOp : Op<Typed_Dialect, "nothing">;
