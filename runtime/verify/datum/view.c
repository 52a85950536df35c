// Attributes as values, and reading the lists and maps that are views of the IR.
#include "verify/datum/datum.h"

#include "base/inline.h"
#include "base/link.h"
#include "ir/op/op.h"
#include "ir/value/attr.h"
#include "ir/value/number.h"
#include "verify/datum/dense.h"
#include "verify/job/run.h"

AG_IF_LINKED(ag_datum_double);
AG_IF_LINKED(ag_dense_element_at);
AG_IF_LINKED(ag_dense_part_at);
AG_IF_LINKED(ag_dense_run_of);
AG_IF_LINKED(ag_type_member);

static ag_datum pointing(ag_datum_kind kind, const void *pointer, ag_str name) {
  return pointer ? ag_datum_view(kind, pointer, 0, 0) : ag_datum_absent(name);
}

ag_datum ag_datum_string(ag_str text) {
  return ag_datum_view(AG_DATUM_STRING, text.size ? text.data : "", 0, text.size);
}

ag_str ag_datum_as_string(ag_datum a) {
  return ag_datum_is(a, AG_DATUM_STRING) ? (ag_str){a.as.pointer, ag_datum_size_of(a)} : AG_STR("");
}

ag_datum ag_datum_op(const ag_op *op) { return pointing(AG_DATUM_OP, op, AG_STR("op")); }

ag_datum ag_datum_region(const ag_region *region) {
  return pointing(AG_DATUM_REGION, region, AG_STR("region"));
}

ag_datum ag_datum_block(const ag_block *block) {
  return pointing(AG_DATUM_BLOCK, block, AG_STR("block"));
}

static const void *pointer_of(ag_datum a, ag_datum_kind kind) {
  return ag_datum_is(a, kind) ? a.as.pointer : NULL;
}

const ag_attr *ag_datum_as_attr(ag_datum a) { return pointer_of(a, AG_DATUM_ATTR); }
const ag_type *ag_datum_as_type(ag_datum a) { return pointer_of(a, AG_DATUM_TYPE); }
const ag_op *ag_datum_as_op(ag_datum a) { return pointer_of(a, AG_DATUM_OP); }
const ag_region *ag_datum_as_region(ag_datum a) { return pointer_of(a, AG_DATUM_REGION); }

ag_datum ag_datum_key(ag_run *run, const ag_op *op, uint32_t key) {
  return ag_datum_attr(ag_run_attr(run, op, key), run->rules->keys[key]);
}

ag_datum ag_datum_operand(const ag_op *op, int64_t index) {
  return ag_datum_type(ag_value_type(ag_builtin_operand(op, index)));
}

ag_datum ag_datum_result(const ag_op *op, int64_t index) {
  bool is_there = op && (uint64_t)index < op->result_count;
  return ag_datum_type(is_there ? ag_context_type(op->name->context, ag_op_results(op)[index].type)
                                : NULL);
}

ag_datum ag_datum_operand_group(const ag_op *op, int64_t first, int64_t count) {
  return ag_datum_view(AG_DATUM_OPERANDS, op, (uint64_t)first, (uint64_t)count);
}

ag_datum ag_datum_result_group(const ag_op *op, int64_t first, int64_t count) {
  return ag_datum_view(AG_DATUM_RESULTS, op, (uint64_t)first, (uint64_t)count);
}

// ---- Any attribute

