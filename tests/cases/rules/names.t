A rule on declared ops uses their names, and runs in its turn.

  $ . "$TESTDIR/setup.sh"
  $ cat >ops.td <<'END'
  > include "mlir/IR/OpBase.td"
  > include "mlir/IR/EnumAttr.td"
  > def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
  > def Mode : I32EnumAttr<"Mode", "mode", [I32EnumAttrCase<"Fast", 0>, I32EnumAttrCase<"Exact", 1>]> {
  >   let cppNamespace = "::t";
  > }
  > def ClipOp : Op<T, "clip", [AllTypesMatch<["a", "b"]>]> {
  >   let arguments = (ins AnyInteger:$a, AnyInteger:$b, SI64Attr:$lo, DefaultValuedAttr<SI64Attr, "9">:$hi,
  >                        DefaultValuedAttr<SI64Attr, "1">:$step, DefaultValuedAttr<Mode, "Mode::Exact">:$mode);
  > }
  > def JoinOp : Op<T, "join", [AttrSizedOperandSegments]> {
  >   let arguments = (ins Variadic<AnyType>:$rest, Optional<AnyType>:$extra, AnyType:$a);
  > }
  > END
  $ rules <<'END'
  > class Check<list<string> ops, code condition> : Rule {
  >   let on = ops; let require = CPred<condition>; let message = "fails"; let opPrefix = false;
  > }
  > def Small : AttrRule<"step", ConfinedAttr<SI64Attr, [IntMaxValue<5>]>, "has a large step">;
  > let severity = AsWarning in def Hint : Check<["t.clip"], "$lo != 10">;
  > def Ordered : Check<["t.clip"], "$lo <= $hi">;
  > def Marked : Rule { let on = ["t.clip"]; let require = Neg<HasAttr<"old">>; let message = "is old"; }
  > def Span : Check<["t.clip"], "getHi() - $step >= 0">;
  > def Step : Check<["t.clip"], "$step != 0 && $step != 7">;
  > def Narrow : Check<["t.clip", "t.join"], "!$a.getType().isInteger(64)">;
  > def Few : Check<["t.join"], "$rest.size() <= 2">;
  > let when = CPred<"$mode == Mode::Exact"> in def Exact : Check<["t.clip"], "$step != 2">;
  > END
  $ check() { { echo '%i, %l, %f = "t.values"() : () -> (i32, i64, f32)' && cat; } | faults ops.td "$@"; }

Defaults apply, and a name stands for a different operand in each op.

  $ check <<'END'
  > "t.clip"(%i, %i) {lo = 9 : si64} : (i32, i32) -> ()
  > "t.clip"(%i, %i) {lo = 11 : si64} : (i32, i32) -> ()
  > "t.clip"(%i, %i) {lo = 0 : si64, step = 2 : si64} : (i32, i32) -> ()
  > "t.clip"(%i, %i) {lo = 0 : si64, step = 2 : si64, mode = 0 : i32} : (i32, i32) -> ()
  > "t.clip"(%l, %l) {lo = 0 : si64} : (i64, i64) -> ()
  > "t.join"(%l, %l, %i) {operandSegmentSizes = array<i32: 1, 1, 1>} : (i64, i64, i32) -> ()
  > "t.join"(%i, %i, %i, %l) {operandSegmentSizes = array<i32: 3, 0, 1>} : (i32, i32, i32, i64) -> ()
  > END
  3: fails [Ordered]
  4: fails [Exact]
  6: fails [Narrow]
  8: fails [Narrow]
  8: fails [Few]

An error stops the later rules that read one of its names, and no others. A warning stops none.

  $ check <<'END'
  > "t.clip"(%i, %i) {lo = 0 : si64, hi = -1 : si64} : (i32, i32) -> ()
  > "t.clip"(%i, %i) {lo = 0 : si64, hi = -1 : si64, step = 0 : si64, old} : (i32, i32) -> ()
  > "t.clip"(%i, %i) {lo = 10 : si64} : (i32, i32) -> ()
  > "t.clip"(%i, %i) {lo = 0 : si64, step = 7 : si64} : (i32, i32) -> ()
  > END
  2: fails [Ordered]
  3: fails [Ordered]
  3: 't.clip' op is old [Marked]
  3: fails [Step]
  4: warning: fails [Hint]
  4: fails [Ordered]
  5: 't.clip' op has a large step [Small]

