// What the files that build and print the kinds of attributes share.
#ifndef AG_IR_VALUE_ATTR_H
#define AG_IR_VALUE_ATTR_H

#include "ir/context/node.h"

// An attribute of some bytes and one child, which is most often its type.
static inline const ag_attr *ag_attr_new_leaf(ag_context *context, ag_attr_kind kind, ag_str bytes,
                                              const void *child) {
  ag_node_key key = {.kind = (int)kind, .bytes = bytes, .children = &child, .child_count = 1};
  return ag_node_intern(context, &key);
}

// An attribute whose children are the type, if there is one, and then the texts as strings.
const ag_attr *ag_attr_new_of_strings(ag_context *context, ag_attr_kind kind,
                                      const ag_type *type_or_null, const ag_str texts[],
                                      size_t count);

// NULL unless the attribute is of that kind and has such a child.
static inline const void *ag_attr_child(const ag_attr *attr, ag_attr_kind kind, size_t index) {
  return ag_attr_has_kind(attr, kind) ? ag_node_child(&attr->node, index) : NULL;
}

// A dialect's own type may be shaped, as !emitc.array<2xi8> is. This gives numbers that were built
// with a tensor type that other type, and keeps the tensor for its shape and element type.
const ag_attr *ag_attr_retype_elements(ag_context *context, const ag_attr *elements,
                                       const ag_type *dialect_type);

// That tensor, or else ag_attr_type_of.
const ag_type *ag_attr_shaped_type(const ag_attr *attr);

// ag_attr_count for the kinds of elements.h, and 0 for others. It saturates.
uint64_t ag_attr_element_count(const ag_attr *attr);

// One of the strings that dense strings store. A splat has one even if it has no elements.
ag_str ag_attr_stored_string(const ag_attr *attr, size_t index);

// How many distinct attributes its context had before this one.
uint64_t ag_attr_distinct_number(const ag_attr *distinct);

#endif
