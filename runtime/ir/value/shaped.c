// Vectors, tensors and memrefs. The bytes of each are its dimensions.
#include "ir/value/shaped.h"

#include "ir/context/context.h"

bool ag_type_has_rank(const ag_type *type) {
  return ag_type_has_kind(type, AG_TYPE_RANKED_TENSOR) || ag_type_has_kind(type, AG_TYPE_VECTOR) ||
         ag_type_has_kind(type, AG_TYPE_MEMREF);
}

bool ag_type_is_shaped(const ag_type *type) {
  return ag_type_has_rank(type) || ag_type_has_kind(type, AG_TYPE_UNRANKED_TENSOR) ||
         ag_type_has_kind(type, AG_TYPE_UNRANKED_MEMREF);
}

ag_shape ag_type_shape(const ag_type *type) {
  return ag_type_has_rank(type) ? ag_ranked_shape(type) : (ag_shape){0};
}

bool ag_type_has_static_shape(const ag_type *type) {
  ag_shape shape = ag_type_shape(type);
  for (size_t i = 0; i < shape.rank; i++)
    if (shape.dimensions[i] == AG_DYNAMIC)
      return false;
  return ag_type_has_rank(type);
}

bool ag_type_get_element_count(const ag_type *type, int64_t *out) {
  if (!ag_type_has_static_shape(type))
    return false;
  ag_shape shape = ag_type_shape(type);
  int64_t count = 1;
  bool overflows = false;
  for (size_t i = 0; i < shape.rank && count > 0; i++) {
    int64_t size = shape.dimensions[i];
    // Goes on after an overflow, since a later 0 makes the product 0.
    if ((count | size) > INT32_MAX && size > INT64_MAX / count)
      overflows = true;
    else
      count *= size;
  }
  if (overflows && count > 0)
    return false;
  *out = count;
  return true;
}

const ag_type *ag_type_element(const ag_type *type) {
  bool has_element = ag_type_is_shaped(type) || ag_type_has_kind(type, AG_TYPE_COMPLEX);
  return has_element ? ag_shaped_element(type) : NULL;
}

static const ag_attr *detail_of(const ag_type *type, ag_type_kind kind) {
  return ag_type_has_kind(type, kind) ? ag_node_child(&type->node, AG_SHAPED_DETAIL) : NULL;
}

bool ag_type_is_scalable_dimension(const ag_type *vector, size_t index) {
  ag_str flags = ag_attr_text(detail_of(vector, AG_TYPE_VECTOR));
  return index < flags.size / sizeof(bool) && ((const bool *)flags.data)[index];
}

const ag_attr *ag_type_encoding(const ag_type *tensor) {
  return detail_of(tensor, AG_TYPE_RANKED_TENSOR);
}

const ag_attr *ag_type_layout(const ag_type *memref) { return detail_of(memref, AG_TYPE_MEMREF); }

const ag_attr *ag_type_memory_space(const ag_type *memref) {
  return ag_type_is_shaped(memref) ? ag_node_child(&memref->node, AG_SHAPED_SPACE) : NULL;
}
