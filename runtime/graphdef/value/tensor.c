// TensorProtos as elements attributes. Weights are borrowed where they lie. What `dense` cannot
// hold, or could hold only by growing without bound, keeps its type and loses its values.
#include "graphdef/value/importer.h"

#include <attrgen/elements.h>
#include <string.h>

static const ag_attr *elided(const ag_importer *self, const ag_type *type) {
  return ag_attr_new_dense_resource(self->context, type, AG_STR("__elided__"));
}

typedef enum { RAW, INTEGERS, VARINTS } encoding;

// The field of values that a data type uses, as parts of its elements: a complex number has two.
typedef struct {
  const char *items;
  size_t count;
  size_t size; // of an item that is no varint
  encoding encoding;
} values;

#define FIELD(name, encoding)                                                                      \
  (values) { (const char *)tensor->name, tensor->n_##name, sizeof *tensor->name, encoding }

static values values_of(const AgTf__TensorProto *tensor, size_t element_size) {
  if (tensor->float8_val.len && element_size == 1)
    return (values){(const char *)tensor->float8_val.data, tensor->float8_val.len, 1, RAW};
  switch (tensor->dtype) {
  case AG_TF__DATA_TYPE__DT_FLOAT: return FIELD(float_val, RAW);
  case AG_TF__DATA_TYPE__DT_DOUBLE: return FIELD(double_val, RAW);
  case AG_TF__DATA_TYPE__DT_COMPLEX64: return FIELD(scomplex_val, RAW);
  case AG_TF__DATA_TYPE__DT_COMPLEX128: return FIELD(dcomplex_val, RAW);
  case AG_TF__DATA_TYPE__DT_INT64: return FIELD(int64_val, INTEGERS);
  case AG_TF__DATA_TYPE__DT_UINT32: return FIELD(uint32_val, INTEGERS);
  case AG_TF__DATA_TYPE__DT_UINT64: return FIELD(uint64_val, INTEGERS);
  case AG_TF__DATA_TYPE__DT_BOOL: return FIELD(bool_val, INTEGERS);
  case AG_TF__DATA_TYPE__DT_HALF:
  case AG_TF__DATA_TYPE__DT_BFLOAT16: return FIELD(half_val, INTEGERS);
  default: return FIELD(int_val, INTEGERS);
  }
}

static uint64_t next_part(values *given) {
  if (given->encoding == VARINTS)
    return ag_next_varint(&given->items);
  const void *item = given->items;
  given->items += given->size;
  if (given->encoding == RAW)
    return ag_load_little_endian(item, given->size);
  return given->size == 4 ? *(const uint32_t *)item : *(const uint64_t *)item;
}

// How many elements to store, of `count`, when the file lists `given`. None stands for zeros, the
// last for all that follow, and those past the end are ignored. False if that is too many.
static bool choose_count(ag_importer *self, size_t given, uint64_t count, size_t size,
                         size_t *out) {
  uint64_t stored = given <= 1 && count > 0 ? 1 : count;
  uint64_t added = stored > given && stored > 1 ? stored - given : 0;
  *out = (size_t)stored;
  return added <= SIZE_MAX / size && ag_importer_spend(&self->spare_tensor_bytes, added * size);
}

static const ag_attr *from_values(ag_importer *self, values given, const ag_type *type,
                                  uint64_t count) {
  const ag_type *element = ag_type_element(type);
  size_t size = ag_type_storage_size(element);
  size_t parts = ag_type_kind_of(element) == AG_TYPE_COMPLEX ? 2 : 1;
  size_t listed = given.count / parts;
  size_t stored;
  if (!choose_count(self, listed, count, size, &stored))
    return elided(self, type);
  listed = listed < stored ? listed : stored;
  bool is_in_file = ag_points_into(self->file.input, given.items);
  if (is_in_file && given.encoding == RAW && listed == stored)
    return ag_attr_new_dense(self->context, type, (ag_str){given.items, stored * size}, AG_BORROW);
  if (is_in_file && given.encoding == INTEGERS)
    given.encoding = VARINTS;
  char *data = ag_context_array(self->context, stored, size);
  if (!data)
    return NULL;
  bool is_bool = ag_type_width(element) == 1;
  size_t part_size = size / parts;
  for (size_t i = 0; i < listed * parts; i++) {
    uint64_t part = next_part(&given);
    ag_store_little_endian(data + i * part_size, part_size, is_bool ? part != 0 : part);
  }
  for (size_t i = listed; listed && i < stored; i++)
    memcpy(data + i * size, data + (i - 1) * size, size);
  return ag_attr_new_dense(self->context, type, (ag_str){data, stored * size}, AG_BORROW);
}

static const ag_attr *from_strings(ag_importer *self, const AgTf__TensorProto *tensor,
                                   const ag_type *type, uint64_t count) {
  size_t listed = tensor->n_string_val;
  size_t last_size = listed ? tensor->string_val[listed - 1].len : 0;
  size_t stored;
  if (!choose_count(self, listed, count, sizeof(ag_str) + last_size, &stored))
    return elided(self, type);
  ag_str *strings = ag_document_array(&self->file, stored, sizeof *strings);
  for (size_t i = 0; strings && listed && i < stored; i++)
    strings[i] = ag_str_of_bytes(tensor->string_val[i < listed ? i : listed - 1]);
  return ag_attr_new_dense_strings(self->context, type, strings, stored);
}

// The length of each string as a varint, and then their bytes.
static bool holds_strings(ag_str content, uint64_t count) {
  size_t at = 0;
  uint64_t total = 0;
  for (uint64_t i = 0; i < count; i++) {
    const char *start = content.data + at;
    do {
      if (at == content.size || content.data + at - start == 5)
        return false;
    } while (content.data[at++] & 0x80);
    total += ag_next_varint(&start);
    if (total > content.size)
      return false;
  }
  return total == content.size - at;
}

// Resources and variants have an encoding of their own, which is not checked.
static bool fits(ag_str content, AgTf__DataType type, size_t size, uint64_t count) {
  switch (type) {
  case AG_TF__DATA_TYPE__DT_STRING: return holds_strings(content, count);
  case AG_TF__DATA_TYPE__DT_QINT8:
  case AG_TF__DATA_TYPE__DT_QUINT8: size = 1; break;
  case AG_TF__DATA_TYPE__DT_QINT16:
  case AG_TF__DATA_TYPE__DT_QUINT16: size = 2; break;
  case AG_TF__DATA_TYPE__DT_QINT32: size = 4; break;
  default: break;
  }
  return size == 0 || (content.size % size == 0 && content.size / size == count);
}

static const ag_attr *from_content(ag_importer *self, const AgTf__TensorProto *tensor,
                                   const ag_type *type, uint64_t count) {
  ag_str content = ag_str_of_bytes(tensor->tensor_content);
  size_t size = ag_type_storage_size(ag_type_element(type));
  if (fits(content, tensor->dtype, size, count))
    return size ? ag_attr_new_dense(self->context, type, content, AG_BORROW) : elided(self, type);
  char text[80];
  ag_document_report(
      &self->file, self->at, "attribute '%.*s' holds %zu bytes, which is not the size of a %s",
      AG_STR_ARGS(self->at.attribute), content.size, ag_type_format(type, text, sizeof text));
  return elided(self, type);
}

// NULL if a dimension is unknown.
static const ag_type *type_of(ag_importer *self, const AgTf__TensorShapeProto *shape,
                              const ag_type *element) {
  size_t rank = shape ? shape->n_dim : 0;
  int64_t *dimensions = ag_document_array(&self->file, rank, sizeof *dimensions);
  if (!dimensions || (shape && shape->unknown_rank) || rank > AG_GRAPH_MOST_DIMENSIONS)
    return NULL;
  for (size_t i = 0; i < rank; i++)
    if ((dimensions[i] = shape->dim[i]->size) < 0)
      return NULL;
  return ag_type_new_tensor(self->context, (ag_shape){dimensions, rank}, element, NULL);
}

const ag_attr *ag_import_tensor(ag_importer *self, const AgTf__TensorProto *tensor) {
  const ag_type *element = ag_importer_data_type(self, (int32_t)tensor->dtype);
  const ag_type *type = type_of(self, tensor->tensor_shape, element);
  int64_t count;
  if (!ag_type_get_element_count(type, &count)) {
    ag_document_report(&self->file, self->at,
                       "attribute '%.*s' holds a tensor whose size is unknown or too large",
                       AG_STR_ARGS(self->at.attribute));
    return elided(self, type_of(self, NULL, element));
  }
  if (tensor->tensor_content.len)
    return from_content(self, tensor, type, (uint64_t)count);
  if (tensor->dtype == AG_TF__DATA_TYPE__DT_STRING)
    return from_strings(self, tensor, type, (uint64_t)count);
  size_t size = ag_type_storage_size(element);
  return size ? from_values(self, values_of(tensor, size), type, (uint64_t)count)
              : elided(self, type);
}
