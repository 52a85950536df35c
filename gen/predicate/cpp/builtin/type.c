// The builtins of MLIR's type classes.
#include "predicate/cpp/builtin/library.h"

#include <attrgen/type.h>

#define WITH_SIGN(name, sign)                                                                      \
  CPP_DEFINE(name, "", "isa<IntegerType>(self) && ag_builtin_has_sign(self, " sign ")"),           \
      CPP_DEFINE(name, "unsigned width",                                                           \
                 "isa<IntegerType>(self) && ag_builtin_has_sign(self, " sign ") &&"                \
                 "ag_builtin_width(self) == width")

static const cpp_function type_members[] = {
    WITH_SIGN("isSignlessInteger", "AG_SIGNLESS"),
    WITH_SIGN("isSignedInteger", "AG_SIGNED"),
    WITH_SIGN("isUnsignedInteger", "AG_UNSIGNED"),
    CPP_DEFINE("isInteger", "", "isa<IntegerType>(self)"),
    CPP_DEFINE("isInteger", "unsigned width",
               "isa<IntegerType>(self) && ag_builtin_width(self) == width"),
    CPP_DEFINE("isIndex", "", "isa<IndexType>(self)"),
    CPP_DEFINE("isBF16", "", "isa<BFloat16Type>(self)"),
    CPP_DEFINE("isF16", "", "isa<Float16Type>(self)"),
    CPP_DEFINE("isTF32", "", "isa<FloatTF32Type>(self)"),
    CPP_DEFINE("isF32", "", "isa<Float32Type>(self)"),
    CPP_DEFINE("isF64", "", "isa<Float64Type>(self)"),
    CPP_DEFINE("isF80", "", "isa<Float80Type>(self)"),
    CPP_DEFINE("isF128", "", "isa<Float128Type>(self)"),
    CPP_DEFINE("isFloat4E2M1FN", "", "isa<Float4E2M1FNType>(self)"),
    CPP_DEFINE("isFloat6E2M3FN", "", "isa<Float6E2M3FNType>(self)"),
    CPP_DEFINE("isFloat6E3M2FN", "", "isa<Float6E3M2FNType>(self)"),
    CPP_DEFINE("isFloat8E3M4", "", "isa<Float8E3M4Type>(self)"),
    CPP_DEFINE("isFloat8E4M3", "", "isa<Float8E4M3Type>(self)"),
    CPP_DEFINE("isFloat8E4M3FN", "", "isa<Float8E4M3FNType>(self)"),
    CPP_DEFINE("isFloat8E4M3FNUZ", "", "isa<Float8E4M3FNUZType>(self)"),
    CPP_DEFINE("isFloat8E4M3B11FNUZ", "", "isa<Float8E4M3B11FNUZType>(self)"),
    CPP_DEFINE("isFloat8E5M2", "", "isa<Float8E5M2Type>(self)"),
    CPP_DEFINE("isFloat8E5M2FNUZ", "", "isa<Float8E5M2FNUZType>(self)"),
    CPP_DEFINE("isFloat8E8M0FNU", "", "isa<Float8E8M0FNUType>(self)"),
    CPP_DEFINE("isFloat", "", "isa<FloatType>(self)"),
    CPP_DEFINE("isFloat", "unsigned width", "cast<FloatType>(self).getWidth() == width"),
    CPP_DEFINE("isIntOrIndex", "", "isa<IntegerType, IndexType>(self)"),
    CPP_DEFINE("isIntOrFloat", "", "isa<IntegerType, FloatType>(self)"),
    CPP_DEFINE("isIntOrIndexOrFloat", "", "isa<IntegerType, IndexType, FloatType>(self)"),
    CPP_DEFINE("isSignlessIntOrIndex", "", "self.isSignlessInteger() || self.isIndex()"),
    CPP_DEFINE("isSignlessIntOrFloat", "", "self.isSignlessInteger() || self.isFloat()"),
    CPP_DEFINE("isSignlessIntOrIndexOrFloat", "", "self.isSignlessIntOrIndex() || self.isFloat()"),
    CPP_DEFINE("getIntOrFloatBitWidth", "",
               "unseen_if(is_of_a_dialect(self),"
               "          require(is_builtin<FloatType>(self) || self.isInteger(),"
               "                  unsigned(ag_builtin_width(self))))"),
    CPP_DEFINE("getTypeID", "", "TypeID{self}"),
    CPP_CASTING_MEMBERS,
    CPP_NATIVE("hasTrait", "", cpp_native_isa),
    CPP_NATIVE("hasPromiseOrImplementsInterface", "", cpp_native_isa),
    {0},
};

