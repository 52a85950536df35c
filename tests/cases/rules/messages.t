What a rule says when it fails.

  $ . "$TESTDIR/setup.sh"

Without a message, a rule on one attribute speaks as MLIR does. Notes say the rest.

  $ rules <<'END'
  > def Mode : RequiredAttrRule<"modes", DictAttrOf<ArrayAttrOf<AnyStrAttrOf<["fast", "exact"]>>>> {
  >   let on = ["t.*"];
  > }
  > END
  $ attrgen verify rules.td - <<'END'
  > "t.a"() {modes = {x = ["fast", "exatc"]}} : () -> ()
  > "t.b"() {mdoes = {}} : () -> ()
  > END
  <stdin>:1:10: error: 't.a' op attribute 'modes' failed to satisfy constraint: dictionary of array of string attribute whose value is fast, or exact [Mode]
  "t.a"() {modes = {x = ["fast", "exatc"]}} : () -> ()
           ^
  <stdin>:1:10: note: got "exatc" at index 1 in the entry "x"
  <stdin>:1:10: note: did you mean "exact"?
  rules.td:2: note: declared here
  <stdin>:2:1: error: 't.b' op requires attribute 'modes' [Mode]
  "t.b"() {mdoes = {}} : () -> ()
  ^
  <stdin>:2:10: note: found 'mdoes'; did you mean 'modes'?
  "t.b"() {mdoes = {}} : () -> ()
           ^
  rules.td:2: note: declared here
  2 errors
  [1]

MLIR's words do not say why such a rule applies, so a note gives its `when`. Your own words are left alone.

  $ rules <<'END'
  > let when = HasAttr<"quantized"> in {
  >   def Scale : RequiredAttrRule<"scale">;
  >   def Bits : AttrRule<"bits", I64Attr>;
  >   def Own : RequiredAttrRule<"zero", AnyAttr, "is quantized, so it needs a zero">;
  > }
  > END
  $ echo '"t.op"() {quantized, bits} : () -> ()' | attrgen verify rules.td - 2>&1 | grep -e error: -e applies
  <stdin>:1:1: error: 't.op' op requires attribute 'scale' [Scale]
  <stdin>:1:1: note: this rule applies to an op that has attribute 'quantized'
  <stdin>:1:22: error: 't.op' op attribute 'bits' failed to satisfy constraint: 64-bit signless integer attribute [Bits]
  <stdin>:1:22: note: this rule applies to an op that has attribute 'quantized'
  <stdin>:1:1: error: 't.op' op is quantized, so it needs a zero [Own]

Any other rule gives its conditions in words.

  $ rules <<'END'
  > def IsF : OpIs<["func.func", "t.f*"]>;
  > let on = ["t.op"] in {
  >   def A : Rule { let require = And<[HasAttr<"a", I32Attr>, Neg<HasAttr<"{b}">>]>; }
  >   def B : Rule { let when = Neg<IsF>; let require = Some<Ancestor, IsF>; let opPrefix = false; }
  >   def C : Rule { let require = Every<UpTo<Ancestor, IsF>, Or<[IsF, HasAttr<"a">]>>; }
  >   def D : Rule { let require = Neg<Every<Reachable<[User, Callee]>, RegionsAre<SizedRegion<1>>>>; }
  >   def E : Rule { let require = Some<First<Peer<"a", "b">, Neg<IsF>>, HasValueOfType<I1>>; }
  >   def F : Rule { let require = No<Itself, Neg<Or<[IsF, And<[HasAttr<"a">, HasAttr<"b">]>]>>>; }
  >   def G : Rule { let require = TCresVTEtIsSameAsOp<0, 0>; }
  >   def H : Rule { let require = CPred<"$_op.getNumResults() == 1">; }
  >   def I : Rule { let require = Or<[]>; }
  > }
  > END
  $ faults <<'END'
  > "t.op"() : () -> ()
  > END
  1: 't.op' op must have attribute 'a' (32-bit signless integer attribute), and not have attribute '{b}' [A]
  1: this op must have an ancestor that is 'func.func' or 't.f*', since it is not 'func.func' or 't.f*' [B]
  1: 't.op' op must have only ancestors (up to one that is 'func.func' or 't.f*') that (are 'func.func' or 't.f*', or have attribute 'a') [C]
  1: 't.op' op must have an op (reached through users or callees) that does not have only regions of this kind (region with 1 blocks) [D]
  1: 't.op' op must have a peer (whose 'b' equals its 'a') (the first that is not 'func.func' or 't.f*') that has an operand or result of this type (1-bit signless integer) [E]
  1: 't.op' op must be 'func.func' or 't.f*', or (have attribute 'a', and have attribute 'b') [F]
  1: 't.op' op must satisfy TCresVTEtIsSameAsOp [G]
  1: 't.op' op must satisfy ($_op.getNumResults() == 1) [H]
  1: 't.op' op must not occur [I]

