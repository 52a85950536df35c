// Reading dense arrays and elements as values.
#ifndef AG_VERIFY_DATUM_DENSE_H
#define AG_VERIFY_DATUM_DENSE_H

#include "ir/value/number.h"
#include "verify/datum/datum.h"

// The IR keeps numbers little-endian, so only such a machine can read them where they lie.
static inline bool ag_holds_words(const ag_type *element) {
  return ag_type_is_signless(element, 64) && *(const uint8_t *)&(const uint16_t){1} == 1;
}

ag_datum ag_dense_element_at(const ag_attr *dense, uint64_t index);

// The last dimension: `count` elements from `first` on.
ag_datum ag_dense_run_of(const ag_attr *dense, size_t dimension, uint64_t first, uint64_t count);

// The part of `dense` that has the number `position` among all that run along `dimension`.
ag_datum ag_dense_part_at(const ag_attr *dense, size_t dimension, uint64_t position);

#endif