static const cpp_function identity_members[] = {
    CPP_DEFINE("operator==", "TypeID other",
               "ag_builtin_kind(self.type) == ag_builtin_kind(other.type) &&"
               "ag_builtin_type_dialect(self.type) == ag_builtin_type_dialect(other.type) &&"
               "ag_builtin_type_mnemonic(self.type) == ag_builtin_type_mnemonic(other.type)"),
    {0},
};

static const cpp_function integer_members[] = {
    CPP_DEFINE("getWidth", "", "unsigned(ag_builtin_width(self))"),
    CPP_DEFINE("isSignless", "", "ag_builtin_has_sign(self, AG_SIGNLESS)"),
    CPP_DEFINE("isSigned", "", "ag_builtin_has_sign(self, AG_SIGNED)"),
    CPP_DEFINE("isUnsigned", "", "ag_builtin_has_sign(self, AG_UNSIGNED)"),
    {0},
};

static const cpp_function float_members[] = {
    CPP_DEFINE("getWidth", "", "unsigned(ag_builtin_width(self))"),
    {0},
};

static const cpp_function complex_members[] = {
    CPP_DEFINE("getElementType", "", "ag_type_element(self)"),
    {0},
};

static const cpp_function tuple_members[] = {
    CPP_DEFINE("operator ArrayRef", "",
               "range(ag_builtin_member_count(self),"
               "      [](auto i) { return ag_builtin_member(self, i); })"),
    CPP_DEFINE("getTypes", "", "ArrayRef(self)"),
    CPP_DEFINE("getType", "int64_t index", "self[index]"),
    {0},
};

static const cpp_function function_members[] = {
    CPP_DEFINE("getInputs", "",
               "range(ag_builtin_input_count(self),"
               "      [](auto i) { return ag_builtin_input(self, i); })"),
    CPP_DEFINE("getResults", "",
               "range(ag_builtin_output_count(self),"
               "      [](auto i) { return ag_builtin_output(self, i); })"),
    CPP_DEFINE("getNumInputs", "", "unsigned(ag_builtin_input_count(self))"),
    CPP_DEFINE("getNumResults", "", "unsigned(ag_builtin_output_count(self))"),
    CPP_DEFINE("getInput", "int64_t index", "self.getInputs()[index]"),
    CPP_DEFINE("getResult", "int64_t index", "self.getResults()[index]"),
    {0},
};

// As in a release build of MLIR, a type without a rank has an empty shape.
static const cpp_function shaped_members[] = {
    CPP_DEFINE("getElementType", "", "ag_type_element(self)"),
    CPP_DEFINE("getRank", "", "ag_builtin_rank(self)"),
    CPP_DEFINE("getNumElements", "", "ag_builtin_element_count(self)"),
    CPP_DEFINE(
        "getShape", "",
        "range(ag_builtin_rank(self), [](auto i) { return ag_builtin_dimension(self, i); })"),
    CPP_DEFINE("hasRank", "", "isa<RankedTensorType, VectorType, MemRefType>(self)"),
    CPP_DEFINE("hasStaticShape", "", "ag_type_has_static_shape(self)"),
    CPP_DEFINE("hasStaticShape", "ArrayRef shape",
               "self.hasStaticShape() && equal(shape, self.getShape())"),
    CPP_DEFINE("getDimSize", "int64_t index", "self.getShape()[index]"),
    CPP_DEFINE("isDynamicDim", "int64_t index", "ShapedType::isDynamic(self.getDimSize(index))"),
    CPP_DEFINE("isStaticDim", "int64_t index", "!self.isDynamicDim(index)"),
    CPP_DEFINE("getNumDynamicDims", "", "count_if(self.getShape(), ShapedType::isDynamic)"),
    CPP_DEFINE("getElementTypeBitWidth", "", "self.getElementType().getIntOrFloatBitWidth()"),
    CPP_DEFINE(
        "clone", "Type element",
        "like<ShapedType>([](auto type) {"
        "  auto other = as<VectorType>(type);"
        "  return ag_builtin_kind(type) == ag_builtin_kind(self) &&"
        "         other.getElementType() == element && other.getShape() == self.getShape() &&"
        "         other.getScalableDims() == as<VectorType>(self).getScalableDims() &&"
        "         ag_type_encoding(type) == ag_type_encoding(self) &&"
        "         ag_type_layout(type) == ag_type_layout(self) &&"
        "         ag_type_memory_space(type) == ag_type_memory_space(self);"
        "})"),
    CPP_DEFINE("cloneWith", "optional shape, Type element",
               "shape.is_present ? untranslated(\"cloneWith gets a shape\") : self.clone(element)"),
    {0},
};

