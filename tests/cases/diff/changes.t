Changes to ops: traits, conditions, groups, regions, dialects' values, and what is declared.

  $ cp "$TESTDIR/ops.td" old.td; printf '#define NEW\ninclude "old.td"\n' > new.td
  $ show() { python3 -c 'import json, sys
  > for f in map(json.loads, sys.stdin): print(f["verdict"] + ":", f["message"] + "\n" + f.get("example", f.get("reason")).strip())'; }
  $ attrgen diff --format json old.td new.td 2> warnings | show
  breaking: trait 'SameOperandsAndResultType' of 'd.same' is new
  %0:2 = "test.source"() : () -> (tensor<i32>, tensor<i32>)
  %1 = "d.same"(%0#0, %0#1) : (tensor<i32>, tensor<i32>) -> tensor<1xi32>
  breaking: trait 'SameOperandsShape' of 'd.shape' is new
  %0:2 = "test.source"() : () -> (tensor<1xi32>, tensor<i32>)
  "d.shape"(%0#0, %0#1) : (tensor<1xi32>, tensor<i32>) -> ()
  breaking: trait 'ResultsBroadcastableShape' of 'd.bc' is new
  %0:2 = "test.source"() : () -> (tensor<2xi32>, tensor<3xi32>)
  %1 = "d.bc"(%0#0, %0#1) : (tensor<2xi32>, tensor<3xi32>) -> tensor<i32>
  breaking: trait 'IsTerminator' of 'd.term' is new
  "d.term"() : () -> ()
  "test.next"() : () -> ()
  breaking: trait 'HasParent' of 'd.child' is new
  "d.child"() : () -> ()
  breaking: attribute 'a' of 'd.child2' has a new constraint
  "d.parent"() ({
    "d.child2"() {a = 0 : i64} : () -> ()
  }) {n = 0 : i32} : () -> ()
  breaking: condition 'all of {x, y} have same type' of 'd.match2' is new
  %0:2 = "test.source"() : () -> (tensor<i32>, tensor<i32, 0 : i32>)
  "d.match2"(%0#0, %0#1) : (tensor<i32>, tensor<i32, 0 : i32>) -> ()
  breaking: operand 'b' of 'd.seg' was variadic of floating-point, and is now variadic of 32-bit float
  %0:2 = "test.source"() : () -> (i1, f64)
  "d.seg"(%0#0, %0#1) <{operandSegmentSizes = array<i32: 0, 1, 1>}> : (i1, f64) -> ()
  breaking: trait 'SingleBlock' of 'd.reg' is new
  "d.reg"() ({
  ^bb0:
  }) : () -> ()
  breaking: trait 'SingleBlockImplicitTerminator' of 'd.reg' is new
  "d.reg"() ({
    "test.op"() : () -> ()
  }) : () -> ()
  breaking: trait 'NoRegionArguments' of 'd.reg' is new
  "d.reg"() ({
  ^bb0(%0: i32):
  }) : () -> ()
  breaking: attribute 'a' of 'd.body' is now required
  "d.body"() ({
    "d.yield"() : () -> ()
  }) : () -> ()
  breaking: attribute 'a' of 'd.succ' has a new constraint
  "test.region"() ({
    "d.succ"() [^next0] {a = 0 : i64} : () -> ()
  ^next0:
    "test.end"() : () -> ()
  }) : () -> ()
  breaking: condition 'q' of 'd.tr' has changed
  %0 = "test.source"() : () -> (tensor<1x2xi32>)
  %1 = "d.tr"(%0) {perm = array<i64: 0, 0>} : (tensor<1x2xi32>) -> tensor<1x1xi32>
  breaking: condition 'w' of 'd.win' has changed
  "d.win"() {w = #d.win<2, [0, 0]>} : () -> ()
  undecided: trait 'IsIsolatedFromAbove' of 'd.iso' is new
  it depends on a check that is written in C
  breaking: 'd.added' was not declared, so nothing checked it
  "d.added"() : () -> ()
  breaking: '#d.en' has lost the case 'b'
  "d.en"() {e = #d<en b>} : () -> ()
  breaking: '#d.fresh' was not declared, so nothing checked it
  "test.op"() {value = #d.fresh} : () -> ()
  $ grep warning warnings
  old.td:36:73: warning: the default of attribute 'k' of 'd.en' was 2, and is now 1
  old.td:44:5: warning: 'd.gone' is no longer declared, so nothing checks it
  warning: these generated C names are gone: NEW_EN_B, new_gone_is, new_gone_verify
  warning: these generated C functions have other types: new_child2_a, new_succ_a

With --strict, what is newly declared breaks nothing, and what is no longer declared does:

  $ attrgen diff --strict --format json old.td new.td 2> /dev/null | show | grep declared
  breaking: 'd.gone' is no longer declared

What is unchanged needs no search and no C compiler, however hard it is:

  $ cat > hard.td <<'END'
  > include "attrgen.td"
  > include "attrgen/cel.td"
  > def R : AttrRule<"a", CelAttr<I64ArrayAttr, "s", "self.sort().map(x, x * x % 1009).sum() > 7">>;
  > def F : AttrRule<"b", AttrSatisfies<"is_fine", "fine">>;
  > END
  $ sed 's/def R/def Renamed/' hard.td > same.td
  $ ATTRGEN_CC=false attrgen diff --budget 1 hard.td same.td
  the new rules accept all that the old rules do

What cannot be decided is never called harmless:

  $ sed 's/x . x/x/; /def F/d' hard.td > easier.td
  $ attrgen diff hard.td easier.td > out; echo $?; grep -v '^ \|^def' out
  1
  easier.td:3:5: error: undecided: rule 'R' has changed
  hard.td:3:5: note: it was declared here
  note: there is no proof and no example: the rules call C functions; name their file with --with
  0 breaking, 1 undecided

Rules: a wider one, one that two old ones imply, a narrower one, and one that was a warning.

  $ rules() { echo 'include "attrgen.td"'; cat; }
  $ rules > r1.td <<'END'
  > def Inside : Rule { let on = ["x.*"]; let require = Some<Ancestor, OpIs<["x.a"]>>; }
  > def Low : AttrRule<"n", ConfinedAttr<I64Attr, [IntMinValue<0>]>>;
  > def High : AttrRule<"n", ConfinedAttr<I64Attr, [IntMaxValue<9>]>> { let stage = "late"; }
  > def Fed : Rule { let on = ["y.use"]; let require = Every<Producer, OpIs<["y.a", "y.b"]>>; }
  > def Named : RequiredAttrRule<"name"> { let on = ["y.f"]; let severity = AsWarning; }
  > END
  $ rules > r2.td <<'END'
  > def Inside : Rule { let on = ["x.b"]; let require = Some<Ancestor, OpIs<["x.*"]>>; }
  > def High : AttrRule<"n", ConfinedAttr<I64Attr, [IntMinValue<-1>, IntMaxValue<10>]>>;
  > def Fed : Rule { let on = ["y.use"]; let require = Every<Producer, OpIs<["y.a"]>>; }
  > def Named : RequiredAttrRule<"name"> { let on = ["y.f"]; }
  > END
  $ attrgen diff --format json r1.td r2.td 2> warnings | show; grep warning warnings
  breaking: rule 'Fed' has changed
  %0 = "y.b"() : () -> i32
  "y.use"(%0) : (i32) -> ()
  breaking: rule 'Named' is now an error
  "y.f"() : () -> ()
  r2.td:3:5: warning: the stage of rule 'High' was 'late', and is now ''

Each side has its own includes, and a file with errors is no verdict:

  $ mkdir a b; cp r1.td a/r.td; cp r2.td b/r.td; echo 'include "r.td"' > top.td
  $ attrgen diff --old-include-dir a --new-include-dir b top.td top.td 2> /dev/null | tail -1
  2 breaking, 0 undecided
  $ attrgen diff --old-include-dir a top.td top.td > /dev/null 2>&1
  [2]

An op that stops being a symbol table asks less of itself, but rejects the symbols in it.

  $ cat > table.td <<'END'
  > include "mlir/IR/OpBase.td"
  > include "mlir/IR/SymbolInterfaces.td"
  > def D : Dialect { let name = "d"; }
  > def Unit : Op<D, "unit", [SymbolTable, NoTerminator]> { let regions = (region AnyRegion:$body); }
  > def Name : Op<D, "name", [Symbol]> { let arguments = (ins SymbolNameAttr:$sym_name); }
  > END
  $ sed 's/SymbolTable, //' table.td > plain.td
  $ attrgen diff table.td plain.td 2>&1 | grep 'error\|accept all'
  plain.td:4:5: error: breaking: 'd.unit' can no longer hold symbols

With --strict, a derived attribute and a type are missed like anything else that was declared.

  $ cat > all.td <<'END'
  > include "mlir/IR/OpBase.td"
  > include "mlir/IR/AttrTypeBase.td"
  > def D : Dialect { let name = "d"; }
  > def Kept : TypeDef<D, "Kept"> { let mnemonic = "kept"; }
  > def Gone : TypeDef<D, "Gone"> { let mnemonic = "gone"; }
  > def X : Op<D, "x"> {
  >   DerivedAttr gone = DerivedAttr<"int", "return 1;">;
  > }
  > END
  $ grep -v gone all.td > fewer.td
  $ attrgen diff --strict all.td fewer.td 2>&1 | grep 'error\|accept all'
  fewer.td:5:5: error: breaking: attribute 'gone' of 'd.x' is no longer declared
  all.td:5:5: error: breaking: '!d.gone' is no longer declared
