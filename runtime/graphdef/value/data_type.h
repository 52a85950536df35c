// TensorFlow's data types, and the MLIR types that stand for them.
#ifndef AG_GRAPHDEF_VALUE_DATA_TYPE_H
#define AG_GRAPHDEF_VALUE_DATA_TYPE_H

#include <attrgen/type.h>

enum {
  AG_DATA_TYPE_LIMIT = 34,      // the known numbers are from 1 and below this
  AG_DATA_TYPE_REFERENCE = 100, // added to a number, it gives a reference to that type
};

typedef struct {
  const char *name;  // "Float32"
  const char *stem;  // !tf_type.STEM, unless it is a number; !tf_type.STEMref is its reference
  ag_type_kind kind; // an integer, a float, a complex number or a dialect's type
  ag_float_kind float_kind;
  uint32_t width;
  ag_signedness sign;
} ag_data_type;

// NULL unless `number` is a known type that is no reference.
const ag_data_type *ag_data_type_of(int64_t number);

// "DT_FLOAT" or "DT_FLOAT_REF". Any number has a name.
const char *ag_data_type_name(int32_t number);

// A number that names no type gives !tf_type.dtype<NUMBER>.
const ag_type *ag_data_type_to_mlir(ag_context *context, int64_t number);

#endif
