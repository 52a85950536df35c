Enums as ODS declared them up to MLIR 20: no EnumInfo, no BitEnumBase and no bitwidth.

  $ . "$TESTDIR/../rules/setup.sh"
  $ cat >enums.td <<'END'
  > include "mlir/IR/OpBase.td"
  > class EnumAttrCaseInfo<string word, int number> { string symbol = word; int value = number; string str = word; }
  > class Case<string word, int number> : EnumAttrCaseInfo<word, number>, SignlessIntegerAttrBase<I32, word>;
  > class EnumAttrInfo<string name, list<EnumAttrCaseInfo> cases, Attr base>
  >     : Attr<CPred<"::llvm::isa<" # name # "Attr>($_self)">, name> {
  >   string className = name;
  >   string cppType = "::" # name;
  >   list<EnumAttrCaseInfo> enumerants = cases;
  >   bit genSpecializedAttr = 1;
  >   Attr baseAttrClass = base;
  >   string specializedAttrClassName = name # "Attr";
  >   string parameterParser = ?;
  >   let storageType = cppType # "Attr";
  >   let returnType = cppType;
  >   let convertFromStorage = "$_self.getValue()";
  >   let valueType = base.valueType;
  > }
  > class IntEnumAttr<string name, list<EnumAttrCaseInfo> cases>
  >     : EnumAttrInfo<name, cases, ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<1>]>> {
  >   let parameterParser = "parseOne<" # name # ">($_parser)";
  > }
  > class BitEnumAttr<string name, list<EnumAttrCaseInfo> cases>
  >     : EnumAttrInfo<name, cases, ConfinedAttr<I64Attr, [IntNonNegative]>> {
  >   string separator = "|";
  >   let parameterParser = "parseSome<" # name # ">($_parser)";
  > }
  > class EnumAttr<Dialect owner, EnumAttrInfo info, string word> : AttrDef<owner, info.className # "Case"> {
  >   EnumAttrInfo enum = info;
  >   let parameters = (ins EnumParameter<info>:$value);
  >   let mnemonic = word;
  >   let assemblyFormat = "`<` $value `>`";
  > }
  > END
  $ sed -i 's/^class EnumAttr</class EnumParameter<EnumAttrInfo info> : AttrParameter<info.cppType, ""> { let parser = info.parameterParser; }\n&/' enums.td
  $ cat >rules.td <<'END'
  > include "enums.td"
  > def T : Dialect { let name = "t"; }
  > def Way : IntEnumAttr<"Way", [Case<"up", 0>, Case<"down", 1>]>;
  > def Access : BitEnumAttr<"Access", [Case<"r", 1>, Case<"w", 2>, Case<"far", 0x100000000>]>;
  > def Free : IntEnumAttr<"Free", [Case<"a", 0>]> { let parameterParser = [{fail(" to be one of: ")}]; }
  > def WayCase : EnumAttr<T, Way, "way">;
  > def AccessCase : EnumAttr<T, Access, "access">;
  > def FreeCase : EnumAttr<T, Free, "free">;
  > def A : Op<T, "a", [PredOpTrait<"it is near", CPred<"!bitEnumContainsAny($bits, Access::far)">>]> {
  >   let arguments = (ins DefaultValuedAttr<Way, "Way::down">:$way, DefaultValuedAttr<Access, "Access::r | Access::w">:$bits,
  >                        OptionalAttr<WayCase>:$w, OptionalAttr<AccessCase>:$a, OptionalAttr<FreeCase>:$f);
  > }
  > END
  $ sed 's/.*/"t.a"() <{&}> : () -> ()/' <<'END' | faults | grep '^[0-9]' | cut -c 1-60
  > way = 1 : i32, bits = 3, w = #t.way<up>, a = #t.access<r|w>, f = #t.free<anything>
  > way = 2 : i32
  > bits = 4294967297
  > w = #t.way<up|down>
  > a = #t.access<r|x>
  > END
  2: 't.a' op attribute 'way' failed to satisfy constraint: Wa
  3: 't.a' op failed to verify that it is near [A]
  4: expected '>' [A]
  5: expected ::Access to be one of: r, w, far [A]