static const cpp_function vector_members[] = {
    CPP_DEFINE("getScalableDims", "",
               "range(ag_builtin_rank(self),"
               "      [](auto i) { return ag_builtin_is_scalable(self, i); })"),
    CPP_DEFINE("isScalable", "", "any_of(self.getScalableDims(), [](auto flag) { return flag; })"),
    CPP_DEFINE(
        "allDimsScalable", "",
        "self.getRank() > 0 && all_of(self.getScalableDims(), [](auto flag) { return flag; })"),
    {0},
};

static const cpp_function vector_builder_members[] = {
    CPP_DEFINE("operator Type", "", "VectorType::get(self.shape, self.element, self.scalable)"),
    CPP_DEFINE("setElementType", "Type element",
               "VectorType::Builder{self.shape, element, self.scalable}"),
    CPP_DEFINE("setShape", "ArrayRef shape", "self.setShape(shape, {})"),
    CPP_DEFINE("setShape", "ArrayRef shape, ArrayRef scalable",
               "VectorType::Builder{shape, self.element, scalable}"),
    CPP_DEFINE("setDim", "int64_t index, int64_t size",
               "VectorType::Builder{range(length(self.shape), [](auto i) {"
               "  return i == index ? size : at(self.shape, i);"
               "}), self.element, self.scalable}"),
    CPP_DEFINE("dropDim", "int64_t index",
               "VectorType::Builder{without(self.shape, index), self.element,"
               "                    without(self.scalable, index)}"),
    {0},
};

static const cpp_function tensor_members[] = {
    CPP_DEFINE("getEncoding", "", "ag_type_encoding(self)"),
    {0},
};

static const cpp_function any_memref_members[] = {
    CPP_DEFINE("getMemorySpace", "", "ag_type_memory_space(self)"),
    CPP_DEFINE("getMemorySpaceAsInt", "",
               "unseen_if(self.getMemorySpace() && !isa<IntegerAttr>(self.getMemorySpace()),"
               "          unsigned(ag_attr_signed_value(self.getMemorySpace())))"),
    {0},
};

static const cpp_function layout_members[] = {
    CPP_DEFINE("isIdentity", "",
               "!self.attr || (is_of_a_dialect(self.attr) && unseen()) ||"
               "(isa<StridedLayoutAttr>(self.attr) && unseen())"),
    {0},
};

static const cpp_function memref_members[] = {
    CPP_DEFINE("getLayout", "", "MemRefLayout{ag_type_layout(self)}"),
    CPP_DEFINE("isStrided", "",
               "!ag_type_layout(self) || isa<StridedLayoutAttr>(ag_type_layout(self)) || unseen()"),
    {0},
};

#define KIND(kind) PRED_KINDS(AG_TYPE_##kind)
#define TENSORS (KIND(RANKED_TENSOR) | KIND(UNRANKED_TENSOR))
#define MEMREFS (KIND(MEMREF) | KIND(UNRANKED_MEMREF))
#define CLASS(its_name, its_base, its_kinds, ...)                                                  \
  { .name = (its_name), .base = (its_base), .kind = CPP_TYPE, .kinds = (its_kinds), __VA_ARGS__ }
#define PLAIN(its_name, its_base, its_kinds) CLASS(its_name, its_base, its_kinds, .members = NULL)
#define FLOAT_CLASS(its_name, format)                                                              \
  CLASS(its_name, "FloatType", KIND(FLOAT), .is_singleton = true,                                  \
        .test = "ag_builtin_is_float(self, AG_FLOAT_" format ")")

