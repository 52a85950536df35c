// AttrValues as attributes. The attributes of a function that one names are set beside it, as
// "f.T", so nothing nests and nothing here recurses.
#include "graphdef/value/importer.h"

#include <attrgen/str.h>
#include <stdio.h>

// Entries that are still to be added.
typedef struct batch {
  ag_str prefix;
  AgTf__AttrEntry *const *entries;
  size_t count;
  struct batch *next;
} batch;

typedef struct {
  ag_importer *importer;
  ag_context *context;
  ag_str name; // of the attribute being converted
  batch *last;
} converter;

const AgTf__AttrValue *ag_find_attr_value(AgTf__AttrEntry *const entries[], size_t count,
                                          ag_str key) {
  static const AgTf__AttrValue unset = AG_TF__ATTR_VALUE__INIT;
  while (count-- > 0)
    if (entries[count]->key.len == key.size &&
        ag_str_equal(ag_str_of_bytes(entries[count]->key), key))
      return entries[count]->value ? entries[count]->value : &unset;
  return NULL;
}

const AgTf__ListValue *ag_list_of(const AgTf__AttrValue *value) {
  static const AgTf__ListValue empty = AG_TF__LIST_VALUE__INIT;
  if (!value)
    return NULL;
  if (value->value_case == AG_TF__ATTR_VALUE__VALUE__NOT_SET)
    return &empty;
  return value->value_case == AG_TF__ATTR_VALUE__VALUE_LIST ? value->list : NULL;
}

size_t ag_list_size(const AgTf__ListValue *list) {
  return list->n_s + list->n_i + list->n_f + list->n_b + list->n_type + list->n_shape +
         list->n_tensor + list->n_func;
}

// Empty, after an error, once the graph has spent what it may on such names.
static ag_str qualify(ag_importer *importer, ag_str prefix, ag_str key) {
  if (ag_importer_spend(&importer->spare_name_bytes, prefix.size))
    return ag_importer_join(importer, prefix, ".", key);
  if (importer->spare_name_bytes || !importer->file.has_errors)
    ag_document_report(&importer->file, importer->at,
                       "the names of nested attributes pass the size of the file by %d bytes",
                       AG_GRAPH_SPARE_BYTES);
  importer->spare_name_bytes = 0;
  return (ag_str){0};
}

// `index` is its place in a list, or SIZE_MAX.
static const ag_attr *function_attr(converter *self, const AgTf__NameAttrList *function,
                                    size_t index) {
  ag_str prefix = self->name;
  if (function->n_attr && index != SIZE_MAX) {
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", index);
    prefix = qualify(self->importer, prefix, ag_str_of(digits));
  }
  batch *inner = function->n_attr && prefix.size
                     ? ag_document_array(&self->importer->file, 1, sizeof *inner)
                     : NULL;
  if (inner) {
    *inner = (batch){prefix, function->attr, function->n_attr, NULL};
    self->last = self->last->next = inner;
  }
  return ag_attr_new_symbol_ref(self->context, ag_str_of_bytes(function->name));
}

// Frees `data`. A graph repeats a few shapes many times, and making an attribute parses its text.
static const ag_attr *dialect_attr(const converter *self, ag_buffer *data) {
  ag_importer *importer = self->importer;
  const ag_attr *attr = data->failed ? ag_context_fail(self->context, AG_OUT_OF_MEMORY)
                                     : ag_map_get(&importer->dialect_attrs, ag_buffer_text(data));
  if (!attr && !data->failed) {
    ag_str text = ag_importer_join(importer, ag_buffer_text(data), "", (ag_str){0});
    void **slot = ag_importer_slot(importer, &importer->dialect_attrs, text);
    attr = ag_attr_new_dialect(self->context, AG_STR("tf_type"), text, NULL);
    if (slot)
      *slot = (void *)attr;
  }
  ag_buffer_free(data);
  return attr;
}

static const ag_attr *shape_attr(const converter *self, const AgTf__TensorShapeProto *shape) {
  ag_buffer data = {.allocator = self->context->allocator};
  ag_buffer_add_text(&data, shape->unknown_rank ? "shape<*" : "shape<");
  for (size_t i = 0; !shape->unknown_rank && i < shape->n_dim; i++) {
    ag_buffer_add_text(&data, i ? "x" : "");
    if (shape->dim[i]->size < 0)
      ag_buffer_add_char(&data, '?');
    else
      ag_buffer_format(&data, "%lld", (long long)shape->dim[i]->size);
  }
  ag_buffer_add_char(&data, '>');
  return dialect_attr(self, &data);
}

static const ag_attr *placeholder_attr(const converter *self, ProtobufCBinaryData name) {
  ag_buffer data = {.allocator = self->context->allocator};
  ag_buffer_add_text(&data, "placeholder<\"");
  for (const uint8_t *byte = name.data; byte < name.data + name.len; byte++) {
    bool is_plain = *byte >= ' ' && *byte <= '~' && *byte != '"' && *byte != '\\';
    ag_buffer_format(&data, is_plain ? "%c" : "\\%02X", *byte);
  }
  ag_buffer_add_text(&data, "\">");
  const ag_attr *attr = dialect_attr(self, &data);
  if (!AG_PUSH(self->context->allocator, &self->importer->placeholders, attr))
    return ag_context_fail(self->context, AG_OUT_OF_MEMORY);
  return attr;
}

static const ag_attr *type_attr(const converter *self, AgTf__DataType number) {
  return ag_attr_new_type(self->context, ag_importer_data_type(self->importer, (int32_t)number));
}

static const ag_type *f32(const converter *self) {
  return ag_importer_data_type(self->importer, AG_TF__DATA_TYPE__DT_FLOAT);
}

