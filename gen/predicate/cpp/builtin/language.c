// The builtins of C++ and of LLVM's support library: numbers, strings, optionals and casts.
#include "predicate/cpp/builtin/library.h"

static const cpp_value *yes(pred_translator *self, const cpp_call *call) {
  (void)call;
  return cpp_of(self, self->yes);
}

static const cpp_value *no(pred_translator *self, const cpp_call *call) {
  (void)call;
  return cpp_of(self, self->no);
}

static const cpp_function string_members[] = {
    CPP_DEFINE("size", "", "size_t(ag_builtin_length(self))"),
    CPP_DEFINE("length", "", "self.size()"),
    CPP_DEFINE("empty", "", "self.size() == 0"),
    CPP_DEFINE("str", "", "self"),
    CPP_DEFINE("equals", "StringRef other", "self == other"),
    CPP_DEFINE("equals_insensitive", "StringRef other",
               "ag_builtin_same_ignoring_case(self, other)"),
    CPP_DEFINE("starts_with", "StringRef prefix", "ag_str_starts_with(self, prefix)"),
    CPP_DEFINE("startswith", "StringRef prefix", "self.starts_with(prefix)"),
    CPP_DEFINE("ends_with", "StringRef suffix", "ag_str_ends_with(self, suffix)"),
    CPP_DEFINE("endswith", "StringRef suffix", "self.ends_with(suffix)"),
    CPP_DEFINE("contains", "StringRef part", "ag_str_contains(self, part)"),
    {0},
};

#define ORDER(name, field, type, operator)                                                         \
  CPP_DEFINE(name, "APInt other", "self." field " " operator" other." field),                      \
      CPP_DEFINE(name, type " other", "self." field " " operator" other")

// An integer of more than 64 bits is read saturated, which keeps its order to any constant.
static const cpp_function integer_members[] = {
    CPP_DEFINE("getSExtValue", "", "self.sext"),
    CPP_DEFINE("getZExtValue", "", "self.zext"),
    CPP_DEFINE("getLimitedValue", "", "self.zext"),
    CPP_DEFINE("getBitWidth", "", "unsigned(self.width)"),
    CPP_DEFINE("getBoolValue", "", "self.sext != 0"),
    CPP_DEFINE("isZero", "", "self.sext == 0"),
    CPP_DEFINE("isOne", "", "self.zext == 1"),
    CPP_DEFINE("isAllOnes", "", "self.sext == -1"),
    CPP_DEFINE("isNegative", "", "self.sext < 0"),
    CPP_DEFINE("isNonNegative", "", "self.sext >= 0"),
    CPP_DEFINE("isStrictlyPositive", "", "self.sext > 0"),
    CPP_DEFINE("isNonPositive", "", "self.sext <= 0"),
    CPP_DEFINE("isPowerOf2", "", "self.has_one_bit"),
    CPP_DEFINE("isIntN", "unsigned bits", "ag_uint_truncate(self.zext, bits) == self.zext"),
    CPP_DEFINE("isSignedIntN", "unsigned bits", "ag_int_truncate(self.sext, bits) == self.sext"),
    CPP_DEFINE("eq", "APInt other", "self.sext == other.sext"),
    CPP_DEFINE("ne", "APInt other", "self.sext != other.sext"),
    CPP_DEFINE("operator==", "APInt other", "self.sext == other.sext"),
    CPP_DEFINE("operator==", "uint64_t other", "self.zext == other"),
    ORDER("slt", "sext", "int64_t", "<"),
    ORDER("sle", "sext", "int64_t", "<="),
    ORDER("sgt", "sext", "int64_t", ">"),
    ORDER("sge", "sext", "int64_t", ">="),
    ORDER("ult", "zext", "uint64_t", "<"),
    ORDER("ule", "zext", "uint64_t", "<="),
    ORDER("ugt", "zext", "uint64_t", ">"),
    ORDER("uge", "zext", "uint64_t", ">="),
    {0},
};

