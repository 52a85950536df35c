// The builtins on attributes, types and ops: the IR's getters in the shape that a pure expression
// needs, with results returned and every number an int64_t.
#include <attrgen/builtins.h>

#include "ir/value/declared.h"
#include "ir/value/number.h"
#include "verify/builtin/position.h"

#include <math.h>

bool ag_float_has_sign(double a) { return signbit(a); }

// Attributes

bool ag_builtin_same_attr(const ag_attr *a, const ag_attr *b) {
  return ag_attr_equal(a, b) || ag_node_equal((const ag_node *)a, (const ag_node *)b);
}

const ag_type *ag_builtin_type_of(const ag_attr *attr) {
  // Verifying builds nothing, so this type belongs to no context; see ag_builtin_same_type.
  static const ag_full_node none = {.node = {.kind = AG_NODE_TYPE + AG_TYPE_NONE, .depth = 1}};
  const ag_type *type = ag_attr_type_of(attr);
  return !type && ag_attr_has_kind(attr, AG_ATTR_STRING) ? (const ag_type *)&none : type;
}

int64_t ag_builtin_unsigned_value(const ag_attr *integer) {
  return (int64_t)ag_attr_unsigned_value(integer);
}

int64_t ag_builtin_set_bit_count(const ag_attr *integer) {
  int64_t count = 0;
  for (size_t i = 0; i <= ag_type_width(ag_attr_type_of(integer)) / 64; i++)
    for (uint64_t word = ag_attr_word(integer, i); word; word &= word - 1)
      count++;
  return count;
}

double ag_builtin_float_value(const ag_attr *attr) {
  double value = 0;
  ag_attr_get_float(attr, &value);
  return value;
}

ag_str ag_builtin_string(const ag_attr *attr) { return ag_attr_text(attr); }

const ag_type *ag_builtin_type_value(const ag_attr *attr) {
  const ag_type *value = NULL;
  ag_attr_get_type(attr, &value);
  return value;
}

int64_t ag_builtin_symbol_length(const ag_attr *symbol) {
  return (int64_t)ag_attr_symbol_length(symbol);
}

ag_str ag_builtin_symbol_name(const ag_attr *symbol, int64_t index) {
  return ag_attr_symbol_name(symbol, ag_builtin_position(index));
}

int64_t ag_builtin_count(const ag_attr *attr) {
  uint64_t count = ag_attr_count(attr);
  return count > INT64_MAX ? INT64_MAX : (int64_t)count;
}

const ag_attr *ag_builtin_item(const ag_attr *array, int64_t index) {
  return ag_attr_item(array, ag_builtin_position(index));
}

const ag_attr *ag_builtin_entry_key(const ag_attr *dictionary, int64_t index) {
  return ag_attr_entry_key(dictionary, ag_builtin_position(index));
}

const ag_attr *ag_builtin_entry_value(const ag_attr *dictionary, int64_t index) {
  return ag_attr_entry(dictionary, ag_builtin_position(index)).value;
}

// Types

int64_t ag_builtin_kind(const ag_type *type) {
  return (int64_t)ag_type_float_kind(type) << 8 | ag_type_kind_of(type);
}

int64_t ag_builtin_width(const ag_type *type) {
  return ag_scalar_format(type) ? ag_scalar_width(type) : ag_type_width(type);
}

bool ag_builtin_has_sign(const ag_type *integer, ag_signedness sign) {
  return ag_type_has_kind(integer, AG_TYPE_INTEGER) && ag_type_signedness(integer) == sign;
}

bool ag_builtin_is_float(const ag_type *type, ag_float_kind kind) {
  return ag_type_float_kind(type) == kind;
}

int64_t ag_builtin_rank(const ag_type *type) { return (int64_t)ag_type_shape(type).rank; }

int64_t ag_builtin_dimension(const ag_type *type, int64_t index) {
  ag_shape shape = ag_type_shape(type);
  return ag_builtin_position(index) < shape.rank ? shape.dimensions[index] : 0;
}

bool ag_builtin_is_scalable(const ag_type *vector, int64_t index) {
  return ag_type_is_scalable_dimension(vector, ag_builtin_position(index));
}

int64_t ag_builtin_element_count(const ag_type *type) {
  ag_shape shape = ag_type_shape(type);
  int64_t product = ag_type_is_shaped(type);
  for (size_t i = 0; i < shape.rank; i++)
    product = ag_int_multiply(product, shape.dimensions[i]);
  return product;
}

const ag_type *ag_builtin_element_or_self(const ag_type *type) {
  return ag_type_is_shaped(type) ? ag_type_element(type) : type;
}

int64_t ag_builtin_input_count(const ag_type *function) {
  return (int64_t)ag_type_input_count(function);
}

const ag_type *ag_builtin_input(const ag_type *function, int64_t index) {
  return ag_type_input(function, ag_builtin_position(index));
}

int64_t ag_builtin_output_count(const ag_type *function) {
  return (int64_t)ag_type_result_count(function);
}

const ag_type *ag_builtin_output(const ag_type *function, int64_t index) {
  return ag_type_result(function, ag_builtin_position(index));
}

// Ops

int64_t ag_builtin_operand_count(const ag_op *op) { return (int64_t)ag_op_operand_count(op); }

const ag_value *ag_builtin_operand(const ag_op *op, int64_t index) {
  return ag_op_operand(op, ag_builtin_position(index));
}

int64_t ag_builtin_result_count(const ag_op *op) { return (int64_t)ag_op_result_count(op); }

const ag_value *ag_builtin_result(const ag_op *op, int64_t index) {
  return ag_op_result(op, ag_builtin_position(index));
}

int64_t ag_builtin_region_count(const ag_op *op) { return (int64_t)ag_op_region_count(op); }

const ag_region *ag_builtin_region(const ag_op *op, int64_t index) {
  return ag_op_region(op, ag_builtin_position(index));
}

int64_t ag_builtin_successor_count(const ag_op *op) { return (int64_t)ag_op_successor_count(op); }

const ag_block *ag_builtin_successor(const ag_op *op, int64_t index) {
  return ag_op_successor(op, ag_builtin_position(index));
}

int64_t ag_builtin_block_count(const ag_region *region) {
  return (int64_t)ag_region_block_count(region);
}

int64_t ag_builtin_argument_count(const ag_block *block) {
  return (int64_t)ag_block_argument_count(block);
}

const ag_value *ag_builtin_argument(const ag_block *block, int64_t index) {
  return ag_block_argument(block, ag_builtin_position(index));
}

int64_t ag_builtin_op_count(const ag_block *block) {
  int64_t count = 0;
  for (const ag_op *op = ag_block_first_op(block); op; op = ag_op_next(op))
    count++;
  return count;
}

int64_t ag_builtin_few_uses(const ag_value *value) {
  const ag_use *use = ag_value_first_use(value);
  return !use ? 0 : ag_use_next(use) ? 2 : 1;
}
