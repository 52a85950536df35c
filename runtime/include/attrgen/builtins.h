/* What predicates translated from C++ call, beside the IR's own getters. Programs need none of it.

   Every function is pure and total: given NULL, a value of another kind or an index out of range,
   it answers false, 0, NULL or the empty string. Every number is an int64_t, which holds the bits
   of an unsigned. */
#ifndef ATTRGEN_BUILTINS_H
#define ATTRGEN_BUILTINS_H

#include <attrgen/affine.h>
#include <attrgen/block.h>
#include <attrgen/elements.h>
#include <attrgen/location.h>
#include <attrgen/op.h>
#include <attrgen/str.h>
#include <attrgen/tables.h>

AG_BEGIN_DECLARATIONS

/* Arithmetic wraps. A division by zero and a shift by 64 or more give 0. */

static inline int64_t ag_int_add(int64_t a, int64_t b) {
  return (int64_t)((uint64_t)a + (uint64_t)b);
}
static inline int64_t ag_int_subtract(int64_t a, int64_t b) {
  return (int64_t)((uint64_t)a - (uint64_t)b);
}
static inline int64_t ag_int_multiply(int64_t a, int64_t b) {
  return (int64_t)((uint64_t)a * (uint64_t)b);
}
static inline int64_t ag_int_divide(int64_t a, int64_t b) {
  return b == 0 ? 0 : b == -1 ? ag_int_subtract(0, a) : a / b;
}
static inline int64_t ag_int_remainder(int64_t a, int64_t b) {
  return b == 0 || b == -1 ? 0 : a % b;
}
static inline int64_t ag_int_and(int64_t a, int64_t b) { return a & b; }
static inline int64_t ag_int_or(int64_t a, int64_t b) { return a | b; }
static inline int64_t ag_int_xor(int64_t a, int64_t b) { return a ^ b; }
static inline int64_t ag_int_shift_left(int64_t a, int64_t b) {
  return (uint64_t)b > 63 ? 0 : (int64_t)((uint64_t)a << b);
}
static inline int64_t ag_int_shift_right(int64_t a, int64_t b) {
  return (uint64_t)b > 63 ? 0 : a < 0 ? ~(~a >> b) : a >> b;
}
static inline int64_t ag_uint_divide(int64_t a, int64_t b) {
  return b == 0 ? 0 : (int64_t)((uint64_t)a / (uint64_t)b);
}
static inline int64_t ag_uint_remainder(int64_t a, int64_t b) {
  return b == 0 ? 0 : (int64_t)((uint64_t)a % (uint64_t)b);
}
static inline int64_t ag_uint_shift_right(int64_t a, int64_t b) {
  return (uint64_t)b > 63 ? 0 : (int64_t)((uint64_t)a >> b);
}
static inline bool ag_uint_less(int64_t a, int64_t b) { return (uint64_t)a < (uint64_t)b; }

/* The low `width` bits of `a`, read as unsigned and as signed. */
static inline int64_t ag_uint_truncate(int64_t a, int64_t width) {
  return a & ag_int_subtract(ag_int_shift_left(1, width), 1);
}
static inline int64_t ag_int_truncate(int64_t a, int64_t width) {
  int64_t sign = ag_int_shift_left(1, ag_int_subtract(width, 1));
  return ag_int_subtract(ag_uint_truncate(a, width) ^ sign, sign);
}

static inline double ag_float_of_int(int64_t a) { return (double)a; }
static inline double ag_float_of_uint(int64_t a) { return (double)(uint64_t)a; }
static inline double ag_float_add(double a, double b) { return a + b; }
static inline double ag_float_multiply(double a, double b) { return a * b; }
static inline double ag_float_divide(double a, double b) { return a / b; }
static inline double ag_float_to_single(double a) { return (float)a; }
AG_API bool ag_float_has_sign(double a);

/* Strings. */

static inline int64_t ag_builtin_length(ag_str text) { return (int64_t)text.size; }
AG_API bool ag_builtin_same_ignoring_case(ag_str a, ag_str b);

/* Attributes. */

AG_API bool ag_builtin_same_attr(const ag_attr *a, const ag_attr *b);
/* As ag_attr_type_of, but a plain string has the type none. */
AG_API const ag_type *ag_builtin_type_of(const ag_attr *attr);
AG_API int64_t ag_builtin_unsigned_value(const ag_attr *integer);
AG_API int64_t ag_builtin_set_bit_count(const ag_attr *integer);
AG_API double ag_builtin_float_value(const ag_attr *attr);
/* The same, but an f80 or f128 that a double cannot hold stays finite and nonzero, as an APFloat
   does. So does an element. */
AG_API double ag_builtin_apfloat(const ag_attr *attr);
AG_API ag_str ag_builtin_string(const ag_attr *attr);
AG_API const ag_type *ag_builtin_type_value(const ag_attr *attr);
AG_API int64_t ag_builtin_symbol_length(const ag_attr *symbol);
AG_API ag_str ag_builtin_symbol_name(const ag_attr *symbol, int64_t index);
/* As ag_attr_count, but at most INT64_MAX. */
AG_API int64_t ag_builtin_count(const ag_attr *attr);
AG_API const ag_attr *ag_builtin_item(const ag_attr *array, int64_t index);
AG_API const ag_attr *ag_builtin_entry_key(const ag_attr *dictionary, int64_t index);
AG_API const ag_attr *ag_builtin_entry_value(const ag_attr *dictionary, int64_t index);
/* The bits of an element of a dense array or of dense elements, for the caller to truncate. */
AG_API int64_t ag_builtin_integer_element(const ag_attr *attr, int64_t index);
AG_API double ag_builtin_float_element(const ag_attr *attr, int64_t index);
AG_API ag_str ag_builtin_string_element(const ag_attr *attr, int64_t index);
AG_API int64_t ag_builtin_map_dimensions(const ag_attr *map);
AG_API int64_t ag_builtin_map_symbols(const ag_attr *map);
/* The dimension that a result of the map is, or -1 if it is any other expression. */
AG_API int64_t ag_builtin_map_position(const ag_attr *map, int64_t index);

