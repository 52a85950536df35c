// The functions of the runtime that translated predicates call. <attrgen/builtins.h> and the IR's
// headers say what each does.
#ifndef PREDICATE_PRIMITIVE_H
#define PREDICATE_PRIMITIVE_H

#include "predicate/pred.h"

// The pred_primitive of a C function in the list below: PRIMITIVE(ag_builtin_string).
#define PRIMITIVE(function) (&primitives[PRIMITIVE_##function].primitive)

// X(function, sort of its result, traits)
#define PRIMITIVES(X)                                                                              \
  X(ag_int_add, INT, 0)                                                                            \
  X(ag_int_subtract, INT, 0)                                                                       \
  X(ag_int_multiply, INT, 0)                                                                       \
  X(ag_int_divide, INT, 0)                                                                         \
  X(ag_int_remainder, INT, 0)                                                                      \
  X(ag_int_and, INT, 0)                                                                            \
  X(ag_int_or, INT, 0)                                                                             \
  X(ag_int_xor, INT, 0)                                                                            \
  X(ag_int_shift_left, INT, 0)                                                                     \
  X(ag_int_shift_right, INT, 0)                                                                    \
  X(ag_uint_divide, INT, 0)                                                                        \
  X(ag_uint_remainder, INT, 0)                                                                     \
  X(ag_uint_shift_right, INT, 0)                                                                   \
  X(ag_uint_less, BOOL, 0)                                                                         \
  X(ag_uint_truncate, INT, 0)                                                                      \
  X(ag_int_truncate, INT, 0)                                                                       \
  X(ag_float_of_int, FLOAT, 0)                                                                     \
  X(ag_float_of_uint, FLOAT, 0)                                                                    \
  X(ag_float_add, FLOAT, 0)                                                                        \
  X(ag_float_multiply, FLOAT, 0)                                                                   \
  X(ag_float_divide, FLOAT, 0)                                                                     \
  X(ag_float_to_single, FLOAT, 0)                                                                  \
  X(ag_float_has_sign, BOOL, 0)                                                                    \
  X(ag_builtin_length, INT, PRIMITIVE_COUNTS)                                                      \
  X(ag_builtin_same_ignoring_case, BOOL, 0)                                                        \
  X(ag_builtin_same_attr, BOOL, 0)                                                                 \
  X(ag_builtin_type_of, TYPE, 0)                                                                   \
  X(ag_builtin_unsigned_value, INT, 0)                                                             \
  X(ag_builtin_set_bit_count, INT, PRIMITIVE_COUNTS)                                               \
  X(ag_builtin_float_value, FLOAT, 0)                                                              \
  X(ag_builtin_apfloat, FLOAT, 0)                                                                  \
  X(ag_builtin_string, STRING, 0)                                                                  \
  X(ag_builtin_type_value, TYPE, 0)                                                                \
  X(ag_builtin_symbol_length, INT, PRIMITIVE_COUNTS)                                               \
  X(ag_builtin_symbol_name, STRING, 0)                                                             \
  X(ag_builtin_count, INT, PRIMITIVE_COUNTS)                                                       \
  X(ag_builtin_item, ATTR, 0)                                                                      \
  X(ag_builtin_entry_key, ATTR, 0)                                                                 \
  X(ag_builtin_entry_value, ATTR, 0)                                                               \
  X(ag_builtin_integer_element, INT, 0)                                                            \
  X(ag_builtin_float_element, FLOAT, 0)                                                            \
  X(ag_builtin_string_element, STRING, 0)                                                          \
  X(ag_builtin_map_dimensions, INT, PRIMITIVE_COUNTS)                                              \
  X(ag_builtin_map_symbols, INT, PRIMITIVE_COUNTS)                                                 \
  X(ag_builtin_map_position, INT, 0)                                                               \
  X(ag_builtin_same_type, BOOL, 0)                                                                 \
  X(ag_builtin_kind, INT, 0)                                                                       \
  X(ag_builtin_width, INT, PRIMITIVE_COUNTS)                                                       \
  X(ag_builtin_has_sign, BOOL, 0)                                                                  \
  X(ag_builtin_is_float, BOOL, 0)                                                                  \
  X(ag_builtin_rank, INT, PRIMITIVE_COUNTS)                                                        \
  X(ag_builtin_dimension, INT, 0)                                                                  \
  X(ag_builtin_is_scalable, BOOL, 0)                                                               \
  X(ag_builtin_element_count, INT, 0)                                                              \
  X(ag_builtin_element_or_self, TYPE, 0)                                                           \
  X(ag_builtin_member_count, INT, PRIMITIVE_COUNTS)                                                \
  X(ag_builtin_member, TYPE, 0)                                                                    \
  X(ag_builtin_leaf_count, INT, PRIMITIVE_COUNTS)                                                  \
  X(ag_builtin_leaf, TYPE, 0)                                                                      \
  X(ag_builtin_input_count, INT, PRIMITIVE_COUNTS)                                                 \
  X(ag_builtin_input, TYPE, 0)                                                                     \
  X(ag_builtin_output_count, INT, PRIMITIVE_COUNTS)                                                \
  X(ag_builtin_output, TYPE, 0)                                                                    \
  X(ag_builtin_attr_dialect, STRING, 0)                                                            \
  X(ag_builtin_attr_mnemonic, STRING, 0)                                                           \
  X(ag_builtin_type_dialect, STRING, 0)                                                            \
  X(ag_builtin_type_mnemonic, STRING, 0)                                                           \
  X(ag_builtin_type_body, STRING, 0)                                                               \
  X(ag_builtin_type_data, STRING, 0)                                                               \
  X(ag_builtin_parameter, STRING, 0)                                                               \
  X(ag_builtin_field, STRING, 0)                                                                   \
  X(ag_builtin_first_number, INT, PRIMITIVE_COUNTS)                                                \
  X(ag_builtin_scalar_type, TYPE, 0)                                                               \
  X(ag_builtin_is_number, BOOL, 0)                                                                 \
  X(ag_builtin_number, INT, 0)                                                                     \
  X(ag_builtin_same, BOOL, 0)                                                                      \
  X(ag_builtin_operand_count, INT, PRIMITIVE_COUNTS)                                               \
  X(ag_builtin_operand, VALUE, 0)                                                                  \
  X(ag_builtin_result_count, INT, PRIMITIVE_COUNTS)                                                \
  X(ag_builtin_result, VALUE, 0)                                                                   \
  X(ag_builtin_operand_group_start, INT, PRIMITIVE_COUNTS | PRIMITIVE_TAKES_RUN)                   \
  X(ag_builtin_operand_group_size, INT, PRIMITIVE_COUNTS | PRIMITIVE_TAKES_RUN)                    \
  X(ag_builtin_result_group_start, INT, PRIMITIVE_COUNTS | PRIMITIVE_TAKES_RUN)                    \
  X(ag_builtin_result_group_size, INT, PRIMITIVE_COUNTS | PRIMITIVE_TAKES_RUN)                     \
  X(ag_builtin_region_count, INT, PRIMITIVE_COUNTS)                                                \
  X(ag_builtin_region, REGION, 0)                                                                  \
  X(ag_builtin_successor_count, INT, PRIMITIVE_COUNTS)                                             \
  X(ag_builtin_successor, BLOCK, 0)                                                                \
  X(ag_builtin_block_count, INT, PRIMITIVE_COUNTS)                                                 \
  X(ag_builtin_argument_count, INT, PRIMITIVE_COUNTS)                                              \
  X(ag_builtin_argument, VALUE, 0)                                                                 \
  X(ag_builtin_op_count, INT, PRIMITIVE_COUNTS)                                                    \
  X(ag_builtin_few_uses, INT, PRIMITIVE_COUNTS)                                                    \
  X(ag_str_equal, BOOL, 0)                                                                         \
  X(ag_str_starts_with, BOOL, 0)                                                                   \
  X(ag_str_ends_with, BOOL, 0)                                                                     \
  X(ag_str_contains, BOOL, 0)                                                                      \
  X(ag_attr_signed_value, INT, 0)                                                                  \
  X(ag_attr_parameter, ATTR, 0)                                                                    \
  X(ag_type_parameter, ATTR, 0)                                                                    \
  X(ag_attr_hides_parameter, BOOL, 0)                                                              \
  X(ag_type_hides_parameter, BOOL, 0)                                                              \
  X(ag_location_kind_of, INT, 0)                                                                   \
  X(ag_attr_find, ATTR, 0)                                                                         \
  X(ag_attr_is_splat, BOOL, 0)                                                                     \
  X(ag_attr_is_identity_map, BOOL, 0)                                                              \
  X(ag_type_element, TYPE, 0)                                                                      \
  X(ag_type_has_static_shape, BOOL, 0)                                                             \
  X(ag_type_encoding, ATTR, 0)                                                                     \
  X(ag_type_layout, ATTR, 0)                                                                       \
  X(ag_type_memory_space, ATTR, 0)                                                                 \
  X(ag_value_type, TYPE, 0)                                                                        \
  X(ag_value_defining_op, OP, 0)                                                                   \
  X(ag_op_name, STRING, 0)                                                                         \
  X(ag_op_attr, ATTR, 0)                                                                           \
  X(ag_op_parent, OP, 0)                                                                           \
  X(ag_op_block, BLOCK, 0)                                                                         \
  X(ag_region_first_block, BLOCK, 0)                                                               \
  X(ag_region_last_block, BLOCK, 0)                                                                \
  X(ag_region_parent, OP, 0)                                                                       \
  X(ag_block_parent, OP, 0)                                                                        \
  X(ag_block_region, REGION, 0)                                                                    \
  X(ag_block_first_op, OP, 0)                                                                      \
  X(ag_block_last_op, OP, 0)                                                                       \
  X(ag_run_attr, ATTR, PRIMITIVE_TAKES_RUN)

enum {
  PRIMITIVE_TAKES_RUN = 1 << 0,
  PRIMITIVE_COUNTS = 1 << 1, // its result is never negative
};

#define PRIMITIVE_INDEX(function, sort, traits) PRIMITIVE_##function,
enum { PRIMITIVES(PRIMITIVE_INDEX) PRIMITIVE_COUNT };
#undef PRIMITIVE_INDEX

typedef struct primitive_entry {
  pred_primitive primitive;
  unsigned traits;
} primitive_entry;

extern const primitive_entry primitives[PRIMITIVE_COUNT];

// False for a primitive that is not in the list.
bool primitive_has_trait(const pred_primitive *primitive, unsigned trait);

// As pred_call, but arithmetic and string tests on constants are done at once.
const pred *primitive_call(pred_pool *pool, const pred_primitive *primitive,
                           const pred *const *arguments, size_t count);

#endif
