// Dense arrays, and dense, sparse and resource elements. The first child of each is its type.
//
//   dense array, dense elements   bytes: the raw data, with no bit set past an element's width
//   dense strings                 children: the strings, or one for a splat
//   dense resource                bytes: the key
//   sparse                        children: the indices and the values
//
// If the type is a dialect's, a last child is the tensor type with the same shape and elements.
#include <attrgen/elements.h>

#include "base/link.h"
#include "ir/context/context.h"
#include "ir/value/attr.h"
#include "ir/value/number.h"

#include <attrgen/str.h>
#include <string.h>

AG_LINK(dense_datums);
AG_LINK(element_printer);

AG_IF_LINKED(ag_float_encode);

enum { SPARSE_INDICES = 1, SPARSE_VALUES };

static size_t scalar_size(const ag_type *type) {
  if (!ag_type_is_integer_or_index(type) && !ag_scalar_format(type))
    return 0;
  size_t size = (ag_scalar_width(type) + 7) / 8;
  return size ? size : 1;
}

static const ag_type *scalar_type(const ag_type *element) {
  return ag_type_has_kind(element, AG_TYPE_COMPLEX) ? ag_type_element(element) : element;
}

size_t ag_type_storage_size(const ag_type *element) {
  return scalar_size(scalar_type(element)) * (ag_type_has_kind(element, AG_TYPE_COMPLEX) ? 2 : 1);
}

static uint64_t count_of(const ag_type *type) {
  int64_t count;
  if (ag_type_get_element_count(type, &count))
    return (uint64_t)count;
  return ag_type_has_static_shape(type) ? UINT64_MAX : 0;
}

// The bits of a scalar's last byte that lie within its width.
static unsigned char last_byte_mask(const ag_type *scalar) {
  uint32_t width = ag_scalar_width(scalar);
  return width == 0 ? 0 : (unsigned char)(0xFF >> (8 - width % 8) % 8);
}

static bool has_stray_bits(ag_str data, const ag_type *scalar) {
  unsigned char mask = last_byte_mask(scalar);
  size_t size = scalar_size(scalar);
  for (size_t at = size - 1; mask != 0xFF && at < data.size; at += size)
    if ((unsigned char)data.data[at] & ~mask)
      return true;
  return false;
}

static void clear_stray_bits(unsigned char *data, size_t total, const ag_type *scalar) {
  unsigned char mask = last_byte_mask(scalar);
  size_t size = scalar_size(scalar);
  for (size_t at = size - 1; at < total; at += size)
    data[at] &= mask;
}

// Interns raw data in the one form that equal elements have.
static const ag_attr *new_raw(ag_context *context, ag_node_key key, const ag_type *element) {
  unsigned char *cleaned = NULL;
  if (key.bytes.data && has_stray_bits(key.bytes, scalar_type(element))) {
    cleaned = ag_context_scratch(context, key.bytes.size, 1);
    if (!cleaned)
      return NULL;
    clear_stray_bits(memcpy(cleaned, key.bytes.data, key.bytes.size), key.bytes.size,
                     scalar_type(element));
    key.bytes.data = (const char *)cleaned;
    key.borrow = false;
  }
  size_t size = ag_type_storage_size(element);
  if (key.kind == AG_ATTR_DENSE_ELEMENTS && key.bytes.size > size &&
      memcmp(key.bytes.data, key.bytes.data + size, key.bytes.size - size) == 0)
    key.bytes.size = size;
  const ag_attr *attr = ag_node_intern(context, &key);
  ag_context_free_scratch(context, cleaned);
  return attr;
}

static bool is_whole_elements(ag_str data, size_t size) {
  return size > 0 && data.size % size == 0 && (data.data || data.size == 0);
}

const ag_attr *ag_attr_new_dense_array(ag_context *context, const ag_type *element, ag_str data) {
  if (!ag_context_require(context, (ag_type_is_integer(element) || ag_scalar_format(element)) &&
                                       is_whole_elements(data, scalar_size(element))))
    return NULL;
  ag_node_key key = {
      .kind = AG_ATTR_DENSE_ARRAY, .bytes = data, .children = &element, .child_count = 1};
  return new_raw(context, key, element);
}

static bool fills(const ag_type *type, size_t count) {
  return ag_type_has_static_shape(type) && (count == 1 || count == count_of(type));
}

const ag_attr *ag_attr_new_dense(ag_context *context, const ag_type *type, ag_str data,
                                 ag_ownership ownership) {
  size_t size = ag_type_storage_size(ag_type_element(type));
  if (!ag_context_require(context, is_whole_elements(data, size) && fills(type, data.size / size)))
    return NULL;
  ag_node_key key = {.kind = AG_ATTR_DENSE_ELEMENTS,
                     .bytes = data,
                     .borrow = ownership == AG_BORROW && data.size > 0,
                     .children = &type,
                     .child_count = 1};
  return new_raw(context, key, ag_type_element(type));
}

