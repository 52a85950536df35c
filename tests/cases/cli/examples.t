attrgen examples writes tests that verify --expect passes.

  $ cat >rules.td <<'END'
  > include "attrgen.td"
  > include "attrgen/cel.td"
  > def D : Dialect, WarnOfUnknown { let name = "d"; }
  > def TileOp : Op<D, "tile"> {
  >   let arguments = (ins ConfinedAttr<I64Attr, [IntMinValue<3>, IntMaxValue<9>]>:$n);
  > }
  > def AddOp : Op<D, "add", [SameOperandsAndResultShape, CelOpTrait<"few dimensions", "x.rank < 3">]> {
  >   let arguments = (ins AnyRankedTensor:$x, Variadic<AnyRankedTensor>:$more);
  >   let results = (outs AnyRankedTensor:$y);
  > }
  > def BoxOp : Op<D, "box", [IsolatedFromAbove]> { let regions = (region SizedRegion<1>:$body); }
  > def EndOp : Op<D, "end", [Terminator, HasParent<"BoxOp">]>;
  > let on = ["d.*"] in def Lanes : AttrRule<"_lanes", ConfinedAttr<I64ArrayAttr, [ArrayMinCount<2>]>>;
  > def Nested : Rule {
  >   let when = HasAttr<"_host">; let require = No<Ancestor, HasAttr<"_host">>; let severity = AsWarning;
  > }
  > def HasLeader : Rule {
  >   let on = ["t.member"]; let require = Some<Peer<"_team">, OpIs<["t.leader"]>>; let reportAt = Parent;
  > }
  > def Banned : Rule { let on = ["t.debug"]; let require = Or<[]>; let message = "is // expected-error\n// -----\n}}"; }
  > END
  $ attrgen examples rules.td >tests.mlir 2>err; sed 's/[1-9][0-9]*/N/g' err
  attrgen: note: N valid and N invalid examples; 0 missing
  $ attrgen verify --expect rules.td tests.mlir

