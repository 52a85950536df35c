// The builtins of MLIR's attribute classes, and the builder's ways to make one.
#include "predicate/cpp/builtin/library.h"

#include <attrgen/attr.h>

static const cpp_function attribute_members[] = {
    CPP_CASTING_MEMBERS,
    CPP_NATIVE("hasTrait", "", cpp_native_isa),
    CPP_NATIVE("hasPromiseOrImplementsInterface", "", cpp_native_isa),
    {0},
};

static const cpp_function typed_members[] = {
    CPP_DEFINE("getType", "", "ag_builtin_type_of(self)"),
    {0},
};

static const cpp_function integer_members[] = {
    CPP_DEFINE("getInt", "", "ag_attr_signed_value(self)"),
    CPP_DEFINE("getSInt", "", "ag_attr_signed_value(self)"),
    CPP_DEFINE("getUInt", "", "uint64_t(ag_builtin_unsigned_value(self))"),
    CPP_DEFINE("getValue", "",
               "APInt{ag_attr_signed_value(self), uint64_t(ag_builtin_unsigned_value(self)),"
               "      width_of(ag_builtin_type_of(self)), ag_builtin_set_bit_count(self) == 1}"),
    {0},
};

static const cpp_function bool_members[] = {
    CPP_DEFINE("getValue", "", "ag_builtin_unsigned_value(self) != 0"),
    {0},
};

static const cpp_function float_members[] = {
    CPP_DEFINE("getValue", "", "ag_builtin_apfloat(self)"),
    CPP_DEFINE("getValueAsDouble", "", "ag_builtin_float_value(self)"),
    {0},
};

static const cpp_function string_members[] = {
    CPP_DEFINE("getValue", "", "ag_builtin_string(self)"),
    CPP_DEFINE("strref", "", "self.getValue()"),
    CPP_DEFINE("str", "", "self.getValue()"),
    CPP_DEFINE("size", "", "self.getValue().size()"),
    CPP_DEFINE("empty", "", "self.getValue().empty()"),
    CPP_DEFINE("operator StringRef", "", "self.getValue()"),
    CPP_DEFINE("operator==", "StringRef other", "self.getValue() == other"),
    {0},
};

static const cpp_function type_members[] = {
    CPP_DEFINE("getValue", "", "ag_builtin_type_value(self)"),
    {0},
};

// A name in a reference is a StringAttr in MLIR, and here a string with the same members.
static const cpp_function name_members[] = {
    CPP_DEFINE("getValue", "", "as<StringRef>(self)"),
    CPP_DEFINE("strref", "", "as<StringRef>(self)"),
    {0},
};

static const cpp_function symbol_members[] = {
    CPP_DEFINE("getRootReference", "", "as<SymbolName>(ag_builtin_symbol_name(self, 0))"),
    CPP_DEFINE("getLeafReference", "",
               "as<SymbolName>(ag_builtin_symbol_name(self, ag_builtin_symbol_length(self) - 1))"),
    CPP_DEFINE("getNestedReferences", "",
               "range(ag_builtin_symbol_length(self) - 1, [](auto i) {"
               "  return as<SymbolName>(ag_builtin_symbol_name(self, i + 1));"
               "})"),
    {0},
};

static const cpp_function flat_symbol_members[] = {
    CPP_DEFINE("getValue", "", "ag_builtin_symbol_name(self, 0)"),
    CPP_DEFINE("getAttr", "", "self.getRootReference()"),
    {0},
};

static const cpp_function array_members[] = {
    CPP_DEFINE("operator ArrayRef", "",
               "range(ag_builtin_count(self), [](auto i) { return ag_builtin_item(self, i); })"),
    CPP_DEFINE("getValue", "", "ArrayRef(self)"),
    CPP_DEFINE("getAsRange", "", "map_range(self, [](auto item) { return cast<T>(item); })"),
    CPP_DEFINE("getAsValueRange", "",
               "map_range(self, [](auto item) { return cast<T>(item).getValue(); })"),
    {0},
};