// The raw data for the values, in scratch memory. Its `data` is NULL if the context fails.
static ag_str encode_integers(ag_context *context, const ag_type *element, const int64_t values[],
                              size_t count) {
  if (!ag_context_require(context, ag_type_is_integer_or_index(element) && (values || count == 0)))
    return (ag_str){0};
  size_t size = scalar_size(element);
  char *data = ag_context_scratch(context, count, size);
  for (size_t i = 0; data && i < count; i++)
    ag_scalar_store(data + i * size, size, (uint64_t)values[i], values[i] < 0 ? UINT64_MAX : 0);
  return (ag_str){data, count * size};
}

const ag_attr *ag_attr_new_dense_integer_array(ag_context *context, const ag_type *element,
                                               const int64_t values[], size_t count) {
  ag_str data = encode_integers(context, element, values, count);
  const ag_attr *attr = ag_attr_new_dense_array(context, element, data);
  ag_context_free_scratch(context, (void *)data.data);
  return attr;
}

const ag_attr *ag_attr_new_dense_integers(ag_context *context, const ag_type *type,
                                          const int64_t values[], size_t count) {
  ag_str data = encode_integers(context, ag_type_element(type), values, count);
  const ag_attr *attr = ag_attr_new_dense(context, type, data, AG_COPY);
  ag_context_free_scratch(context, (void *)data.data);
  return attr;
}

const ag_attr *ag_attr_new_dense_floats(ag_context *context, const ag_type *type,
                                        const double values[], size_t count) {
  const ag_type *element = ag_type_element(type);
  if (!ag_context_require(context, ag_scalar_format(element) && (values || count == 0)))
    return NULL;
  size_t size = scalar_size(element);
  char *data = ag_context_scratch(context, count, size);
  for (size_t i = 0; data && i < count; i++) {
    ag_float_bits bits = ag_float_encode(ag_scalar_format(element), values[i]);
    ag_scalar_store(data + i * size, size, bits.low, bits.high);
  }
  const ag_attr *attr = ag_attr_new_dense(context, type, (ag_str){data, count * size}, AG_COPY);
  ag_context_free_scratch(context, data);
  return attr;
}

const ag_attr *ag_attr_new_dense_strings(ag_context *context, const ag_type *type,
                                         const ag_str values[], size_t count) {
  if (!ag_context_require(context, fills(type, count) && (values || count == 0)))
    return NULL;
  size_t equal = 1;
  while (equal < count && ag_str_equal(values[0], values[equal]))
    equal++;
  return ag_attr_new_of_strings(context, AG_ATTR_DENSE_STRINGS, type, values,
                                equal == count ? 1 : count);
}

const ag_attr *ag_attr_new_dense_resource(ag_context *context, const ag_type *type, ag_str key) {
  if (!ag_context_require(context, ag_type_is_shaped(type)))
    return NULL;
  return ag_attr_new_leaf(context, AG_ATTR_DENSE_RESOURCE, key, type);
}

ag_str ag_attr_resource_key(const ag_attr *attr) {
  return ag_attr_has_kind(attr, AG_ATTR_DENSE_RESOURCE) ? ag_node_bytes(&attr->node) : AG_STR("");
}

static bool is_dense(const ag_attr *attr) {
  return ag_attr_has_kind(attr, AG_ATTR_DENSE_ELEMENTS) ||
         ag_attr_has_kind(attr, AG_ATTR_DENSE_STRINGS);
}

const ag_attr *ag_attr_new_sparse(ag_context *context, const ag_type *type, const ag_attr *indices,
                                  const ag_attr *values) {
  if (!ag_context_require(
          context, ag_type_has_static_shape(type) && is_dense(indices) && is_dense(values) &&
                       ag_type_is_integer_or_index(ag_type_element(ag_attr_type_of(indices)))))
    return NULL;
  // Indices are printed in full even if they are a splat.
  if (ag_attr_count(indices) > AG_MAX_EXPANDED_SIZE || ag_attr_count(values) > AG_MAX_EXPANDED_SIZE)
    return ag_context_exceed(context, AG_LIMIT_EXPANDED_SIZE);
  const void *parts[] = {type, [SPARSE_INDICES] = indices, [SPARSE_VALUES] = values};
  ag_node_key key = {
      .kind = AG_ATTR_SPARSE_ELEMENTS, .children = parts, .child_count = AG_COUNT(parts)};
  return ag_node_intern(context, &key);
}

