// Affine expressions: their simplest forms, and that simplifying keeps their value.
#include "fixture.h"

#include <stdio.h>

static const ag_attr *map_of(const char *result) {
  char text[256];
  snprintf(text, sizeof text, "affine_map<(d0, d1)[s0, s1] -> (%s)>", result);
  return attr_of(text);
}

START_TEST(expressions_take_the_form_that_mlir_gives_them) {
  static const char *const cases[][2] = {
      {"2 + d1 + s0 + 3", "d1 + s0 + 5"},
      {"d1 + d0", "d0 + d1"},
      {"d0 * 3 - d0", "d0 * 2"},
      {"s0 - (d0 + d1), d0 - d1 floordiv 2", "-(d0 + d1) + s0, d0 - d1 floordiv 2"},
      {"d0 - d0", "0"},
      {"2 * d0 * s0 * 3", "(d0 * s0) * 6"},
      {"d0 - (d1 + s0) - d1 * 3 - 2", "d0 - (d1 + s0) - d1 * 3 - 2"},
      {"-(d0 ceildiv 3)", "-(d0 ceildiv 3)"},
      {"(d0 * 8 + d1) floordiv 4", "d0 * 2 + d1 floordiv 4"},
      {"(d0 * 8 + d1) mod 4", "d1 mod 4"},
      {"d0 mod 8 mod 4", "d0 mod 4"},
      {"d0 - (d0 floordiv s0) * s0", "d0 mod s0"},
      {"d1 * 4 + d0 - (d0 floordiv 4) * 4", "d1 * 4 + d0 mod 4"},
      {"-7 floordiv 2, -7 ceildiv 2, -7 mod 2, 7 floordiv 0", "-4, -3, 1, 7 floordiv 0"},
      {"9223372036854775807 + 1", "9223372036854775807 + 1"},
      {"9223372036854775807 * 2", "9223372036854775807 * 2"},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    char expected[256];
    snprintf(expected, sizeof expected, "affine_map<(d0, d1)[s0, s1] -> (%s)>", cases[i][1]);
    assert_attr(map_of(cases[i][0]), expected);
  }
}

START_TEST(the_lowest_constant_reads_back) {
  const ag_attr *map =
      map_of("d0 + (-9223372036854775807 - 1), (-9223372036854775807 - 1) floordiv -1");
  ck_assert(attr_of(ag_attr_format(map, (char[256]){0}, 256)) == map);
}

static int64_t floor_quotient(int64_t a, int64_t b) { return a / b - (a % b < 0); }

static int64_t apply(ag_affine_kind kind, int64_t a, int64_t b) {
  switch (kind) {
  case AG_AFFINE_ADD: return a + b;
  case AG_AFFINE_MUL: return a * b;
  case AG_AFFINE_MOD: return a - floor_quotient(a, b) * b;
  case AG_AFFINE_FLOOR_DIV: return floor_quotient(a, b);
  default: return -floor_quotient(-a, b);
  }
}

static int64_t evaluate(const ag_affine_expr *expr) {
  int64_t value = ag_affine_value(expr);
  switch (ag_affine_kind_of(expr)) {
  case AG_AFFINE_CONSTANT: return value;
  case AG_AFFINE_DIMENSION: return value ? -13 : 7;
  case AG_AFFINE_SYMBOL: return value ? 5 : 3;
  default:
    return apply(ag_affine_kind_of(expr), evaluate(ag_affine_left(expr)),
                 evaluate(ag_affine_right(expr)));
  }
}

static const ag_affine_expr *random_leaf(uint64_t *seed, bool is_positive) {
  uint32_t position = (uint32_t)unit_random(seed, 2);
  switch (unit_random(seed, is_positive ? 2 : 4)) {
  case 0:
    return ag_affine_new_constant(ir(), (int64_t)unit_random(seed, 8) + (is_positive ? 1 : -3));
  case 1: return ag_affine_new_symbol(ir(), position);
  default: return ag_affine_new_dimension(ir(), position);
  }
}