static AG_NEVER_INLINE ag_datum any_attr(const ag_attr *attr, ag_str name) {
  int64_t integer = 0;
  switch (ag_attr_kind_of(attr)) {
  case AG_ATTR_NULL: return ag_datum_absent(name);
  case AG_ATTR_UNIT: return ag_datum_bool(true);
  case AG_ATTR_INTEGER:
    if (!ag_attr_get_integer(attr, &integer))
      return ag_datum_error(AG_ERROR_OVERFLOW);
    return ag_type_is_signless(ag_attr_type_of(attr), 1) ? ag_datum_bool(integer != 0)
                                                         : ag_datum_int(integer);
  case AG_ATTR_FLOAT: return ag_datum_double(ag_builtin_float_value(attr));
  case AG_ATTR_STRING: return ag_datum_string(ag_attr_text(attr));
  case AG_ATTR_TYPE: return ag_datum_type(ag_builtin_type_value(attr));
  case AG_ATTR_ARRAY: return ag_datum_view(AG_DATUM_ARRAY, attr, 0, ag_attr_count(attr));
  case AG_ATTR_DICTIONARY: return ag_datum_view(AG_DATUM_DICTIONARY, attr, 0, ag_attr_count(attr));
  case AG_ATTR_DENSE_ARRAY: return ag_dense_run_of(attr, 0, 0, ag_attr_count(attr));
  case AG_ATTR_DENSE_ELEMENTS:
  case AG_ATTR_DENSE_STRINGS: return ag_dense_part_at(attr, 0, 0);
  case AG_ATTR_DENSE_RESOURCE:
  case AG_ATTR_SPARSE_ELEMENTS: return ag_datum_unknown();
  default:
    return ag_attr_symbol_length(attr) == 1 ? ag_datum_string(ag_attr_symbol_name(attr, 0))
                                            : ag_datum_view(AG_DATUM_ATTR, attr, 0, 0);
  }
}

// Most checks are about an i64 or an array of them.
ag_datum ag_datum_attr(const ag_attr *attr, ag_str name) {
  if (ag_holds_words(ag_attr_child(attr, AG_ATTR_INTEGER, 0)))
    return ag_datum_int(*(const int64_t *)ag_node_data(&attr->node));
  if (!ag_holds_words(ag_attr_child(attr, AG_ATTR_DENSE_ARRAY, 0)))
    return any_attr(attr, name);
  ag_str data = ag_node_bytes(&attr->node);
  return ag_datum_view(AG_DATUM_WORDS, data.data, 0, data.size / 8);
}

ag_datum ag_datum_sizes(ag_datum a) {
  switch (ag_datum_kind_of(a)) {
  case AG_DATUM_INT: return a.as.integer == AG_DYNAMIC ? ag_datum_unknown() : a;
  case AG_DATUM_WORDS:
    return ag_datum_view(AG_DATUM_DIMENSIONS, a.as.pointer, 0, ag_datum_size_of(a));
  case AG_DATUM_ARRAY:
  case AG_DATUM_ELEMENTS:
    return ag_datum_view(AG_DATUM_SIZES, a.as.pointer, 0, ag_datum_size_of(a));
  default: return a;
  }
}

// ---- Elements and entries

static ag_named_attr entry_at(ag_datum map, size_t index) {
  return ag_datum_is(map, AG_DATUM_DICTIONARY) ? ag_attr_entry(map.as.pointer, index)
                                               : ag_op_attr_at(map.as.pointer, index);
}

static ag_datum type_of(const ag_value *value) { return ag_datum_type(ag_value_type(value)); }

static AG_NEVER_INLINE ag_datum any_item(ag_datum a, size_t at) {
  const void *owner = a.as.pointer;
  switch (ag_datum_kind_of(a)) {
  case AG_DATUM_DIMENSIONS: return ag_datum_unknown(); // ag_datum_item has read any other
  case AG_DATUM_WORDS: return ag_datum_int(AG_DYNAMIC);
  case AG_DATUM_PAIRS: return ((const ag_datum *)owner)[2 * at];
  case AG_DATUM_DICTIONARY:
  case AG_DATUM_OP_ATTRS: return ag_datum_string(entry_at(a, at).name);
  case AG_DATUM_RANGE: return ag_datum_int((int64_t)at);
  case AG_DATUM_ARRAY: return ag_datum_attr(ag_attr_item(owner, at), AG_STR(""));
  case AG_DATUM_SIZES:
    return ag_datum_sizes(ag_attr_kind_of(owner) == AG_ATTR_ARRAY
                              ? ag_datum_attr(ag_attr_item(owner, at), AG_STR(""))
                              : ag_dense_element_at(owner, at));
  case AG_DATUM_OPERANDS: return type_of(NULL); // ag_datum_read has read any that is set
  case AG_DATUM_RESULTS: return type_of(ag_op_result(owner, at));
  case AG_DATUM_REGIONS: return ag_datum_region(ag_op_region(owner, at));
  case AG_DATUM_ARGUMENTS: return type_of(ag_block_argument(owner, at));
  case AG_DATUM_MEMBERS: return ag_datum_type(ag_type_member(owner, at));
  case AG_DATUM_INPUTS: return ag_datum_type(ag_type_input(owner, at));
  case AG_DATUM_OUTPUTS: return ag_datum_type(ag_type_result(owner, at));
  default:
    return ag_datum_is_list(a)
               ? ag_dense_part_at(owner, ag_datum_kind_of(a) - AG_DATUM_ELEMENTS + 1, at)
               : ag_datum_unknown();
  }
}

