// The functions of <attrgen/datum.h> as primitives of the predicate IR. A constant is folded by
// calling the very function that generated code would call.
#ifndef PREDICATE_CEL_VALUE_OPERATION_H
#define PREDICATE_CEL_VALUE_OPERATION_H

#include "predicate/pred.h"

#include <attrgen/datum.h>

// Those from datums to a datum. X(name without "ag_datum_", its field in cel_operation)
#define CEL_OPERATIONS(X)                                                                          \
  X(abs, of_1)                                                                                     \
  X(add, of_2)                                                                                     \
  X(and, of_2)                                                                                     \
  X(arguments, of_1)                                                                               \
  X(at_most, of_2)                                                                                 \
  X(attrs, of_1)                                                                                   \
  X(blocks, spending_1)                                                                            \
  X(compatible, spending_2)                                                                        \
  X(concatenate, spending_2)                                                                       \
  X(contains, spending_2)                                                                          \
  X(dialect, of_1)                                                                                 \
  X(distinct, spending_1)                                                                          \
  X(divide, of_2)                                                                                  \
  X(element, of_1)                                                                                 \
  X(encoding, of_1)                                                                                \
  X(ends_with, of_2)                                                                               \
  X(equal, spending_2)                                                                             \
  X(equal_scalar, of_2)                                                                            \
  X(flatten, spending_2)                                                                           \
  X(greatest, of_2)                                                                                \
  X(has, of_2)                                                                                     \
  X(in, spending_2)                                                                                \
  X(index, of_2)                                                                                   \
  X(index_of, spending_3)                                                                          \
  X(inputs, of_1)                                                                                  \
  X(is_sorted, spending_1)                                                                         \
  X(is_there, of_1)                                                                                \
  X(join, spending_2)                                                                              \
  X(kind_name, spending_1)                                                                         \
  X(known, spending_1)                                                                             \
  X(least, of_2)                                                                                   \
  X(less, of_2)                                                                                    \
  X(max, spending_1)                                                                               \
  X(members, of_1)                                                                                 \
  X(min, spending_1)                                                                               \
  X(multiply, of_2)                                                                                \
  X(name, of_1)                                                                                    \
  X(negate, of_1)                                                                                  \
  X(not, of_1)                                                                                     \
  X(operands, of_1)                                                                                \
  X(ops, spending_1)                                                                               \
  X(or, of_2)                                                                                      \
  X(or_value, of_2)                                                                                \
  X(parent, of_1)                                                                                  \
  X(producers, spending_1)                                                                         \
  X(product, spending_1)                                                                           \
  X(range, of_1)                                                                                   \
  X(rank, of_1)                                                                                    \
  X(regions, of_1)                                                                                 \
  X(remainder, of_2)                                                                               \
  X(resolve, spending_2)                                                                           \
  X(results, of_1)                                                                                 \
  X(reverse, spending_1)                                                                           \
  X(shape, of_1)                                                                                   \
  X(signedness, of_1)                                                                              \
  X(size, of_1)                                                                                    \
  X(slice, of_3)                                                                                   \
  X(sort, spending_1)                                                                              \
  X(split, spending_3)                                                                             \
  X(starts_with, of_2)                                                                             \
  X(substring, of_3)                                                                               \
  X(subtract, of_2)                                                                                \
  X(suffix, of_2)                                                                                  \
  X(sum, spending_1)                                                                               \
  X(terminator, of_1)                                                                              \
  X(to_bool, of_1)                                                                                 \
  X(to_double, of_1)                                                                               \
  X(to_int, of_1)                                                                                  \
  X(to_string, spending_1)                                                                         \
  X(width, of_1)

