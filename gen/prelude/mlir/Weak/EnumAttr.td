// The rest of mlir/IR/EnumAttr.td.

// An enum attribute holds one of `cases`. It may be a dialect attribute or a plain integer.
class Prelude_AmongCases<Attr attr, list<EnumCase> cases> {
  defvar known =
      !if(!isa<EnumAttr>(attr), !cast<EnumAttr>(attr).enum, !cast<EnumInfo>(attr));
  Pred predicate = Or<!foreach(case, cases, !if(!isa<EnumAttr>(attr),
      CPred<"::llvm::cast<" # attr.storageType # ">($_self).getValue() == " #
            Prelude_Spelt<known, case.str>.cpp>,
      Prelude_As<"IntegerAttr", "getValue().eq(::llvm::APInt(" # known.bitwidth # ", " #
                                case.value # "))">))>;
  string names = "{" # !interleave(!foreach(case, cases, case.str), ", ") # "}";
}
// These two, for ConfinedAttr, came after MLIR 22.
class EnumAttrIsOneOf<Attr attr, list<EnumCase> cases> : AttrConstraint<
    Prelude_AmongCases<attr, cases>.predicate,
    "whose value is one of " # Prelude_AmongCases<attr, cases>.names>;
class EnumAttrIsNoneOf<Attr attr, list<EnumCase> cases> : AttrConstraint<
    Neg<Prelude_AmongCases<attr, cases>.predicate>,
    "whose value is none of " # Prelude_AmongCases<attr, cases>.names>;

class _symbolToValue<EnumInfo enumInfo, string case> {
  string value = Prelude_Spelt<enumInfo, case>.cpp;
}
class _bitSymbolsToValue<EnumInfo bitEnum, string case> {
  string value = Prelude_Spelt<bitEnum, case>.cpp;
}
class _namedEnumPropFields<string cppType, string mnemonic> {
  code optionalParser = "";
  code parser = "";
  code printer = "";
}
