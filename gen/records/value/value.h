// TableGen's values: making, converting and comparing them. A value never changes once it is made.
#ifndef RECORDS_VALUE_VALUE_H
#define RECORDS_VALUE_VALUE_H

#include "records/value/type.h"

enum { TD_UNSET_BIT = 2, TD_DECIMAL_SIZE = 20 };

// An operation that cannot give a result, such as an index past the end, gives a value of the kind
// TD_UNRESOLVED, and so does all that uses it. That is an error only if it ends up in a def.
struct td_value {
  uint8_t kind;              // a td_kind
  bool is_code : 1;          // a string that was written as [{...}]
  bool is_unset_field : 1;   // unresolved because it reads a field that is unset
  bool holds_unresolved : 1; // itself or anywhere within
  uint16_t depth;            // of lists and dags
  uint32_t count;            // of bytes, bits, elements or arguments
  uint32_t weight; // bytes of text, and 8 for each element, with shared parts counted each time
  uint32_t room;   // 0, or 1 + the index of the td_room in which it lies
  source_span span;
  union {
    int64_t number;
    const char *text;
    const uint8_t *bits;          // the lowest first; each is 0, 1 or TD_UNSET_BIT
    const td_value *const *items; // a dag's operator is items[count]
    const td_record *record;
    const char *reason; // why it is unresolved; NULL if an error has said so
  };
  union {
    const td_type *type;          // of a list, or of bits
    const td_value *const *names; // beside a dag's items; each is a string or NULL
  };
};

// What is left after an error has been reported.
extern const td_value td_failed;

// A value with nothing but its kind and place.
static inline td_value *td_new_value(td_evaluator *evaluator, td_kind kind, source_span span) {
  td_value *value = TD_NEW(evaluator, td_value);
  *value = (td_value){.kind = (uint8_t)kind, .span = span};
  return value;
}

// These keep the arrays that they are given.
const td_value *td_new_int(td_evaluator *evaluator, int64_t number, source_span span);
const td_value *td_new_bit(td_evaluator *evaluator, bool bit, source_span span);
const td_value *td_new_bits(td_evaluator *evaluator, const uint8_t *bits, const td_type *type,
                            source_span span);
td_value *td_new_string(td_evaluator *evaluator, ag_str text, source_span span);
const td_value *td_new_list(td_evaluator *evaluator, const td_value *const *items, size_t count,
                            const td_type *type, source_span span);
const td_value *td_new_dag(td_evaluator *evaluator, const td_value *const *items,
                           const td_value *const *names, size_t count, source_span span);
const td_value *td_new_reference(td_evaluator *evaluator, const td_record *record,
                                 source_span span);
td_value *td_new_unresolved(td_evaluator *evaluator, source_span span, const char *format, ...)
    AG_PRINTF(3, 4);

// Reports an error and returns td_failed.
const td_value *td_fail(td_evaluator *evaluator, source_span span, const char *format, ...)
    AG_PRINTF(3, 4);

// Refuses a value of more than TD_MAX_VALUE_BYTES.
void td_check_weight(td_evaluator *evaluator, uint64_t weight, source_span span);

// Strings one after the other, or lists. Adding to either end of an earlier result takes time and
// memory only for what is added, which keeps a !foldl linear.
const td_value *td_concatenate(td_evaluator *evaluator, const td_value *const *parts, size_t count,
                               source_span span);

static inline ag_str td_text(const td_value *string) {
  return (ag_str){string->text, string->count};
}

const td_type *td_type_of(const td_value *value);

// The first unresolved value within one that `holds_unresolved`.
const td_value *td_first_unresolved(const td_value *value);

// Whether the value is a number with no unset bit, which is then put in `*out`.
bool td_to_int(const td_value *value, int64_t *out);

// The value as one of `type`, or NULL. Unset and unresolved values are of every type.
const td_value *td_convert(td_evaluator *evaluator, const td_value *value, const td_type *type);

// td_convert, with an unresolved value that says why in place of NULL.
const td_value *td_coerce(td_evaluator *evaluator, const td_value *value, const td_type *type,
                          source_span span);

// Whether two values are written alike, and a hash that agrees. NULL is a value to both.
bool td_identical(const td_value *a, const td_value *b);
uint64_t td_hash(uint64_t hash, const td_value *value);

// The number in decimal, within `digits`.
ag_str td_decimal(char digits[TD_DECIMAL_SIZE], int64_t number);

// The value for a message, cut short if it is long.
const char *td_describe(td_evaluator *evaluator, const td_value *value);

#endif
