// The checks of checks.td, as a C programmer would write them on the public API. Like those, they
// let a dynamic size match any other and refuse overflow. Unlike those, they have a greatest rank.
#include <attrgen/attrgen.h>

bool check_nothing(const ag_op *op), check_transpose(const ag_op *op),
    check_broadcast(const ag_op *op), check_slice(const ag_op *op), check_pad(const ag_op *op),
    check_concatenate(const ag_op *op);

enum { MOST_RANK = 32 };

static ag_shape operand_shape(const ag_op *op, size_t index) {
  return ag_type_shape(ag_value_type(ag_op_operand(op, index)));
}

static const ag_type *result_type(const ag_op *op) { return ag_value_type(ag_op_result(op, 0)); }

static bool get_list(const ag_op *op, ag_str name, size_t rank, int64_t items[MOST_RANK]) {
  size_t count = 0;
  return ag_op_get_integer_list(op, name, items, MOST_RANK, &count) && count == rank &&
         count <= MOST_RANK;
}

static bool may_equal(int64_t a, int64_t b) { return a == b || a == AG_DYNAMIC || b == AG_DYNAMIC; }

bool check_nothing(const ag_op *op) { return op != NULL; }

bool check_transpose(const ag_op *op) {
  ag_shape from = operand_shape(op, 0), to = ag_type_shape(result_type(op));
  int64_t permutation[MOST_RANK];
  if (!get_list(op, AG_STR("permutation"), from.rank, permutation) || to.rank != from.rank)
    return false;
  for (size_t i = 0; i < from.rank; i++) {
    int64_t d = permutation[i];
    if (d < 0 || d >= (int64_t)from.rank || !may_equal(to.dimensions[i], from.dimensions[d]))
      return false;
    for (size_t j = 0; j < from.rank; j++)
      if (i != j && d == permutation[j])
        return false;
  }
  return true;
}

bool check_broadcast(const ag_op *op) {
  ag_shape from = operand_shape(op, 0), to = ag_type_shape(result_type(op));
  int64_t dimensions[MOST_RANK];
  if (!get_list(op, AG_STR("dimensions"), from.rank, dimensions))
    return false;
  for (size_t i = 0; i < from.rank; i++) {
    int64_t d = dimensions[i];
    if (d < 0 || d >= (int64_t)to.rank ||
        (from.dimensions[i] != 1 && !may_equal(from.dimensions[i], to.dimensions[d])))
      return false;
  }
  return true;
}

bool check_slice(const ag_op *op) {
  ag_shape from = operand_shape(op, 0), to = ag_type_shape(result_type(op));
  int64_t starts[MOST_RANK], limits[MOST_RANK], strides[MOST_RANK];
  if (!get_list(op, AG_STR("starts"), from.rank, starts) ||
      !get_list(op, AG_STR("limits"), from.rank, limits) ||
      !get_list(op, AG_STR("strides"), from.rank, strides) || to.rank != from.rank)
    return false;
  for (size_t d = 0; d < from.rank; d++) {
    int64_t span = 0;
    if (starts[d] < 0 || starts[d] > limits[d] || strides[d] <= 0 ||
        (from.dimensions[d] != AG_DYNAMIC && limits[d] > from.dimensions[d]) ||
        __builtin_add_overflow(limits[d] - starts[d], strides[d], &span) ||
        !may_equal(to.dimensions[d], (span - 1) / strides[d]))
      return false;
  }
  return true;
}

bool check_pad(const ag_op *op) {
  ag_shape from = operand_shape(op, 0), to = ag_type_shape(result_type(op));
  int64_t low[MOST_RANK], high[MOST_RANK], interior[MOST_RANK];
  if (!get_list(op, AG_STR("low"), from.rank, low) ||
      !get_list(op, AG_STR("high"), from.rank, high) ||
      !get_list(op, AG_STR("interior"), from.rank, interior) || to.rank != from.rank)
    return false;
  for (size_t d = 0; d < from.rank; d++) {
    int64_t n = from.dimensions[d], size = 0, gaps = 0;
    if (interior[d] < 0)
      return false;
    if (n != AG_DYNAMIC && (__builtin_add_overflow(low[d], n, &size) ||
                            __builtin_mul_overflow(n > 0 ? n - 1 : 0, interior[d], &gaps) ||
                            __builtin_add_overflow(size, gaps, &size) ||
                            __builtin_add_overflow(size, high[d], &size) ||
                            (to.dimensions[d] != AG_DYNAMIC && to.dimensions[d] != size)))
      return false;
  }
  return true;
}

bool check_concatenate(const ag_op *op) {
  const ag_type *result = result_type(op);
  ag_shape to = ag_type_shape(result);
  int64_t dimension = 0, sum = 0;
  if (!ag_op_get_integer(op, AG_STR("dimension"), &dimension) || dimension < 0 ||
      dimension >= (int64_t)to.rank)
    return false;
  for (size_t i = 0, count = ag_op_operand_count(op); i < count; i++) {
    const ag_type *input = ag_value_type(ag_op_operand(op, i));
    ag_shape from = ag_type_shape(input);
    if (ag_type_element(input) != ag_type_element(result) || from.rank != to.rank)
      return false;
    for (size_t d = 0; d < from.rank; d++)
      if ((int64_t)d != dimension && !may_equal(from.dimensions[d], to.dimensions[d]))
        return false;
    if (from.dimensions[dimension] == AG_DYNAMIC)
      sum = AG_DYNAMIC;
    else if (sum != AG_DYNAMIC && __builtin_add_overflow(sum, from.dimensions[dimension], &sum))
      return false;
  }
  return may_equal(to.dimensions[dimension], sum);
}