// A list may hold values of several kinds. It is then an array that no list constraint accepts.
static const ag_attr *list_attr(converter *self, const AgTf__ListValue *list) {
  ag_context *context = self->context;
  size_t count = ag_list_size(list);
  const ag_attr **items = ag_document_array(&self->importer->file, count, sizeof *items);
  const ag_attr **next = items;
  if (!items)
    return NULL;
  for (size_t i = 0; i < list->n_s; i++)
    *next++ = ag_attr_new_string(context, ag_str_of_bytes(list->s[i]));
  for (size_t i = 0; i < list->n_i; i++)
    *next++ = ag_attr_new_i64(context, list->i[i]);
  for (size_t i = 0; i < list->n_f; i++)
    *next++ = ag_attr_new_float_bits(context, f32(self), ag_load_little_endian(list->f + i, 4), 0);
  for (size_t i = 0; i < list->n_b; i++)
    *next++ = ag_attr_new_bool(context, list->b[i]);
  for (size_t i = 0; i < list->n_type; i++)
    *next++ = type_attr(self, list->type[i]);
  for (size_t i = 0; i < list->n_shape; i++)
    *next++ = shape_attr(self, list->shape[i]);
  for (size_t i = 0; i < list->n_tensor; i++)
    *next++ = ag_import_tensor(self->importer, list->tensor[i]);
  for (size_t i = 0; i < list->n_func; i++)
    *next++ = function_attr(self, list->func[i], i);
  return ag_attr_new_array(context, items, count);
}

// TensorFlow reads no value as an empty list where the op declares a list, and nothing else accepts
// it. Markers, which no op declares, become unit attributes as in its MLIR.
static const ag_attr *unset_attr(const converter *self) {
  return ag_str_starts_with(self->name, AG_STR("_")) ? ag_attr_new_unit(self->context)
                                                     : ag_attr_new_array(self->context, NULL, 0);
}

static const ag_attr *convert(converter *self, const AgTf__AttrValue *value) {
  ag_context *context = self->context;
  switch (value ? value->value_case : AG_TF__ATTR_VALUE__VALUE__NOT_SET) {
  case AG_TF__ATTR_VALUE__VALUE_S: return ag_attr_new_string(context, ag_str_of_bytes(value->s));
  case AG_TF__ATTR_VALUE__VALUE_I: return ag_attr_new_i64(context, value->i);
  case AG_TF__ATTR_VALUE__VALUE_F: return ag_attr_new_float(context, f32(self), value->f);
  case AG_TF__ATTR_VALUE__VALUE_B: return ag_attr_new_bool(context, value->b);
  case AG_TF__ATTR_VALUE__VALUE_TYPE: return type_attr(self, value->type);
  case AG_TF__ATTR_VALUE__VALUE_SHAPE: return shape_attr(self, value->shape);
  case AG_TF__ATTR_VALUE__VALUE_TENSOR: return ag_import_tensor(self->importer, value->tensor);
  case AG_TF__ATTR_VALUE__VALUE_PLACEHOLDER: return placeholder_attr(self, value->placeholder);
  case AG_TF__ATTR_VALUE__VALUE_FUNC: return function_attr(self, value->func, SIZE_MAX);
  case AG_TF__ATTR_VALUE__VALUE_LIST: return list_attr(self, value->list);
  default: return unset_attr(self);
  }
}

const ag_attr *ag_import_value(ag_importer *self, ag_str name, const AgTf__AttrValue *value) {
  self->at.attribute = name;
  batch dropped = {.next = NULL};
  return convert(&(converter){self, self->context, name, &dropped}, value);
}

static void add_entry(converter *self, ag_str prefix, const AgTf__AttrEntry *entry) {
  ag_importer *importer = self->importer;
  ag_str key = ag_str_of_bytes(entry->key);
  importer->at.offset = ag_document_offset_of(&importer->file, key, ag_message_offset(entry));
  importer->at.attribute = (ag_str){0};
  if (key.size == 0) {
    ag_subject at = importer->at;
    at.is_warning = true;
    ag_document_report(&importer->file, at, "an attribute has no name");
    return;
  }
  importer->at.attribute = self->name = prefix.size ? qualify(importer, prefix, key) : key;
  if (self->name.size)
    ag_importer_add_attr(importer, self->name, convert(self, entry->value));
}

// Of entries with one key, protobuf keeps the last.
static void add_entries(converter *self, const batch *all) {
  enum { FEW = 16 };
  ag_map last = {.allocator = self->context->allocator};
  for (size_t i = 0; all->count > FEW && i < all->count; i++) {
    void **slot = ag_importer_slot(self->importer, &last, ag_str_of_bytes(all->entries[i]->key));
    if (slot)
      *slot = all->entries[i];
  }
  for (size_t i = 0; i < all->count; i++) {
    ag_str key = ag_str_of_bytes(all->entries[i]->key);
    if (all->count > FEW ? ag_map_get(&last, key) == all->entries[i]
                         : !ag_find_attr_value(all->entries + i + 1, all->count - i - 1, key))
      add_entry(self, all->prefix, all->entries[i]);
  }
  if (all->count > FEW)
    ag_map_free(&last);
}

void ag_import_attrs(ag_importer *self, ag_str prefix, AgTf__AttrEntry *const entries[],
                     size_t count) {
  ag_subject owner = self->at;
  batch first = {prefix, entries, count, NULL};
  converter attrs = {.importer = self, .context = self->context, .last = &first};
  for (const batch *next = &first; next; next = next->next)
    add_entries(&attrs, next);
  self->at = owner;
}
