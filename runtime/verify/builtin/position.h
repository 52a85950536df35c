// From the numbers of predicates to the positions of the IR's getters.
#ifndef AG_VERIFY_BUILTIN_POSITION_H
#define AG_VERIFY_BUILTIN_POSITION_H

#include <attrgen/base.h>

// A position that no list reaches stands for one that does not fit.
static inline size_t ag_builtin_position(int64_t index) {
  return (uint64_t)index < SIZE_MAX ? (size_t)index : SIZE_MAX;
}

#endif
