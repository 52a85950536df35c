// The leaves of a tuple: its members, with each tuple among them replaced by its own leaves.
#ifndef AG_IR_VALUE_TUPLE_H
#define AG_IR_VALUE_TUPLE_H

#include <attrgen/type.h>

// 0 for any other type.
size_t ag_tuple_leaf_count(const ag_type *tuple);

// Takes one binary search for each tuple around the leaf. NULL if there is no such leaf.
const ag_type *ag_tuple_leaf(const ag_type *tuple, size_t index);

#endif
