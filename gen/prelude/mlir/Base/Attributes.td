// Constraints on attributes: the builtin kinds, and the wrappers that let one be absent.

class Attr<Pred condition, string summary = ""> : AttrConstraint<condition, summary> {
  string description = "";
  bit isOptional = false;
  string defaultValue = ?;     // in C++
  Attr baseAttr = ?;           // what a wrapper wraps
  Type valueType = ?;          // the type of a number
  code storageType = ?;        // the attribute's C++ class
  code returnType = ?;         // the C++ type that `$name` has in a PredOpTrait
  code convertFromStorage = "$_self.getValue()"; // and how it comes from the attribute
  string constBuilderCall = ?; // the C++ that makes the attribute from the value `$0`
  string cppNamespace = "";
}
class DialectAttr<Dialect d, Pred condition, string summary = ""> : Attr<condition, summary> {
  Dialect dialect = d;
  let cppNamespace = d.cppNamespace;
}

//===- Wrappers ------------------------------------------------------------------------------===//

// An attribute that is `attr` in all but its predicate and summary.
class Prelude_Like<Attr attr, Pred condition = attr.predicate, string words = attr.summary>
    : Attr<condition, words> {
  let baseAttr = attr;
  let valueType = attr.valueType;
  let storageType = attr.storageType;
  let returnType = attr.returnType;
  let convertFromStorage = attr.convertFromStorage;
  let constBuilderCall = attr.constBuilderCall;
}

class OptionalAttr<Attr attr> : Prelude_Like<attr> {
  let isOptional = true;
  let returnType = "::std::optional<" # attr.returnType # ">";
}
// Either may be absent, and then reads as `val`, a C++ constant.
class DefaultValuedAttr<Attr attr, string val> : Prelude_Like<attr> { let defaultValue = val; }
class DefaultValuedOptionalAttr<Attr attr, string val> : Prelude_Like<attr> {
  let defaultValue = val;
  let isOptional = true;
}
class DefaultValuedStrAttr<Attr attr, string val> : DefaultValuedAttr<attr, "\"" # val # "\"">;
class DefaultValuedOptionalStrAttr<Attr attr, string val>
    : DefaultValuedOptionalAttr<attr, "\"" # val # "\"">;

// `attr`, with more to satisfy.
class ConfinedAttr<Attr attr, list<AttrConstraint> constraints> : Prelude_Like<attr,
    And<!listconcat([attr.predicate], Prelude_Split<constraints>.predicates)>,
    !interleave(!listconcat([attr.summary], Prelude_Split<constraints>.summaries), " ")> {
  list<AttrConstraint> attrConstraints = constraints;
  let defaultValue = attr.defaultValue;
  let isOptional = attr.isOptional;
}
class AnyAttrOf<list<Attr> allowedAttrs, string summary = "", string cppType = "::mlir::Attribute",
                string fromStorage = "$_self">
    : Attr<Or<Prelude_Split<allowedAttrs>.predicates>,
           !if(!empty(summary), !interleave(Prelude_Split<allowedAttrs>.summaries, " or "),
               summary)> {
  list<Attr> allowedAttributes = allowedAttrs;
  let returnType = cppType;
  let convertFromStorage = fromStorage;
}

// A value that C++ computes from the op. It is not stored, so nothing checks it.
class DerivedAttr<code ret, code b, code convert = ""> : Attr<TruePred, "derived attribute"> {
  code body = b;
  let returnType = ret;
  let convertFromStorage = convert;
}
class DerivedTypeAttr<code body> : DerivedAttr<"::mlir::Type", body>;

//===- Simple kinds --------------------------------------------------------------------------===//

