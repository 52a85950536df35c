  $ cat > nn.td <<'END'
  > include "attrgen.td"
  > include "mlir/IR/EnumAttr.td"
  > def NN : Dialect { let name = "nn"; let summary = "Layers"; }
  > def Padding : AnyStrAttrOf<["SAME", "VALID"]>;
  > def Mode : I32EnumAttr<"Mode", "a mode", [I32EnumAttrCase<"Max", 0, "max">, I32EnumAttrCase<"Mean", 1, "mean">]>;
  > def Fast : I32BitEnum<"Fast", "", [I32BitEnumCaseBit<"Fuse", 0, "fuse">, I32BitEnumCaseBit<"Flush", 4, "flush">]>;
  > def FastAttr : EnumAttr<NN, Fast, "fast"> { let assemblyFormat = "`<` $value `>`"; }
  > def NN_PoolOp : Op<NN, "pool", [AllElementTypesMatch<["input", "output"]>]> {
  >   let summary = "Pools a `tensor`";
  >   let description = [{
  >     Takes the largest
  >     or the mean:
  > 
  >     - of each window,
  >       padded;
  >     - of `input`.
  > 
  >     ```mlir
  >     %0 = "nn.pool"(%x) <{padding = "SAME"}>
  >     ```
  >   }];
  >   let arguments = (ins
  >     AnyTensor:$input, Variadic<Index>:$sizes,
  >     Arg<Padding, "How to treat the edge">:$padding,
  >     DefaultValuedAttr<Mode, "Mode::Mean">:$mode,
  >     OptionalAttr<FastAttr>:$fast,
  >     OptionalAttr<TypedArrayAttrBase<Padding, "one for each axis">>:$paddings,
  >     AnyStrAttrOf<!foreach(i, !range(17), "" # i)>:$level,
  >     BoolProp:$in_place);
  >   let results = (outs AnyTensor:$output);
  >   let hasVerifier = 1;
  > }
  > def NN_YieldOp : Op<NN, "yield", [Terminator, ParentOneOf<["PoolOp", "ModuleOp"]>]> {
  >   let arguments = (ins Optional<I32>);
  >   let regions = (region SizedRegion<1>:$body);
  >   let successors = (successor AnySuccessor:$next);
  > }
  > def Placed : AttrRule<"device", DeviceName<>>;
  > def Flat : Rule {
  >   let on = ["nn.pool", "tf.*"];
  >   let when = HasAttr<"cluster">;
  >   let require = No<Ancestor, HasAttr<"cluster">>;
  >   let message = "nests cluster {@cluster}";
  >   let severity = AsWarning;
  >   let stage = "late";
  > }
  > END
  $ attrgen doc nn.td

Users' text stays text:

  $ cat > odd.td <<'END'
  > include "attrgen.td"
  > def T : Dialect { let name = "t"; let summary = "# no heading"; }
  > def A : Op<T, "a`|b"> {
  >   let summary = "1. <b>bold</b> [a](link) *x* _y_ snake_case &amp; ``z`` \\";
  >   let description = [{
  >     <script>
  >     ===
  > 
  >     | a | b |
  >     | - | - |
  > 
  >         indented ``` code
  > 
  >     12. item `a``b`
  >     ```<x>
  >     never closed
  >   }];
  >   let arguments = (ins AnyStrAttrOf<["a|b", "`", "", "a\"\\\n\tb"]>:$set,
  >                        Attr<TruePred, "two\nlines | cell">:$other);
  > }
  > END
  $ attrgen doc odd.td
  $ printf 'include "attrgen.td"\ndef : AttrRule<"\033[2J\377", StrAttr>;\n' | attrgen doc - | grep Every
