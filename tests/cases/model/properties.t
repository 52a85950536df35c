Properties are converted and checked as in the code that mlir-tblgen writes.

  $ . "$TESTDIR/../rules/setup.sh"
  $ rules <<'END'
  > include "mlir/IR/EnumAttr.td"
  > def T : Dialect { let name = "t"; }
  > def Way : I32Enum<"Way", "way", [I32EnumCase<"Up", 1, "up">]>;
  > def WayAttr : EnumAttr<T, Way, "way">;
  > def Positive : ConfinedProp<I64Prop, CPred<"$_self > 0">, "positive">;
  > class Filled<Property p> : ConfinedProp<p, CPred<"!$_self.empty()">, "filled">;
  > def Flags : ArrayProp<UnitProp>;
  > def NeedsOp : Op<T, "needs"> {
  >   let arguments = (ins Positive:$n, Filled<StringProp>:$text, Filled<IntArrayProp<I32Prop>>:$list,
  >                        EnumProp<Way>:$way, ConfinedProp<BoolProp, CPred<"$_self">, "set">:$set, I64Attr:$a);
  > }
  > def FineOp : Op<T, "fine", [PredOpTrait<"sum is 1", CPred<"$zero + $one == 1">>]> {
  >   let arguments = (ins I64Prop:$zero, DefaultValuedProp<Positive, "1">:$one, OptionalProp<Positive>:$maybe,
  >                        ArrayProp<Positive>:$all, ConfinedProp<DefaultValuedProp<I64Prop, "2">, CPred<"$_self > 1">>:$two);
  > }
  > def NestedOp : Op<T, "nested"> {
  >   let arguments = (ins ArrayProp<IntArrayProp<I32Prop>>:$rows, ArrayProp<ArrayProp<I32Prop>>:$lists,
  >                        OptionalProp<BoolProp>:$bool, OptionalProp<Flags>:$flags,
  >                        ArrayProp<OptionalProp<DefaultValuedProp<IntArrayProp<I64Prop>, "{}">>>:$deep,
  >                        ArrayProp<EnumPropWithAttrForm<Way, WayAttr>>:$ways);
  > }
  > END

One that is left out has its default, or else the zero of its type.

  $ faults <<'END'
  > "t.needs"() <{n = 1, text = "a", list = array<i32: 0>, way = 1 : i32, set = true, a = 0}> : () -> ()
  > "t.needs"() <{n = 1, text = "a", list = array<i32: 0>, way = 1 : i32, set = true}> {a = 0} : () -> ()
  > "t.needs"() {n = 1, a = 0} : () -> ()
  > "t.fine"() : () -> ()
  > "t.fine"() <{one = 2}> : () -> ()
  > END
  3: 't.needs' op property 'n' failed to satisfy constraint: positive [NeedsOp]
  3: 't.needs' op property 'text' failed to satisfy constraint: filled [NeedsOp]
  3: 't.needs' op property 'list' failed to satisfy constraint: filled [NeedsOp]
  3: 't.needs' op property 'way' failed to satisfy constraint: way [NeedsOp]
  3: 't.needs' op property 'set' failed to satisfy constraint: set [NeedsOp]
  5: 't.fine' op failed to verify that sum is 1 [FineOp]

CEL sees the same values.

  $ cat >flags.td <<'END'
  > include "attrgen.td"
  > include "attrgen/cel.td"
  > def U : Dialect { let name = "u"; }
  > def FlagsOp : Op<U, "flags", [CelOpTrait<"it is as it starts", "n == 0 && text == '' && !off && on">]> {
  >   let arguments = (ins I64Prop:$n, StringProp:$text, UnitProp:$off, DefaultValuedProp<UnitProp, "true">:$on);
  > }
  > END
  $ printf '"u.flags"() <{%s}> : () -> ()\n' '' 'off = false, on' off 'on = false' 'n = 1' | faults flags.td | cut -d: -f1
  3
  4
  5

One inside another is written as it is on its own.

  $ nested() { sed 's/.*/"t.nested"() <{&}> : () -> ()/' | faults | cut -d "'" -f 1,4; }
  $ nested <<'END'
  > rows = [array<i32: 1>], lists = [[1 : i32]], bool = [true], flags = [[unit, false]], deep = [[], [array<i64>]], ways = [1 : i32, #t<way up>]
  > rows = [[1 : i32]]
  > lists = [array<i32: 1>]
  > bool = [unit]
  > flags = [[1]]
  > deep = [[[1]]]
  > ways = [2 : i32]
  > END
  2: 'rows
  3: 'lists
  4: 'bool
  5: 'flags
  6: 'deep
  7: 'ways

An element with a conversion of its own is not guessed at.

  $ mistakes <<'END' | head -1
  > def T : Dialect { let name = "t"; }
  > def Packed : IntProp<"int64_t"> { let convertFromAttribute = "return unpack($_storage, $_attr);"; }
  > def A : Op<T, "a"> { let arguments = (ins ArrayProp<Packed>:$p); }
  > END
  4:61: error: cannot check property 'p' of 't.a': only C++ knows how an attribute gives this property

A UnitProp is known by its def, whatever the summary says.

  $ rules <<'END'
  > def T : Dialect { let name = "t"; }
  > def A : Op<T, "a"> {
  >   let arguments = (ins ConfinedProp<UnitProp, TruePred, "a flag">:$u, IntProp<"bool", "unit property">:$b);
  > }
  > END
  $ echo '"t.a"() <{u, b}> : () -> ()' | faults | cut -d "'" -f 4
  b