Every placeholder. One that has no value for this fault says so, and other braces are text.

  $ rules <<'END'
  > let opPrefix = false in
  > def All : AttrRule<"a", ArrayAttrOf<ConfinedAttr<ArrayAttr, [CountIs<AttrRef<"n">>]>>,
  >     "{attr}|{value}|{index}|{count}|{expected}|{@n}|{@x.y}|{{value}}|{a, b}|%s{">;
  > END
  $ faults <<'END'
  > "t.op"() {a = [[1], ["x", 2.5]], n = 1, x.y = "{value}"} : () -> ()
  > "t.op"() {a = f32} : () -> ()
  > END
  1: a|["x", 2.500000e+00]|1|2|1|1 : i64|{value}|{value}|{a, b}|%s{ [All]
  2: a|f32|<none>|<none>|<none>|<none>|<none>|{value}|{a, b}|%s{ [All]

The failure that is named follows the rule as written, although the test is simplified: here two sets
merge, a repeated test goes, and a kind test could move to the front.

  $ rules <<'END'
  > defvar Digits = StrListOf<StrMatches<"[0-9]">>;
  > let opPrefix = false, message = "{attr}: {value}" in {
  >   def InOrder : Rule {
  >     let on = ["t.order"];
  >     let require = And<[HasAttr<"a", Digits>, HasAttr<"b", I64Attr>, HasAttr<"a", NonEmptyStrAttr>,
  >                        HasAttr<"a", Digits>]>;
  >   }
  >   def Deepest : AttrRule<"any", AnyAttrOf<[AnyStrAttrOf<["x"]>, AnyStrAttrOf<["y"]>,
  >                                            I64ArrayAttr, StrArrayAttr]>>;
  >   def Culprit : Rule {
  >     let on = ["t.user"];
  >     let require = Every<Producer, HasAttr<"a", Digits>>;
  >   }
  >   def Needy : AttrRule<"needy", Attr<And<[StrAttr.predicate, HasAttr<"old", I64Attr>]>>>;
  >   def Forbidden : Rule { let require = Neg<HasAttr<"old", StrAttr>>; }
  > }
  > END
  $ faults <<'END'
  > %0 = "t.order"() {a = "1,x", b = "b"} : () -> i32
  > %1 = "t.order"() {a = "", b = "b"} : () -> i32
  > "t.order"() {a = "", b = 0} : () -> ()
  > "t.op"() {any = ["a", "b", 3.0]} : () -> ()
  > "t.op"() {any = [1, 2, "c"]} : () -> ()
  > "t.op"() {any = "z", needy = "n", old = "yes"} : () -> ()
  > "t.user"(%1, %0) : (i32, i32) -> ()
  > END
  1: a: x [InOrder]
  2: b: b [InOrder]
  3: a:  [InOrder]
  4: any: 3.000000e+00 : f64 [Deepest]
  5: any: c [Deepest]
  6: any: z [Deepest]
  6: needy: n [Needy]
  6: old: yes [Forbidden]
  7: a: x [Culprit]

So do ODS's constraints on dense arrays, on lengths and on single positions.

  $ rules <<'END'
  > def Dense : AttrRule<"a", ConfinedAttr<DenseI64ArrayAttr, [DenseArrayNonNegative<DenseI64ArrayAttr>]>,
  >                      "has {value} at {index}">;
  > def Short : AttrRule<"b", ConfinedAttr<ArrayAttr, [ArrayMinCount<2>]>, "has {count} in {value}">;
  > def Strides : AttrRule<"c", ConfinedAttr<ArrayAttr, [IntArrayNthElemEq<0, 1>, IntArrayNthElemMinValue<2, 1>]>,
  >                        "has {value} at {index}">;
  > END
  $ faults <<'END'
  > "t.op"() {a = array<i64: 1, -7>, b = [1], c = [1, 0, -1]} : () -> ()
  > "t.op"() {c = ["one"]} : () -> ()
  > "t.op"() {c = [1]} : () -> ()
  > END
  1: 't.op' op has -7 at 1 [Dense]
  1: 't.op' op has 1 in [1] [Short]
  1: 't.op' op has -1 : i64 at 2 [Strides]
  2: 't.op' op has one at 0 [Strides]
  3: 't.op' op has [1] at <none> [Strides]

A fault reported elsewhere takes that op's name and place in the order, points back at its cause, and
comes once however many ops raise it.

  $ rules <<'END'
  > def Inner : AttrRule<"a", StrAttr, "holds {value}"> { let reportAt = Parent; let severity = AsWarning; }
  > def Own : AttrRule<"b", StrAttr, "has {value}">;
  > def Input : Rule { let require = Every<Producer, HasAttr<"c">>; let message = "needs '{attr}' on its inputs"; }
  > END
  $ attrgen verify rules.td - <<'END'
  > "t.outer"() ({
  >   %0 = "t.first"() {b = 0} : () -> i32
  >   "t.second"(%0) {a = 1} : (i32) -> ()
  >   "t.third"() {a = 1} : () -> ()
  > }) : () -> ()
  > END
  <stdin>:1:1: warning: 't.outer' op holds 1 : i64 [Inner]
  "t.outer"() ({
  ^
  <stdin>:3:19: note: raised by 't.second'
    "t.second"(%0) {a = 1} : (i32) -> ()
                    ^
  <stdin>:1:1: note: got 1 : i64
  <stdin>:1:1: note: 2 ops raise this fault
  rules.td:2: note: declared here
  <stdin>:2:21: error: 't.first' op has 0 : i64 [Own]
    %0 = "t.first"() {b = 0} : () -> i32
                      ^
  <stdin>:2:21: note: got 0 : i64
  rules.td:3: note: declared here
  <stdin>:3:3: error: 't.second' op needs 'c' on its inputs [Input]
    "t.second"(%0) {a = 1} : (i32) -> ()
    ^
  <stdin>:2:8: note: because of 't.first'
    %0 = "t.first"() {b = 0} : () -> i32
         ^
  rules.td:4: note: declared here
  2 errors and 1 warning
  [1]

A long value is cut.

  $ rules <<'END'
  > def Long : AttrRule<"a", I64Attr, "{value}"> { let opPrefix = false; }
  > END
  $ printf '"t.op"() {a = "%020000d"} : () -> ()' 0 | faults | sed -E 's/0{16384}/(16384 zeros)/'
  1: (16384 zeros)... [Long]

Of several sets, the nearest case is suggested.

  $ rules <<'END'
  > def Item : AttrRule<"a", AnyAttrOf<[ArrayAttrOf<AnyStrAttrOf<["rounding"]>>, ArrayAttrOf<AnyStrAttrOf<["bounding"]>>]>>;
  > END
  $ echo '"t.op"() {a = ["boundign"]} : () -> ()' | attrgen verify rules.td - 2>&1 | grep 'did you mean'
  <stdin>:1:11: note: did you mean "bounding"?
