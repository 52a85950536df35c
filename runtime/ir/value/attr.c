// What all attributes answer, and the simple kinds.
//
//   string       bytes: the text; children: its type, if it has one
//   type         children: the value
//   symbol ref   children: the names, as strings
//   array        children: the items
//   distinct     bytes: its number; children: what it refers to
#include "ir/value/attr.h"

#include "base/link.h"
#include "ir/context/context.h"

#include <attrgen/elements.h>

AG_IF_LINKED(ag_attr_element_count);
AG_IF_LINKED(ag_attr_get_integer_element);

ag_attr_kind ag_attr_kind_of(const ag_attr *attr) {
  return attr ? (ag_attr_kind)attr->node.kind : AG_ATTR_NULL;
}

const ag_type *ag_attr_type_of(const ag_attr *attr) {
  switch (ag_attr_kind_of(attr)) {
  case AG_ATTR_INTEGER:
  case AG_ATTR_FLOAT:
  case AG_ATTR_STRING:
  case AG_ATTR_DENSE_ARRAY:
  case AG_ATTR_DENSE_ELEMENTS:
  case AG_ATTR_DENSE_STRINGS:
  case AG_ATTR_DENSE_RESOURCE:
  case AG_ATTR_SPARSE_ELEMENTS:
  case AG_ATTR_DIALECT: return ag_node_child(&attr->node, 0);
  default: return NULL;
  }
}

uint64_t ag_attr_count(const ag_attr *attr) {
  switch (ag_attr_kind_of(attr)) {
  case AG_ATTR_ARRAY:
  case AG_ATTR_AFFINE_MAP:
  case AG_ATTR_INTEGER_SET: return ag_node_full(&attr->node)->count;
  case AG_ATTR_DICTIONARY: return ag_node_full(&attr->node)->count / 2;
  default: return !AG_IS_LINKED(ag_attr_element_count) ? 0 : ag_attr_element_count(attr);
  }
}

const ag_attr *ag_attr_new_unit(ag_context *context) {
  return ag_node_intern(context, &(ag_node_key){.kind = AG_ATTR_UNIT});
}

const ag_attr *ag_attr_new_typed_string(ag_context *context, ag_str text, const ag_type *type) {
  if (ag_type_has_kind(type, AG_TYPE_NONE))
    return ag_attr_new_string(context, text);
  return ag_attr_new_leaf(context, AG_ATTR_STRING, text, type);
}

bool ag_attr_get_string(const ag_attr *attr, ag_str *out) {
  if (!ag_attr_has_kind(attr, AG_ATTR_STRING))
    return false;
  *out = ag_node_bytes(&attr->node);
  return true;
}

const ag_attr *ag_attr_new_type(ag_context *context, const ag_type *value) {
  return ag_attr_new_leaf(context, AG_ATTR_TYPE, (ag_str){0}, value);
}

bool ag_attr_get_type(const ag_attr *attr, const ag_type **out) {
  if (!ag_attr_has_kind(attr, AG_ATTR_TYPE))
    return false;
  *out = ag_node_child(&attr->node, 0);
  return true;
}

const ag_attr *ag_attr_new_of_strings(ag_context *context, ag_attr_kind kind,
                                      const ag_type *type_or_null, const ag_str texts[],
                                      size_t count) {
  if (!ag_context_require(context, texts || count == 0))
    return NULL;
  const void **children = ag_context_scratch(context, count + 1, sizeof *children);
  if (!children)
    return NULL;
  ag_node_key key = {.kind = (int)kind, .children = children};
  if (type_or_null)
    children[key.child_count++] = type_or_null;
  for (size_t i = 0; i < count; i++)
    children[key.child_count++] = ag_attr_new_string(context, texts[i]);
  const ag_attr *attr = ag_node_intern(context, &key);
  ag_context_free_scratch(context, children);
  return attr;
}

size_t ag_attr_symbol_length(const ag_attr *attr) {
  return ag_attr_has_kind(attr, AG_ATTR_SYMBOL_REF) ? ag_node_full(&attr->node)->count : 0;
}

ag_str ag_attr_symbol_name(const ag_attr *attr, size_t index) {
  return ag_attr_text(ag_attr_child(attr, AG_ATTR_SYMBOL_REF, index));
}

const ag_attr *ag_attr_new_array(ag_context *context, const ag_attr *const items[], size_t count) {
  ag_node_key key = {.kind = AG_ATTR_ARRAY, .children = items, .child_count = count};
  return ag_node_intern(context, &key);
}

const ag_attr *ag_attr_new_string_list(ag_context *context, const ag_str items[], size_t count) {
  return ag_attr_new_of_strings(context, AG_ATTR_ARRAY, NULL, items, count);
}

const ag_attr *ag_attr_new_integer_list(ag_context *context, const int64_t items[], size_t count) {
  if (!ag_context_require(context, items || count == 0))
    return NULL;
  const ag_type *i64 = ag_type_new_integer(context, 64, AG_SIGNLESS);
  const ag_attr **attrs = ag_context_scratch(context, count, sizeof *attrs);
  for (size_t i = 0; attrs && i < count; i++)
    attrs[i] = ag_attr_new_integer(context, i64, items[i]);
  const ag_attr *array = ag_attr_new_array(context, attrs, count);
  ag_context_free_scratch(context, attrs);
  return array;
}

const ag_attr *ag_attr_item(const ag_attr *array, size_t index) {
  return ag_attr_child(array, AG_ATTR_ARRAY, index);
}

bool ag_attr_get_string_list(const ag_attr *attr, ag_str items[], size_t capacity, size_t *count) {
  if (!ag_attr_has_kind(attr, AG_ATTR_ARRAY))
    return false;
  size_t length = ag_node_full(&attr->node)->count;
  for (size_t i = 0; i < length; i++)
    if (!ag_attr_has_kind(ag_attr_item(attr, i), AG_ATTR_STRING))
      return false;
  for (size_t i = 0; i < length && i < capacity; i++)
    items[i] = ag_attr_text(ag_attr_item(attr, i));
  *count = length;
  return true;
}

static bool get_integer_item(const ag_attr *list, size_t index, int64_t *out) {
  return ag_attr_has_kind(list, AG_ATTR_ARRAY) ? ag_attr_get_integer(ag_attr_item(list, index), out)
                                               : ag_attr_get_integer_element(list, index, out);
}

bool ag_attr_get_integer_list(const ag_attr *attr, int64_t items[], size_t capacity,
                              size_t *count) {
  bool is_dense =
      ag_attr_has_kind(attr, AG_ATTR_DENSE_ARRAY) && ag_type_is_integer(ag_attr_type_of(attr));
  if (!is_dense && !ag_attr_has_kind(attr, AG_ATTR_ARRAY))
    return false;
  size_t length = (size_t)ag_attr_count(attr);
  int64_t unused;
  for (size_t i = 0; i < length; i++)
    if (!get_integer_item(attr, i, &unused))
      return false;
  for (size_t i = 0; i < length && i < capacity; i++)
    get_integer_item(attr, i, &items[i]);
  *count = length;
  return true;
}

const ag_attr *ag_attr_referenced(const ag_attr *distinct) {
  return ag_attr_child(distinct, AG_ATTR_DISTINCT, 0);
}

uint64_t ag_attr_distinct_number(const ag_attr *distinct) {
  return *(const uint64_t *)ag_node_data(&distinct->node);
}
