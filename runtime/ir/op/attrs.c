// The properties and attributes of an op: a short list of entries, or a long one sorted by key.
#include "ir/op/uses.h"

#include <string.h>

static uint32_t property_key(uint32_t name) { return ag_entry_key(name, true); }
static uint32_t attr_key(uint32_t name) { return ag_entry_key(name, false); }

static int compare_keys(const void *left, const void *right) {
  uint32_t a = ((const ag_entry *)left)->key;
  uint32_t b = ((const ag_entry *)right)->key;
  return (a > b) - (a < b);
}

// They often are, since names get their ids in the order in which they are first met.
static bool are_sorted(const ag_entry entries[], size_t count) {
  for (size_t i = 1; i < count; i++)
    if (entries[i - 1].key > entries[i].key)
      return false;
  return true;
}

void ag_op_order_entries(ag_op *op) {
  if (op->entry_count > AG_UNSORTED_ENTRIES && !are_sorted(ag_op_entries(op), op->entry_count))
    ag_sort(ag_op_entries(op), op->entry_count, sizeof(ag_entry), compare_keys);
}

// The first of the sorted entries whose key is not below `key`, or their end.
static ag_entry *lower_bound(ag_entry *entries, size_t count, uint32_t key) {
  while (count > 0) {
    size_t half = count / 2;
    bool is_above = entries[half].key < key;
    entries += is_above ? half + 1 : 0;
    count = is_above ? count - half - 1 : half;
  }
  return entries;
}

static ag_entry *find_key(const ag_op *op, uint32_t key) {
  ag_entry *entry = ag_op_entries(op);
  ag_entry *end = entry + op->entry_count;
  if (op->entry_count > AG_UNSORTED_ENTRIES)
    entry = lower_bound(entry, op->entry_count, key);
  else
    while (entry < end && entry->key != key)
      entry++;
  return entry < end && entry->key == key ? entry : NULL;
}

static ag_entry *find_name(const ag_op *op, uint32_t name) {
  ag_entry *property = find_key(op, property_key(name));
  return property ? property : find_key(op, attr_key(name));
}

const ag_attr *ag_op_attr_by_id(const ag_op *op, uint32_t name) {
  const ag_entry *entry = op ? find_name(op, name) : NULL;
  return entry ? ag_context_attr(op->name->context, entry->value) : NULL;
}

bool ag_op_has_property(const ag_op *op, uint32_t name) { return find_key(op, property_key(name)); }

static uint32_t id_of(const ag_op *op, ag_str text) {
  const ag_name *name = op && op->entry_count > 0 ? ag_name_find(op->name->context, text) : NULL;
  return name ? name->id : 0;
}

const ag_attr *ag_op_attr(const ag_op *op, ag_str name) {
  return ag_op_attr_by_id(op, id_of(op, name));
}

bool ag_op_has_attr(const ag_op *op, ag_str name) { return ag_op_attr(op, name); }

bool ag_op_has_attr_of_kind(const ag_op *op, ag_str name, ag_attr_kind kind) {
  return ag_attr_has_kind(ag_op_attr(op, name), kind);
}

bool ag_op_get_bool(const ag_op *op, ag_str name, bool *out) {
  return ag_attr_get_bool(ag_op_attr(op, name), out);
}

bool ag_op_get_integer(const ag_op *op, ag_str name, int64_t *out) {
  return ag_attr_get_integer(ag_op_attr(op, name), out);
}

bool ag_op_get_float(const ag_op *op, ag_str name, double *out) {
  return ag_attr_get_float(ag_op_attr(op, name), out);
}

bool ag_op_get_string(const ag_op *op, ag_str name, ag_str *out) {
  return ag_attr_get_string(ag_op_attr(op, name), out);
}

bool ag_op_get_type(const ag_op *op, ag_str name, const ag_type **out) {
  return ag_attr_get_type(ag_op_attr(op, name), out);
}