// After numbers, the commonest elements are those of a list that a check made, and operands.
ag_datum ag_datum_read(ag_datum a, int64_t index) {
  if ((uint64_t)index >= ag_datum_size_of(a))
    return ag_datum_unknown();
  size_t at = ag_datum_start_of(a) + (size_t)index;
  if (ag_datum_is(a, AG_DATUM_ITEMS))
    return ((const ag_datum *)a.as.pointer)[at];
  const ag_op *op = a.as.pointer;
  if (!ag_datum_is(a, AG_DATUM_OPERANDS) || at >= op->operand_count || !ag_op_operands(op)[at])
    return any_item(a, at);
  const ag_type *type = ag_context_type(op->name->context, ag_op_operands(op)[at]->type);
  return (ag_datum){AG_DATUM_TYPE, {.pointer = type}};
}

ag_datum ag_datum_item_key(ag_datum a, int64_t index) {
  return ag_datum_is_map(a) ? ag_datum_item(a, index) : ag_datum_int(index);
}

ag_datum ag_datum_item_value(ag_datum a, int64_t index) {
  if (!ag_datum_is_map(a) || (uint64_t)index >= ag_datum_size_of(a))
    return ag_datum_item(a, index);
  if (ag_datum_is(a, AG_DATUM_PAIRS))
    return ((const ag_datum *)a.as.pointer)[2 * index + 1];
  ag_named_attr entry = entry_at(a, (size_t)index);
  return ag_datum_attr(entry.value, entry.name);
}

ag_datum ag_datum_look_up(ag_datum a, ag_datum key) {
  if (ag_datum_is_list(a) && ag_datum_is(key, AG_DATUM_INT))
    return (uint64_t)key.as.integer < ag_datum_size_of(a)
               ? ag_datum_item(a, key.as.integer)
               : ag_datum_out_of_range(key.as.integer, ag_datum_size_of(a));
  if (!ag_datum_is_map(a) || !ag_datum_is(key, AG_DATUM_STRING))
    return AG_DATUM_REFUSE("'[]'", a, key);
  ag_str name = ag_datum_as_string(key);
  if (ag_datum_is(a, AG_DATUM_DICTIONARY))
    return ag_datum_attr(ag_attr_find(a.as.pointer, name), name);
  if (ag_datum_is(a, AG_DATUM_OP_ATTRS))
    return ag_datum_attr(ag_op_attr(a.as.pointer, name), name);
  for (int64_t i = 0; i < ag_datum_count(a); i++)
    if (ag_datum_compare(ag_datum_item(a, i), key) == 0)
      return ag_datum_item_value(a, i);
  return ag_datum_absent(name);
}

ag_datum ag_datum_slice(ag_datum list, ag_datum begin, ag_datum end) {
  if (!ag_datum_is_list(list) || !ag_datum_are_ints(begin, end))
    return AG_DATUM_REFUSE("slice()", list, begin, end);
  size_t size = ag_datum_size_of(list);
  uint64_t first = (uint64_t)begin.as.integer;
  uint64_t last = (uint64_t)end.as.integer;
  if (first > size || last > size)
    return ag_datum_out_of_range(first > size ? begin.as.integer : end.as.integer, size);
  if (first > last)
    return ag_datum_error(AG_ERROR_NEGATIVE);
  unsigned kind = ag_datum_kind_of(list);
  if (kind == AG_DATUM_DIMENSIONS || kind == AG_DATUM_WORDS) // the inline reader adds no start
    return ag_datum_view(kind, (const char *)list.as.pointer + 8 * first, 0, last - first);
  return ag_datum_view(kind, list.as.pointer, ag_datum_start_of(list) + first, last - first);
}
