An op that looks like an earlier, faultless one is spared the checks that can only agree. Each input
here starts with 200 valid ops, so that the verifier is sharing verdicts when it meets the others.

  $ . "$TESTDIR/setup.sh"
  $ after() {
  >   { echo '%a, %b = "x.values"() : () -> (i32, i64)'; yes "$1" | head -n 199; cat; } | faults "${@:2}"
  > }

Each op at fault differs from the valid ones in one way. A fault is found every time, and so is a warning.

  $ rules <<'END'
  > include "attrgen/cel.td"
  > def T : Dialect { let name = "t"; }
  > class Pick<string name, code check> : Op<T, name, [CelOpTrait<"it fits", check>]> {
  >   let arguments = (ins Variadic<AnyType>:$inputs, I64Attr:$at, OptionalAttr<I64Attr>:$spare);
  >   let results = (outs Variadic<AnyType>:$outputs);
  > }
  > def Same : Pick<"same", "outputs == [inputs[at]] && size(inputs) == 2">;
  > def Other : Pick<"other", "outputs != [inputs[at]]">;
  > def Late : Rule { let on = ["t.same"]; let require = CelPred<"at == 0">; let severity = AsWarning; }
  > END
  $ after '"t.same"(%a, %b) <{at = 0}> : (i32, i64) -> i32' <<'END' | sed 's/: 64-bit.*//'
  > "t.other"(%a, %b) <{at = 0}> : (i32, i64) -> i32
  > "t.same"(%b, %a) <{at = 0}> : (i64, i32) -> i32
  > "t.same"(%a) <{at = 0}> : (i32) -> i32
  > "t.same"(%a, %b) <{at = 0}> : (i32, i64) -> i64
  > "t.same"(%a, %b) <{at = 0}> : (i32, i64) -> (i32, i32)
  > "t.same"(%a) <{at = 0}> : (i32) -> (i64, i32)
  > "t.same"(%a, %b) <{at = 0 : i32}> : (i32, i64) -> i32
  > "t.same"(%a, %b) <{spare = 0}> : (i32, i64) -> i32
  > "t.same"(%a, %b) <{at = 0, spare = "0"}> : (i32, i64) -> i32
  > "t.same"(%a, %b) <{at = 0}> ({}) : (i32, i64) -> i32
  > "t.same"(%a, %b) <{at = 0}> : (i32, i64) -> i64
  > "t.same"(%a, %b) <{at = 1}> : (i32, i64) -> i64
  > "t.same"(%a, %b) <{at = 1}> : (i32, i64) -> i64
  > "t.same"(%a, %b) <{at = 0}> : (i32, i64) -> i32
  > END
  201: 't.other' op failed to verify that it fits [Other]
  202: 't.same' op failed to verify that it fits [Same]
  203: 't.same' op failed to verify that it fits [Same]
  204: 't.same' op failed to verify that it fits [Same]
  205: 't.same' op failed to verify that it fits [Same]
  206: 't.same' op failed to verify that it fits [Same]
  207: 't.same' op attribute 'at' failed to satisfy constraint
  208: 't.same' op requires attribute 'at' [Same]
  209: 't.same' op attribute 'spare' failed to satisfy constraint
  210: 't.same' op requires zero regions [Same]
  211: 't.same' op failed to verify that it fits [Same]
  212: warning: 't.same' op must satisfy `at == 0` [Late]
  213: warning: 't.same' op must satisfy `at == 0` [Late]

Regions are no part of the likeness, so a declaration counts them on every op.

  $ rules <<'END'
  > include "attrgen/cel.td"
  > def T : Dialect { let name = "t"; }
  > def Loop : Op<T, "loop", [NoTerminator]> { let regions = (region SizedRegion<1>:$body); }
  > def Local : Rule { let on = ["t.loop"]; let require = CelPred<"!has(op.attrs.n)">; }
  > def Empty : Rule { let on = ["t.loop"]; let require = CelPred<"size(body.arguments) == 0">; }
  > END
  $ after '"t.loop"() ({ ^bb0: }) : () -> ()' <<'END'
  > "t.loop"() : () -> ()
  > "t.loop"() ({ ^bb0: }, { ^bb0: }) : () -> ()
  > "t.loop"() ({}) : () -> ()
  > "t.loop"() ({ ^bb0(%i: i32): }) : () -> ()
  > "t.loop"() ({ ^bb0: }) {n} : () -> ()
  > END
  201: 't.loop' op requires one region [Loop]
  202: 't.loop' op requires one region [Loop]
  203: 't.loop' op region #0 ('body') failed to verify constraint: region with 1 blocks [Loop]
  204: 't.loop' op must satisfy `size(body.arguments) == 0` [Empty]
  205: 't.loop' op must satisfy `!has(op.attrs.n)` [Local]

