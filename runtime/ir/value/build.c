// Numbers and lists for generated builders.
#include "ir/context/context.h"

#include <attrgen/builders.h>
#include <attrgen/elements.h>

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

const ag_attr *ag_build_dense_array(ag_context *context, const ag_type *element,
                                    const ag_attr *const items[], size_t count) {
  for (size_t i = 0; items && i < count; i++)
    if (ag_attr_type_of(items[i]) != element)
      return ag_attr_new_array(context, items, count);
  size_t size = ag_type_storage_size(element);
  char *bytes = ag_context_scratch(context, count, size);
  if (!items || !bytes)
    return NULL;
  for (size_t i = 0; i < count * size; i++)
    bytes[i] = (char)(ag_attr_word(items[i / size], 0) >> i % size * 8);
  const ag_attr *array = ag_attr_new_dense_array(context, element, (ag_str){bytes, count * size});
  ag_context_free_scratch(context, bytes);
  return array;
}

void *ag_build_items(ag_context *context, size_t count, size_t size) {
  return ag_context_array(context, count ? count : 1, size);
}
