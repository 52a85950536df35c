// Numbers and lists for generated builders.
#include "ir/context/context.h"

#include <attrgen/builders.h>

const ag_attr *ag_build_signed(ag_context *context, const ag_type *type, int64_t value) {
  const ag_attr *attr = ag_attr_new_integer(context, type, value);
  return ag_attr_signed_value(attr) == value ? attr : ag_attr_new_i64(context, value);
}

const ag_attr *ag_build_unsigned(ag_context *context, const ag_type *type, uint64_t value) {
  const ag_attr *attr = ag_attr_new_wide_integer(context, type, &value, 1);
  if (ag_attr_unsigned_value(attr) == value)
    return attr;
  return ag_attr_new_wide_integer(context, ag_type_new_integer(context, 64, AG_UNSIGNED), &value,
                                  1);
}

void *ag_build_items(ag_context *context, size_t count, size_t size) {
  return ag_context_array(context, count ? count : 1, size);
}
