// The table of primitives. Constants are folded by the very functions that generated code calls.
#include "predicate/primitive.h"

#include <attrgen/builtins.h>

#define ENTRY(function, sort, traits)                                                              \
  {{#function, PRED_SORT_##sort, ((traits)&PRIMITIVE_TAKES_RUN) != 0}, traits},
const primitive_entry primitives[PRIMITIVE_COUNT] = {PRIMITIVES(ENTRY)};

bool primitive_has_trait(const pred_primitive *primitive, unsigned trait) {
  size_t offset = (size_t)((uintptr_t)primitive - (uintptr_t)primitives);
  return offset < sizeof primitives && primitives[offset / sizeof *primitives].traits & trait;
}

#define FOLD(function, constructor, ...)                                                           \
  if (primitive == PRIMITIVE(function))                                                            \
  return constructor(pool, function(__VA_ARGS__))

static const pred *fold_integers(pred_pool *pool, const pred_primitive *primitive, int64_t a,
                                 int64_t b) {
  FOLD(ag_int_add, pred_int, a, b);
  FOLD(ag_int_subtract, pred_int, a, b);
  FOLD(ag_int_multiply, pred_int, a, b);
  FOLD(ag_int_divide, pred_int, a, b);
  FOLD(ag_int_remainder, pred_int, a, b);
  FOLD(ag_int_and, pred_int, a, b);
  FOLD(ag_int_or, pred_int, a, b);
  FOLD(ag_int_xor, pred_int, a, b);
  FOLD(ag_int_shift_left, pred_int, a, b);
  FOLD(ag_int_shift_right, pred_int, a, b);
  FOLD(ag_int_truncate, pred_int, a, b);
  FOLD(ag_uint_divide, pred_int, a, b);
  FOLD(ag_uint_remainder, pred_int, a, b);
  FOLD(ag_uint_shift_right, pred_int, a, b);
  FOLD(ag_uint_truncate, pred_int, a, b);
  FOLD(ag_uint_less, pred_bool, a, b);
  FOLD(ag_float_of_int, pred_float, a);
  FOLD(ag_float_of_uint, pred_float, a);
  return NULL;
}

static const pred *fold_floats(pred_pool *pool, const pred_primitive *primitive, double a,
                               double b) {
  FOLD(ag_float_add, pred_float, a, b);
  FOLD(ag_float_multiply, pred_float, a, b);
  FOLD(ag_float_divide, pred_float, a, b);
  FOLD(ag_float_to_single, pred_float, a);
  FOLD(ag_float_has_sign, pred_bool, a);
  return NULL;
}

static const pred *fold_strings(pred_pool *pool, const pred_primitive *primitive, ag_str a,
                                ag_str b) {
  FOLD(ag_builtin_length, pred_int, a);
  FOLD(ag_str_starts_with, pred_bool, a, b);
  FOLD(ag_str_ends_with, pred_bool, a, b);
  FOLD(ag_str_contains, pred_bool, a, b);
  return NULL;
}

static const pred *fold(pred_pool *pool, const pred_primitive *primitive, const pred *a,
                        const pred *b) {
  if (a->kind != b->kind)
    return NULL;
  switch (a->kind) {
  case PRED_INT: return fold_integers(pool, primitive, a->number, b->number);
  case PRED_FLOAT: return fold_floats(pool, primitive, a->real, b->real);
  case PRED_STRING: return fold_strings(pool, primitive, a->text, b->text);
  default: return NULL;
  }
}

const pred *primitive_call(pred_pool *pool, const pred_primitive *primitive,
                           const pred *const *arguments, size_t count) {
  const pred *folded = fold(pool, primitive, arguments[0], arguments[count - 1]);
  return folded ? folded : pred_call(pool, primitive, arguments, count);
}
