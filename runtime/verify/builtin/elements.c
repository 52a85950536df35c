// The builtins on dense elements and on floats.
#include "base/endian.h"
#include "base/link.h"
#include "ir/value/number.h"

#include <attrgen/builtins.h>

AG_IF_LINKED(ag_float_decode_in_class);

static double apfloat_of(ag_scalar number) {
  if (!ag_scalar_format(number.type))
    return 0;
  return ag_float_decode_in_class(ag_scalar_format(number.type), ag_scalar_float_bits(number));
}

double ag_builtin_apfloat(const ag_attr *attr) {
  return ag_attr_has_kind(attr, AG_ATTR_FLOAT) ? apfloat_of(ag_scalar_of(attr)) : 0;
}

int64_t ag_builtin_integer_element(const ag_attr *attr, int64_t index) {
  int64_t value = 0;
  if (ag_attr_get_integer_element(attr, (uint64_t)index, &value))
    return value;

  // It may be too large for an int64_t, as half of all ui64 are.
  const ag_type *type = ag_attr_type_of(attr);
  const ag_type *element = ag_type_is_shaped(type) ? ag_type_element(type) : type;
  if (!ag_type_is_integer(element) || ag_type_width(element) < 64 ||
      (uint64_t)index >= ag_attr_count(attr) || ag_attr_data(attr).size == 0)
    return 0;
  size_t offset = ag_attr_is_splat(attr) ? 0 : (size_t)index * ag_type_storage_size(element);
  return (int64_t)ag_load_little_endian(ag_attr_data(attr).data + offset, sizeof value);
}

double ag_builtin_float_element(const ag_attr *attr, int64_t index) {
  return apfloat_of(ag_scalar_at(attr, (uint64_t)index));
}

ag_str ag_builtin_string_element(const ag_attr *attr, int64_t index) {
  ag_str value = AG_STR("");
  ag_attr_get_string_element(attr, (uint64_t)index, &value);
  return value;
}
