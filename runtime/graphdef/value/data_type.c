// The table of TensorFlow's data types.
#include "graphdef/value/data_type.h"

#include "graphdef/tensorflow.pb-c.h"

#include <attrgen/str.h>
#include <stdio.h>

#define DT(name) [AG_TF__DATA_TYPE__DT_##name]
#define INTEGER(bits, signedness) AG_TYPE_INTEGER, .width = (bits), .sign = AG_##signedness
#define FLOAT(format) AG_TYPE_FLOAT, .float_kind = AG_FLOAT_##format
#define COMPLEX(format) AG_TYPE_COMPLEX, .float_kind = AG_FLOAT_##format
#define OPAQUE .kind = AG_TYPE_DIALECT

static const ag_data_type data_types[AG_DATA_TYPE_LIMIT] = {
    DT(FLOAT) = {"Float32", "f32", FLOAT(F32)},
    DT(DOUBLE) = {"Float64", "f64", FLOAT(F64)},
    DT(INT32) = {"Int32", "int32", INTEGER(32, SIGNLESS)},
    DT(UINT8) = {"Uint8", "uint8", INTEGER(8, UNSIGNED)},
    DT(INT16) = {"Int16", "int16", INTEGER(16, SIGNLESS)},
    DT(INT8) = {"Int8", "int8", INTEGER(8, SIGNLESS)},
    DT(STRING) = {"Str", "string", OPAQUE},
    DT(COMPLEX64) = {"Complex64", "complex64", COMPLEX(F32)},
    DT(INT64) = {"Int64", "int64", INTEGER(64, SIGNLESS)},
    DT(BOOL) = {"Bool", "bool", INTEGER(1, SIGNLESS)},
    DT(QINT8) = {"Qint8", "qint8", OPAQUE},
    DT(QUINT8) = {"Quint8", "quint8", OPAQUE},
    DT(QINT32) = {"Qint32", "qint32", OPAQUE},
    DT(BFLOAT16) = {"Bfloat16", "bfloat16", FLOAT(BF16)},
    DT(QINT16) = {"Qint16", "qint16", OPAQUE},
    DT(QUINT16) = {"Quint16", "quint16", OPAQUE},
    DT(UINT16) = {"Uint16", "uint16", INTEGER(16, UNSIGNED)},
    DT(COMPLEX128) = {"Complex128", "complex128", COMPLEX(F64)},
    DT(HALF) = {"Float16", "half", FLOAT(F16)},
    DT(RESOURCE) = {"Resource", "resource", OPAQUE},
    DT(VARIANT) = {"Variant", "variant", OPAQUE},
    DT(UINT32) = {"Uint32", "uint32", INTEGER(32, UNSIGNED)},
    DT(UINT64) = {"Uint64", "uint64", INTEGER(64, UNSIGNED)},
    DT(FLOAT8_E5M2) = {"Float8E5M2", "float8e5m2", FLOAT(F8E5M2)},
    DT(FLOAT8_E4M3FN) = {"Float8E4M3FN", "float8e4m3fn", FLOAT(F8E4M3FN)},
    DT(FLOAT8_E4M3FNUZ) = {"Float8E4M3FNUZ", "float8e4m3fnuz", FLOAT(F8E4M3FNUZ)},
    DT(FLOAT8_E4M3B11FNUZ) = {"Float8E4M3B11FNUZ", "float8e4m3b11fnuz", FLOAT(F8E4M3B11FNUZ)},
    DT(FLOAT8_E5M2FNUZ) = {"Float8E5M2FNUZ", "float8e5m2fnuz", FLOAT(F8E5M2FNUZ)},
    DT(INT4) = {"Int4", "int4", INTEGER(4, SIGNED)},
    DT(UINT4) = {"Uint4", "uint4", INTEGER(4, UNSIGNED)},
    DT(INT2) = {"Int2", "int2", INTEGER(2, SIGNED)},
    DT(UINT2) = {"Uint2", "uint2", INTEGER(2, UNSIGNED)},
    DT(FLOAT4_E2M1FN) = {"Float4E2M1FN", "float4e2m1fn", FLOAT(F4E2M1FN)},
};

const ag_data_type *ag_data_type_of(int64_t number) {
  return number > 0 && number < AG_DATA_TYPE_LIMIT ? &data_types[number] : NULL;
}

const char *ag_data_type_name(int32_t number) {
  const ProtobufCEnumValue *value =
      protobuf_c_enum_descriptor_get_value(&ag_tf__data_type__descriptor, number);
  return value ? value->name : "unknown type";
}

static const ag_type *dialect_type(ag_context *context, const char *data) {
  return ag_type_new_dialect(context, AG_STR("tf_type"), ag_str_of(data));
}

// A reference, or no type at all.
static const ag_type *unusual_type(ag_context *context, int64_t number) {
  const ag_data_type *referent = ag_data_type_of(number - AG_DATA_TYPE_REFERENCE);
  char data[32];
  if (referent)
    snprintf(data, sizeof data, "%sref", referent->stem);
  else
    snprintf(data, sizeof data, "dtype<%lld>", (long long)number);
  return dialect_type(context, data);
}

const ag_type *ag_data_type_to_mlir(ag_context *context, int64_t number) {
  const ag_data_type *type = ag_data_type_of(number);
  if (!type)
    return unusual_type(context, number);
  switch (type->kind) {
  case AG_TYPE_INTEGER: return ag_type_new_integer(context, type->width, type->sign);
  case AG_TYPE_FLOAT: return ag_type_new_float(context, type->float_kind);
  case AG_TYPE_COMPLEX:
    return ag_type_new_complex(context, ag_type_new_float(context, type->float_kind));
  default: return dialect_type(context, type->stem);
  }
}
