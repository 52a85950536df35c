// The layout of shaped types, for the runtime's own inline access.
#ifndef AG_IR_VALUE_SHAPED_H
#define AG_IR_VALUE_SHAPED_H

#include "ir/context/node.h"

// The children. What a type lacks is NULL.
enum {
  AG_SHAPED_ELEMENT,
  AG_SHAPED_DETAIL, // a tensor's encoding, a memref's layout, or a vector's scalable flags as a
                    // string
  AG_SHAPED_SPACE,
  AG_SHAPED_PART_COUNT
};

// ag_type_shape of a type that has a rank.
static inline ag_shape ag_ranked_shape(const ag_type *type) {
  ag_str bytes = ag_node_full(&type->node)->bytes;
  return (ag_shape){(const void *)bytes.data, bytes.size / sizeof(int64_t)};
}

// ag_type_element of a type that has one, which is its first child.
static inline const ag_type *ag_shaped_element(const ag_type *type) {
  return *(const ag_type *const *)((const ag_full_node *)type + 1);
}

#endif