/* Types. */

AG_API bool ag_builtin_same_type(const ag_type *a, const ag_type *b);
/* Equal for types of one C++ class, but the same for all types of dialects. */
AG_API int64_t ag_builtin_kind(const ag_type *type);
AG_API int64_t ag_builtin_width(const ag_type *type);
AG_API bool ag_builtin_has_sign(const ag_type *integer, ag_signedness sign);
AG_API bool ag_builtin_is_float(const ag_type *type, ag_float_kind kind);
AG_API int64_t ag_builtin_rank(const ag_type *type);
AG_API int64_t ag_builtin_dimension(const ag_type *type, int64_t index);
AG_API bool ag_builtin_is_scalable(const ag_type *vector, int64_t index);
/* The product of the dimensions, which wraps. */
AG_API int64_t ag_builtin_element_count(const ag_type *type);
/* The element type of a shaped type, or else the type itself. */
AG_API const ag_type *ag_builtin_element_or_self(const ag_type *type);
AG_API int64_t ag_builtin_member_count(const ag_type *tuple);
AG_API const ag_type *ag_builtin_member(const ag_type *tuple, int64_t index);
/* The members of a tuple, with each tuple among them replaced by its own. */
AG_API int64_t ag_builtin_leaf_count(const ag_type *tuple);
AG_API const ag_type *ag_builtin_leaf(const ag_type *tuple, int64_t index);
AG_API int64_t ag_builtin_input_count(const ag_type *function);
AG_API const ag_type *ag_builtin_input(const ag_type *function, int64_t index);
AG_API int64_t ag_builtin_output_count(const ag_type *function);
AG_API const ag_type *ag_builtin_output(const ag_type *function, int64_t index);

/* The parts of a dialect's attribute or type, as in ag_dialect_parts. */

AG_API ag_str ag_builtin_attr_dialect(const ag_attr *attr);
AG_API ag_str ag_builtin_attr_mnemonic(const ag_attr *attr);
AG_API ag_str ag_builtin_type_dialect(const ag_type *type);
AG_API ag_str ag_builtin_type_mnemonic(const ag_type *type);
AG_API ag_str ag_builtin_type_body(const ag_type *type);
AG_API ag_str ag_builtin_type_data(const ag_type *type);

/* One of the parameters that commas separate in a body, without spaces around it. */
AG_API ag_str ag_builtin_parameter(ag_str body, int64_t index);
/* The same for the fields that colons separate in a parameter. */
AG_API ag_str ag_builtin_field(ag_str parameter, int64_t index);
/* The number that the first digits in `text` make, of which at most 9 count. */
AG_API int64_t ag_builtin_first_number(ag_str text);
/* The integer or float type that `text` starts with, after any dimensions such as "4x8x". NULL
   unless it is a usual one. Only ag_builtin_same_type can compare it. */
AG_API const ag_type *ag_builtin_scalar_type(ag_str text);
/* Whether a parameter is a decimal number of up to 18 digits, and that number. */
AG_API bool ag_builtin_is_number(ag_str parameter);
AG_API int64_t ag_builtin_number(ag_str parameter);

/* Ops and their parts. A group is one declared operand or result. */

static inline bool ag_builtin_same(const void *a, const void *b) { return a == b; }
AG_API int64_t ag_builtin_operand_count(const ag_op *op);
AG_API const ag_value *ag_builtin_operand(const ag_op *op, int64_t index);
AG_API int64_t ag_builtin_result_count(const ag_op *op);
AG_API const ag_value *ag_builtin_result(const ag_op *op, int64_t index);
static inline int64_t ag_builtin_operand_group_start(ag_run *run, const ag_op *op, int64_t group) {
  return (int64_t)ag_run_operands(run, op, (uint32_t)group).first;
}
static inline int64_t ag_builtin_operand_group_size(ag_run *run, const ag_op *op, int64_t group) {
  return (int64_t)ag_run_operands(run, op, (uint32_t)group).count;
}
static inline int64_t ag_builtin_result_group_start(ag_run *run, const ag_op *op, int64_t group) {
  return (int64_t)ag_run_results(run, op, (uint32_t)group).first;
}
static inline int64_t ag_builtin_result_group_size(ag_run *run, const ag_op *op, int64_t group) {
  return (int64_t)ag_run_results(run, op, (uint32_t)group).count;
}
AG_API int64_t ag_builtin_region_count(const ag_op *op);
AG_API const ag_region *ag_builtin_region(const ag_op *op, int64_t index);
AG_API int64_t ag_builtin_successor_count(const ag_op *op);
AG_API const ag_block *ag_builtin_successor(const ag_op *op, int64_t index);
AG_API int64_t ag_builtin_block_count(const ag_region *region);
AG_API int64_t ag_builtin_argument_count(const ag_block *block);
AG_API const ag_value *ag_builtin_argument(const ag_block *block, int64_t index);
AG_API int64_t ag_builtin_op_count(const ag_block *block);
/* 0, 1, or 2 for any more. */
AG_API int64_t ag_builtin_few_uses(const ag_value *value);

AG_END_DECLARATIONS

#endif