static const cpp_function dictionary_members[] = {
    CPP_DEFINE("operator ArrayRef", "",
               "range(ag_builtin_count(self), [](auto i) {"
               "  return NamedAttribute{as<StringAttr>(ag_builtin_entry_key(self, i)),"
               "                        ag_builtin_entry_value(self, i)};"
               "})"),
    CPP_DEFINE("getValue", "", "ArrayRef(self)"),
    CPP_DEFINE("get", "StringRef name", "ag_attr_find(self, name)"),
    CPP_DEFINE("getAs", "StringRef name", "dyn_cast<T>(self.get(name))"),
    CPP_DEFINE("contains", "StringRef name", "bool(self.get(name))"),
    {0},
};

static const cpp_function entry_members[] = {
    CPP_DEFINE("getName", "", "self.first"),
    CPP_DEFINE("getValue", "", "self.second"),
    {0},
};

static const cpp_function dense_array_members[] = {
    CPP_DEFINE("size", "", "ag_builtin_count(self)"),
    CPP_DEFINE("getSize", "", "ag_builtin_count(self)"),
    CPP_DEFINE("empty", "", "ag_builtin_count(self) == 0"),
    CPP_DEFINE("getElementType", "", "ag_builtin_type_of(self)"),
    {0},
};

#define DENSE_ARRAY(its_name, element_test, element)                                               \
  {                                                                                                \
    .name = (its_name), .base = "DenseArrayAttr", .kind = CPP_ATTR, .kinds = KIND(DENSE_ARRAY),    \
    .test = "ag_builtin_type_of(self)." element_test,                                              \
    .members = CPP_FUNCTIONS(                                                                      \
        CPP_DEFINE("operator ArrayRef", "",                                                        \
                   "range(ag_builtin_count(self), [](auto i) { return " element "(self, i)); })"), \
        CPP_DEFINE("asArrayRef", "", "ArrayRef(self)"))                                            \
  }

static const cpp_function elements_members[] = {
    CPP_DEFINE("getType", "", "as<ShapedType>(ag_builtin_type_of(self))"),
    CPP_DEFINE("getShapedType", "", "self.getType()"),
    CPP_DEFINE("getElementType", "", "self.getType().getElementType()"),
    CPP_DEFINE("getNumElements", "", "ag_builtin_count(self)"),
    CPP_DEFINE("size", "", "ag_builtin_count(self)"),
    CPP_DEFINE("empty", "", "ag_builtin_count(self) == 0"),
    CPP_DEFINE("isSplat", "", "unseen_if(!isa<DenseElementsAttr>(self), ag_attr_is_splat(self))"),
    CPP_DEFINE("getValues", "",
               "unseen_if(!isa<DenseElementsAttr>(self),"
               "          range(ag_builtin_count(self), [](auto i) { return element<T>(self, i); },"
               "                ag_attr_is_splat(self)))"),
    CPP_DEFINE("getSplatValue", "",
               "unseen_if(!isa<DenseElementsAttr>(self),"
               "          require(ag_attr_is_splat(self), element<T>(self, 0)))"),
    {0},
};

#define ITERATES_OVER(type)                                                                        \
  CPP_FUNCTIONS(CPP_DEFINE("operator ArrayRef", "",                                                \
                           "range(ag_builtin_count(self), [](auto i) { return element<" type       \
                           ">(self, i); }, ag_attr_is_splat(self))"))

