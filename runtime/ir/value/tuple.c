// Tuples. The children of one are its members. If a member is a tuple too, the bytes say for each
// member how many leaves there are up to its end; otherwise there are no bytes.
#include "ir/value/tuple.h"

#include "base/link.h"
#include "ir/context/context.h"

AG_LINK(compound_printer);

static bool is_tuple(const ag_type *type) { return ag_type_has_kind(type, AG_TYPE_TUPLE); }

static bool has_tuple(const ag_type *const members[], size_t count) {
  for (size_t i = 0; members && i < count; i++)
    if (is_tuple(members[i]))
      return true;
  return false;
}

const ag_type *ag_type_new_tuple(ag_context *context, const ag_type *const members[],
                                 size_t count) {
  ag_node_key key = {
      .kind = AG_NODE_TYPE + AG_TYPE_TUPLE, .children = members, .child_count = count};
  if (!has_tuple(members, count))
    return ag_node_intern(context, &key);
  uint32_t *ends = ag_context_scratch(context, count, sizeof *ends);
  if (!ends)
    return NULL;
  uint32_t leaves = 0; // wraps only far past AG_MAX_EXPANDED_SIZE, where interning refuses
  for (size_t i = 0; i < count; i++) {
    leaves += is_tuple(members[i]) ? (uint32_t)ag_tuple_leaf_count(members[i]) : 1;
    ends[i] = leaves;
  }
  key.bytes = AG_BYTES_OF_ARRAY(ends, count);
  const ag_type *tuple = ag_node_intern(context, &key);
  ag_context_free_scratch(context, ends);
  return tuple;
}

size_t ag_type_member_count(const ag_type *tuple) {
  return is_tuple(tuple) ? ag_node_full(&tuple->node)->count : 0;
}

const ag_type *ag_type_member(const ag_type *tuple, size_t index) {
  return index < ag_type_member_count(tuple) ? ag_node_child(&tuple->node, index) : NULL;
}

// NULL unless it is a tuple with another inside.
static const uint32_t *ends_of(const ag_type *type) {
  return is_tuple(type) && ag_node_bytes(&type->node).size > 0 ? ag_node_data(&type->node) : NULL;
}

size_t ag_tuple_leaf_count(const ag_type *tuple) {
  const uint32_t *ends = ends_of(tuple);
  return ends ? ends[ag_node_full(&tuple->node)->count - 1] : ag_type_member_count(tuple);
}

// The first member that ends past the leaf, or `count`.
static size_t member_around(const uint32_t ends[], size_t count, size_t leaf) {
  size_t low = 0;
  for (size_t high = count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (ends[middle] <= leaf)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const ag_type *ag_tuple_leaf(const ag_type *tuple, size_t index) {
  for (const uint32_t *ends = ends_of(tuple); ends; ends = ends_of(tuple)) {
    size_t place = member_around(ends, ag_node_full(&tuple->node)->count, index);
    const ag_type *member = ag_type_member(tuple, place);
    if (!is_tuple(member))
      return member;
    index -= place > 0 ? ends[place - 1] : 0;
    tuple = member;
  }
  return ag_type_member(tuple, index);
}