static const cpp_function float_members[] = {
    CPP_DEFINE("convertToDouble", "", "self"),
    CPP_DEFINE("convertToFloat", "", "float(self)"),
    CPP_DEFINE("isZero", "", "self == 0"),
    CPP_DEFINE("isNonZero", "", "self != 0"),
    CPP_DEFINE("isPosZero", "", "self == 0 && !self.isNegative()"),
    CPP_DEFINE("isNegZero", "", "self == 0 && self.isNegative()"),
    CPP_DEFINE("isNegative", "", "ag_float_has_sign(self)"),
    CPP_DEFINE("isNaN", "", "!(self <= 0) && !(self > 0)"),
    CPP_DEFINE("isFinite", "", "self * 0 == 0"),
    CPP_DEFINE("isInfinity", "", "!self.isFinite() && !self.isNaN()"),
    {0},
};

static const cpp_function optional_members[] = {
    CPP_DEFINE("has_value", "", "self.is_present"),
    CPP_DEFINE("operator bool", "", "self.is_present"),
    CPP_DEFINE("value", "", "require(self.is_present, self.content)"),
    CPP_DEFINE("operator*", "", "self.value()"),
    CPP_DEFINE("value_or", "auto fallback", "self.is_present ? self.content : fallback"),
    CPP_DEFINE("operator==", "optional other",
               "self.is_present && other.is_present ? self.content == other.content"
               "                                    : self.is_present == other.is_present"),
    CPP_DEFINE("operator==", "auto other", "self.is_present && self.content == other"),
    CPP_DEFINE("operator<", "optional other", "other.is_present && self < other.content"),
    CPP_DEFINE("operator<", "auto other", "!self.is_present || self.content < other"),
    CPP_DEFINE("operator>", "optional other", "other < self"),
    CPP_DEFINE("operator>", "auto other", "self.is_present && self.content > other"),
    {0},
};

#define SIGNED(its_name, bits)                                                                     \
  { .name = (its_name), .kind = CPP_INT, .width = (bits) }
#define UNSIGNED(its_name, bits)                                                                   \
  { .name = (its_name), .kind = CPP_INT, .width = (bits), .is_unsigned = true }

// The scanner takes the spaces out of a name such as `unsigned int`.
static const cpp_class classes[] = {
    {.name = "bool", .kind = CPP_BOOL},
    SIGNED("int", 32),
    SIGNED("short", 16),
    SIGNED("long", 64),
    SIGNED("longlong", 64),
    SIGNED("ssize_t", 64),
    SIGNED("ptrdiff_t", 64),
    SIGNED("int8_t", 8),
    SIGNED("int16_t", 16),
    SIGNED("int32_t", 32),
    SIGNED("int64_t", 64),
    UNSIGNED("unsigned", 32),
    UNSIGNED("unsignedint", 32),
    UNSIGNED("unsignedlong", 64),
    UNSIGNED("unsignedlonglong", 64),
    UNSIGNED("size_t", 64),
    UNSIGNED("uint8_t", 8),
    UNSIGNED("uint16_t", 16),
    UNSIGNED("uint32_t", 32),
    UNSIGNED("uint64_t", 64),
    {.name = "APFloat", .kind = CPP_FLOAT, .width = 64, .members = float_members},
    {.name = "double", .kind = CPP_FLOAT, .width = 64},
    {.name = "float", .kind = CPP_FLOAT, .width = 32},
    {.name = "StringRef", .kind = CPP_STRING, .members = string_members},
    {.name = "StringLiteral", .kind = CPP_STRING},
    {.name = "string", .kind = CPP_STRING},
    {.name = "APInt",
     .kind = CPP_OBJECT,
     .fields = "sext zext width has_one_bit",
     .members = integer_members},
    {.name = "optional",
     .kind = CPP_OBJECT,
     .fields = "is_present content",
     .members = optional_members},
    {0},
};

#define ANYWHERE(its_name, its_parameters, its_definition)                                         \
  {                                                                                                \
    .name = (its_name), .parameters = (its_parameters), .definition = (its_definition),            \
    .in_any_namespace = true                                                                       \
  }

