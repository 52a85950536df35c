The vocabulary's attribute constraints. Ops named "ok" must pass, and ops named "no" must fail.

  $ . "$TESTDIR/setup.sh"

Strings are bytes: quotes, NUL, '$' and text that is not ASCII mean nothing special.

  $ rules <<'END'
  > let opPrefix = false in {
  >   def : AttrRule<"set", AnyStrAttrOf<["a\"b", "$_self", "", "é"]>, "{value}">;
  >   def : AttrRule<"start", StrStartsWith<"a\\">, "{value}">;
  >   def : AttrRule<"part", StrContains<"*/">, "{value}">;
  >   def : AttrRule<"some", NonEmptyStrAttr, "{count} bytes">;
  >   def : AttrRule<"match", StrMatches<[{a.c|[[:digit:]]+\.}]>, "{count} bytes">;
  > }
  > END
  $ faults <<'END'
  > "t.ok"() {set = "a\"b", start = "a\\", part = "\00*/", some = "\00", match = "a\00c"} : () -> ()
  > "t.ok"() {set = "$_self", start = "a\\b", part = "a*/b", match = "12."} : () -> ()
  > "t.ok"() {set = "", match = "a\nc"} : () -> ()
  > "t.ok"() <{set = "é"}> : () -> ()
  > "t.no"() {set = "e", start = "a", part = "/*", some = "", match = "abc\00"} : () -> ()
  > "t.no"() {set = @a, start = 1, part = ["*/"], some = unit, match = "x12."} : () -> ()
  > END
  5: e [rules.td:3]
  5: a [rules.td:4]
  5: /* [rules.td:5]
  5: 0 bytes [rules.td:6]
  5: 4 bytes [rules.td:7]
  6: @a [rules.td:3]
  6: 1 : i64 [rules.td:4]
  6: ["*/"] [rules.td:5]
  6: <none> bytes [rules.td:6]
  6: 4 bytes [rules.td:7]

Nothing in a list is trimmed or skipped, and a pair has exactly one separator.

  $ rules <<'END'
  > let opPrefix = false in {
  >   def List : AttrRule<"list", StrListOf<AnyStrAttrOf<["a", "b"]>>, "'{value}' at {index}">;
  >   def Pair : AttrRule<"pair", StrPairOf<NonEmptyStrAttr, StrMatches<"[0-9]*">, "=>">, "'{value}'">;
  >   def Both : AttrRule<"both", StrListOf<StrPairOf<StrAttr, StrListOf<DeviceName<>, "+">, "=">, ";">,
  >                       "'{value}' at {index}">;
  > }
  > END
  $ faults <<'END'
  > "t.ok"() {list = "", pair = "k=>", both = "a=/cpu:0+/gpu:1;="} : () -> ()
  > "t.ok"() {list = "a,b,a", pair = "k=>12"} : () -> ()
  > "t.no"() {list = "a, b", pair = "=>1", both = "a=/cpu:0;b"} : () -> ()
  > "t.no"() {list = "a,b,", pair = "k=>x", both = "a=/cpu:0+/gpu:1+gpu"} : () -> ()
  > "t.no"() {list = ",", pair = "k=>1=>2"} : () -> ()
  > "t.no"() {list = ["a"], pair = ""} : () -> ()
  > END
  3: ' b' at 1 [List]
  3: '' [Pair]
  3: 'b' at 1 [Both]
  4: '' at 2 [List]
  4: 'x' [Pair]
  4: 'gpu' at 2 [Both]
  5: '' at 0 [List]
  5: 'k=>1=>2' [Pair]
  6: '["a"]' at <none> [List]
  6: '' [Pair]

