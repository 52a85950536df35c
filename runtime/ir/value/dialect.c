// The types and attributes of dialects, kept as text. The bytes of each are its data; its children
// are an attribute's type, or NULL, and its dialect as a string.
#include "base/ascii.h"
#include "ir/context/context.h"
#include "ir/value/attr.h"
#include "ir/value/spelling.h"

#include <attrgen/str.h>

enum { TYPE, DIALECT };

static const void *new_opaque(ag_context *context, int kind, ag_str dialect, ag_str data,
                              const ag_type *type) {
  if (!ag_context_require(context, dialect.size > 0))
    return NULL;
  const void *parts[] = {[DIALECT] = ag_attr_new_string(context, dialect), [TYPE] = type};
  ag_node_key key = {
      .kind = kind, .bytes = data, .children = parts, .child_count = 2, .optional = 1 << TYPE};
  return ag_node_intern(context, &key);
}

const ag_type *ag_type_new_dialect(ag_context *context, ag_str dialect, ag_str data) {
  return new_opaque(context, AG_NODE_TYPE + AG_TYPE_DIALECT, dialect, data, NULL);
}

const ag_attr *ag_attr_new_dialect(ag_context *context, ag_str dialect, ag_str data,
                                   const ag_type *type_or_null) {
  const ag_type *type = ag_type_has_kind(type_or_null, AG_TYPE_NONE) ? NULL : type_or_null;
  return new_opaque(context, AG_ATTR_DIALECT, dialect, data, type);
}

ag_str ag_dialect_of(const ag_node *node) { return ag_attr_text(ag_node_child(node, DIALECT)); }

static ag_str mnemonic_of(const ag_node *node) {
  ag_str text = ag_trim(ag_node_bytes(node));
  return (ag_str){text.data, ag_identifier_size(text)};
}

static ag_dialect_parts parts_of(const ag_node *node) {
  ag_str data = ag_node_bytes(node);
  ag_str mnemonic = mnemonic_of(node);
  size_t rest = (size_t)(mnemonic.data - data.data) + mnemonic.size;
  ag_str body = ag_trim(ag_str_slice(data, rest, data.size));
  if (ag_is_bracketed(body))
    body = ag_trim(ag_str_slice(body, 1, body.size - 1));
  return (ag_dialect_parts){ag_dialect_of(node), data, mnemonic, body};
}

static bool is_named(const ag_node *node, ag_str dialect, ag_str mnemonic) {
  return ag_str_equal(ag_dialect_of(node), dialect) && ag_str_equal(mnemonic_of(node), mnemonic);
}

bool ag_type_get_dialect_parts(const ag_type *type, ag_dialect_parts *out) {
  if (!ag_type_has_kind(type, AG_TYPE_DIALECT))
    return false;
  *out = parts_of(&type->node);
  return true;
}

bool ag_attr_get_dialect_parts(const ag_attr *attr, ag_dialect_parts *out) {
  if (!ag_attr_has_kind(attr, AG_ATTR_DIALECT))
    return false;
  *out = parts_of(&attr->node);
  return true;
}

bool ag_type_is_dialect(const ag_type *type, ag_str dialect, ag_str mnemonic) {
  return ag_type_has_kind(type, AG_TYPE_DIALECT) && is_named(&type->node, dialect, mnemonic);
}

bool ag_attr_is_dialect(const ag_attr *attr, ag_str dialect, ag_str mnemonic) {
  return ag_attr_has_kind(attr, AG_ATTR_DIALECT) && is_named(&attr->node, dialect, mnemonic);
}
