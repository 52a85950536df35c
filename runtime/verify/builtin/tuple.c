// The builtins on tuples.
#include "ir/value/tuple.h"
#include "verify/builtin/position.h"

#include <attrgen/builtins.h>

int64_t ag_builtin_member_count(const ag_type *tuple) {
  return (int64_t)ag_type_member_count(tuple);
}

const ag_type *ag_builtin_member(const ag_type *tuple, int64_t index) {
  return ag_type_member(tuple, ag_builtin_position(index));
}

int64_t ag_builtin_leaf_count(const ag_type *tuple) { return (int64_t)ag_tuple_leaf_count(tuple); }

const ag_type *ag_builtin_leaf(const ag_type *tuple, int64_t index) {
  return ag_tuple_leaf(tuple, ag_builtin_position(index));
}