// The others, which are not folded. X(name without "ag_", sort of the result)
#define CEL_PRIMITIVES(X)                                                                          \
  X(datum_absent, DATUM)                                                                           \
  X(datum_as_attr, ATTR)                                                                           \
  X(datum_as_double, FLOAT)                                                                        \
  X(datum_as_int, INT)                                                                             \
  X(datum_as_op, OP)                                                                               \
  X(datum_as_region, REGION)                                                                       \
  X(datum_as_string, STRING)                                                                       \
  X(datum_as_type, TYPE)                                                                           \
  X(datum_attr, DATUM)                                                                             \
  X(datum_block, DATUM)                                                                            \
  X(datum_bool, DATUM)                                                                             \
  X(datum_count, INT)                                                                              \
  X(datum_double, DATUM)                                                                           \
  X(datum_field, DATUM)                                                                            \
  X(datum_first_difference, INT)                                                                   \
  X(datum_goes_on, BOOL)                                                                           \
  X(datum_int, DATUM)                                                                              \
  X(datum_is_false, BOOL)                                                                          \
  X(datum_is_true, BOOL)                                                                           \
  X(datum_item, DATUM)                                                                             \
  X(datum_item_key, DATUM)                                                                         \
  X(datum_item_value, DATUM)                                                                       \
  X(datum_list, DATUM)                                                                             \
  X(datum_map, DATUM)                                                                              \
  X(datum_may_fail, BOOL)                                                                          \
  X(datum_may_hold, BOOL)                                                                          \
  X(datum_omit, DATUM)                                                                             \
  X(datum_op, DATUM)                                                                               \
  X(datum_operand_group, DATUM)                                                                    \
  X(datum_region, DATUM)                                                                           \
  X(datum_result_group, DATUM)                                                                     \
  X(datum_sizes, DATUM)                                                                            \
  X(datum_spelling, DATUM)                                                                         \
  X(datum_start, DATUM)                                                                            \
  X(datum_start_list, DATUM)                                                                       \
  X(datum_start_match, DATUM)                                                                      \
  X(datum_string, DATUM)                                                                           \
  X(datum_tested, DATUM)                                                                           \
  X(datum_type, DATUM)                                                                             \
  X(datum_undecided, DATUM)                                                                        \
  X(datum_unknown, DATUM)                                                                          \
  X(datum_visit, DATUM)                                                                            \
  X(reduce_all, BOOL)                                                                              \
  X(reduce_any, BOOL)                                                                              \
  X(reduce_count, BOOL)                                                                            \
  X(reduce_list, BOOL)                                                                             \
  X(reduce_match, BOOL)                                                                            \
  X(reduce_product, BOOL)                                                                          \
  X(reduce_sum, BOOL)                                                                              \
  X(show_datum, STATIC)                                                                            \
  X(show_datum_error, STATIC)                                                                      \
  X(show_datum_text, STATIC)

// One of the functions is set.
typedef struct cel_operation {
  pred_primitive primitive;
  ag_datum (*of_1)(ag_datum), (*of_2)(ag_datum, ag_datum), (*of_3)(ag_datum, ag_datum, ag_datum);
  ag_datum (*spending_1)(ag_budget *, ag_datum), (*spending_2)(ag_budget *, ag_datum, ag_datum),
      (*spending_3)(ag_budget *, ag_datum, ag_datum, ag_datum);
} cel_operation;

enum { CEL_MAX_OPERANDS = 3 };

#define CEL_OPERATION(name) (&cel_operation_##name)
#define CEL_PRIMITIVE(name) (&cel_primitive_##name)

#define CEL_DECLARE(name, field) extern const cel_operation cel_operation_##name;
CEL_OPERATIONS(CEL_DECLARE)
#undef CEL_DECLARE
#define CEL_DECLARE(name, sort) extern const pred_primitive cel_primitive_##name;
CEL_PRIMITIVES(CEL_DECLARE)
#undef CEL_DECLARE

// Whether the budget comes before its operands.
static inline bool cel_spends(const cel_operation *operation) {
  return operation->spending_1 || operation->spending_2 || operation->spending_3;
}

// Its result, which lives no longer than `budget`.
ag_datum cel_fold(const cel_operation *operation, ag_budget *budget, const ag_datum *operands);

// The first argument of `node` if that is a call of `primitive`, and else NULL.
static inline const pred *cel_argument_of(const pred *node, const pred_primitive *primitive) {
  return pred_is_call(node, primitive) && node->count > 0 ? node->operands[0] : NULL;
}

// Whether `node` pays for one run of a loop, so that it must not be moved out of another or shared.
static inline bool cel_is_payment(const pred *node) {
  return pred_is_call(node, CEL_PRIMITIVE(datum_visit));
}

#endif
