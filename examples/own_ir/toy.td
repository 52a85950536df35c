// The attributes of a toy graph's nodes. Its edges are its own business.
include "attrgen.td"

def Toy_Dialect : Dialect { let name = "toy"; }

def Padding : AnyStrAttrOf<["SAME", "VALID"]>;

def Toy_ConvOp : Op<Toy_Dialect, "conv"> {
  let arguments = (ins
    Padding:$padding,
    ConfinedAttr<ArrayAttrOf<ConfinedAttr<I64Attr, [IntPositive]>>, [ArrayCount<2>]>:$strides
  );
}

def Toy_ConcatOp : Op<Toy_Dialect, "concat"> {
  let arguments = (ins ConfinedAttr<I64Attr, [IntNonNegative]>:$axis);
}

// On a node of any kind.
def Placement : AttrRule<"device", DeviceName<["CPU", "GPU"]>>;
