A failed check shows the values that it compared, and where in a list. A message can hold expressions.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > def : CelFunction<"in_range", ["x", "n"], "0 <= x && x < n">;
  > def Tile : CelAttr<I64Attr, "a multiple of 8, unlike {self}", "self % 8 == 0">;
  > def Square : CelType<2DTensorOf<[F32]>, "square", "self.shape[0] == self.shape[1]">;
  > def Transpose : Op<T, "transpose", [
  >     CelOpTrait<"perm has {input.rank} entries, one of {0, 1} each", "size(perm) == input.rank">,
  >     CelOpTrait<"perm names dimensions", "perm.all(d, in_range(d, input.rank))">,
  >     CelOpTrait<"the result has the permuted shape", [{
  >       output.shape == perm.map(d,  // the input's size
  >                                input.shape[d]) }]>]> {
  >   let arguments = (ins DenseI64ArrayAttr:$perm, OptionalAttr<ArrayAttrOf<Tile>>:$tiles);
  >   let results = (outs AnyTensor:$input, AnyTensor:$output);
  > }
  > def Solve : Op<T, "solve", [CelOpTrait<"it divides", "total % parts == 0 || name == 'any'">]> {
  >   let arguments = (ins I64Attr:$total, DefaultValuedAttr<I64Attr, "0">:$parts, StrAttr:$name);
  >   let results = (outs Square:$matrix);
  > }
  > let on = ["t.solve"] in {
  >   def Named : Rule {
  >     let require = CelPred<"name.matches('^[a-z]+$')">;
  >     let message = "has the name {name}, of {size(name)} letters; {@total} {{name}} {a b}";
  >   }
  >   def : Rule { let when = CelPred<"total > 100">; let require = CelPred<"parts > 1">; }
  > }
  > def : AttrRule<"tile", Tile>;
  > END
  $ verify <<'END'
  > %0:2 = "t.transpose"() {perm = array<i64: 1, 0>} : () -> (tensor<2x?xf32>, tensor<5x2xf32>)
  > %1:2 = "t.transpose"() {perm = array<i64: 1, 0>} : () -> (tensor<*xf32>, tensor<5x2xf32>)
  > %2:2 = "t.transpose"() {perm = array<i64: 0>} : () -> (tensor<2x3xf32>, tensor<3x2xf32>)
  > %3:2 = "t.transpose"() {perm = array<i64: 0, 2>} : () -> (tensor<2x3xf32>, tensor<3x2xf32>)
  > %4:2 = "t.transpose"() {perm = array<i64: 1, 0>} : () -> (tensor<2x?xf32>, tensor<3x3xf32>)
  > %5:2 = "t.transpose"() {perm = array<i64>, tiles = [8, 12]} : () -> (tensor<f32>, tensor<f32>)
  > %6 = "t.solve"() {total = 7, parts = 2, name = "a"} : () -> tensor<2x2xf32>
  > %7 = "t.solve"() {total = 7, name = "a"} : () -> tensor<?x2xf32>
  > %8 = "t.solve"() {total = 7, name = "any"} : () -> tensor<3x2xf32>
  > %9 = "t.solve"() {total = 700, parts = 1, name = "Large"} : () -> tensor<2x2xf32>
  > "x.other"() {tile = 3} : () -> ()
  > "x.other"() {tile = "wide"} : () -> ()
  > END
  3: error: 't.transpose' op failed to verify that perm has 2 entries, one of {0, 1} each
  3: note: size(perm) is 1, and input.rank is 2
  4: error: 't.transpose' op failed to verify that perm names dimensions
  4: note: perm is [0, 2], and input.rank is 2, where d is 2
  5: error: 't.transpose' op failed to verify that the result has the permuted shape
  5: note: output.shape is [3, 3], and perm.map(d, input.shape[d]) is [?, 2]; they differ at index 1
  6: error: 't.transpose' op attribute 'tiles' failed to satisfy constraint: array of a multiple of 8, unlike 12
  6: note: got 12 : i64 at index 1
  6: note: self % 8 is 4
  7: error: 't.solve' op failed to verify that it divides
  7: note: total % parts is 1, and name is "a"
  8: error: 't.solve' op failed to verify that it divides
  8: note: the check ended in an error: division by zero, in total % parts
  8: note: name is "a"
  9: error: 't.solve' op result #0 must be square, but got 'tensor<3x2xf32>'
  9: note: self.shape[0] is 3, and self.shape[1] is 2
  10: error: 't.solve' op has the name Large, of 5 letters; 700 : i64 {name} {a b}
  10: note: name is "Large"
  10: error: 't.solve' op must satisfy `parts > 1`, since it satisfies `total > 100`
  10: note: parts is 1
  11: error: 'x.other' op attribute 'tile' failed to satisfy constraint: a multiple of 8, unlike 3
  11: note: got 3 : i64
  11: note: self % 8 is 3
  12: error: 'x.other' op attribute 'tile' failed to satisfy constraint: a multiple of 8, unlike wide
  12: note: got "wide"

