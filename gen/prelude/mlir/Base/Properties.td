// Properties: values that an op stores as plain C++, and that the IR spells in `<{...}>`.
// In a property's predicate, `$_self` is the C++ value and not an attribute.

class Property<string storageTypeParam = "", string desc = "",
               string interfaceTypeParam = storageTypeParam>
    : PropConstraint<TruePred, desc, interfaceTypeParam> {
  string description = "";
  code storageType = storageTypeParam;
  string defaultValue = "";  // in C++
  Property baseProperty = ?; // what a wrapper wraps

  // For C++ generators only.
  code assignToStorage = "";
  code convertFromAttribute = "";
  code convertFromStorage = "";
  code convertToAttribute = "";
  code hashProperty = "";
  code optionalParser = "";
  code parser = "";
  code printer = "";
  code readFromMlirBytecode = "";
  string storageTypeValueOverride = "";
  code writeToMlirBytecode = "";
}

class IntProp<string storageTypeParam, string desc = "">
    : Property<storageTypeParam, !if(!empty(desc), storageTypeParam, desc)>;
def I32Prop : IntProp<"int32_t">;
def I64Prop : IntProp<"int64_t">;
def BoolProp : IntProp<"bool", "boolean">;
def StringProp : Property<"std::string", "string", "::llvm::StringRef">;
def UnitProp : Property<"bool", "unit property"> { let defaultValue = "false"; }

class ArrayProp<Property elem = Property<>, string newSummary = ""> : Property<
    "::llvm::SmallVector<" # elem.storageType # ">",
    !if(!empty(newSummary), "array of " # elem.summary, newSummary),
    "::llvm::ArrayRef<" # elem.storageType # ">"> {
  let predicate = Prelude_Each<"$_self", elem.predicate>;
}
class IntArrayProp<Property elem, string newSummary = ""> : ArrayProp<elem, newSummary>;

class OptionalProp<Property p, bit canDelegateParsing = true> : Property<
    "std::optional<" # p.storageType # ">", "optional " # p.summary,
    "std::optional<" # p.interfaceType # ">"> {
  bit delegatesParsing = canDelegateParsing;
  let defaultValue = "std::nullopt";
  let predicate = Or<[CPred<"!$_self.has_value()">,
                      SubstLeaves<"$_self", "(*$_self)", p.predicate>]>;
}

// A property that is `p` in all but its predicate and summary.
class Prelude_LikeProp<Property p, Pred condition, string words>
    : Property<p.storageType, words, p.interfaceType> {
  let predicate = condition;
  let baseProperty = p;
  let defaultValue = p.defaultValue;
}
class DefaultValuedProp<Property p, string default = "", string storageDefault = "">
    : Prelude_LikeProp<p, p.predicate, p.summary> {
  let defaultValue = default;
  let storageTypeValueOverride = storageDefault;
}
class ConfinedProp<Property p, Pred pred, string newSummary = "">
    : Prelude_LikeProp<p, And<[p.predicate, pred]>, !if(!empty(newSummary), p.summary, newSummary)>;
class ConstantProp<Property prop, string val>
    : ConfinedProp<prop, CPred<"$_self == " # val>, "constant '" # prop.summary # "': " # val> {
  string value = val;
}
