Each file here holds both sides of a change: «old¦new».

  $ cat > pair.py <<'END'
  > import json, re, subprocess, sys
  > text = '''include "attrgen/cel.td"
  > include "attrgen/bindings.td"
  > include "mlir/IR/EnumAttr.td"
  > def D : Dialect { let name = "d"; }
  > class Takes<dag ins, list<Trait> traits = []> : Op<D, "f", traits> { let arguments = ins; }
  > class Checked<dag ins, string check> : Takes<ins, [CelOpTrait<"c", check>]>;
  > class T<dag ins> : TypeDef<D, "T"> {
  >   let mnemonic = "t"; let parameters = ins; let assemblyFormat = "`<` params `>`";
  > }
  > class Swapped : I32EnumAttr<"M", "m", [I32EnumAttrCase<"a", «0¦1»>, I32EnumAttrCase<"b", «1¦0»>]>;
  > ''' + sys.argv[1]
  > for side, path in enumerate(["old.td", "new.td"], 1):
  >     open(path, "w", encoding="utf-8").write(re.sub("«(.*?)¦(.*?)»", lambda both: both[side], text))
  > command = ["attrgen", "diff", "old.td", "new.td", "--format", "json"] + sys.argv[2:]
  > run = subprocess.run(command, capture_output=True, text=True)
  > for found in map(json.loads, run.stdout.splitlines()):
  >     print(f"{found['verdict']}: {found['message']}")
  >     print(found.get("example", found.get("reason")).splitlines()[-1])
  > print(["harmless\n", "", run.stderr][run.returncode], end="")
  > END
  $ pair() { python3 -X utf8 pair.py "$@"; }
  $ check() { pair "def Op1 : Checked<(ins $1), [{$2}]>;"; }

A dialect's enum is written by its cases' names, so the same number can stand for other text:

  $ enum='def M : Swapped { let genSpecializedAttr = 0; } def A : EnumAttr<D, M, "m">;'
  $ pair "$enum def Ty : T<(ins EnumParameter<M>:\$m)>; def Op1 : Checked<(ins Ty:\$x), \"x.m == '«a¦b»'\">;"
  breaking: condition 'c' of 'd.f' has changed
  "d.f"(%0) : (!d.t<a>) -> ()
  $ pair "$enum def Op1 : Checked<(ins A:\$m), \"m == 0\">;"
  breaking: condition 'c' of 'd.f' has changed
  "d.f"() {m = #d<m a>} : () -> ()
  $ pair "$enum def Op1 : Checked<(ins A:\$m), \"m == 'a'\">;"
  harmless

An optional enum may hold no case at all:

  $ pair "$enum def Ty : T<(ins OptionalParameter<\"std::optional<M>\">:\$m)>; def Op1 : Checked<(ins Ty:\$x), \"«true¦has(x.m)»\">;"
  undecided: condition 'c' of 'd.f' is new
  it depends on how a dialect's value is read

An integer enum is written by name in a custom form:

  $ pair 'def M : Swapped; def Op1 : Checked<(ins M:$m), "m == 0"> { let assemblyFormat = "$m attr-dict"; }'
  undecided: the custom form of 'd.f' has changed
  text in the old form may no longer be read; the generic form is not affected

A type's parameter takes fewer values, or more. A rule on the attribute that an example would use hides nothing:

  $ pair 'def Ty : T<(ins "«int64_t¦int32_t»":$n)>; def : AttrRule<"value", I64Attr>;'
  breaking: '!d.t' has another range for its parameter 'n'
  "test.op"() {value_ = !d.t<-9223372036854775808>} : () -> ()
  $ pair 'def Ty : T<(ins "«Type¦IntegerType»":$n)>;'
  breaking: '!d.t' has another constraint on its parameter 'n'
  "test.op"() {value = !d.t<f32>} : () -> ()
  $ pair 'def Ty : T<(ins "«int32_t¦int64_t»":$n)>;'
  harmless

A parameter that was absent now has a default, and a type can no longer be shaped:

  $ pair 'def Ty : T<(ins «OptionalParameter<"int64_t">¦DefaultValuedParameter<"int64_t", "3">»:$n)> {
  >   let assemblyFormat = "`<` ($n^)? `>`"; }'
  undecided: '!d.t' has another default for its parameter 'n'
  it depends on how a dialect's value is read
  $ pair 'include "mlir/IR/BuiltinTypeInterfaces.td"
  >       def Ty : TypeDef<D, "T", [«ShapedTypeInterface¦»]> { let mnemonic = "t"; }'
  undecided: '!d.t' can no longer have a shape
  a trait that compares shapes may now reject it