static const cpp_function map_members[] = {
    CPP_DEFINE("getNumDims", "", "unsigned(ag_builtin_map_dimensions(self))"),
    CPP_DEFINE("getNumSymbols", "", "unsigned(ag_builtin_map_symbols(self))"),
    CPP_DEFINE("getNumInputs", "", "self.getNumDims() + self.getNumSymbols()"),
    CPP_DEFINE("getNumResults", "", "unsigned(ag_builtin_count(self))"),
    CPP_DEFINE("isEmpty", "", "self.getNumInputs() == 0 && self.getNumResults() == 0"),
    CPP_DEFINE("isIdentity", "", "ag_attr_is_identity_map(self)"),
    CPP_DEFINE("isProjectedPermutation", "",
               "self.getNumSymbols() == 0 && all_of(indices(ag_builtin_count(self)), [](auto i) {"
               "  return ag_builtin_map_position(self, i) >= 0 && all_of(indices(i), [](auto j) {"
               "    return ag_builtin_map_position(self, j) != ag_builtin_map_position(self, i);"
               "  });"
               "})"),
    CPP_DEFINE("isPermutation", "",
               "self.getNumDims() == self.getNumResults() && self.isProjectedPermutation()"),
    {0},
};

static const cpp_function map_attribute_members[] = {
    CPP_DEFINE("getValue", "", "as<AffineMap>(self)"),
    CPP_DEFINE("getAffineMap", "", "as<AffineMap>(self)"),
    CPP_DEFINE("isIdentity", "", "ag_attr_is_identity_map(self)"),
    {0},
};

#define ARRAY_BUILDER(stem, item)                                                                  \
  CPP_DEFINE("get" stem "ArrayAttr", "ArrayRef values",                                            \
             "self.getArrayAttr(map_range(values, [](auto value) { return " item "; }))")
#define DENSE_ARRAY_BUILDER(stem, type)                                                            \
  CPP_DEFINE("getDense" stem "ArrayAttr", "ArrayRef<" type "> values",                             \
             "like<Attribute>([](auto attr) {"                                                     \
             "  return equal(values, cast<Dense" stem "ArrayAttr>(attr));"                         \
             "})")
#define INTEGER_BUILDER(stem, type)                                                                \
  CPP_DEFINE("get" stem "IntegerAttr", "int64_t value",                                            \
             "IntegerAttr::get(self.getIntegerType(" type "), value)")

