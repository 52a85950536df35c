// The types and attributes of dialects: making their nodes, and the parts of their text.
#include "ir/value/dialect.h"

#include "base/ascii.h"
#include "ir/value/spelling.h"

#include <attrgen/str.h>
#include <string.h>

static const ag_node *new_home(ag_context *context, ag_str dialect, const ag_def *def,
                               ag_outcome outcome) {
  ag_home home;
  memset(&home, 0, sizeof home); // its padding too, since it is interned by its bytes
  home.context = context;
  home.dialect = ag_attr_new_string(context, dialect);
  home.def = def;
  home.outcome.known = outcome.known;
  home.outcome.defaults = outcome.defaults;
  home.outcome.is_whole = outcome.is_whole;
  return ag_node_intern(context, &(ag_node_key){.kind = AG_NODE_HOME, .bytes = AG_BYTES_OF(home)});
}

static const ag_node *text_home(ag_context *context, ag_str dialect) {
  const ag_node *home = ag_map_get(&context->text_homes, dialect);
  if (home || !(home = new_home(context, dialect, NULL, (ag_outcome){0})))
    return home;
  const ag_home *made = ag_node_data(home);
  void **place = ag_map_at(&context->text_homes, ag_attr_text(made->dialect));
  return place ? *place = (void *)home : ag_context_fail(context, AG_OUT_OF_MEMORY);
}

static ag_node_key key_of(bool is_type, ag_str data, const void **children, size_t count) {
  if (ag_type_has_kind(children[AG_DIALECT_TYPE], AG_TYPE_NONE))
    children[AG_DIALECT_TYPE] = NULL;
  return (ag_node_key){.kind = is_type ? AG_NODE_TYPE + AG_TYPE_DIALECT
                                       : AG_NODE_ATTR + AG_ATTR_DIALECT,
                       .bytes = data,
                       .children = (const void *)children,
                       .child_count = count,
                       .optional = ~(1U << AG_DIALECT_HOME)};
}

const ag_node *ag_dialect_new_text(ag_context *context, bool is_type, ag_str dialect, ag_str data,
                                   const ag_type *type_or_null) {
  if (!ag_context_require(context, dialect.size > 0 && dialect.data))
    return NULL;
  const void *children[] = {type_or_null, text_home(context, dialect)};
  ag_node_key key = key_of(is_type, data, children, AG_COUNT(children));
  return ag_node_intern(context, &key);
}

const ag_node *ag_dialect_new_declared(ag_context *context, const ag_def *def, ag_outcome outcome,
                                       ag_str data, const ag_type *type_or_null,
                                       const ag_attr *const parameters[]) {
  const void *children[AG_DIALECT_PARAMETERS + AG_MAX_PARAMETERS];
  children[AG_DIALECT_TYPE] = type_or_null;
  children[AG_DIALECT_HOME] = new_home(context, def->dialect, def, outcome);
  size_t count = AG_DIALECT_PARAMETERS;
  for (size_t i = 0; parameters && i < def->parameter_count; i++)
    children[count++] = parameters[i];
  ag_node_key key = key_of(def->flags & AG_DEF_IS_TYPE, data, children, count);
  return (outcome.is_whole ? ag_node_intern_by_children : ag_node_intern)(context, &key);
}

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