A new optional part of a format is harmless, if old text cannot be taken for it:

  $ ty() { pair "def Ty : T<(ins \"int64_t\":\$n «¦, OptionalParameter<\"Type\">:\$t»)> { let assemblyFormat = \"$1\"; }"; }
  $ ty '`<` struct(params) `>`'
  harmless
  $ ty '`<` $n «¦(`,` $t^)?» `>`'
  harmless
  $ ty '`<` $n «¦(`,` $t^)?» `,` `end` `>`'
  breaking: '!d.t' is written in another way
  "test.op"() {value = !d.t<0, end>} : () -> ()
  $ op() { pair "def Op1 : Takes<(ins AnyType:\$x, UnitAttr:\$a «¦, UnitAttr:\$b»)> { let assemblyFormat = \"$1\"; }" --strict; }
  $ op '«¦(`fast` $b^)?» (`exact` $a^)? $x attr-dict `:` type($x)'
  harmless
  $ op '$x oilist(`exact` $a «¦| `fast` $b») attr-dict `:` type($x)'
  harmless
  $ op '$x attr-dict `:` «¦(`index` $b^)?» type($x)'
  undecided: the custom form of 'd.f' has changed
  text in the old form may no longer be read; the generic form is not affected
  $ op '$x attr-dict `:` type($x) «¦(`return` $b^)?»'
  undecided: the custom form of 'd.f' has changed
  text in the old form may no longer be read; the generic form is not affected

Without its def, `!d.t<1>` is no longer the same type as `!d.t<0x1>`:

  $ pair '«def Ty : T<(ins "int64_t":$n)>;¦»'
  undecided: '!d.t' is no longer declared
  two spellings of one value no longer count as equal

A verifier in C sees defaults:

  $ pair 'def Op1 : Takes<(ins DefaultValuedAttr<I64Attr, "«1¦0»">:$n)> { let hasVerifier = 1; }
  >       def : BindVerifier<"d.f", "verify_f">;'
  undecided: the verifier of 'd.f' gets other defaults or other values by name
  it depends on a check that is written in C

A format that has not changed reads `{}` and `<{n = 1}>` in another way:

  $ pair 'def Op1 : Takes<(ins), [«SingleBlock, NoTerminator¦»]> {
  >   let regions = (region SizedRegion<1>:$body); let assemblyFormat = "$body attr-dict"; }'
  undecided: the custom form of 'd.f' has changed
  text in the old form may no longer be read; the generic form is not affected
  $ pair 'def Op1 : Takes<(ins «OptionalAttr<I64Attr>:$n¦»)> { let assemblyFormat = "prop-dict attr-dict"; }'
  undecided: the custom form of 'd.f' has changed
  text in the old form may no longer be read; the generic form is not affected

It also writes a default into the op, where a rule sees it:

  $ pair 'def Op1 : Takes<(ins DefaultValuedAttr<I64Attr, "«1¦0»">:$n)> { let assemblyFormat = "attr-dict"; }
  >       def : AttrRule<"n", ConfinedAttr<I64Attr, [IntPositive]>>;'
  undecided: the custom form of 'd.f' has changed
  text in the old form may no longer be read; the generic form is not affected