static const cpp_function builder_members[] = {
    CPP_DEFINE("getContext", "", "MLIRContext{}"),
    CPP_DEFINE("getAttr", "", "made<T>(MLIRContext{})"),
    CPP_DEFINE("getAttr", "auto parameter", "made<T>(MLIRContext{}, parameter)"),
    CPP_DEFINE("getUnitAttr", "", "UnitAttr::get(MLIRContext{})"),
    CPP_DEFINE("getBoolAttr", "bool value", "BoolAttr::get(MLIRContext{}, value)"),
    CPP_DEFINE("getStringAttr", "StringRef text", "StringAttr::get(MLIRContext{}, text)"),
    CPP_DEFINE("getIntegerAttr", "Type type, auto value", "IntegerAttr::get(type, value)"),
    CPP_DEFINE("getIndexAttr", "int64_t value", "IntegerAttr::get(self.getIndexType(), value)"),
    INTEGER_BUILDER("I8", "8"),
    INTEGER_BUILDER("I16", "16"),
    INTEGER_BUILDER("I32", "32"),
    INTEGER_BUILDER("I64", "64"),
    INTEGER_BUILDER("SI32", "32, true"),
    INTEGER_BUILDER("UI32", "32, false"),
    CPP_DEFINE("getFloatAttr", "Type type, double value", "FloatAttr::get(type, value)"),
    CPP_DEFINE("getF32FloatAttr", "double value", "FloatAttr::get(self.getF32Type(), value)"),
    CPP_DEFINE("getF64FloatAttr", "double value", "FloatAttr::get(self.getF64Type(), value)"),
    CPP_DEFINE("getArrayAttr", "ArrayRef items", "ArrayAttr::get(MLIRContext{}, items)"),
    ARRAY_BUILDER("Bool", "self.getBoolAttr(value)"),
    ARRAY_BUILDER("I32", "self.getI32IntegerAttr(value)"),
    ARRAY_BUILDER("I64", "self.getI64IntegerAttr(value)"),
    ARRAY_BUILDER("Index", "self.getIndexAttr(value)"),
    ARRAY_BUILDER("F32", "self.getF32FloatAttr(value)"),
    ARRAY_BUILDER("F64", "self.getF64FloatAttr(value)"),
    ARRAY_BUILDER("Str", "self.getStringAttr(value)"),
    ARRAY_BUILDER("Type", "TypeAttr::get(value)"),
    DENSE_ARRAY_BUILDER("Bool", "bool"),
    DENSE_ARRAY_BUILDER("I8", "int8_t"),
    DENSE_ARRAY_BUILDER("I16", "int16_t"),
    DENSE_ARRAY_BUILDER("I32", "int32_t"),
    DENSE_ARRAY_BUILDER("I64", "int64_t"),
    DENSE_ARRAY_BUILDER("F32", "float"),
    DENSE_ARRAY_BUILDER("F64", "double"),

    CPP_DEFINE("getType", "", "made<T>(MLIRContext{})"),
    CPP_DEFINE("getType", "auto parameter", "made<T>(MLIRContext{}, parameter)"),
    CPP_DEFINE("getIntegerType", "unsigned width", "IntegerType::get(MLIRContext{}, width)"),
    CPP_DEFINE("getIntegerType", "unsigned width, bool isSigned",
               "like<IntegerType>([](auto type) {"
               "  return isSigned ? type.isSignedInteger(width) : type.isUnsignedInteger(width);"
               "})"),
    CPP_DEFINE("getI1Type", "", "self.getIntegerType(1)"),
    CPP_DEFINE("getI8Type", "", "self.getIntegerType(8)"),
    CPP_DEFINE("getI16Type", "", "self.getIntegerType(16)"),
    CPP_DEFINE("getI32Type", "", "self.getIntegerType(32)"),
    CPP_DEFINE("getI64Type", "", "self.getIntegerType(64)"),
    CPP_DEFINE("getIndexType", "", "self.getType<IndexType>()"),
    CPP_DEFINE("getNoneType", "", "self.getType<NoneType>()"),
    CPP_DEFINE("getBF16Type", "", "self.getType<BFloat16Type>()"),
    CPP_DEFINE("getF16Type", "", "self.getType<Float16Type>()"),
    CPP_DEFINE("getF32Type", "", "self.getType<Float32Type>()"),
    CPP_DEFINE("getF64Type", "", "self.getType<Float64Type>()"),
    CPP_DEFINE("getF80Type", "", "self.getType<Float80Type>()"),
    CPP_DEFINE("getF128Type", "", "self.getType<Float128Type>()"),
    {0},
};

#define KIND(kind) PRED_KINDS(AG_ATTR_##kind)
#define DENSE (KIND(DENSE_ELEMENTS) | KIND(DENSE_STRINGS))
#define ELEMENTS (DENSE | KIND(DENSE_RESOURCE) | KIND(SPARSE_ELEMENTS))
#define CLASS(its_name, its_base, its_kinds, ...)                                                  \
  { .name = (its_name), .base = (its_base), .kind = CPP_ATTR, .kinds = (its_kinds), __VA_ARGS__ }
#define PLAIN(its_name, its_base, its_kinds) CLASS(its_name, its_base, its_kinds, .members = NULL)
#define LOCATION_CLASS(its_name, kind)                                                             \
  CLASS(its_name, "LocationAttr", KIND(LOCATION),                                                  \
        .test = "ag_location_kind_of(self) == AG_LOCATION_" kind)

