// The kind of value behind a constraint, read from the C++ class that ODS would store it in.
#include "model/constraint/value.h"

#include "base/ascii.h"
#include "model/constraint/enums.h"
#include "model/constraint/sets.h"
#include "predicate/enumeration.h"
#include "predicate/ods.h"

typedef struct {
  const char *name; // without its namespace
  model_value_kind kind;
  unsigned width;
} cpp_class;

static const cpp_class attribute_classes[] = {
    {"UnitAttr", MODEL_VALUE_UNIT, 0},
    {"BoolAttr", MODEL_VALUE_BOOL, 1},
    {"IntegerAttr", MODEL_VALUE_SIGNED, 0},
    {"FloatAttr", MODEL_VALUE_FLOAT, 0},
    {"StringAttr", MODEL_VALUE_STRING, 0},
    {"FlatSymbolRefAttr", MODEL_VALUE_SYMBOL, 0},
    {"TypeAttr", MODEL_VALUE_TYPE, 0},
    {"ArrayAttr", MODEL_VALUE_ARRAY, 0},
    {0},
};

// With the kind of their elements.
static const cpp_class dense_array_classes[] = {
    {"DenseBoolArrayAttr", MODEL_VALUE_BOOL, 1},   {"DenseI8ArrayAttr", MODEL_VALUE_SIGNED, 8},
    {"DenseI16ArrayAttr", MODEL_VALUE_SIGNED, 16}, {"DenseI32ArrayAttr", MODEL_VALUE_SIGNED, 32},
    {"DenseI64ArrayAttr", MODEL_VALUE_SIGNED, 64}, {"DenseF32ArrayAttr", MODEL_VALUE_FLOAT, 32},
    {"DenseF64ArrayAttr", MODEL_VALUE_FLOAT, 64},  {0},
};

static const cpp_class property_classes[] = {
    {"bool", MODEL_VALUE_BOOL, 1},
    {"string", MODEL_VALUE_STRING, 0},
    {"int8_t", MODEL_VALUE_SIGNED, 8},
    {"uint8_t", MODEL_VALUE_UNSIGNED, 8},
    {"int16_t", MODEL_VALUE_SIGNED, 16},
    {"uint16_t", MODEL_VALUE_UNSIGNED, 16},
    {"int32_t", MODEL_VALUE_SIGNED, 32},
    {"uint32_t", MODEL_VALUE_UNSIGNED, 32},
    {"int64_t", MODEL_VALUE_SIGNED, 64},
    {"uint64_t", MODEL_VALUE_UNSIGNED, 64},
    {0},
};

// A dialect may have a class of the same name as a builtin one, so only these namespaces count.
static model_value look_up(const cpp_class *classes, ag_str name) {
  ag_str_strip_prefix(&name, AG_STR("::"));
  ag_str_strip_prefix(&name, AG_STR("mlir::"));
  ag_str_strip_prefix(&name, AG_STR("std::"));
  for (; classes->name; classes++)
    if (ag_str_equal(name, ag_str_of(classes->name)))
      return (model_value){.kind = classes->kind, .width = classes->width};
  return (model_value){.kind = MODEL_VALUE_ATTR};
}

static ag_str storage_of(const td_record *record) {
  return ag_trim(td_field_string(record, "storageType"));
}

// The outermost of `record` and what it wraps that has the field `name`.
static const td_record *holder_of(const td_record *record, const char *name) {
  for (int depth = 0; record && depth < ODS_MAX_WRAPPERS; depth++) {
    if (td_field(record, name))
      return record;
    record = ods_unwrap(record);
  }
  return NULL;
}

const td_record *model_element_constraint(const td_record *record) {
  return td_field_record(holder_of(record, "elementAttr"), "elementAttr");
}

static model_number_kind number_kind_of(const td_record *type) {
  ag_str cpp_type = td_field_string(type, "cppType");
  return td_is_a(type, "SI")                                    ? MODEL_NUMBER_SIGNED
         : td_is_a(type, "UI")                                  ? MODEL_NUMBER_UNSIGNED
         : ag_str_ends_with(cpp_type, AG_STR("::IndexType"))    ? MODEL_NUMBER_INDEX
         : ag_str_ends_with(cpp_type, AG_STR("::BFloat16Type")) ? MODEL_NUMBER_BFLOAT
                                                                : MODEL_NUMBER_PLAIN;
}

static model_value integer_value(const td_record *type) {
  int64_t width = td_field_int(type, "bitwidth");
  if (width == 1 && td_is_a(type, "I"))
    return (model_value){.kind = MODEL_VALUE_BOOL, .width = 1};
  if (width < 0 || width > 64)
    return (model_value){.kind = MODEL_VALUE_ATTR};
  return (model_value){.kind = td_is_a(type, "UI") ? MODEL_VALUE_UNSIGNED : MODEL_VALUE_SIGNED,
                       .width = (unsigned)width,
                       .number_kind = number_kind_of(type)};
}

static model_value integer_enum_value(model_builder *builder, const td_record *info) {
  return (model_value){.kind = MODEL_VALUE_INTEGER_ENUM,
                       .enumeration = model_enum_of(builder, info)};
}

static model_value dialect_enum_value(model_builder *builder, const td_record *attr) {
  const pred_def *spelt = model_enum_attr_of(builder, attr);
  if (!spelt)
    return (model_value){.kind = MODEL_VALUE_ATTR, .has_unread_enum = true};
  return (model_value){.kind = MODEL_VALUE_DIALECT_ENUM,
                       .enumeration = model_enum_of(builder, spelt->parameters->enumeration),
                       .enum_attr = spelt};
}

model_value model_attribute_value(model_builder *builder, const td_record *record, const pred *test,
                                  const model_use *use) {
  const model_string_set *set = model_set_of(builder, record, test, use);
  if (set)
    return (model_value){.kind = MODEL_VALUE_STRING_SET, .set = set};
  const td_record *holder = holder_of(record, "enum");
  if (td_is_a(holder, "EnumAttr"))
    return dialect_enum_value(builder, holder);
  holder = holder_of(record, "enumerants");
  if (enumeration_is(holder))
    return integer_enum_value(builder, holder);
  if (model_dense_element_value(record).kind != MODEL_VALUE_ATTR)
    return (model_value){.kind = MODEL_VALUE_DENSE_ARRAY};
  model_value value = look_up(attribute_classes, storage_of(record));
  if (value.kind != MODEL_VALUE_SIGNED && value.kind != MODEL_VALUE_FLOAT)
    return value;
  const td_record *type = td_field_record(record, "valueType");
  if (value.kind == MODEL_VALUE_SIGNED)
    return integer_value(type);
  return (model_value){value.kind, (unsigned)td_field_int(type, "bitwidth"),
                       .number_kind = number_kind_of(type)};
}

model_value model_dense_element_value(const td_record *record) {
  return look_up(dense_array_classes, storage_of(record));
}

model_value model_property_value(model_builder *builder, const td_record *record) {
  const td_record *holder = holder_of(record, "enum");
  const td_record *info = td_field_record(holder, "enum");
  if (info && !td_field(holder, "attrForm"))
    return integer_enum_value(builder, info);
  if (ods_is_unit_property(record))
    return (model_value){.kind = MODEL_VALUE_UNIT};
  return look_up(property_classes, storage_of(record));
}
