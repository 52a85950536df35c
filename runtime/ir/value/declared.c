// Defs by name, reading values aside, and comparing what was read there with the IR's own values.
#include "ir/value/declared.h"

#include "base/link.h"

#include <attrgen/str.h>

AG_IF_LINKED(ag_read_built_enum);

ag_status ag_context_add_formats(ag_context *context, const ag_formats *formats) {
  if (formats->abi != AG_ABI)
    return AG_WRONG_ABI;
  if (!context)
    return AG_OUT_OF_MEMORY;
  for (size_t i = 0; i < context->formats.count; i++)
    if (context->formats.items[i] == formats)
      return AG_OK;
  ag_map_free(&context->text_values); // they may hold values that these formats read
  return AG_PUSH(context->allocator, &context->formats, formats) ? AG_OK : AG_OUT_OF_MEMORY;
}

static int compare_def(const ag_def *def, bool is_type, ag_str dialect, ag_str mnemonic) {
  int order = (def->flags & AG_DEF_IS_TYPE) - is_type;
  order = order ? order : ag_str_compare(def->dialect, dialect);
  return order ? order : ag_str_compare(def->mnemonic, mnemonic);
}

const ag_def *ag_formats_find(const ag_formats *formats, bool is_type, ag_str dialect,
                              ag_str mnemonic) {
  for (uint32_t low = 0, high = formats->def_count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    int order = compare_def(&formats->defs[middle], is_type, dialect, mnemonic);
    if (order == 0)
      return &formats->defs[middle];
    if (order < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

const ag_def *ag_formats_def_of(const ag_formats *formats_or_null, const ag_node *value) {
  return formats_or_null ? ag_formats_find(formats_or_null, value->kind >= AG_NODE_TYPE,
                                           ag_dialect_of(value), ag_mnemonic_of(value))
                         : NULL;
}

const ag_def *ag_context_find_def(const ag_context *context, bool is_type, ag_str dialect,
                                  ag_str mnemonic) {
  const ag_def *def = NULL;
  for (size_t i = 0; !def && i < context->formats.count; i++)
    def = ag_formats_find(context->formats.items[i], is_type, dialect, mnemonic);
  return def;
}

bool ag_is_value_of(const ag_def *def, const ag_node *node) {
  return ag_node_is_dialect(node) && compare_def(def, node->kind >= AG_NODE_TYPE,
                                                 ag_dialect_of(node), ag_mnemonic_of(node)) == 0;
}

// ---- Aside

typedef struct {
  const void *key[2];
  ag_reading reading;
} kept_reading;

static const ag_reading *read_once(ag_context *owner, const ag_def *def, const ag_node *value) {
  const void *key[] = {def->formats, value};
  kept_reading *kept = ag_map_get(&owner->aside_readings, AG_BYTES_OF(key));
  if (kept)
    return &kept->reading;
  if (!owner->aside && (owner->aside = ag_context_new(owner->allocator)))
    owner->aside->is_aside = true;
  kept = ag_context_array(owner->aside, 1, sizeof *kept);
  if (!kept)
    return NULL;
  *kept = (kept_reading){{key[0], key[1]},
                         {.context = owner->aside, .formats = def->formats, .text = value}};
  if (def->formats->codec)
    def->formats->codec->read(&kept->reading);
  else
    ag_read_built_enum(def, &kept->reading);
  void **place = ag_context_is_usable(owner->aside)
                     ? ag_map_at(&owner->aside_readings, AG_BYTES_OF(kept->key))
                     : NULL;
  if (place)
    *place = kept;
  return place ? &kept->reading : NULL;
}

// Threads may share an IR. Each value is read once, so they seldom wait, and never for long.
const ag_reading *ag_read_aside(const ag_def *def, const ag_node *value) {
  ag_context *owner = ag_home_of(value)->context;
  ag_lock_take(&owner->aside_lock);
  const ag_reading *reading = read_once(owner, def, value);
  if (!reading) {
    owner->aside_failures++;
    if (owner->aside)
      owner->aside->status = AG_OK;
  }
  ag_lock_release(&owner->aside_lock);
  return reading;
}

static bool was_read_by(const ag_def *def, const ag_node *value) {
  const ag_def *reader = ag_home_of(value)->def;
  return reader && reader->signature == def->signature;
}

const ag_node *ag_with_parameters(const ag_def *def, const ag_node *node) {
  if (ag_node_is_dialect(node) && was_read_by(def, node))
    return node;
  if (!ag_is_value_of(def, node) || node->is_aside)
    return NULL;
  const ag_reading *reading = ag_read_aside(def, node);
  return reading ? reading->value : NULL;
}

static bool knows(const ag_node *value, int64_t index) {
  return value && (uint64_t)index < AG_MAX_PARAMETERS &&
         ag_home_of(value)->outcome.known >> index & 1;
}

static const ag_attr *parameter(const ag_node *value, int64_t index) {
  return knows(value, index) ? ag_parameter_of(value, (size_t)index) : NULL;
}

const ag_attr *ag_attr_parameter(const ag_def *def, const ag_attr *attr, int64_t index) {
  return parameter(ag_with_parameters(def, (const ag_node *)attr), index);
}

const ag_attr *ag_type_parameter(const ag_def *def, const ag_type *type, int64_t index) {
  return parameter(ag_with_parameters(def, (const ag_node *)type), index);
}

static bool hides(const ag_def *def, const ag_node *node, int64_t index) {
  return !knows(ag_with_parameters(def, node), index) && ag_is_value_of(def, node);
}

bool ag_attr_hides_parameter(const ag_def *def, const ag_attr *attr, int64_t index) {
  return hides(def, (const ag_node *)attr, index);
}

bool ag_type_hides_parameter(const ag_def *def, const ag_type *type, int64_t index) {
  return hides(def, (const ag_node *)type, index);
}

// ---- Equality

static bool same_children(const ag_node *a, const ag_node *b, size_t first) {
  size_t count = ag_node_child_count(a);
  for (size_t i = first; i < count; i++)
    if (!ag_node_equal(ag_node_child(a, i), ag_node_child(b, i)))
      return false;
  return count == ag_node_child_count(b);
}

static bool same_dialect_value(const ag_node *aside, const ag_node *own) {
  const ag_home *home = ag_home_of(aside);
  if (!home->outcome.is_whole)
    return ag_str_equal(ag_dialect_of(aside), ag_dialect_of(own)) &&
           ag_str_equal(ag_node_bytes(aside), ag_node_bytes(own)) &&
           ag_node_equal(ag_node_child(aside, AG_DIALECT_TYPE),
                         ag_node_child(own, AG_DIALECT_TYPE));
  own = ag_with_parameters(home->def, own);
  return own && ag_home_of(own)->outcome.is_whole &&
         same_children(aside, own, AG_DIALECT_PARAMETERS);
}

// What is aside was read from text without aliases, so this takes no longer than that reading did.
bool ag_node_equal(const ag_node *a, const ag_node *b) {
  if (a == b || !a || !b || a->is_aside == b->is_aside || a->kind != b->kind)
    return a == b;
  if (ag_node_is_dialect(a))
    return a->is_aside ? same_dialect_value(a, b) : same_dialect_value(b, a);
  return ag_str_equal(ag_node_bytes(a), ag_node_bytes(b)) && same_children(a, b, 0);
}