static const cpp_function functions[] = {
    CPP_NATIVE("true", NULL, yes),
    CPP_NATIVE("false", NULL, no),
    CPP_DEFINE("nullptr", NULL, "null()"),
    CPP_DEFINE("NULL", NULL, "null()"),
    CPP_DEFINE("nullopt", NULL, "optional{false, null()}"),
    CPP_DEFINE("INT32_MIN", NULL, "limit<int32_t>(false)"),
    CPP_DEFINE("INT32_MAX", NULL, "limit<int32_t>(true)"),
    CPP_DEFINE("INT64_MIN", NULL, "limit<int64_t>(false)"),
    CPP_DEFINE("INT64_MAX", NULL, "limit<int64_t>(true)"),
    CPP_DEFINE("UINT32_MAX", NULL, "limit<uint32_t>(true)"),
    CPP_DEFINE("UINT64_MAX", NULL, "limit<uint64_t>(true)"),
    CPP_DEFINE("numeric_limits::min", "", "limit<T>(false)"),
    CPP_DEFINE("numeric_limits::max", "", "limit<T>(true)"),

    CPP_NATIVE("isa", "auto value", cpp_native_isa),
    CPP_NATIVE("isa_and_nonnull", "auto value", cpp_native_isa),
    CPP_NATIVE("isa_and_present", "auto value", cpp_native_isa),
    CPP_NATIVE("IsaPred", "auto value", cpp_native_isa),
    CPP_NATIVE("cast", "auto value", cpp_native_cast),
    CPP_DEFINE("cast_or_null", "auto value", "value ? cast<T>(value) : null()"),
    CPP_DEFINE("cast_if_present", "auto value", "cast_or_null<T>(value)"),
    CPP_NATIVE("dyn_cast", "auto value", cpp_native_dyn_cast),
    CPP_NATIVE("dyn_cast_or_null", "auto value", cpp_native_dyn_cast),
    CPP_NATIVE("dyn_cast_if_present", "auto value", cpp_native_dyn_cast),
    CPP_NATIVE("static_cast", "auto value", cpp_native_static_cast),

    CPP_DEFINE("equal_to", "", "[](auto a, auto b) { return a == b; }"),
    CPP_DEFINE("not_equal_to", "", "[](auto a, auto b) { return a != b; }"),
    CPP_DEFINE("less", "", "[](auto a, auto b) { return a < b; }"),
    CPP_DEFINE("less_equal", "", "[](auto a, auto b) { return a <= b; }"),
    CPP_DEFINE("greater", "", "[](auto a, auto b) { return a > b; }"),
    CPP_DEFINE("greater_equal", "", "[](auto a, auto b) { return a >= b; }"),
    CPP_DEFINE("min", "auto a, auto b", "b < a ? b : a"),
    CPP_DEFINE("max", "auto a, auto b", "a < b ? b : a"),
    CPP_DEFINE("abs", "auto value", "value < 0 ? -value : value"),
    CPP_DEFINE("isnan", "double value", "value.isNaN()"),
    CPP_DEFINE("isinf", "double value", "value.isInfinity()"),
    CPP_DEFINE("isfinite", "double value", "value.isFinite()"),
    CPP_DEFINE("isPowerOf2_32", "uint32_t value", "isPowerOf2_64(value)"),
    CPP_DEFINE("isPowerOf2_64", "uint64_t value", "value != 0 && (value & (value - 1)) == 0"),
    CPP_DEFINE("make_optional", "auto value", "optional{true, value}"),
    CPP_DEFINE("APInt", "unsigned width, uint64_t value",
               "APInt{ag_int_truncate(value, width), uint64_t(ag_uint_truncate(value, width)),"
               "      width, isPowerOf2_64(ag_uint_truncate(value, width))}"),
    CPP_DEFINE("APInt", "unsigned width, uint64_t value, bool isSigned", "APInt(width, value)"),
    ANYWHERE("bitEnumContainsAll", "uint64_t bits, uint64_t flags", "(bits & flags) == flags"),
    ANYWHERE("bitEnumContainsAny", "uint64_t bits, uint64_t flags", "(bits & flags) != 0"),
    ANYWHERE("bitEnumClear", "auto bits, auto flags", "bits & ~flags"),
    ANYWHERE("bitEnumSet", "auto bits, auto flags", "bits | flags"),
    ANYWHERE("bitEnumSet", "auto bits, auto flags, bool value",
             "value ? bits | flags : bits & ~flags"),

    // CIRCT's casts look through a type alias, whose target we cannot see.
    ANYWHERE("type_isa", "Type type", "isa<T>(type) || (is_alias(type) && unseen())"),
    ANYWHERE("type_cast", "Type type", "unseen_if(is_alias(type), cast<T>(type))"),
    ANYWHERE("type_dyn_cast", "Type type", "is_alias(type) ? unseen() : dyn_cast<T>(type)"),
    {0},
};

const cpp_section cpp_language_section = {"C++ and LLVM", classes, functions};
