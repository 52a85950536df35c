// Dictionaries. The children of one are its names, as strings, each followed by its value.
#include "ir/context/context.h"
#include "ir/value/attr.h"

#include <attrgen/str.h>

static int compare_entries(const void *left, const void *right) {
  const ag_named_attr *a = *(const ag_named_attr *const *)left;
  const ag_named_attr *b = *(const ag_named_attr *const *)right;
  int order = ag_str_compare(a->name, b->name);
  return order ? order : (a > b) - (a < b);
}

static bool is_sorted(const ag_named_attr entries[], size_t count) {
  for (size_t i = 1; i < count; i++)
    if (ag_str_compare(entries[i - 1].name, entries[i].name) >= 0)
      return false;
  return true;
}

// Copies the entries in order of name, and of those with one name the last. Returns how many.
static size_t sort_into(ag_context *context, ag_named_attr sorted[], const ag_named_attr entries[],
                        size_t count) {
  const ag_named_attr **order = ag_context_scratch(context, count, sizeof *order);
  if (!order)
    return 0;
  for (size_t i = 0; i < count; i++)
    order[i] = &entries[i];
  ag_sort(order, count, sizeof *order, compare_entries);
  size_t kept = 0;
  for (size_t i = 0; i < count; i++)
    if (i + 1 == count || !ag_str_equal(order[i]->name, order[i + 1]->name))
      sorted[kept++] = *order[i];
  ag_context_free_scratch(context, order);
  return kept;
}

static const ag_attr *new_sorted(ag_context *context, const ag_named_attr entries[], size_t count) {
  const ag_attr **children = ag_context_scratch(context, count, 2 * sizeof *children);
  for (size_t i = 0; children && i < count; i++) {
    children[2 * i] = ag_attr_new_string(context, entries[i].name);
    children[2 * i + 1] = entries[i].value;
  }
  ag_node_key key = {.kind = AG_ATTR_DICTIONARY, .children = children, .child_count = 2 * count};
  const ag_attr *dictionary = ag_node_intern(context, &key);
  ag_context_free_scratch(context, children);
  return dictionary;
}

const ag_attr *ag_attr_new_dictionary(ag_context *context, const ag_named_attr entries[],
                                      size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!ag_context_require(context, entries && entries[i].name.data && entries[i].name.size > 0 &&
                                         entries[i].value))
      return NULL;
  if (is_sorted(entries, count))
    return new_sorted(context, entries, count);
  ag_named_attr *sorted = ag_context_scratch(context, count, sizeof *sorted);
  if (!sorted)
    return NULL;
  const ag_attr *dictionary =
      new_sorted(context, sorted, sort_into(context, sorted, entries, count));
  ag_context_free_scratch(context, sorted);
  return dictionary;
}

static size_t size_of(const ag_attr *dictionary) {
  return ag_attr_has_kind(dictionary, AG_ATTR_DICTIONARY)
             ? ag_node_full(&dictionary->node)->count / 2
             : 0;
}

const ag_attr *ag_attr_entry_key(const ag_attr *dictionary, size_t index) {
  return index < size_of(dictionary) ? ag_node_child(&dictionary->node, 2 * index) : NULL;
}

ag_named_attr ag_attr_entry(const ag_attr *dictionary, size_t index) {
  const ag_attr *key = ag_attr_entry_key(dictionary, index);
  return (ag_named_attr){ag_attr_text(key),
                         key ? ag_node_child(&dictionary->node, 2 * index + 1) : NULL};
}

// The index of the first entry that does not sort before `name`.
static size_t place_of(const ag_attr *dictionary, ag_str name) {
  size_t low = 0;
  for (size_t high = size_of(dictionary); low < high;) {
    size_t middle = low + (high - low) / 2;
    if (ag_str_compare(ag_attr_entry(dictionary, middle).name, name) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const ag_attr *ag_attr_find(const ag_attr *dictionary, ag_str name) {
  ag_named_attr entry = ag_attr_entry(dictionary, place_of(dictionary, name));
  return ag_str_equal(entry.name, name) ? entry.value : NULL;
}

// The dictionary with `name` set to the value, or without it if that is NULL.
static const ag_attr *edited(ag_context *context, const ag_attr *dictionary, ag_named_attr edit) {
  if (!ag_context_require(context, ag_attr_has_kind(dictionary, AG_ATTR_DICTIONARY)))
    return NULL;
  size_t size = size_of(dictionary);
  ag_named_attr *entries = ag_context_scratch(context, size + 1, sizeof *entries);
  if (!entries)
    return NULL;
  size_t place = place_of(dictionary, edit.name);
  size_t count = 0;
  for (size_t i = 0; i <= size; i++) {
    ag_named_attr entry = ag_attr_entry(dictionary, i);
    if (i == place && edit.value)
      entries[count++] = edit;
    if (entry.value && !ag_str_equal(entry.name, edit.name))
      entries[count++] = entry;
  }
  const ag_attr *result = ag_attr_new_dictionary(context, entries, count);
  ag_context_free_scratch(context, entries);
  return result;
}

const ag_attr *ag_attr_with_entry(ag_context *context, const ag_attr *dictionary, ag_str name,
                                  const ag_attr *value) {
  if (!ag_context_require(context, value))
    return NULL;
  return edited(context, dictionary, (ag_named_attr){name, value});
}

const ag_attr *ag_attr_without_entry(ag_context *context, const ag_attr *dictionary, ag_str name) {
  return edited(context, dictionary, (ag_named_attr){name, NULL});
}
