What a constraint's attributes hold decides the type of the accessor.

  $ cat > x.td <<'END'
  > include "attrgen.td"
  > include "mlir/IR/EnumAttr.td"
  > def T : Dialect { let name = "t"; }
  > def Side : I32Enum<"Side", "a side", [I32EnumCase<"Left", 0, "left">, I32EnumCase<"Right", 1, "right">]>;
  > class Spelt<string name> : EnumAttr<T, Side, name> { let cppClassName = name; }
  > def Round : Spelt<"round"> { let assemblyFormat = "`(` `side` `=` $value `)`"; }
  > def Custom : Spelt<"custom"> { let assemblyFormat = "`<` custom<Side>($value) `>`"; }
  > def A : Op<T, "a"> {
  >   let arguments = (ins
  >     OptionalAttr<I1Attr>:$bit, OptionalAttr<UI16Attr>:$small,
  >     OptionalAttr<SignlessIntegerAttrBase<I128, "wide">>:$wide,
  >     OptionalAttr<Round>:$round, OptionalAttr<Custom>:$custom,
  >     OptionalAttr<AnyAttrOf<[StrAttr, Spelt<"inner">]>>:$either,
  >     EnumProp<Side>:$side, UnitProp:$flag, DerivedTypeAttr<"">:$listed);
  >   DerivedTypeAttr apart = DerivedTypeAttr<"return {};">;
  > }
  > def B : Op<T, "b"> { let regions = (region Region<CPred<"$_op.getNumResults() == 0">, "r">:$body); }
  > END
  $ attrgen gen x.td -o x.c --partial
  x.td: note: not checked, or only in part: 1 attribute, 1 region, 1 parameter; see 'attrgen coverage'
  $ grep -oE '^static inline .*x_a_(bit|small|wide|round|custom|side|flag)\(' x.h
  static inline bool x_a_bit(
  static inline uint64_t x_a_small(
  static inline const ag_attr *x_a_wide(
  static inline x_side x_a_round(
  static inline const ag_attr *x_a_custom(
  static inline x_side x_a_side(
  static inline bool x_a_flag(
  $ attrgen coverage x.td | grep ^x.td
  x.td:12:54: part of attribute 'custom' of 't.a': the enum has a syntax of its own, so its case is not read
  x.td:17:92: region 'body' of 't.b': a region or successor constraint refers to the op
  x.td:7:5: parameter 'value' of '#t.custom': custom<Side> is C++; a CustomFormat or a CustomParser can stand in for that

An enum's case is read wherever its attribute stands. Derived attributes are declared, and not checked:

  $ attrgen verify x.td --partial --strict - 2>&1 <<'END' | grep error
  > "t.a"() <{round = #t<round(side = left)>, custom = #t.custom<up>, listed = 1, apart = 2}> : () -> ()
  > "t.a"() <{round = #t<round(side = up)>, either = #t<inner up>}> : () -> ()
  > "t.a"() <{round = #t<round(left)>, side = 2 : i32, flag = "x", other = 3}> : () -> ()
  > END
  <stdin>:2:35: error: expected ::Side to be one of: left, right [A]
  <stdin>:2:59: error: expected ::Side to be one of: left, right [A]
  <stdin>:3:28: error: expected 'side' [A]
  <stdin>:3:36: error: 't.a' op property 'side' failed to satisfy constraint: a side [A]
  <stdin>:3:52: error: 't.a' op property 'flag' failed to satisfy constraint: unit property [A]
  <stdin>:3:64: error: 't.a' op has undeclared property 'other' [A]
  6 errors