const ag_attr *ag_attr_sparse_indices(const ag_attr *attr) {
  return ag_attr_child(attr, AG_ATTR_SPARSE_ELEMENTS, SPARSE_INDICES);
}

const ag_attr *ag_attr_sparse_values(const ag_attr *attr) {
  return ag_attr_child(attr, AG_ATTR_SPARSE_ELEMENTS, SPARSE_VALUES);
}

const ag_attr *ag_attr_retype_elements(ag_context *context, const ag_attr *elements,
                                       const ag_type *dialect_type) {
  if (!ag_context_require(context, elements && !ag_attr_has_kind(elements, AG_ATTR_DENSE_STRINGS)))
    return NULL;
  const void *parts[SPARSE_VALUES + 2] = {dialect_type};
  size_t count = ag_node_full(&elements->node)->count;
  for (size_t i = 1; i <= count; i++)
    parts[i] = ag_node_child(&elements->node, i % count);
  ag_node_key key = {.kind = elements->node.kind,
                     .bytes = ag_node_bytes(&elements->node),
                     .borrow = true,
                     .children = parts,
                     .child_count = count + 1};
  return ag_node_intern(context, &key);
}

const ag_type *ag_attr_shaped_type(const ag_attr *attr) {
  const ag_type *type = ag_attr_type_of(attr);
  bool is_retyped =
      ag_type_has_kind(type, AG_TYPE_DIALECT) && !ag_attr_has_kind(attr, AG_ATTR_DIALECT);
  return is_retyped ? ag_node_child(&attr->node, ag_node_full(&attr->node)->count - 1) : type;
}

uint64_t ag_attr_element_count(const ag_attr *attr) {
  switch (ag_attr_kind_of(attr)) {
  case AG_ATTR_DENSE_ARRAY: {
    size_t size = scalar_size(ag_attr_type_of(attr));
    return size ? ag_attr_data(attr).size / size : 0;
  }
  case AG_ATTR_DENSE_ELEMENTS:
  case AG_ATTR_DENSE_STRINGS:
  case AG_ATTR_DENSE_RESOURCE:
  case AG_ATTR_SPARSE_ELEMENTS: return count_of(ag_attr_shaped_type(attr));
  default: return 0;
  }
}

ag_str ag_attr_data(const ag_attr *attr) {
  bool is_raw =
      ag_attr_has_kind(attr, AG_ATTR_DENSE_ELEMENTS) || ag_attr_has_kind(attr, AG_ATTR_DENSE_ARRAY);
  return is_raw ? ag_node_bytes(&attr->node) : AG_STR("");
}

bool ag_attr_is_splat(const ag_attr *attr) {
  if (ag_attr_has_kind(attr, AG_ATTR_DENSE_STRINGS))
    return ag_node_full(&attr->node)->count == 2;
  return ag_attr_has_kind(attr, AG_ATTR_DENSE_ELEMENTS) &&
         ag_attr_data(attr).size ==
             ag_type_storage_size(ag_type_element(ag_attr_shaped_type(attr)));
}

ag_scalar ag_scalar_at(const ag_attr *attr, uint64_t index) {
  ag_str data = ag_attr_data(attr);
  const ag_type *type = ag_attr_shaped_type(attr);
  if (ag_attr_has_kind(attr, AG_ATTR_DENSE_ELEMENTS)) {
    if (ag_attr_is_splat(attr))
      index = index < count_of(type) ? 0 : 1;
    type = ag_type_element(type);
  }
  size_t size = scalar_size(type);
  if (size == 0 || index >= data.size / size)
    return (ag_scalar){0};
  return (ag_scalar){type, {data.data + index * size, size}};
}

bool ag_attr_get_integer_element(const ag_attr *attr, uint64_t index, int64_t *out) {
  return ag_scalar_get_integer(ag_scalar_at(attr, index), out);
}

bool ag_attr_get_float_element(const ag_attr *attr, uint64_t index, double *out) {
  return ag_scalar_get_float(ag_scalar_at(attr, index), out);
}

ag_str ag_attr_stored_string(const ag_attr *attr, size_t index) {
  return ag_attr_text(ag_node_child(&attr->node, index + 1));
}

bool ag_attr_get_string_element(const ag_attr *attr, uint64_t index, ag_str *out) {
  if (!ag_attr_has_kind(attr, AG_ATTR_DENSE_STRINGS))
    return false;
  if (ag_attr_is_splat(attr))
    index = index < ag_attr_count(attr) ? 0 : 1;
  if (index >= ag_node_full(&attr->node)->count - 1)
    return false;
  *out = ag_attr_stored_string(attr, (size_t)index);
  return true;
}
