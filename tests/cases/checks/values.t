A failed condition shows the values that it compared, and the parts of the op that they come from.

  $ cat >rules.td <<'END'
  > include "attrgen.td"
  > def T : Dialect { let name = "t"; }
  > class Holds<string summary, code test> : PredOpTrait<summary, CPred<test>>;
  > def Clip : Op<T, "clip", [Holds<"it is ordered", "$lo <= $hi">,
  >                           Holds<"it is narrow", "$wide || $hi - $lo < 1000">]> {
  >   let arguments = (ins SI64Attr:$lo, DefaultValuedAttr<SI64Attr, "255">:$hi, UnitAttr:$wide);
  > }
  > def Pair : Op<T, "pair", [AllShapesMatch<["a", "b"]>, AllElementTypesMatch<["a", "b"]>]> {
  >   let results = (outs AnyRankedTensor:$a, AnyRankedTensor:$b);
  > }
  > def Axes : Op<T, "axes", [
  >     Holds<"the axes exist", [{ ::llvm::all_of($axes, [&](int64_t axis) {
  >       return axis < ::llvm::cast<::mlir::ShapedType>($out.getType()).getRank(); }) }]>,
  >     Holds<"it has a known mode", [{ $mode == "fast" || $mode == "exact" }]>,
  >     Holds<"it is tagged", [{ $tag.has_value() && *$tag > 2 }]>]> {
  >   let arguments = (ins DenseI64ArrayAttr:$axes, StrAttr:$mode, OptionalAttr<SI32Attr>:$tag);
  >   let results = (outs AnyRankedTensor:$out);
  > }
  > def Tiled : Type<CPred<"llvm::cast<mlir::ShapedType>($_self).getDimSize(0) % 8 == 0">,
  >                  "tiled, unlike {{$_self}}">;
  > def Short : Attr<ConfinedAttr<StrAttr, [AttrConstraint<CPred<[{
  >     cast<StringAttr>($_self).size() < 3 }]>>]>.predicate,
  >     "short: {{cast<StringAttr>($_self).getValue()}} has {{cast<StringAttr>($_self).size()}} {{ag}}">;
  > def Tile : Op<T, "tile"> {
  >   let arguments = (ins OptionalAttr<Short>:$name, OptionalAttr<TypedStrAttr<AnyInteger>>:$typed);
  >   let results = (outs Tiled:$out);
  > }
  > def Small : Attr<ConfinedAttr<I64Attr, [IntMaxValue<3>]>.predicate, "small, as {{$_self}} is not">;
  > let on = ["x.two"] in {
  >   def : Rule { let require = CPred<"$_op.getNumResults() == 2">; let message = "needs two"; }
  >   def : AttrRule<"n", Small>;
  > }
  > END
  $ cat >input.mlir <<'END'
  > "t.clip"() {lo = 371 : si64} : () -> ()
  > "t.clip"() {lo = -2000 : si64} : () -> ()
  > "t.clip"() {lo = -2000 : si64, wide} : () -> ()
  > %0:2 = "t.pair"() : () -> (tensor<4x2x?xf32>, tensor<4x3x?xi8>)
  > %1 = "t.axes"() {axes = array<i64: 0, 5>, mode = "exakt"} : () -> tensor<1x1xf32>
  > %2 = "t.axes"() {axes = array<i64: 0>, mode = "exact", tag = 1 : si32} : () -> tensor<1xf32>
  > %3 = "t.tile"() : () -> tensor<12xf32>
  > %4 = "t.tile"() {name = "a\00cd", typed = "x" : bf16} : () -> tensor<8xf32>
  > "x.two"() {n = 77} : () -> ()
  > END
  $ attrgen verify rules.td input.mlir 2>&1 | sed -En '/ error: /s/ \[[^[]*\]$//; s/^input.mlir:([0-9]+):[0-9]+:/\1:/p'
  1: error: 't.clip' op failed to verify that it is ordered
  1: note: lo is 371, and hi is 255
  2: error: 't.clip' op failed to verify that it is narrow
  2: note: wide is false, and hi - lo is 2255, where hi is 255 and lo is -2000
  4: error: 't.pair' op failed to verify that all of {a, b} have same shape
  4: note: a.getShape() is [4, 2, ?], and b.getShape() is [4, 3, ?], where a is tensor<4x2x?xf32> and b is tensor<4x3x?xi8>; they differ at index 1
  4: error: 't.pair' op failed to verify that all of {a, b} have same element type
  4: note: getElementTypeOrSelf(a) is f32, and getElementTypeOrSelf(b) is i8, where a is tensor<4x2x?xf32> and b is tensor<4x3x?xi8>
  5: error: 't.axes' op failed to verify that the axes exist
  5: note: got 5 at index 1
  5: note: axes is [0, 5], axis is 5, and out.getRank() is 2, where out is tensor<1x1xf32>
  5: error: 't.axes' op failed to verify that it has a known mode
  5: note: mode is "exakt"
  5: note: did you mean "exact"?
  5: error: 't.axes' op failed to verify that it is tagged
  5: note: tag is absent
  6: error: 't.axes' op failed to verify that it is tagged
  6: note: tag is 1
  7: error: 't.tile' op result #0 must be tiled, unlike 'tensor<12xf32>', but got 'tensor<12xf32>'
  7: note: self.getDimSize(0) % 8 is 4
  8: error: 't.tile' op attribute 'name' failed to satisfy constraint: short: a\00cd has 4 {{ag}}
  8: note: got "a\00cd"
  8: note: self.size() is 4
  8: error: 't.tile' op attribute 'typed' failed to satisfy constraint: string attribute of integer
  8: note: got "x" : bf16
  9: error: 'x.two' op needs two
  9: note: op.getNumResults() is 0
  9: error: 'x.two' op attribute 'n' failed to satisfy constraint: small, as 77 : i64 is not
  9: note: got 77 : i64

Ops that share a bad attribute each get the whole explanation, which is worked out once.

  $ cat >rules.td <<'END'
  > include "attrgen.td"
  > def Even : Attr<CPred<"cast<IntegerAttr>($_self).getInt() % 2 == 0">, "even">;
  > def : AttrRule<"sizes", ArrayAttrOf<Even>>;
  > END
  $ { echo '#sizes = [2, 4, 7]'; yes '"x.y"() {sizes = #sizes} : () -> ()' | head -100; } >input.mlir
  $ attrgen verify --max-errors 100 rules.td input.mlir 2>&1 | sed -n 's/^input.*: note: //p' | sort | uniq -c
      100 got 7 : i64 at index 2
      100 item.getInt() % 2 is 1
