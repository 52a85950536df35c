// The types and attributes of dialects: the parts of their text.
#include "ir/value/dialect.h"

#include "base/ascii.h"
#include "ir/value/spelling.h"

#include <attrgen/str.h>

ag_str ag_mnemonic_of(const ag_node *value) {
  ag_str text = ag_trim(ag_node_bytes(value));
  return (ag_str){text.data, ag_identifier_size(text)};
}

static ag_dialect_parts parts_of(const ag_node *node) {
  ag_str data = ag_node_bytes(node);
  ag_str mnemonic = ag_mnemonic_of(node);
  size_t rest = (size_t)(mnemonic.data - data.data) + mnemonic.size;
  ag_str body = ag_trim(ag_str_slice(data, rest, data.size));
  if (ag_is_bracketed(body))
    body = ag_trim(ag_str_slice(body, 1, body.size - 1));
  return (ag_dialect_parts){ag_dialect_of(node), data, mnemonic, body};
}

static bool is_named(const ag_node *node, ag_str dialect, ag_str mnemonic) {
  return ag_str_equal(ag_dialect_of(node), dialect) && ag_str_equal(ag_mnemonic_of(node), mnemonic);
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
