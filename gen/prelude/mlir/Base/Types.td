// Constraints on types: how they combine, how many values they stand for, and the scalar types.

class Type<Pred condition, string descr = "", string cppType = "::mlir::Type">
    : TypeConstraint<condition, descr, cppType> {
  string description = "";
  string builderCall = "";
}
class DialectType<Dialect d, Pred condition, string descr = "", string cppType = "::mlir::Type">
    : Type<condition, descr, cppType> {
  Dialect dialect = d;
}

// Mix-ins that give the C++ which makes the one type that a constraint allows.
class BuildableType<code builder> { code builderCall = builder; }
class SameBuildabilityAs<Type type, code builder> {
  code builderCall = !if(!empty(type.builderCall), "", builder);
}

//===- Groups of operands or results ---------------------------------------------------------===//

class Optional<Type type> : TypeConstraint<type.predicate, type.summary, type.cppType> {
  Type baseType = type;
}
class Variadic<Type type>
    : TypeConstraint<type.predicate, "variadic of " # type.summary, type.cppType> {
  Type baseType = type;
  int minSize = 0;
}
// The named attribute holds the sizes of the inner groups.
class VariadicOfVariadic<Type type, string variadicSegmentAttrName> : Variadic<type> {
  string segmentAttrName = variadicSegmentAttrName;
}

//===- Combinations --------------------------------------------------------------------------===//

def AnyType : Type<TruePred, "any type">;

class TypeAlias<Type t, string summary = t.summary> : Type<t.predicate, summary, t.cppType> {
  let description = t.description;
  let builderCall = t.builderCall;
}
class AnyTypeOf<list<Type> allowedTypeList, string summary = "", string cppType = "::mlir::Type">
    : Type<Or<Prelude_Split<allowedTypeList>.predicates>,
           !if(!empty(summary), !interleave(Prelude_Split<allowedTypeList>.summaries, " or "),
               summary), cppType> {
  list<Type> allowedTypes = allowedTypeList;
}
class AllOfType<list<Type> allowedTypeList, string summary = "", string cppType = "::mlir::Type">
    : Type<And<Prelude_Split<allowedTypeList>.predicates>,
           !if(!empty(summary), !interleave(Prelude_Split<allowedTypeList>.summaries, " and "),
               summary), cppType> {
  list<Type> allowedTypes = allowedTypeList;
}
class ConfinedType<Type type, list<Pred> predicates, string summary = "",
                   string cppType = type.cppType>
    : Type<And<!listconcat([type.predicate], predicates)>, summary, cppType> {
  Type baseType = type;
  list<Pred> predicateList = predicates;
}

//===- Scalars -------------------------------------------------------------------------------===//

// Any type of the builtin class `name`.
class Prelude_TypeClass<string name, string summary>
    : Type<Prelude_Is<name>, summary, "::mlir::" # name>;
// A builtin class that has a single type.
class Prelude_Singleton<string name, string summary>
    : Prelude_TypeClass<name, summary>, BuildableType<"$_builder.getType<::mlir::" # name # ">()">;
class Prelude_Scalar<string test, int width, string noun, string cppClass>
    : Type<CPred<"$_self." # test>, width # "-bit " # noun, "::mlir::" # cppClass> {
  int bitwidth = width;
}
class Prelude_Integer<string test, int width, string noun>
    : Prelude_Scalar<test # "(" # width # ")", width, noun, "IntegerType">;

class AnyI<int width> : Prelude_Integer<"isInteger", width, "integer">;
class I<int width> : Prelude_Integer<"isSignlessInteger", width, "signless integer">,
    BuildableType<"$_builder.getIntegerType(" # width # ")">;
class SI<int width> : Prelude_Integer<"isSignedInteger", width, "signed integer">,
    BuildableType<"$_builder.getIntegerType(" # width # ", true)">;
class UI<int width> : Prelude_Integer<"isUnsignedInteger", width, "unsigned integer">,
    BuildableType<"$_builder.getIntegerType(" # width # ", false)">;