bool ag_op_get_string_list(const ag_op *op, ag_str name, ag_str items[], size_t capacity,
                           size_t *count) {
  return ag_attr_get_string_list(ag_op_attr(op, name), items, capacity, count);
}

bool ag_op_get_integer_list(const ag_op *op, ag_str name, int64_t items[], size_t capacity,
                            size_t *count) {
  return ag_attr_get_integer_list(ag_op_attr(op, name), items, capacity, count);
}

bool ag_op_get_elements(const ag_op *op, ag_str name, const ag_attr **out) {
  const ag_attr *attr = ag_op_attr(op, name);
  switch (ag_attr_kind_of(attr)) {
  case AG_ATTR_DENSE_ELEMENTS:
  case AG_ATTR_DENSE_STRINGS:
  case AG_ATTR_DENSE_RESOURCE:
  case AG_ATTR_SPARSE_ELEMENTS: *out = attr; return true;
  default: return false;
  }
}

size_t ag_op_attr_count(const ag_op *op) { return op ? op->entry_count : 0; }

ag_named_attr ag_op_attr_at(const ag_op *op, size_t index) {
  if (index >= ag_op_attr_count(op))
    return (ag_named_attr){AG_STR(""), NULL};
  ag_entry entry = ag_op_entries(op)[index];
  return (ag_named_attr){ag_context_name(op->name->context, ag_entry_name(entry))->text,
                         ag_context_attr(op->name->context, entry.value)};
}

bool ag_op_attr_is_property(const ag_op *op, size_t index) {
  return index < ag_op_attr_count(op) && ag_entry_is_property(ag_op_entries(op)[index]);
}

// The name for an entry that is to hold `value`. NULL if the context has failed or now fails.
static const ag_name *name_for(ag_context *context, ag_str name, const ag_attr *value) {
  if (!ag_context_require(context, name.size > 0 && ag_context_owns(context, value)))
    return NULL;
  return ag_name_intern(context, name);
}

// Where the name's entry was put before, or else `end`, which is then remembered.
static ag_entry *indexed_place(ag_context *context, ag_map *places, const ag_name *name,
                               ag_entry *end) {
  void **place = ag_map_at(places, name->text);
  if (!place) {
    ag_context_fail(context, AG_OUT_OF_MEMORY);
    return end;
  }
  if (!*place)
    *place = end;
  return *place;
}

size_t ag_entries_of(ag_context *context, ag_entry out[], const ag_named_attr attrs[], size_t count,
                     bool are_properties) {
  if (!ag_context_require(context, attrs || count == 0))
    return 0;
  bool is_long = count > AG_UNSORTED_ENTRIES;
  ag_map places = {.allocator = context->allocator};
  ag_entry *end = out;
  for (size_t i = 0; i < count; i++) {
    const ag_name *name = name_for(context, attrs[i].name, attrs[i].value);
    if (!name)
      break;
    ag_entry entry = ag_entry_new(name, attrs[i].value, are_properties);
    ag_entry *place = is_long ? indexed_place(context, &places, name, end) : out;
    while (place < end && place->key != entry.key)
      place++;
    *place = entry;
    end += place == end;
  }
  ag_map_free(&places);
  return (size_t)(end - out);
}

static bool reserve(ag_op *op, size_t added) {
  ag_links_allow_resizing(op);
  size_t needed = op->entry_count + added;
  ag_op_extra *extra = ag_op_ensure_extra(op);
  if (!extra || added == 0 || needed <= extra->entry_capacity)
    return extra;
  if (needed > UINT32_MAX / 2)
    return ag_context_exceed(op->name->context, AG_LIMIT_OP_PARTS);
  ag_entry *entries = ag_context_array(op->name->context, needed * 2, sizeof *entries);
  if (!entries)
    return false;
  extra->entries = memcpy(entries, ag_op_entries(op), op->entry_count * sizeof *entries);
  extra->entry_capacity = (uint32_t)needed * 2;
  return true;
}