With --strict, a WarnOfUnknown dialect accepts some names only because a rule mentions them:

  $ pair 'def E : Dialect, WarnOfUnknown { let name = "e"; } def G : Op<E, "g">;
  >       «let on = ["e.g", "e.h"] in def : AttrRule<"key", I64Attr>;¦»' --strict
  breaking: no rule mentions the attribute 'key' any longer
  "e.g"() {key = 0 : i64} : () -> ()
  breaking: no rule mentions the op 'e.h' any longer
  "e.h"() : () -> ()

So declaring such an op can break, though declaring another cannot:

  $ pair 'def E : Dialect, WarnOfUnknown { let name = "e"; } def G : Op<E, "g">;
  >       let on = ["e.h"] in def : AttrRule<"key", I64Attr>; «¦def H : Op<E, "h">; def K : Op<E, "k">;»' --strict
  breaking: 'e.h' was not declared, so nothing checked it
  "e.h"(%0) : (i32) -> ()

One pattern is wider than another:

  $ pair 'def R : AttrRule<"n", I64Attr> { let on = ["d.«¦*»a*"]; }'
  breaking: rule 'R' is on more ops
  "d.ba"() {n = 0 : i32} : () -> ()

An op of TensorFlow is deprecated:

  $ echo 'op { name: "A" }' | attrgen import - > old.td
  $ echo 'op { name: "A" deprecation { version: 9 } }' | attrgen import - > new.td
  $ attrgen diff old.td new.td | grep -o 'error: .*'
  error: undecided: the inputs, outputs or deprecation of 'tf.A' have changed

Doubles are computed exactly, with their rounding:

  $ check 'F64Attr:$x' 'x * 2.0 < «2.0¦1.0»'
  breaking: condition 'c' of 'd.f' has changed
  "d.f"() {x = 5.000000e-01 : f64} : () -> ()
  $ check 'F64Attr:$x' '«x * 2.0 < 1.0¦x < 0.5»'
  harmless
  $ check 'F64Attr:$x' 'x > 0.0 && x < 1.0«¦ && x + 1.0 > 1.0»'
  breaking: condition 'c' of 'd.f' has changed
  "d.f"() {x = 1.1102230246251565E-16 : f64} : () -> ()
  $ check 'I64Attr:$n' 'n < «2.5¦1.5»'
  breaking: condition 'c' of 'd.f' has changed
  "d.f"() {n = 2 : i64} : () -> ()
  $ check 'I64Attr:$n' '«n < 3¦double(n) / 2.0 <= 1.0»'
  harmless

So are sorted lists, positions in lists, and the names of types:

  $ check 'DenseI64ArrayAttr:$p' 'p.sort() == [0, 1]«¦ && p[0] == 0»'
  breaking: condition 'c' of 'd.f' has changed
  "d.f"() {p = array<i64: 1, 0>} : () -> ()
  $ check 'DenseI64ArrayAttr:$p' '«p.sort() == [0, 1]¦p[0] + p[1] == 1»'
  harmless
  $ check 'DenseI64ArrayAttr:$p' 'p.indexOf(7) < «2¦1»'
  breaking: condition 'c' of 'd.f' has changed
  "d.f"() {p = array<i64: 0, 7>} : () -> ()
  $ check 'AnyType:$x' "string(x) in ['f32'«, 'ui8'¦»]"
  breaking: condition 'c' of 'd.f' has changed
  "d.f"(%0) : (ui8) -> ()
  $ check 'AnyType:$x' "«F32(x)¦string(x) == 'f32'»"
  harmless

A symbol leads to another op:

  $ check 'FlatSymbolRefAttr:$f' "op.lookup(f).name in ['t.a'«, 't.b'¦»]"
  breaking: condition 'c' of 'd.f' has changed
  "t.b"() {sym_name = "a"} : () -> ()
  $ check '«¦Flat»SymbolRefAttr:$f' "op.lookup(f).name == 't.a'"
  undecided: attribute 'f' of 'd.f' was symbol reference attribute, and is now flat symbol reference attribute
  it uses CEL in a way that the solver does not know