Containers nest, and take ODS's constraints.

  $ rules <<'END'
  > let opPrefix = false in {
  >   def Array : AttrRule<"array", ArrayAttrOf<ArrayAttrOf<ConfinedAttr<I64Attr, [IntMinValue<1>]>>>,
  >                        "{value} at {index}">;
  >   def Dict : AttrRule<"dict", DictAttrOf<BoolAttr, StrStartsWith<"x">>, "{value} at {index}">;
  >   def Entry : AttrRule<"entry", HasEntry<"a.b", HasEntry<"c", UnitAttr>>, "{value}">;
  > }
  > END
  $ faults <<'END'
  > "t.ok"() {array = [[], [1, 2]], dict = {}, entry = {a.b = {c, d}, e}} : () -> ()
  > "t.no"() {array = [[1], [3, 2, 0]], dict = {x = true, xy = 1}, entry = {a.b = {d}}} : () -> ()
  > "t.no"() {array = [[1], 2], dict = {x = true, y = true}, entry = {a.b = {c = 1}}} : () -> ()
  > "t.no"() {array = array<i64: 1>, dict = [true], entry = "a.b"} : () -> ()
  > END
  2: 0 : i64 at 2 [Array]
  2: 1 : i64 at 1 [Dict]
  2: {d} [Entry]
  3: 2 : i64 at 1 [Array]
  3: y at 1 [Dict]
  3: 1 : i64 [Entry]
  4: array<i64: 1> at <none> [Array]
  4: [true] at <none> [Dict]
  4: a.b [Entry]

Device names, of some types or fully specified.

  $ rules <<'END'
  > let opPrefix = false in {
  >   def Any : AttrRule<"any", DeviceName<>, "'{value}'">;
  >   def Host : AttrRule<"host", DeviceName<["CPU", "GPU"]>, "'{value}'">;
  >   def Full : AttrRule<"full", DeviceList<["TPU"], true>, "'{value}' at {index}">;
  > }
  > END
  $ faults <<'END'
  > "t.ok"() {any = "", host = "/cpu:0", full = []} : () -> ()
  > "t.ok"() {any = "/", host = "/device:GPU", full = ["/job:a/replica:0/task:0/device:TPU:0"]} : () -> ()
  > "t.no"() {any = "CPU:0", host = "", full = ["/job:a/replica:0/task:0/device:TPU:*"]} : () -> ()
  > "t.no"() {any = 0, host = "/device:cpu:0", full = ["/job:a/replica:0/task:0/device:CPU:0"]} : () -> ()
  > END
  3: 'CPU:0' [Any]
  3: '' [Host]
  3: '/job:a/replica:0/task:0/device:TPU:*' at 0 [Full]
  4: '0 : i64' [Any]
  4: '/device:cpu:0' [Host]
  4: '/job:a/replica:0/task:0/device:CPU:0' at 0 [Full]

A comparison holds when the other attribute is absent, and fails when that is of no use.

  $ rules <<'END'
  > let opPrefix = false in {
  >   def Equal : AttrRule<"equal", EqualTo<AttrRef<"other">>, "{value} is not {expected}">;
  >   def Count : AttrRule<"count", CountIs<AttrRef<"other">>, "{count} is not {expected}">;
  >   def In : AttrRule<"in", DeviceIn<AttrRef<"other">>, "{value} is not in {expected}">;
  >   def Pieces : AttrRule<"pieces", StrListOf<EqualTo<AttrRef<"other">>>, "{value} at {index}">;
  > }
  > END
  $ faults <<'END'
  > "t.ok"() {equal = 1, count = 1, in = 1, pieces = "a,b"} : () -> ()
  > "t.ok"() {other = 2 : i32, equal = 2 : i32, count = array<i8: 1, 2>} : () -> ()
  > "t.ok"() {other = 6 : ui8, count = dense<0> : tensor<2x3xi1>} : () -> ()
  > "t.ok"() {other = ["/job:a/cpu:0", 7], count = {a, b}, in = "/device:CPU"} : () -> ()
  > "t.ok"() {other = {"/gpu:1"}, count = [0], in = ""} : () -> ()
  > "t.ok"() {other = "a", pieces = "a,a"} : () -> ()
  > "t.no"() {other = 2 : i32, equal = 2 : i64, count = [1], in = "/cpu:0"} : () -> ()
  > "t.no"() {other = ["/cpu:0"], count = [], in = "/job:a/cpu:0"} : () -> ()
  > "t.no"() {other = [], count = 0, in = ""} : () -> ()
  > "t.no"() {other = "a", count = ["a"], pieces = "a,b"} : () -> ()
  > "t.no"() {other = -1, count = []} : () -> ()
  > END
  7: 2 : i64 is not 2 : i32 [Equal]
  7: 1 is not 2 [Count]
  7: /cpu:0 is not in 2 : i32 [In]
  8: 0 is not ["/cpu:0"] [Count]
  8: /job:a/cpu:0 is not in ["/cpu:0"] [In]
  9: <none> is not [] [Count]
  9:  is not in [] [In]
  10: 1 is not a [Count]
  10: b at 1 [Pieces]
  11: 0 is not -1 [Count]