static const cpp_class classes[] = {
    CLASS("Type", NULL, PRED_ANY_KIND, .members = type_members),
    {.name = "TypeID", .kind = CPP_OBJECT, .fields = "type", .members = identity_members},
    CLASS("IntegerType", "Type", KIND(INTEGER), .members = integer_members),
    CLASS("IndexType", "Type", KIND(INDEX), .is_singleton = true),
    CLASS("NoneType", "Type", KIND(NONE), .is_singleton = true),
    CLASS("FloatType", "Type", KIND(FLOAT), .perhaps = "is_spelt(self, \"llvm\", \"ppc_fp128\")",
          .members = float_members),
    FLOAT_CLASS("Float4E2M1FNType", "F4E2M1FN"),
    FLOAT_CLASS("Float6E2M3FNType", "F6E2M3FN"),
    FLOAT_CLASS("Float6E3M2FNType", "F6E3M2FN"),
    FLOAT_CLASS("Float8E3M4Type", "F8E3M4"),
    FLOAT_CLASS("Float8E4M3Type", "F8E4M3"),
    FLOAT_CLASS("Float8E4M3FNType", "F8E4M3FN"),
    FLOAT_CLASS("Float8E4M3FNUZType", "F8E4M3FNUZ"),
    FLOAT_CLASS("Float8E4M3B11FNUZType", "F8E4M3B11FNUZ"),
    FLOAT_CLASS("Float8E5M2Type", "F8E5M2"),
    FLOAT_CLASS("Float8E5M2FNUZType", "F8E5M2FNUZ"),
    FLOAT_CLASS("Float8E8M0FNUType", "F8E8M0FNU"),
    FLOAT_CLASS("BFloat16Type", "BF16"),
    FLOAT_CLASS("Float16Type", "F16"),
    FLOAT_CLASS("FloatTF32Type", "TF32"),
    FLOAT_CLASS("Float32Type", "F32"),
    FLOAT_CLASS("Float64Type", "F64"),
    FLOAT_CLASS("Float80Type", "F80"),
    FLOAT_CLASS("Float128Type", "F128"),
    CLASS("ComplexType", "Type", KIND(COMPLEX), .members = complex_members),
    CLASS("TupleType", "Type", KIND(TUPLE), .members = tuple_members),
    CLASS("FunctionType", "Type", KIND(FUNCTION), .members = function_members),
    CLASS("GraphType", "Type", KIND(FUNCTION), .members = function_members), // printed alike
    CLASS("OpaqueType", "Type", 0, .test = "false", .perhaps = "is_of_a_dialect(self)"),

    CLASS("ShapedType", "Type", TENSORS | MEMREFS | KIND(VECTOR), .perhaps = "may_be_shaped(self)",
          .members = shaped_members),
    PLAIN("ValueSemantics", "Type", TENSORS | KIND(VECTOR)),
    PLAIN("TensorType", "ShapedType", TENSORS),
    CLASS("RankedTensorType", "TensorType", KIND(RANKED_TENSOR), .members = tensor_members),
    PLAIN("UnrankedTensorType", "TensorType", KIND(UNRANKED_TENSOR)),
    CLASS("VectorType", "ShapedType", KIND(VECTOR), .members = vector_members),
    CLASS("FixedVectorType", "VectorType", KIND(VECTOR),
          .test = "!as<VectorType>(self).isScalable()"),
    CLASS("ScalableVectorType", "VectorType", KIND(VECTOR),
          .test = "as<VectorType>(self).isScalable()"),
    {.name = "VectorType::Builder",
     .kind = CPP_OBJECT,
     .fields = "shape element scalable",
     .members = vector_builder_members},
    CLASS("BaseMemRefType", "ShapedType", MEMREFS, .members = any_memref_members),
    CLASS("MemRefType", "BaseMemRefType", KIND(MEMREF), .members = memref_members),
    PLAIN("UnrankedMemRefType", "BaseMemRefType", KIND(UNRANKED_MEMREF)),
    {.name = "MemRefLayout", .kind = CPP_OBJECT, .fields = "attr", .members = layout_members},
    {0},
};

