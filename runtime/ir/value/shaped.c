// Vectors, tensors and memrefs. The bytes of each are its dimensions.
#include "ir/value/shaped.h"

#include "ir/context/context.h"

// The children. What a type lacks is NULL.
enum {
  ELEMENT,
  DETAIL, // a tensor's encoding, a memref's layout, or a vector's scalable flags as a string
  SPACE,
  PART_COUNT
};

static bool is_valid_shape(ag_shape shape, bool is_vector) {
  if (shape.rank > 0 && !shape.dimensions)
    return false;
  for (size_t i = 0; i < shape.rank; i++) {
    int64_t size = shape.dimensions[i];
    if (is_vector ? size <= 0 : size < 0 && size != AG_DYNAMIC)
      return false;
  }
  return true;
}

static const ag_type *new_shaped(ag_context *context, ag_type_kind kind, ag_shape shape,
                                 const ag_type *element, const ag_attr *detail,
                                 const ag_attr *space) {
  if (!ag_context_require(context, is_valid_shape(shape, kind == AG_TYPE_VECTOR)))
    return NULL;
  const void *parts[PART_COUNT] = {element, detail, space};
  ag_node_key key = {.kind = AG_NODE_TYPE + (int)kind,
                     .bytes = AG_BYTES_OF_ARRAY(shape.dimensions, shape.rank),
                     .children = parts,
                     .child_count = space    ? PART_COUNT
                                    : detail ? DETAIL + 1
                                             : ELEMENT + 1,
                     .optional = 1 << DETAIL};
  return ag_node_intern(context, &key);
}

static const ag_attr *scalable_flags(ag_context *context, const bool flags[], size_t rank) {
  for (size_t i = 0; flags && i < rank; i++)
    if (flags[i])
      return ag_attr_new_string(context, AG_BYTES_OF_ARRAY(flags, rank));
  return NULL;
}

const ag_type *ag_type_new_vector(ag_context *context, ag_shape shape, const ag_type *element,
                                  const bool scalable_or_null[]) {
  const ag_attr *flags = scalable_flags(context, scalable_or_null, shape.rank);
  return new_shaped(context, AG_TYPE_VECTOR, shape, element, flags, NULL);
}

const ag_type *ag_type_new_tensor(ag_context *context, ag_shape shape, const ag_type *element,
                                  const ag_attr *encoding_or_null) {
  return new_shaped(context, AG_TYPE_RANKED_TENSOR, shape, element, encoding_or_null, NULL);
}

const ag_type *ag_type_new_unranked_tensor(ag_context *context, const ag_type *element) {
  return new_shaped(context, AG_TYPE_UNRANKED_TENSOR, (ag_shape){0}, element, NULL, NULL);
}

static const ag_attr *unless_default_space(const ag_attr *space) {
  int64_t number;
  return ag_attr_get_integer(space, &number) && number == 0 ? NULL : space;
}

const ag_type *ag_type_new_memref(ag_context *context, ag_shape shape, const ag_type *element,
                                  const ag_attr *layout_or_null, const ag_attr *space_or_null) {
  bool is_identity =
      ag_attr_is_identity_map(layout_or_null) && ag_attr_count(layout_or_null) == shape.rank;
  return new_shaped(context, AG_TYPE_MEMREF, shape, element, is_identity ? NULL : layout_or_null,
                    unless_default_space(space_or_null));
}

const ag_type *ag_type_new_unranked_memref(ag_context *context, const ag_type *element,
                                           const ag_attr *space_or_null) {
  return new_shaped(context, AG_TYPE_UNRANKED_MEMREF, (ag_shape){0}, element, NULL,
                    unless_default_space(space_or_null));
}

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
  return ag_type_has_kind(type, kind) ? ag_node_child(&type->node, DETAIL) : NULL;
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
  return ag_type_is_shaped(memref) ? ag_node_child(&memref->node, SPACE) : NULL;
}
