// The rarely used part of mlir/IR/OpBase.td.
//
// What a file in this folder declares is weak: a user's own declaration of the name takes its
// place. So this is where a name can be added to a file that users already include.

defvar False = FalsePred;

class LocationAttrDef<Dialect dialect, string name, list<Trait> traits = []>
    : AttrDef<dialect, name, traits # [NativeAttrTrait<"IsLocation">], "::mlir::LocationAttr">;
let hasInferredContextParam = true in
class AttrOrTypeBuilderWithInferredContext<dag parameters, code bodyCode = "",
                                           string returnType = "">
    : TypeBuilder<parameters, bodyCode, returnType>;

//===- Interfaces that a value has, or that its dialect promises to add ----------------------===//

class Prelude_Promises<string cppClass>
    : CPred<"$_self.hasPromiseOrImplementsInterface<" # cppClass # ">()">;
class Prelude_PromiseSummary<Interface interface, string kind> : StrFunc<
    "promising or implementing the `" # interface.cppInterfaceName # "` " # kind # " interface">;

class HasPromiseOrImplementsTypeInterface<TypeInterface interface>
    : Prelude_Promises<interface.cppType>;
class PromisedTypeInterface<TypeInterface interface> : TypeConstraint<
    Prelude_Promises<interface.cppType>, Prelude_PromiseSummary<interface, "type">.result>;
class PromisedAttrInterface<AttrInterface interface> : AttrConstraint<
    Prelude_Promises<interface.storageType>, Prelude_PromiseSummary<interface, "attr">.result>;

//===- The older names of properties ---------------------------------------------------------===//

class Prelude_OldName : Deprecated<"write Prop for Property">;
class IntProperty<string storageTypeParam, string desc = "">
    : IntProp<storageTypeParam, desc>, Prelude_OldName;
class ArrayProperty<Property elem = Property<>, string newSummary = "">
    : ArrayProp<elem, newSummary>, Prelude_OldName;
class IntArrayProperty<Property elem, string newSummary = "">
    : IntArrayProp<elem, newSummary>, Prelude_OldName;
class OptionalProperty<Property p, bit canDelegateParsing = true>
    : OptionalProp<p, canDelegateParsing>, Prelude_OldName;
class DefaultValuedProperty<Property p, string default = "", string storageDefault = "">
    : DefaultValuedProp<p, default, storageDefault>, Prelude_OldName;
class ConfinedProperty<Property p, Pred pred, string newSummary = "">
    : ConfinedProp<p, pred, newSummary>, Prelude_OldName;

class _cls_BoolProp : IntProp<"bool", BoolProp.summary>;
class _cls_StringProp : Property<StringProp.storageType, "string", StringProp.interfaceType>;
class _cls_UnitProp : Property<"bool", UnitProp.summary> { let defaultValue = "false"; }
def BoolProperty : _cls_BoolProp, Prelude_OldName;
def StringProperty : _cls_StringProp, Prelude_OldName;
def UnitProperty : _cls_UnitProp, Prelude_OldName;
def I32Property : IntProp<"int32_t">, Prelude_OldName;
def I64Property : IntProp<"int64_t">, Prelude_OldName;

//===- Helpers that dialects borrow for properties of their own ------------------------------===//

defvar readMlirBytecodeUsingConvertFromAttribute = "";
defvar writeMlirBytecodeWithConvertToAttribute = "";
class _makePropStorage<Property prop, string name> { code ret = prop.storageType # " " # name; }
// attrgen does not tell a property's stored value from the one that its predicate sees.
class _makeStorageWrapperPred<Property wrappedProp> { Pred ret = wrappedProp.predicate; }
// Joins the first two words of `str`.
class _snakeCaseHelper<string str> {
  int idx = !find(str, "_");
  string ret = !if(!lt(idx, 0), str,
                   !substr(str, 0, idx) # firstCharToUpper<!substr(str, !add(idx, 1))>.ret);
}
