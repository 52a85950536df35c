// Dense arrays for generated builders.
#include "ir/context/context.h"

#include <attrgen/builders.h>
#include <attrgen/elements.h>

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
