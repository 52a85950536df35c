// TableGen's types. Equal types are one object.
#ifndef RECORDS_VALUE_TYPE_H
#define RECORDS_VALUE_TYPE_H

#include "records/value/store.h"

// `?` alone has the kind TD_UNSET. What had an error has TD_UNRESOLVED, and fits everywhere.
struct td_type {
  td_kind kind;
  uint32_t count; // of bits or of classes
  uint32_t depth; // of lists
  const td_type *element;
  const td_class *const *classes; // a record derives from them all; none derives from another
};

extern const td_type td_unset_type, td_failed_type, td_bit_type, td_int_type, td_string_type,
    td_dag_type, td_any_record_type;

static inline bool td_is_number(td_kind kind) {
  return kind == TD_BIT || kind == TD_INT || kind == TD_BITS;
}

const td_type *td_bits_type(td_evaluator *evaluator, uint64_t width, source_span span);
const td_type *td_list_type(td_evaluator *evaluator, const td_type *element, source_span span);

// The type of a record that derives from all of `classes`.
const td_type *td_record_type(td_evaluator *evaluator, const td_class *const *classes,
                              size_t count);

// Whether every value of `type` is one of `wanted` as it stands.
bool td_type_is_a(td_evaluator *evaluator, const td_type *type, const td_type *wanted);

// Whether some values of `type` convert to `wanted`.
bool td_type_converts(td_evaluator *evaluator, const td_type *type, const td_type *wanted);

// The type in which two meet, or NULL.
const td_type *td_common_type(td_evaluator *evaluator, const td_type *a, const td_type *b);

// The type as it is written.
const char *td_type_name(td_evaluator *evaluator, const td_type *type);

#endif
