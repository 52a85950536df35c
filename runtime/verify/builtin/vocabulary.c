// The vocabulary's tests that need no run: patterns, pieces of strings, devices and comparisons.
#include "verify/builtin/vocabulary.h"

#include "ir/context/node.h"

#include <attrgen/builtins.h>
#include <attrgen/device.h>
#include <attrgen/vocabulary.h>

bool ag_automaton_matches(const ag_automaton *automaton, ag_str text) {
  size_t state = automaton->start;
  for (size_t i = 0; i < text.size && state != 0; i++)
    state = automaton->next[state * automaton->class_count +
                            automaton->class_of[(unsigned char)text.data[i]]];
  return automaton->accepting[state];
}

_Static_assert(sizeof(ag_full_node) <= sizeof((ag_pieces){0}.attr), "a piece must fit");

ag_pieces ag_pieces_of(ag_str text, ag_str separator) {
  return (ag_pieces){.index = SIZE_MAX,
                     .splitter = ag_str_split(text, separator, AG_KEEP_EMPTY),
                     .has_one_left = text.size == 0 && separator.size == 0};
}

const ag_attr *ag_pieces_next(ag_pieces *pieces) {
  ag_str text = AG_STR("");
  if (!pieces->has_one_left && !ag_splitter_next(&pieces->splitter, &text))
    return NULL;
  pieces->has_one_left = false;
  pieces->index++;
  return ag_attr_piece((ag_full_node *)pieces->attr, text);
}

bool ag_vocabulary_is_pair(ag_str text, ag_str separator) {
  return ag_str_contains(text, separator) &&
         !ag_str_contains(ag_vocabulary_pair_value(text, separator), separator);
}

ag_str ag_vocabulary_pair_key(ag_str text, ag_str separator) {
  size_t offset = 0;
  return ag_str_find(text, separator, &offset) ? ag_str_slice(text, 0, offset) : text;
}

ag_str ag_vocabulary_pair_value(ag_str text, ag_str separator) {
  return ag_str_slice(text, ag_vocabulary_pair_key(text, separator).size + separator.size,
                      text.size);
}

bool ag_vocabulary_is_device_name(ag_str text) {
  ag_device device;
  return ag_device_parse(text, &device);
}

bool ag_vocabulary_is_full_device_name(ag_str text) {
  ag_device device;
  return ag_device_parse(text, &device) && ag_device_is_full(&device);
}

ag_str ag_vocabulary_device_type(ag_str text) {
  ag_device device;
  return ag_device_parse(text, &device) ? device.type : AG_STR("");
}

bool ag_vocabulary_is_equal_to(const ag_attr *attr, const ag_attr *other) {
  return attr && ag_builtin_same_attr(attr, other);
}

bool ag_has_elements(const ag_attr *attr) {
  switch (ag_attr_kind_of(attr)) {
  case AG_ATTR_ARRAY:
  case AG_ATTR_DICTIONARY:
  case AG_ATTR_DENSE_ARRAY:
  case AG_ATTR_DENSE_ELEMENTS:
  case AG_ATTR_DENSE_STRINGS:
  case AG_ATTR_DENSE_RESOURCE:
  case AG_ATTR_SPARSE_ELEMENTS: return true;
  default: return false;
  }
}

bool ag_vocabulary_count_is(const ag_attr *attr, const ag_attr *other) {
  int64_t count = 0;
  if (!ag_has_elements(attr))
    return false;
  if (ag_attr_get_integer(other, &count))
    return count >= 0 && ag_attr_count(attr) == (uint64_t)count;
  return ag_has_elements(other) && ag_attr_count(attr) == ag_attr_count(other);
}