static const cpp_function functions[] = {
    CPP_DEFINE("ShapedType::kDynamic", NULL, "INT64_MIN"),
    CPP_DEFINE("ShapedType::isDynamic", "int64_t size", "size == ShapedType::kDynamic"),
    CPP_DEFINE("ShapedType::isStatic", "int64_t size", "size != ShapedType::kDynamic"),
    CPP_DEFINE("ShapedType::isDynamicShape", "ArrayRef shape",
               "any_of(shape, ShapedType::isDynamic)"),
    CPP_DEFINE("ShapedType::isStaticShape", "ArrayRef shape",
               "all_of(shape, ShapedType::isStatic)"),
    CPP_DEFINE("getElementTypeOrSelf", "Value value", "getElementTypeOrSelf(value.getType())"),
    CPP_DEFINE("getElementTypeOrSelf", "Type type",
               "unseen_if(may_be_shaped(type), ag_builtin_element_or_self(type))"),
    CPP_DEFINE("getElementTypeOrSelf", "TypedAttr attr", "getElementTypeOrSelf(attr.getType())"),
    CPP_DEFINE("getFlattenedTypes", "TupleType tuple",
               "range(ag_builtin_leaf_count(tuple),"
               "      [](auto i) { return ag_builtin_leaf(tuple, i); })"),
    CPP_DEFINE("isOpaqueTypeWithName", "Type type, StringRef dialect, StringRef data",
               "is_from(type, dialect) && ag_builtin_type_data(type) == data"),
    CPP_DEFINE("isStrided", "MemRefType type", "type.isStrided()"),
    CPP_DEFINE("succeeded", "bool result", "result"),
    CPP_DEFINE("failed", "bool result", "!result"),
    CPP_DEFINE("verifyCompatibleShape", "ArrayRef a, ArrayRef b",
               "length(a) == length(b) && all_of(indices(length(a)), [](auto i) {"
               "  return ShapedType::isDynamic(at(a, i)) || ShapedType::isDynamic(at(b, i)) ||"
               "         at(a, i) == at(b, i);"
               "})"),
    CPP_DEFINE("verifyCompatibleShape", "Type a, Type b",
               "unseen_if(may_be_shaped(a) || may_be_shaped(b),"
               "  is_builtin<ShapedType>(a) == is_builtin<ShapedType>(b) &&"
               "  (!as<ShapedType>(a).hasRank() || !as<ShapedType>(b).hasRank() ||"
               "   verifyCompatibleShape(as<ShapedType>(a).getShape(),"
               "                         as<ShapedType>(b).getShape())))"),

    CPP_DEFINE(
        "OpTrait::util::getBroadcastedType", "Type a, Type b",
        "getElementTypeOrSelf(a) == getElementTypeOrSelf(b) &&"
        "!(isa<VectorType>(a) && isa<TensorType>(b)) &&"
        "!(isa<TensorType>(a) && isa<VectorType>(b)) &&"
        "can_broadcast(as<ShapedType>(a).getShape(),"
        "              as<ShapedType>(b).getShape())"
        "? like<Type>([](auto type) { return untranslated(\"a broadcast type\"); }) : null()"),

    CPP_DEFINE("IntegerType::get", "MLIRContext context, unsigned width",
               "like<IntegerType>([](auto type) { return type.isSignlessInteger(width); })"),
    CPP_DEFINE("ComplexType::get", "Type element",
               "like<ComplexType>([](auto type) {"
               "  return cast<ComplexType>(type).getElementType() == element;"
               "})"),
    CPP_DEFINE("RankedTensorType::get", "ArrayRef shape, Type element",
               "like<RankedTensorType>([](auto type) {"
               "  auto tensor = as<RankedTensorType>(type);"
               "  return isa<RankedTensorType>(type) && tensor.getElementType() == element &&"
               "         equal(shape, tensor.getShape()) && !tensor.getEncoding();"
               "})"),
    CPP_DEFINE("UnrankedTensorType::get", "Type element",
               "like<UnrankedTensorType>([](auto type) {"
               "  return cast<UnrankedTensorType>(type).getElementType() == element;"
               "})"),
    CPP_DEFINE("VectorType::get", "ArrayRef shape, Type element",
               "VectorType::get(shape, element, {})"),
    CPP_DEFINE("VectorType::get", "ArrayRef shape, Type element, ArrayRef scalable",
               "like<VectorType>([](auto type) {"
               "  auto vector = as<VectorType>(type);"
               "  return isa<VectorType>(type) && vector.getElementType() == element &&"
               "         equal(shape, vector.getShape()) &&"
               "         (length(scalable) <= 0 ? !vector.isScalable()"
               "                                : equal(scalable, vector.getScalableDims()));"
               "})"),
    CPP_DEFINE(
        "VectorType::Builder", "VectorType type",
        "VectorType::Builder{type.getShape(), type.getElementType(), type.getScalableDims()}"),
    {0},
};

const cpp_section cpp_type_section = {"Types", classes, functions};