static const cpp_class classes[] = {
    CLASS("Attribute", NULL, PRED_ANY_KIND, .members = attribute_members),
    CLASS("TypedAttr", "Attribute", KIND(INTEGER) | KIND(FLOAT) | KIND(STRING) | ELEMENTS,
          .perhaps = "is_of_a_dialect(self)", .members = typed_members),
    CLASS("UnitAttr", "Attribute", KIND(UNIT), .is_singleton = true),
    CLASS("IntegerAttr", "TypedAttr", KIND(INTEGER), .members = integer_members),
    CLASS("BoolAttr", "TypedAttr", KIND(INTEGER),
          .test = "ag_builtin_type_of(self).isSignlessInteger(1)", .members = bool_members),
    CLASS("FloatAttr", "TypedAttr", KIND(FLOAT), .members = float_members),
    CLASS("StringAttr", "TypedAttr", KIND(STRING), .members = string_members),
    CLASS("TypeAttr", "Attribute", KIND(TYPE), .members = type_members),
    CLASS("SymbolRefAttr", "Attribute", KIND(SYMBOL_REF), .members = symbol_members),
    CLASS("FlatSymbolRefAttr", "SymbolRefAttr", KIND(SYMBOL_REF),
          .test = "ag_builtin_symbol_length(self) == 1", .members = flat_symbol_members),
    {.name = "SymbolName", .base = "StringRef", .kind = CPP_STRING, .members = name_members},
    CLASS("ArrayAttr", "Attribute", KIND(ARRAY), .members = array_members),
    CLASS("DictionaryAttr", "Attribute", KIND(DICTIONARY), .members = dictionary_members),
    {.name = "NamedAttribute",
     .kind = CPP_OBJECT,
     .fields = "first second",
     .members = entry_members},

    CLASS("DenseArrayAttr", "Attribute", KIND(DENSE_ARRAY), .members = dense_array_members),
    DENSE_ARRAY("DenseBoolArrayAttr", "isSignlessInteger(1)", "bool(ag_builtin_integer_element"),
    DENSE_ARRAY("DenseI8ArrayAttr", "isSignlessInteger(8)", "int8_t(ag_builtin_integer_element"),
    DENSE_ARRAY("DenseI16ArrayAttr", "isSignlessInteger(16)", "int16_t(ag_builtin_integer_element"),
    DENSE_ARRAY("DenseI32ArrayAttr", "isSignlessInteger(32)", "int32_t(ag_builtin_integer_element"),
    DENSE_ARRAY("DenseI64ArrayAttr", "isSignlessInteger(64)", "int64_t(ag_builtin_integer_element"),
    DENSE_ARRAY("DenseF32ArrayAttr", "isF32()", "float(ag_builtin_float_element"),
    DENSE_ARRAY("DenseF64ArrayAttr", "isF64()", "double(ag_builtin_float_element"),

    CLASS("ElementsAttr", "TypedAttr", ELEMENTS, .perhaps = "is_of_a_dialect(self)",
          .members = elements_members),
    PLAIN("DenseElementsAttr", "ElementsAttr", DENSE),
    CLASS("SplatElementsAttr", "DenseElementsAttr", DENSE, .test = "ag_attr_is_splat(self)"),
    PLAIN("DenseIntOrFPElementsAttr", "DenseElementsAttr", KIND(DENSE_ELEMENTS)),
    CLASS("DenseIntElementsAttr", "DenseIntOrFPElementsAttr", KIND(DENSE_ELEMENTS),
          .test = "ag_type_element(ag_builtin_type_of(self)).isIntOrIndex()",
          .members = ITERATES_OVER("APInt")),
    CLASS("DenseFPElementsAttr", "DenseIntOrFPElementsAttr", KIND(DENSE_ELEMENTS),
          .test = "is_builtin<FloatType>(ag_type_element(ag_builtin_type_of(self)))",
          .members = ITERATES_OVER("APFloat")),
    PLAIN("DenseStringElementsAttr", "DenseElementsAttr", KIND(DENSE_STRINGS)),
    PLAIN("DenseResourceElementsAttr", "ElementsAttr", KIND(DENSE_RESOURCE)),
    PLAIN("SparseElementsAttr", "ElementsAttr", KIND(SPARSE_ELEMENTS)),

    CLASS("AffineMapAttr", "Attribute", KIND(AFFINE_MAP), .members = map_attribute_members),
    CLASS("AffineMap", NULL, KIND(AFFINE_MAP), .members = map_members),
    PLAIN("IntegerSetAttr", "Attribute", KIND(INTEGER_SET)),
    PLAIN("StridedLayoutAttr", "Attribute", KIND(STRIDED_LAYOUT)),
    CLASS("MemRefLayoutAttrInterface", "Attribute", KIND(AFFINE_MAP) | KIND(STRIDED_LAYOUT),
          .perhaps = "is_of_a_dialect(self)"),
    CLASS("LocationAttr", "Attribute", KIND(LOCATION), .perhaps = "is_of_a_dialect(self)"),
    PLAIN("AttributeTrait::IsLocation", "LocationAttr", 0),
    LOCATION_CLASS("UnknownLoc", "UNKNOWN"),
    LOCATION_CLASS("FileLineColRange", "FILE"),
    LOCATION_CLASS("NameLoc", "NAME"),
    LOCATION_CLASS("CallSiteLoc", "CALL_SITE"),
    LOCATION_CLASS("FusedLoc", "FUSED"),
    PLAIN("DistinctAttr", "Attribute", KIND(DISTINCT)),
    {.name = "Builder", .kind = CPP_OBJECT, .members = builder_members},
    {.name = "MLIRContext", .kind = CPP_OBJECT},
    {0},
};

