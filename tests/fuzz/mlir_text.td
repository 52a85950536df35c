// What mlir_text.c verifies: the TPU rules, which follow every relation, and ops that have every
// kind of part.
include "examples/tpu/tpu.td"

def Fuzz_Dialect : Dialect {
  let name = "t";
}

def Fuzz_Values : Op<Fuzz_Dialect, "a", [AttrSizedOperandSegments, SameOperandsAndResultShape]> {
  let arguments = (ins Variadic<AnyTensor>:$inputs, Optional<AnyInteger>:$index);
  let results = (outs Variadic<AnyType>:$outputs);
}

def Fuzz_Attributes : Op<Fuzz_Dialect, "op"> {
  let arguments = (ins
    ArrayAttrOf<AnyAttrOf<[I64Attr, F32Attr, I32ElementsAttr, AnyStrAttrOf<["a", "b c"]>]>>:$a,
    OptionalAttr<ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<2>]>>:$b,
    OptionalAttr<DeviceList<>>:$c,
    OptionalAttr<TypeAttrOf<F32>>:$d
  );
}

def Fuzz_Regions : Op<Fuzz_Dialect, "b", [SingleBlock, IsolatedFromAbove]> {
  let regions = (region SizedRegion<1>:$body, VariadicRegion<AnyRegion>:$others);
}

def Fuzz_Branch : Op<Fuzz_Dialect, "branch", [Terminator]> {
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
}