The same constraints serve in an op's definition, where the reference may lead to another op.

  $ rules <<'END'
  > def T : Dialect { let name = "t"; }
  > def Replicate : Op<T, "replicate"> {
  >   let arguments = (ins
  >     I32Attr:$n,
  >     ConfinedAttr<DeviceList<>, [CountIs<AttrRef<"n">>]>:$devices,
  >     OptionalAttr<ConfinedAttr<StrAttr, [EqualTo<AttrRef<"t.job", Parent>>]>>:$job,
  >     DefaultValuedOptionalStrAttr<StrListOf<StrMatches<"[0-9]+">>, "0">:$cores,
  >     OptionalAttr<AnyAttrOf<[HasEntry<"a">, NonEmptyStrAttr]>>:$config);
  > }
  > END
  $ faults <<'END'
  > module attributes {t.job = "a"} {
  >   "t.replicate"() {n = 1 : i32, devices = ["/cpu:0"], job = "a", config = {a}} : () -> ()
  >   "t.replicate"() {n = 2 : i32, devices = ["/cpu:0"], job = "b", cores = "0,x", config = ""} : () -> ()
  > }
  > END
  3: 't.replicate' op attribute 'config' failed to satisfy constraint: dictionary with 'a' or non-empty string attribute [Replicate]
  3: 't.replicate' op attribute 'cores' failed to satisfy constraint: ','-separated list of string matching '[0-9]+' [Replicate]
  3: 't.replicate' op attribute 'devices' failed to satisfy constraint: array of device name with as many elements as 'n' [Replicate]
  3: 't.replicate' op attribute 'job' failed to satisfy constraint: string attribute equal to 't.job' [Replicate]

DeviceIn asks that one device agree in all the fields that the name gives, whichever those are.

  $ rules <<'END'
  > def In : AttrRule<"on", StrListOf<DeviceIn<AttrRef<"t.all", Parent>>>, "{value}">;
  > END
  $ faults <<'END'
  > module attributes {t.all = ["/job:b/replica:1/task:0/gpu:1", "/job:a/replica:0/task:1/gpu:1",
  >                             "/job:a/replica:1/task:1/cpu:0", "/job:a/replica:0/task:0/gpu:1"]} {
  >   "t.ok"() {on = "/job:a/replica:0/task:0/gpu:1,/replica:1/task:0,/task:1/cpu:0,/job:b,/device:*:0"} : () -> ()
  >   "t.no"() {on = "/job:b/task:1"} : () -> ()
  >   "t.no"() {on = "/replica:0/cpu:0"} : () -> ()
  >   "t.no"() {on = "/job:a/replica:1/task:0"} : () -> ()
  > }
  > END
  4: 't.no' op /job:b/task:1 [In]
  5: 't.no' op /replica:0/cpu:0 [In]
  6: 't.no' op /job:a/replica:1/task:0 [In]

A dialect's enum in a rule has its case checked, as in an op.

  $ rules <<'END'
  > include "mlir/IR/EnumAttr.td"
  > def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
  > def Mode : I32EnumAttr<"Mode", "mode", [I32EnumAttrCase<"Fast", 0, "fast">]> {
  >   let cppNamespace = "::t";
  >   let genSpecializedAttr = 0;
  > }
  > def ModeAttr : EnumAttr<T, Mode, "mode">;
  > def Modes : AttrRule<"modes", ArrayAttrOf<ModeAttr>>;
  > END
  $ faults <<'END'
  > "u.ok"() {modes = [#t<mode fast>]} : () -> ()
  > "u.no"() {modes = [#t<mode slow>]} : () -> ()
  > "u.no"() {modes = ["fast"]} : () -> ()
  > END
  2: expected ::t::Mode to be one of: fast [malformed-value]
  3: 'u.no' op attribute 'modes' failed to satisfy constraint: array of mode [Modes]