A check that looks beyond the op runs on every op. Here every `t.op` looks the same, and a local rule
makes it worth the verifier's while to notice.

  $ beyond() {
  >   rules <<END
  > include "attrgen/cel.td"
  > def T : Dialect { let name = "t"; }
  > def Closed : Op<T, "closed", [IsolatedFromAbove, NoTerminator]> { let regions = (region AnyRegion); }
  > def TheOp : Op<T, "op", [$1]> {
  >   let arguments = (ins AnyType:\$input, ${3:-AnyAttr}:\$to);
  >   let results = (outs AnyType:\$output);
  > }
  > def Local : Rule { let on = ["t.op"]; let require = CelPred<"input == output">; }
  > ${2:+"def Beyond : Rule { let on = [\"t.op\"]; let require = $2; }"}
  > END
  >   after '"t.op"(%a) {to = @f} : (i32) -> i32' --with functions.c <<'END' | sed -E 's/ .*\[/ [/' | xargs
  > "x.function"() {sym_name = "f"} : () -> ()
  > "x.region"() ({ "t.op"(%a) {to = @f} : (i32) -> i32 }) : () -> ()
  > %odd = "x.odd"() : () -> i32
  > "t.op"(%odd) {to = @f} : (i32) -> i32
  > %used = "t.op"(%a) {to = @f} : (i32) -> i32
  > "x.use"(%used) : (i32) -> ()
  > module { %own = "x.values"() : () -> i32  "t.op"(%own) {to = @f} : (i32) -> i32 }
  > END
  > }
  $ cat >functions.c <<'END'
  > #include <attrgen/attrgen.h>
  > bool is_outer(const ag_op *op) { return !ag_op_is(ag_op_parent(op), AG_STR("x.region")); }
  > END
  $ for test in \
  >   'No<Parent, OpIs<["x.region"]>>' \
  >   'CelPred<"op.parent.name != \"x.region\"">' \
  >   'CelPred<"[op].all(o, o.parent.name != \"x.region\")">' \
  >   'CPred<"$_op.getParentOp()->getName().getStringRef() != \"x.region\"">' \
  >   'OpSatisfies<"is_outer">' \
  >   'No<Producer, OpIs<["x.odd"]>>' \
  >   'CelPred<"op.producers[0].name != \"x.odd\"">' \
  >   'CPred<"$_op.getOperand(0).getDefiningOp()->getName().getStringRef() != \"x.odd\"">' \
  >   'No<User, OpIs<["x.use"]>>' \
  >   'CPred<"$_op.getResult(0).use_empty()">' \
  >   'CelPred<"op.lookup(to).name == \"x.function\"">'
  > do beyond "" "$test"; beyond "PredOpTrait<\"it is so\", $test>"; done
  202: [Beyond]
  202: [TheOp]
  202: [Beyond]
  202: [TheOp]
  202: [Beyond]
  202: [TheOp]
  202: [Beyond]
  202: [TheOp]
  202: [Beyond]
  202: [TheOp]
  204: [Beyond]
  204: [TheOp]
  204: [Beyond]
  204: [TheOp]
  204: [Beyond]
  204: [TheOp]
  205: [Beyond]
  205: [TheOp]
  205: [Beyond]
  205: [TheOp]
  207: [Beyond]
  207: [TheOp]

So does a native trait that looks beyond it, and a constraint on an attribute.

  $ beyond 'HasParent<"::mlir::ModuleOp">'
  202: [TheOp]
  $ beyond "" "" 'Attr<CPred<"$_op.getResult(0).use_empty()">, "unused">'
  205: [TheOp]

So does the check of isolation.

  $ beyond >/dev/null
  $ after '"t.op"(%a) {to = @f} : (i32) -> i32' <<'END'
  > "t.closed"() ({ "t.op"(%a) {to = @f} : (i32) -> i32 }) : () -> ()
  > END
  201: 't.op' op using value defined outside the region [Closed]

A constraint on an attribute can read the op's groups, and an attribute's name can come after any
number of others.

  $ rules <<'END'
  > def T : Dialect { let name = "t"; }
  > def Counts : Attr<CPred<[{
  >   ::llvm::cast<::mlir::IntegerAttr>($_self).getInt() == getOuts().size() }]>, "a count">;
  > def Split : Op<T, "split", [SameVariadicResultSize]> {
  >   let arguments = (ins Counts:$n, I32Attr:$late);
  >   let results = (outs Variadic<AnyType>:$outs, Variadic<AnyType>:$rest);
  > }
  > END
  $ { seq 600 | sed 's/.*/"x.op"() {key&} : () -> ()/'
  >   yes '"t.split"() <{n = 1, late = 0 : i32}> {other} : () -> (i1, i1)' | head -n 200
  >   echo '"t.split"() <{n = 1, late = 0 : i32}> {other} : () -> ()'
  >   echo '"t.split"() <{n = 1, late = 0}> {other} : () -> (i1, i1)'
  >   echo '"t.split"() <{n = 1}> {other} : () -> (i1, i1)'; } | faults | grep -v ^rules.td
  801: 't.split' op attribute 'n' failed to satisfy constraint: a count [Split]
  802: 't.split' op attribute 'late' failed to satisfy constraint: 32-bit signless integer attribute [Split]
  803: 't.split' op requires attribute 'late' [Split]

The verifier forgets ops as new ones come. Among 20,000 different ops, each given twice, it finds
just those that are at fault.

  $ rules <<'END'
  > include "attrgen/cel.td"
  > def Round : Rule { let on = ["t.op"]; let require = CelPred<"op.attrs.n % 100 != 0">; }
  > END
  $ seq 20000 | sed 's/.*/"t.op"() {n = &} : () -> ()/p' | faults | wc -l
  400

It does so too once it has stopped looking, because no op repeats.

  $ seq 2000 | sed 's/.*/"t.op"() {n = &} : () -> ()/' | faults | wc -l
  20