static const ag_affine_expr *random_expr(uint64_t *seed, int depth) {
  if (depth == 0)
    return random_leaf(seed, false);
  ag_affine_kind kind = (ag_affine_kind)(AG_AFFINE_ADD + unit_random(seed, 5));
  const ag_affine_expr *left = random_expr(seed, depth - 1);
  const ag_affine_expr *right = kind == AG_AFFINE_ADD ? random_expr(seed, depth - 1)
                                                      : random_leaf(seed, kind != AG_AFFINE_MUL);
  const ag_affine_expr *result = ag_affine_new_binary(ir(), kind, left, right);
  if (evaluate(result) != apply(kind, evaluate(left), evaluate(right)))
    ck_abort_msg("the value changed at seed %llu", (unsigned long long)*seed);
  return result;
}

START_TEST(simplifying_keeps_the_value) {
  uint64_t seed = 1;
  for (int i = 0; i < 5000; i++)
    random_expr(&seed, 5);
}

START_TEST(a_quotient_is_not_spread_over_a_very_long_sum) {
  const ag_affine_expr *divisor = ag_affine_new_constant(ir(), -1);
  const ag_affine_expr *sum = ag_affine_new_dimension(ir(), 0);
  for (uint32_t terms = 2; terms < 200; terms++) {
    sum = ag_affine_new_binary(ir(), AG_AFFINE_ADD, sum, ag_affine_new_dimension(ir(), terms));
    const ag_affine_expr *quotient = ag_affine_new_binary(ir(), AG_AFFINE_FLOOR_DIV, sum, divisor);
    ck_assert_int_eq(ag_affine_kind_of(quotient),
                     terms <= 171 ? AG_AFFINE_ADD : AG_AFFINE_FLOOR_DIV);
  }
}

START_TEST(maps_and_sets_give_their_parts) {
  ck_assert(ag_attr_is_identity_map(map_of("d0, d1")));
  ck_assert(!ag_attr_is_identity_map(map_of("d1, d0")) && !ag_attr_is_identity_map(map_of("d0")));
  const ag_attr *set = attr_of("affine_set<(d0)[s0, s1] : (d0 >= 0, s1 + 1 == 0)>");
  ck_assert(ag_attr_dimension_count(set) == 1 && ag_attr_symbol_count(set) == 2);
  for (size_t i = 0; i < 3; i++) {
    ck_assert(ag_attr_is_equality(set, i) == (i == 1));
    ck_assert(ag_affine_is_symbolic(ag_attr_affine_expr(set, i)) == (i == 1));
  }
  ag_strided_layout layout;
  ck_assert(!ag_attr_get_strided_layout(set, &layout));
  ck_assert(ag_attr_get_strided_layout(attr_of("strided<[?, 1], offset: 3>"), &layout));
  ck_assert(layout.offset == 3 && layout.rank == 2 && layout.strides[0] == AG_DYNAMIC);
}

START_TEST(builders_refuse_what_is_not_declared) {
  const ag_affine_expr *s1 = ag_affine_new_symbol(ir(), 1);
  assert_refused(ag_attr_new_affine_map(ir(), &(ag_affine_parts){2, 1, &s1, 1}));
  assert_refused(ag_attr_new_affine_map(ir(), &(ag_affine_parts){0, 2, NULL, 1}));
  assert_refused(ag_attr_new_integer_set(ir(), &(ag_affine_parts){0, 2, &s1, 1}, NULL));
  assert_refused(ag_affine_new_binary(ir(), AG_AFFINE_SYMBOL, s1, s1));
  assert_refused(ag_attr_new_strided_layout(ir(), (ag_strided_layout){.rank = 1}));
  assert_fails(ag_attr_new_affine_map(ir(), &(ag_affine_parts){.symbol_count = UINT32_MAX}),
               AG_LIMIT_EXCEEDED);
}

UNIT_SUITE("affine", expressions_take_the_form_that_mlir_gives_them, the_lowest_constant_reads_back,
           simplifying_keeps_the_value, a_quotient_is_not_spread_over_a_very_long_sum,
           maps_and_sets_give_their_parts, builders_refuse_what_is_not_declared)