static void insert(ag_op *op, ag_entry entry) {
  if (!reserve(op, 1))
    return;
  ag_entry *entries = ag_op_entries(op);
  size_t count = op->entry_count++;
  ag_entry *place =
      count > AG_UNSORTED_ENTRIES ? lower_bound(entries, count, entry.key) : entries + count;
  memmove(place + 1, place, (size_t)(entries + count - place) * sizeof entry);
  *place = entry;
  if (count == AG_UNSORTED_ENTRIES)
    ag_op_order_entries(op);
}

static bool remove_key(ag_op *op, uint32_t key) {
  ag_entry *entry = find_key(op, key);
  if (!entry)
    return false;
  ag_links_allow_resizing(op);
  ag_entry *last = ag_op_entries(op) + --op->entry_count;
  memmove(entry, entry + 1, (size_t)(last - entry) * sizeof *entry);
  return true;
}

void ag_op_set_attr(ag_op *op, ag_str name, const ag_attr *value) {
  const ag_name *interned = name_for(ag_op_context(op), name, value);
  if (!interned)
    return;
  ag_entry *entry = find_name(op, interned->id);
  if (entry)
    entry->value = value->node.id;
  else
    insert(op, ag_entry_new(interned, value, false));
}

void ag_op_set_property(ag_op *op, ag_str name, const ag_attr *value) {
  const ag_name *interned = name_for(ag_op_context(op), name, value);
  if (!interned || !reserve(op, 1))
    return;
  remove_key(op, attr_key(interned->id));
  op->extra->raw_properties = NULL;
  ag_entry *entry = find_key(op, property_key(interned->id));
  if (entry)
    entry->value = value->node.id;
  else
    insert(op, ag_entry_new(interned, value, true));
}

bool ag_op_erase_attr(ag_op *op, ag_str name) {
  uint32_t id = id_of(op, name);
  if (id == 0)
    return false;
  bool was_property = remove_key(op, property_key(id));
  return remove_key(op, attr_key(id)) || was_property;
}

bool ag_op_copy_attr(ag_op *to, const ag_op *from, ag_str name) {
  const ag_attr *value = ag_op_attr(from, name);
  if (value)
    ag_op_set_attr(to, name, value);
  return value;
}

const ag_attr *ag_op_collect_attrs(ag_op *op) {
  ag_context *context = ag_op_context(op);
  ag_named_attr *attrs = ag_context_scratch(context, ag_op_attr_count(op), sizeof *attrs);
  if (!attrs)
    return NULL;
  for (size_t i = 0; i < op->entry_count; i++) {
    attrs[i].name = ag_op_attr_at(op, i).name;
    attrs[i].value = ag_op_attr_by_id(op, ag_entry_name(ag_op_entries(op)[i]));
  }
  const ag_attr *dictionary = ag_attr_new_dictionary(context, attrs, op->entry_count);
  ag_context_free_scratch(context, attrs);
  return dictionary;
}

// New entries wait behind the others and are sorted in once: one by one would be quadratic.
void ag_op_set_attrs(ag_op *op, const ag_attr *dictionary) {
  ag_context *context = ag_op_context(op);
  size_t count = (size_t)ag_attr_count(dictionary);
  if (!ag_context_require(context, ag_attr_has_kind(dictionary, AG_ATTR_DICTIONARY)) ||
      !reserve(op, count))
    return;
  uint32_t total = op->entry_count;
  for (size_t i = 0; i < count; i++) {
    ag_named_attr attr = ag_attr_entry(dictionary, i);
    const ag_name *name = name_for(context, attr.name, attr.value);
    if (!name)
      break;
    ag_entry *entry = find_name(op, name->id);
    if (entry)
      entry->value = attr.value->node.id;
    else
      ag_op_entries(op)[total++] = ag_entry_new(name, attr.value, false);
  }
  op->entry_count = total;
  ag_op_order_entries(op);
}