CEL mixes with ODS's predicates, the vocabulary and relations, and can be the meaning of a binding. A
check that ends unknown lets an op pass, also under Neg and as a rule's `when`.

  $ rules <<'END'
  > include "attrgen/bindings.td"
  > def Wide : CelPred<"op.results[0].shape[0] > 8">;
  > def : BindConstraint<"isEven", AttrConstraint<CelPred<"self % 2 == 0">>>;
  > def Narrow : Op<T, "narrow", [PredOpTrait<"it is narrow", Neg<Wide>>]> {
  >   let arguments = (ins OptionalAttr<Attr<CPred<"isEven($_self)">, "even">>:$n,
  >       OptionalAttr<StrListOf<AttrConstraint<CelPred<"size(self) == 2">, "pairs">>>:$list);
  >   let results = (outs TensorOf<[CelType<AnyInteger, "bytes", "self.width % 8 == 0">]>:$out);
  > }
  > def Marked : Rule { let on = ["x.a"]; let when = Wide; let require = HasAttr<"mark">; }
  > def Inside : Rule {
  >   let on = ["x.b"];
  >   let require = Some<First<Ancestor, Wide>, Or<[OpIs<["x.c"]>, CelPred<"op.attrs.level >= 2">]>>;
  > }
  > END
  $ verify <<'END'
  > %0 = "t.narrow"() {n = 2, list = "ab,cd"} : () -> tensor<?xi8>
  > %1 = "t.narrow"() : () -> tensor<9xi8>
  > %2 = "t.narrow"() {n = 3, list = "ab,c"} : () -> tensor<1xi4>
  > %3 = "x.a"() : () -> tensor<?xf32>
  > %4 = "x.a"() : () -> tensor<9xf32>
  > %5 = "x.d"() ({ "x.b"() : () -> () }) {level = 2} : () -> tensor<?xf32>
  > %6 = "x.d"() ({ "x.b"() : () -> () }) {level = 1} : () -> tensor<9xf32>
  > %7 = "x.d"() ({ "x.b"() : () -> () }) {level = 2} : () -> tensor<1xf32>
  > END
  2: error: 't.narrow' op failed to verify that it is narrow
  2: note: op.results[0].shape[0] is 9
  3: error: 't.narrow' op attribute 'list' failed to satisfy constraint: ','-separated list of pairs
  3: note: got "c" at index 1
  3: note: size(self) is 1
  3: error: 't.narrow' op attribute 'n' failed to satisfy constraint: even
  3: note: got 3 : i64
  3: note: self % 2 is 1
  3: error: 't.narrow' op result #0 must be tensor of bytes values, but got 'tensor<1xi4>'
  3: note: self.width % 8 is 4
  5: error: 'x.a' op requires attribute 'mark'
  5: note: this rule applies to an op that satisfies `op.results[0].shape[0] > 8`
  7: error: 'x.b' op must have an ancestor (the first that satisfies `op.results[0].shape[0] > 8`) that (is 'x.c', or satisfies `op.attrs.level >= 2`)
  7: note: because of 'x.d'
  7: note: op.attrs.level is 1
  8: error: 'x.b' op must have an ancestor (the first that satisfies `op.results[0].shape[0] > 8`) that (is 'x.c', or satisfies `op.attrs.level >= 2`)

The reference shows each check.

  $ rules <<'END'
  > def : CelFunction<"in_range", ["x", "n"], "0 <= x && x < n">;
  > def A : Op<T, "a", [CelOpTrait<"it fits", [{ in_range(n, // the '|' is no cell
  >                                                       out.rank) || name == 'a  //b' }]>,
  >                     PredOpTrait<"it is odd", Or<[CelPred<"n == 1">, HasAttr<"odd">]>>]> {
  >   let arguments = (ins CelAttr<I64Attr, "small", "self < 9 || self == 99">:$n, StrAttr:$name);
  >   let results = (outs CelType<AnyRankedTensor, "flat", "self.rank < 3">:$out);
  > }
  > def R : Rule { let on = ["t.a"]; let when = CelPred<"n > 1">; let require = CelPred<"name != ''">; }
  > END
  $ attrgen doc rules.td | grep -E 'must|small|flat|range'
  | `n` | yes |  | small: <code>self \< 9 &#124;&#124; self == 99</code> |
  | `out` | one | flat: `self.rank < 3` |
  - it fits: <code>in_range(n, out.rank) &#124;&#124; name == 'a  //b'</code>
  - it is odd: the op must satisfy `n == 1`, or have attribute 'odd'
  Every op named `t.a` that satisfies `n > 1` must satisfy `name != ''`.
  - Error: <code>must satisfy \`name != ''\`, since it satisfies \`n \> 1\`</code>
  - `in_range(x, n)` is `0 <= x && x < n`