// An attribute stored as the builtin class `name`. It reads as itself unless `reads` names a type.
class Prelude_Stored<string name, Pred condition, string words, string reads = "">
    : Attr<condition, words> {
  let storageType = "::mlir::" # name;
  let returnType = !if(!empty(reads), "::mlir::" # name, reads);
  let convertFromStorage = !if(!empty(reads), "$_self", "$_self.getValue()");
}
class Prelude_AttrClass<string name, string words, string reads = "">
    : Prelude_Stored<name, Prelude_Is<name>, words, reads>;
class Prelude_Built<string call> { string constBuilderCall = call; }

def AnyAttr : Prelude_Stored<"Attribute", TruePred, "any attribute">, Prelude_Built<"$0">;
def BoolAttr : Prelude_AttrClass<"BoolAttr", "bool attribute", "bool">,
    Prelude_Built<"$_builder.getBoolAttr($0)"> {
  let valueType = I1;
}
def UnitAttr : Prelude_AttrClass<"UnitAttr", "unit attribute", "bool">,
    Prelude_Built<"($0 ? $_builder.getUnitAttr() : nullptr)"> {
  let convertFromStorage = "$_self != nullptr";
  let defaultValue = "false";
  let isOptional = true;
}
def LocationAttr : Prelude_AttrClass<"LocationAttr", "location attribute">;
def AffineMapAttr : Prelude_AttrClass<"AffineMapAttr", "AffineMap attribute", "::mlir::AffineMap">;
def IntegerSetAttr
    : Prelude_AttrClass<"IntegerSetAttr", "IntegerSet attribute", "::mlir::IntegerSet">;

let constBuilderCall = "::mlir::SymbolRefAttr::get($_builder.getContext(), $0)" in {
  def SymbolRefAttr : Prelude_AttrClass<"SymbolRefAttr", "symbol reference attribute">;
  def FlatSymbolRefAttr : Prelude_AttrClass<
      "FlatSymbolRefAttr", "flat symbol reference attribute", "::llvm::StringRef">;
}

//===- Numbers -------------------------------------------------------------------------------===//

class TypedAttrBase<Type attrValType, string attrKind, Pred condition, string descr>
    : Attr<condition, descr> {
  let valueType = attrValType;
  let storageType = "::mlir::" # attrKind;
  let constBuilderCall = !if(!empty(attrValType.builderCall), ?,
                             "$_builder.get" # attrKind # "(" # attrValType.builderCall # ", $0)");
}
class Prelude_Number<Type type, string kind, string words, string reads> : TypedAttrBase<
    type, kind, And<[Prelude_Is<kind>, Prelude_Part<kind, "getType()", type.predicate>]>, words> {
  let returnType = reads;
}
class Prelude_IntegerAttr<Type type, string words>
    : Prelude_Number<type, "IntegerAttr", words, "::llvm::APInt">;
class Prelude_ReadAs<string type, string extension> {
  code returnType = type;
  code convertFromStorage = "$_self.getValue().get" # extension # "ExtValue()";
}

class AnyIntegerAttrBase<AnyI attrValType, string descr> : Prelude_IntegerAttr<attrValType, descr>;
class SignlessIntegerAttrBase<I attrValType, string descr>
    : Prelude_IntegerAttr<attrValType, descr>;
class SignedIntegerAttrBase<SI attrValType, string descr> : Prelude_IntegerAttr<attrValType, descr>;
class UnsignedIntegerAttrBase<UI attrValType, string descr>
    : Prelude_IntegerAttr<attrValType, descr>;
class TypedSignlessIntegerAttrBase<I attrValType, string retType, string descr>
    : SignlessIntegerAttrBase<attrValType, descr>, Prelude_ReadAs<retType, "Z">;
class TypedSignedIntegerAttrBase<SI attrValType, string retType, string descr>
    : SignedIntegerAttrBase<attrValType, descr>, Prelude_ReadAs<retType, "S">;
class TypedUnsignedIntegerAttrBase<UI attrValType, string retType, string descr>
    : UnsignedIntegerAttrBase<attrValType, descr>, Prelude_ReadAs<retType, "Z">;
class FloatAttrBase<F attrValType, string descr>
    : Prelude_Number<attrValType, "FloatAttr", descr, "::llvm::APFloat">;

// AnyI1Attr, I1Attr, SI1Attr, UI1Attr, AnyI8Attr and so on.
foreach width = [1, 8, 16, 32, 64] in {
  defvar signed = !if(!eq(width, 1), "bool", "int" # width # "_t");
  defvar unsigned = !if(!eq(width, 1), "bool", "uint" # width # "_t");
  def "AnyI" # width # "Attr"
      : AnyIntegerAttrBase<!cast<AnyI>("AnyI" # width), width # "-bit integer attribute">;
  def "I" # width # "Attr" : TypedSignlessIntegerAttrBase<
      !cast<I>("I" # width), unsigned, width # "-bit signless integer attribute">;
  def "SI" # width # "Attr" : TypedSignedIntegerAttrBase<
      !cast<SI>("SI" # width), signed, width # "-bit signed integer attribute">;
  def "UI" # width # "Attr" : TypedUnsignedIntegerAttrBase<
      !cast<UI>("UI" # width), unsigned, width # "-bit unsigned integer attribute">;
}
def IndexAttr : Prelude_IntegerAttr<Index, "index attribute">;
def APIntAttr : Prelude_AttrClass<"IntegerAttr", "arbitrary integer attribute", "::llvm::APInt">;
def F32Attr : FloatAttrBase<F32, "32-bit float attribute">;
def F64Attr : FloatAttrBase<F64, "64-bit float attribute">;

//===- Strings and types ---------------------------------------------------------------------===//

def StrAttrPred : Prelude_Is<"StringAttr">;
class StringBasedAttr<Pred condition, string descr>
    : Prelude_Stored<"StringAttr", condition, descr, "::llvm::StringRef">,
      Prelude_Built<"$_builder.getStringAttr($0)"> {
  let valueType = NoneType;
}
def StrAttr : StringBasedAttr<StrAttrPred, "string attribute">;
def SymbolNameAttr : StringBasedAttr<StrAttrPred, "string attribute">;
class TypedStrAttr<Type ty> : StringBasedAttr<
    And<[StrAttrPred, Prelude_Part<"StringAttr", "getType()", ty.predicate>]>,
    "string attribute of " # ty.summary>;

// Holds a type of the C++ class `retType`.
class TypeAttrBase<string retType, string summary, Pred typePred = TruePred> : Prelude_Stored<
    "TypeAttr",
    And<[Prelude_Is<"TypeAttr">, Prelude_Part<"TypeAttr", "getValue()",
        And<[CPred<"::llvm::isa<" # retType # ">($_self)">, typePred]>>]>,
    summary, retType>, Prelude_Built<"::mlir::TypeAttr::get($0)">;
def TypeAttr : TypeAttrBase<"::mlir::Type", "any type attribute">;
class TypeAttrOf<Type ty>
    : TypeAttrBase<ty.cppType, "type attribute of " # ty.summary, ty.predicate>;

//===- Arrays and dictionaries ---------------------------------------------------------------===//

class DictionaryAttrBase<Pred condition, string summary>
    : Prelude_Stored<"DictionaryAttr", condition, summary>,
      Prelude_Built<"$_builder.getDictionaryAttr($0)">;
def DictionaryAttr
    : DictionaryAttrBase<Prelude_Is<"DictionaryAttr">, "dictionary of named attribute values">;

class ArrayAttrBase<Pred condition, string summary>
    : Prelude_Stored<"ArrayAttr", condition, summary>, Prelude_Built<"$_builder.getArrayAttr($0)">;
def ArrayAttr : ArrayAttrBase<Prelude_Is<"ArrayAttr">, "array attribute">;

class TypedArrayAttrBase<Attr element, string summary> : ArrayAttrBase<
    And<[Prelude_Is<"ArrayAttr">,
         Prelude_Each<"::llvm::cast<::mlir::ArrayAttr>($_self)", element.predicate>]>, summary> {
  Attr elementAttr = element;
}
// An array that MLIR's builder makes from plain values.
class Prelude_Array<Attr element, string noun, string stem>
    : TypedArrayAttrBase<element, noun # " array attribute"> {
  let constBuilderCall = "$_builder.get" # stem # "ArrayAttr($0)";
}

def BoolArrayAttr : Prelude_Array<BoolAttr, "1-bit boolean", "Bool">;
def I32ArrayAttr : Prelude_Array<I32Attr, "32-bit integer", "I32">;
def I64ArrayAttr : Prelude_Array<I64Attr, "64-bit integer", "I64">;
def I64SmallVectorArrayAttr : Prelude_Array<I64Attr, "64-bit integer", "I64">;
def F32ArrayAttr : Prelude_Array<F32Attr, "32-bit float", "F32">;
def F64ArrayAttr : Prelude_Array<F64Attr, "64-bit float", "F64">;
def StrArrayAttr : Prelude_Array<StrAttr, "string", "Str">;
def TypeArrayAttr : Prelude_Array<TypeAttr, "type", "Type">;
def AffineMapArrayAttr : Prelude_Array<AffineMapAttr, "AffineMap", "AffineMap">;
def LocationArrayAttr : TypedArrayAttrBase<LocationAttr, "location array attribute">;
def SymbolRefArrayAttr : TypedArrayAttrBase<SymbolRefAttr, "symbol ref array attribute">;
def FlatSymbolRefArrayAttr
    : TypedArrayAttrBase<FlatSymbolRefAttr, "flat symbol ref array attribute">;
def DictArrayAttr : TypedArrayAttrBase<DictionaryAttr, "Array of dictionary attributes">;
def IndexListArrayAttr
    : TypedArrayAttrBase<I64ArrayAttr, "Array of 64-bit integer array attributes">;

//===- array<...> and dense<...> -------------------------------------------------------------===//

class ElementsAttrBase<Pred condition, string summary>
    : Prelude_Stored<"ElementsAttr", condition, summary>;
def ElementsAttr : ElementsAttrBase<Prelude_Is<"ElementsAttr">, "constant vector/tensor attribute">;

class DenseArrayAttrBase<string denseAttrName, string cppType, string summaryName>
    : ElementsAttrBase<Prelude_Is<denseAttrName>, summaryName # " dense array attribute">,
      Prelude_Built<"$_builder.get" # denseAttrName # "($0)"> {
  let storageType = "::mlir::" # denseAttrName;
  let returnType = "::llvm::ArrayRef<" # cppType # ">";
}
foreach width = [8, 16, 32, 64] in
  def "DenseI" # width # "ArrayAttr"
      : DenseArrayAttrBase<"DenseI" # width # "ArrayAttr", "int" # width # "_t", "i" # width>;
def DenseBoolArrayAttr : DenseArrayAttrBase<"DenseBoolArrayAttr", "bool", "i1">;
def DenseF32ArrayAttr : DenseArrayAttrBase<"DenseF32ArrayAttr", "float", "f32">;
def DenseF64ArrayAttr : DenseArrayAttrBase<"DenseF64ArrayAttr", "double", "f64">;

class Prelude_Dense<string name, Pred condition, string words>
    : ElementsAttrBase<And<[Prelude_Is<name>, condition]>, words> {
  let storageType = "::mlir::" # name;
  let returnType = "::mlir::" # name;
}
class Prelude_DenseOf<Type element>
    : Prelude_Part<"DenseElementsAttr", "getType().getElementType()", element.predicate>;
class Prelude_DenseShaped<Type element, list<int> dims> : And<[
    Prelude_DenseOf<element>,
    Prelude_As<"DenseElementsAttr", "getType().getShape() == ::llvm::ArrayRef<int64_t>({" #
                                    !interleave(dims, ", ") # "})">]>;

class IntElementsAttrBase<Pred condition, string summary>
    : Prelude_Dense<"DenseIntElementsAttr", condition, summary>;
class Prelude_IntElements<Type element>
    : IntElementsAttrBase<Prelude_DenseOf<element>, element.summary # " elements attribute">;
class IntElementsAttrOf<int width> : Prelude_IntElements<AnyI<width>>;
class SignlessIntElementsAttr<int width> : Prelude_IntElements<I<width>>;
class FloatElementsAttr<int width> : Prelude_Dense<
    "DenseFPElementsAttr", Prelude_DenseOf<F<width>>, width # "-bit float elements attribute">;

class RankedSignlessIntElementsAttr<int width, list<int> dims> : IntElementsAttrBase<
    Prelude_DenseShaped<I<width>, dims>,
    width # "-bit signless int elements attribute of shape [" # !interleave(dims, ", ") # "]">;
class RankedFloatElementsAttr<int width, list<int> dims> : Prelude_Dense<
    "DenseFPElementsAttr", Prelude_DenseShaped<F<width>, dims>,
    width # "-bit float elements attribute of shape [" # !interleave(dims, ", ") # "]">;
class RankedI32ElementsAttr<list<int> dims> : RankedSignlessIntElementsAttr<32, dims>;
class RankedI64ElementsAttr<list<int> dims> : RankedSignlessIntElementsAttr<64, dims>;
class RankedF32ElementsAttr<list<int> dims> : RankedFloatElementsAttr<32, dims>;
class RankedF64ElementsAttr<list<int> dims> : RankedFloatElementsAttr<64, dims>;

def AnyIntElementsAttr : IntElementsAttrBase<TruePred, "integer elements attribute">;
def IndexElementsAttr : Prelude_IntElements<Index>;
def AnyI32ElementsAttr : IntElementsAttrOf<32>;
def AnyI64ElementsAttr : IntElementsAttrOf<64>;
def I32ElementsAttr : SignlessIntElementsAttr<32>;
def I64ElementsAttr : SignlessIntElementsAttr<64>;
def F64ElementsAttr : FloatElementsAttr<64>;
def StringElementsAttr
    : Prelude_Dense<"DenseStringElementsAttr", TruePred, "string elements attribute">;