static const cpp_function functions[] = {
    CPP_DEFINE("Builder", "MLIRContext context", "Builder{}"),
    CPP_DEFINE(
        "BoolAttr::get", "MLIRContext context, bool value",
        "like<BoolAttr>([](auto attr) { return cast<BoolAttr>(attr).getValue() == value; })"),
    CPP_DEFINE("IntegerAttr::get", "Type type, APInt value", "IntegerAttr::get(type, value.sext)"),
    CPP_DEFINE("IntegerAttr::get", "Type type, int64_t value",
               "like<IntegerAttr>([](auto attr) {"
               "  return isa<IntegerAttr>(attr) && ag_builtin_type_of(attr) == type &&"
               "         ag_attr_signed_value(attr) == (value == 0 ? 0 : ag_int_truncate("
               "             value, width_of(ag_builtin_type_of(attr))));"
               "})"),
    // Only rounding to f32 is known here, so a narrower value may be equal.
    CPP_DEFINE("FloatAttr::get", "Type type, double value",
               "like<FloatAttr>([](auto attr) {"
               "  auto its_type = ag_builtin_type_of(attr);"
               "  auto its_value = ag_builtin_apfloat(attr);"
               "  return isa<FloatAttr>(attr) && its_type == type &&"
               "         its_value.isNegative() == value.isNegative() &&"
               "         (its_value == (its_type.isF32() ? double(float(value)) : value) ||"
               "          (ag_builtin_width(its_type) < 32 && unseen()));"
               "})"),
    CPP_DEFINE("StringAttr::get", "MLIRContext context, StringRef text",
               "like<StringAttr>([](auto attr) {"
               "  return cast<StringAttr>(attr).getValue() == text &&"
               "         isa<NoneType>(ag_builtin_type_of(attr));"
               "})"),
    CPP_DEFINE("TypeAttr::get", "Type type",
               "like<TypeAttr>([](auto attr) { return cast<TypeAttr>(attr).getValue() == type; })"),
    CPP_DEFINE("SymbolRefAttr::get", "MLIRContext context, StringRef name",
               "like<SymbolRefAttr>([](auto attr) {"
               "  return cast<FlatSymbolRefAttr>(attr).getValue() == name;"
               "})"),
    CPP_DEFINE("FlatSymbolRefAttr::get", "MLIRContext context, StringRef name",
               "SymbolRefAttr::get(context, name)"),
    CPP_DEFINE("ArrayAttr::get", "MLIRContext context, ArrayRef items",
               "like<ArrayAttr>([](auto attr) { return equal(items, cast<ArrayAttr>(attr)); })"),
    {0},
};

const cpp_section cpp_attribute_section = {"Attributes", classes, functions};
