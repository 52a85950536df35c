// Making the types and attributes of dialects.
#include "base/link.h"
#include "ir/value/declared.h"
#include "ir/value/number.h"

#include <string.h>

AG_LINK(dialect_printer);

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

// A directive's C function may ask for the same value at each op, so it is read only once.
const void *ag_dialect_new(ag_context *context, bool is_type, ag_str dialect, ag_str data,
                           const ag_type *type_or_null) {
  const ag_node *text = ag_dialect_new_text(context, is_type, dialect, data, type_or_null);
  const void *known = text ? ag_map_get(&context->text_values, AG_BYTES_OF(text->id)) : NULL;
  if (known)
    return known;
  const ag_def *def =
      text ? ag_context_find_def(context, is_type, dialect, ag_mnemonic_of(text)) : NULL;
  if (!def)
    return text;
  ag_reading reading = {.context = context, .formats = def->formats, .text = text};
  def->formats->codec->read(&reading);
  if (!reading.value)
    return ag_context_is_usable(context) ? text : NULL;
  void **place = ag_map_at(&context->text_values, AG_BYTES_OF(text->id));
  return place ? *place = (void *)reading.value : ag_context_fail(context, AG_OUT_OF_MEMORY);
}

bool ag_is_float_pair(const ag_type *type) {
  return ag_type_is_dialect(type, AG_STR("llvm"), AG_STR("ppc_fp128"));
}
