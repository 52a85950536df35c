// Making vectors, tensors and memrefs.
#include "base/link.h"
#include "ir/context/context.h"
#include "ir/value/shaped.h"

AG_LINK(shape_printer);

AG_IF_LINKED(ag_attr_is_identity_map);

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
  const void *parts[AG_SHAPED_PART_COUNT] = {element, detail, space};
  ag_node_key key = {.kind = AG_NODE_TYPE + (int)kind,
                     .bytes = AG_BYTES_OF_ARRAY(shape.dimensions, shape.rank),
                     .children = parts,
                     .child_count = space    ? AG_SHAPED_PART_COUNT
                                    : detail ? AG_SHAPED_DETAIL + 1
                                             : AG_SHAPED_ELEMENT + 1,
                     .optional = 1 << AG_SHAPED_DETAIL};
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
  bool is_identity = ag_attr_has_kind(layout_or_null, AG_ATTR_AFFINE_MAP) &&
                     ag_attr_is_identity_map(layout_or_null) &&
                     ag_attr_count(layout_or_null) == shape.rank;
  return new_shaped(context, AG_TYPE_MEMREF, shape, element, is_identity ? NULL : layout_or_null,
                    unless_default_space(space_or_null));
}

const ag_type *ag_type_new_unranked_memref(ag_context *context, const ag_type *element,
                                           const ag_attr *space_or_null) {
  return new_shaped(context, AG_TYPE_UNRANKED_MEMREF, (ag_shape){0}, element, NULL,
                    unless_default_space(space_or_null));
}