class F<int width> : Prelude_Scalar<"isF" # width # "()", width, "float", "FloatType">,
    BuildableType<"$_builder.getF" # width # "Type()">;

// AnyI1, I1, SI1, UI1, AnyI8 and so on.
foreach width = [1, 8, 16, 32, 64] in {
  def "AnyI" # width : AnyI<width>;
  def "I" # width : I<width>;
  def "SI" # width : SI<width>;
  def "UI" # width : UI<width>;
}
def I128 : I<128>;
foreach width = [16, 32, 64, 80, 128] in
  def "F" # width : F<width>;
foreach format = ["4E2M1FN", "6E2M3FN", "6E3M2FN", "8E3M4", "8E4M3", "8E4M3B11FNUZ", "8E4M3FN",
                  "8E4M3FNUZ", "8E5M2", "8E5M2FNUZ", "8E8M0FNU"] in
  def "F" # format : Prelude_Singleton<"Float" # format # "Type", "f" # format # " type">;
def BF16 : Prelude_Singleton<"BFloat16Type", "bfloat16 type">;
def TF32 : Prelude_Singleton<"FloatTF32Type", "tf32 type">;
def NoneType : Prelude_Singleton<"NoneType", "none type">;
def Index : Prelude_TypeClass<"IndexType", "index">, BuildableType<"$_builder.getIndexType()">;

def AnyInteger : Prelude_TypeClass<"IntegerType", "integer">;
def AnyFloat : Prelude_TypeClass<"FloatType", "floating-point">;
def AnyComplex : Prelude_TypeClass<"ComplexType", "complex-type">;
def FunctionType : Prelude_TypeClass<"FunctionType", "function type">;
def GraphType : Prelude_TypeClass<"GraphType", "graph type">;

def AnySignlessInteger
    : Type<CPred<"$_self.isSignlessInteger()">, "signless integer", "::mlir::IntegerType">;
def AnySignedInteger : Type<CPred<"$_self.isSignedInteger()">, "signed integer">;
def AnyUnsignedInteger : Type<CPred<"$_self.isUnsignedInteger()">, "unsigned integer">;
def AnySignlessIntegerOrIndex
    : Type<CPred<"$_self.isSignlessIntOrIndex()">, "signless integer or index">;

class Prelude_Widths<list<Type> types, list<int> widths, string noun>
    : AnyTypeOf<types, !interleave(widths, "/") # "-bit " # noun>;
class AnyIntOfWidths<list<int> widths>
    : Prelude_Widths<!foreach(w, widths, AnyI<w>), widths, "integer">;
class SignlessIntOfWidths<list<int> widths>
    : Prelude_Widths<!foreach(w, widths, I<w>), widths, "signless integer">;
class SignedIntOfWidths<list<int> widths>
    : Prelude_Widths<!foreach(w, widths, SI<w>), widths, "signed integer">;
class UnsignedIntOfWidths<list<int> widths>
    : Prelude_Widths<!foreach(w, widths, UI<w>), widths, "unsigned integer">;
class FloatOfWidths<list<int> widths> : Prelude_Widths<!foreach(w, widths, F<w>), widths, "float">;

class Complex<Type elType>
    : ConfinedType<AnyComplex, [Prelude_Part<"ComplexType", "getElementType()", elType.predicate>],
                   "complex type with " # elType.summary # " elements">,
      SameBuildabilityAs<elType, "::mlir::ComplexType::get(" # elType.builderCall # ")"> {
  Type elementType = elType;
}

// The type `!dialect.name`.
class OpaqueType<string dialect, string name, string summary> : Type<
    CPred<"isOpaqueTypeWithName($_self, \"" # dialect # "\", \"" # name # "\")">, summary,
    "::mlir::OpaqueType">,
      BuildableType<"::mlir::OpaqueType::get($_builder.getStringAttr(\"" # dialect # "\"), \"" #
                    name # "\")">;