Each bound has an example on either side.

  $ grep -A2 '^// d.tile, .*attribute.*bound' tests.mlir | grep -v '^$\|^--' | cut -c1-100
  // d.tile, invalid: attribute 'n', just past a bound.
  // expected-error @below {{'d.tile' op attribute 'n' failed to satisfy constraint: 64-bit signless i
  "d.tile"() {n = 2 : i64} : () -> ()
  // d.tile, valid: attribute 'n', at a bound.
  "d.tile"() {n = 9 : i64} : () -> ()
  // d.tile, invalid: attribute 'n', just past a bound.
  // expected-error @below {{'d.tile' op attribute 'n' failed to satisfy constraint: 64-bit signless i
  "d.tile"() {n = 10 : i64} : () -> ()
  $ grep -A3 "^// d.add, .*few dimensions.*bound" tests.mlir | grep -o '^// d.add.*\|^%.*"d.add".*'
  // d.add, valid: condition 'few dimensions', at a bound.
  %1 = "d.add"(%0) : (tensor<1x1xi32>) -> tensor<1x1xi32>
  // d.add, invalid: condition 'few dimensions', just past a bound.
  %1 = "d.add"(%0) : (tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  $ grep -A2 '^// Lanes, .*bound' tests.mlir | grep -o '^// Lanes.*\|_lanes = \[.*\]'
  // Lanes, invalid: just past a bound.
  _lanes = [0]

Every constraint and rule has an example that fails it.

  $ grep -E '^// (d\.(add|box|end)|Nested|HasLeader|Banned),' tests.mlir | uniq
  // d.add, valid.
  // d.add, invalid: the number of operands.
  // d.add, invalid: the number of results, just past a bound.
  // d.add, invalid: operand 'x'.
  // d.add, valid: operand 'more', with elements.
  // d.add, invalid: operand 'more'.
  // d.add, invalid: result 'y'.
  // d.add, valid: condition 'few dimensions', at a bound.
  // d.add, invalid: condition 'few dimensions', just past a bound.
  // d.add, invalid: condition 'few dimensions'.
  // d.add, invalid: trait 'SameOperandsAndResultShape'.
  // d.box, valid.
  // d.box, invalid: the number of operands, just past a bound.
  // d.box, invalid: the number of results, just past a bound.
  // d.box, invalid: the number of regions, just past a bound.
  // d.box, invalid: region 'body', just past a bound.
  // d.box, invalid: region 'body'.
  // d.box, invalid: trait 'IsIsolatedFromAbove'.
  // d.end, valid.
  // d.end, invalid: the number of operands, just past a bound.
  // d.end, invalid: the number of results, just past a bound.
  // d.end, invalid: trait 'IsTerminator'.
  // d.end, invalid: trait 'HasParent'.
  // Nested, valid.
  // Nested, invalid.
  // HasLeader, valid.
  // HasLeader, invalid.
  // Banned, invalid.

The tests notice when a bound moves, in either direction.

  $ for bound in 4 2; do
  >   sed "s/rank < 3/rank < $bound/" rules.td >changed.td
  >   attrgen verify --expect changed.td tests.mlir 2>&1 | grep -m1 -o 'error: .*'
  > done
  error: expected error "'d.add' op failed to verify that few dimensions" was not produced
  error: unexpected error: 'd.add' op failed to verify that few dimensions [AddOp]

What cannot be made is said, in the file too. --rule narrows the work, and the output is always the same.

  $ cat >hard.td <<'END'
  > include "attrgen.td"
  > def Never : AttrRule<"a", AttrSatisfies<"always", "anything">>;
  > def Opaque : Rule { let require = CPred<"mystery($_op)">; }
  > def Plain : AttrRule<"b", BoolAttr>;
  > END
  $ echo '_Bool always(const void *attr) { return 1; }' >always.c
  $ attrgen examples hard.td --partial --with always.c 2>err >hard.mlir; grep 'warning\|attrgen:' err
  hard.td:2:5: warning: no invalid example for rule 'Never': it depends on a check that is written in C
  hard.td:3:5: warning: no invalid example for rule 'Opaque': it is not checked
  attrgen: note: 3 valid and 2 invalid examples; 2 missing
  $ head -3 hard.mlir
  // Written by attrgen examples. Run it with attrgen verify --expect.
  // No invalid example for rule 'Never': it depends on a check that is written in C.
  // No invalid example for rule 'Opaque': it is not checked.
  $ attrgen examples hard.td --partial --with always.c --rule Plain 2>/dev/null | grep -c '^// Never'
  0
  [1]
  $ attrgen examples rules.td 2>/dev/null | cmp - tests.mlir
  $ attrgen examples rules.td --rule TilOp
  attrgen: error: no rule or op definition is named 'TilOp'
  attrgen: note: did you mean 'TileOp'?
  [2]

A test that the solver cannot see into is left to the verifier.

  $ cat >place.td <<'END'
  > include "attrgen.td"
  > def Place : AttrRule<"at", Attr<CPred<"::llvm::isa<::mlir::NameLoc>($_self)">, "place">>;
  > END
  $ attrgen examples place.td 2>/dev/null | grep -m1 '^// Place, invalid'
  // Place, invalid.

A call gets a function to call, and a type whose format has optional groups is written whole.

  $ hlo() { from=$TESTDIR/../../../examples/stablehlo; attrgen "$@" "$from"/*.td --with "$from/syntax.c"; }
  $ hlo examples --rule CallOp --rule reshape_C3 2>/dev/null >hlo.mlir
  $ grep -A4 '^// func.call, valid\.' hlo.mlir
  // func.call, valid.
  "func.call"() {callee = @name} : () -> ()
  "func.func"() ({
    "b.return"() : () -> ()
  }) {function_type = () -> (), sym_name = "name"} : () -> ()
  $ grep -A2 '^// reshape_C3, valid\.' hlo.mlir | grep -o -m1 'tensor<[^)]*'
  tensor<1x!quant.uniform<i2 : i32 : 0, {1.000000e+00}>>

A search that has used up its budget is given up, and said to be.

  $ attrgen examples rules.td --rule Lanes --budget 0 2>&1 >/dev/null | grep 'warning\|attrgen:'
  rules.td:13:25: warning: no valid example for rule 'Lanes': the search ran out of its budget
  rules.td:13:25: warning: no invalid example for rule 'Lanes': the search ran out of its budget
  attrgen: note: 0 valid and 0 invalid examples; 2 missing