So does an error against the declaration. One that is about no name stops them all.

  $ check <<'END' | sed 's/ op .* \[/ op ... [/'
  > "t.clip"(%l, %l) {hi = -1 : si64, step = -2 : si64} : (i64, i64) -> ()
  > "t.clip"(%l, %f) {lo = 11 : si64} : (i64, f32) -> ()
  > "t.clip"(%l, %i) {lo = 11 : si64} : (i64, i32) -> ()
  > "t.clip"(%l) {lo = 11 : si64} : (i64) -> ()
  > END
  2: 't.clip' op ... [ClipOp]
  2: fails [Narrow]
  3: 't.clip' op ... [ClipOp]
  3: fails [Ordered]
  3: fails [Narrow]
  4: 't.clip' op ... [ClipOp]
  4: fails [Ordered]
  5: 't.clip' op ... [ClipOp]

A rule that is selected alone still finds its groups.

  $ check --rule Few <<'END'
  > "t.join"(%i, %i, %i, %l) {operandSegmentSizes = array<i32: 3, 0, 1>} : (i32, i32, i32, i64) -> ()
  > "t.join"(%i, %i, %i, %l) {operandSegmentSizes = array<i32: 2, 1, 1>} : (i32, i32, i32, i64) -> ()
  > END
  2: fails [Few]

Rule files take their turns in the order of their paths.

  $ cat >more.td <<'END'
  > include "attrgen.td"
  > def Low : Rule { let on = ["t.clip"]; let require = CPred<"$lo < 5">; let message = "is high"; }
  > END
  $ op='"t.clip"(%i, %i) {lo = 11 : si64} : (i32, i32) -> ()'
  $ echo "$op" | check more.td
  2: 't.clip' op is high [Low]
  $ mv more.td still_more.td
  $ echo "$op" | check still_more.td
  2: fails [Ordered]

Names that an op lacks, and ops that bring none.

  $ mistakes ops.td <<'END'
  > def Typo : Rule { let on = ["t.clip"]; let require = CPred<"$stepp > 0">; }
  > def Lacking : Rule { let on = ["t.clip", "t.join"]; let require = CPred<"$lo > 0">; }
  > def Pattern : Rule { let on = ["t.c*"]; let require = CPred<"$hi > 0">; }
  > def Misspelt : Rule { let on = ["t.clpi"]; let require = CPred<"$hi > 1">; }
  > def Related : Rule { let on = ["t.clip"]; let require = Some<Parent, CPred<"$hi > 2">>; }
  > END
  2:5: error: the op has nothing named 'stepp'; did you mean 'step'?
  2:54: note: in this C++
  3:5: error: the op has nothing named 'lo'
  3:67: note: in this C++
  5:33: warning: the op 't.clpi' is not declared; did you mean 't.clip'?
  4:5: error: cannot check rule 'Pattern': '$hi' has a meaning only in an op, or in a rule whose 'on' lists declared ops by name
  4:55: note: in this C++
  5:5: error: cannot check rule 'Misspelt': '$hi' has a meaning only in an op, or in a rule whose 'on' lists declared ops by name
  5:58: note: in this C++
  6:5: error: cannot check rule 'Related': '$hi' has a meaning only in an op, or in a rule whose 'on' lists declared ops by name
  6:70: note: in this C++

With --partial the rule is checked where it can be.

  $ rules <<'END'
  > def Positive : Rule { let on = ["t.join", "t.clip", "u.*"]; let require = CPred<"$lo > 0">; let message = "is low"; }
  > END
  $ check --partial <<'END' | grep -v ': warning: '
  > "t.clip"(%i, %i) {lo = 0 : si64} : (i32, i32) -> ()
  > "t.join"(%i) {operandSegmentSizes = array<i32: 0, 0, 1>} : (i32) -> ()
  > "u.other"() : () -> ()
  > END
  2: 't.clip' op is low [Positive]

HasAttr does not see a default, which is worth a warning where the default would pass.

  $ mistakes ops.td <<'END'
  > class On<Pred condition> : Rule { let on = ["t.join", "t.clip"]; let when = condition; let require = HasAttr<"x">; }
  > class AtLeast<int n> : ConfinedAttr<SI64Attr, [IntMinValue<n>]>;
  > def Passes : On<And<[HasAttr<"y">, HasAttr<"hi", AtLeast<9>>]>>;
  > def Fails : On<HasAttr<"hi", AtLeast<10>>>;
  > def OtherKind : On<HasAttr<"hi", StrAttr>>;
  > def NoDefault : On<HasAttr<"lo", AtLeast<0>>>;
  > def Knowing : On<Or<[Neg<HasAttr<"hi">>, HasAttr<"hi", AtLeast<9>>]>>;
  > END
  4:17: warning: HasAttr is false for a 't.clip' that leaves out 'hi', though its default 9 would pass
