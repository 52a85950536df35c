// The typed API of typed.td: enums, predicates, accessors and their defaults.
#include "harness.h"
#include "typed.h"

#include <float.h>

static const ag_attr *read_attr(ag_context *context, const char *op_with_a) {
  return ag_op_attr(read_op(context, op_with_a), AG_STR("a"));
}
#define ATTR(text) read_attr(context, "\"x.y\"() {a = " text "} : () -> ()")

static void test_string_set(ag_context *context) {
  EXPECT(TYPED_PADDING_SAME == 0 && TYPED_PADDING_VALID == 1 && TYPED_PADDING_CASE_COUNT == 2);
  EXPECT(typed_padding_parse(AG_STR("VALID")) == TYPED_PADDING_VALID);
  EXPECT(typed_padding_parse((ag_str){0}) == TYPED_PADDING_INVALID);
  EXPECT_TEXT(typed_padding_name(TYPED_PADDING_SAME), "SAME");
  EXPECT(typed_padding_of(ATTR("\"SAME\"")) == TYPED_PADDING_SAME);
  EXPECT(typed_padding_of(ATTR("@SAME")) == TYPED_PADDING_INVALID);
  EXPECT(typed_padding_of(NULL) == TYPED_PADDING_INVALID);
}

static void test_integer_enums(ag_context *context) {
  EXPECT(TYPED_ORDER_LESS == 2 && TYPED_ORDER_GREATER == 7);
  EXPECT(typed_order_parse(AG_STR("gt")) == TYPED_ORDER_GREATER);
  EXPECT(typed_order_parse(AG_STR("Greater")) == TYPED_ORDER_INVALID);
  EXPECT_TEXT(typed_order_name(TYPED_ORDER_LESS), "lt");
  EXPECT_TEXT(typed_order_name(TYPED_ORDER_INVALID), "");
  EXPECT(typed_order_of(ATTR("7 : i32")) == TYPED_ORDER_GREATER);
  EXPECT(typed_order_of(ATTR("3 : i32")) == TYPED_ORDER_INVALID);
  EXPECT(typed_huge_of(ATTR("1099511627776")) == TYPED_HUGE_TERA);
  EXPECT(typed_huge_of(ATTR("0")) == TYPED_HUGE_INVALID);
}

static void test_dialect_enums(ag_context *context) {
  EXPECT(typed_side_of(ATTR("#typed<side right>")) == TYPED_SIDE_RIGHT);
  EXPECT(typed_side_of(ATTR("#typed<side \"left\">")) == TYPED_SIDE_LEFT);
  EXPECT(typed_side_of(ATTR("#typed<side up>")) == TYPED_SIDE_INVALID);
  EXPECT(typed_side_of(ATTR("#other<side left>")) == TYPED_SIDE_INVALID);
  EXPECT(typed_access_of(ATTR("#typed.access<write | read>")) == 5);
  EXPECT(typed_access_of(ATTR("#typed.access<none>")) == TYPED_ACCESS_NONE);
  EXPECT(typed_access_of(ATTR("2 : i32")) == TYPED_ACCESS_INVALID);
}

static void test_predicates(ag_context *context) {
  EXPECT(typed_is_padding(ATTR("\"SAME\"")) && !typed_is_padding(ATTR("\"same\"")));
  EXPECT(typed_is_small(ATTR("9")) && !typed_is_small(ATTR("10")) && !typed_is_small(NULL));
  EXPECT(typed_is_anything(ATTR("[]")) && !typed_is_anything(NULL));
  EXPECT(typed_is_number(ag_type_new_float(context, AG_FLOAT_F32)));
  EXPECT(!typed_is_number(ag_type_new_index(context)));
  EXPECT(typed_is_not_below_one(ATTR("1.0")) && !typed_is_not_below_one(ATTR("0.5")));
  EXPECT(typed_is_not_below_one(ATTR("0x7FF8000000000000 : f64"))); // a NaN
  const ag_op *op = read_op(context, "\"x.y\"() {other = 3} : () -> ()");
  EXPECT(typed_is_like_other(op, ATTR("3")) && !typed_is_like_other(op, ATTR("4")));
  EXPECT(!typed_is_like_other(NULL, ATTR("3")));
}

static void test_defaults(const ag_op *op) {
  EXPECT(!typed_scalars_flag(op) && !typed_scalars_quiet(op) && typed_scalars_eager(op));
  EXPECT(typed_scalars_fast(op) && !typed_scalars_has_fast(op));
  EXPECT(typed_scalars_offset(op) == -5000000000);
  EXPECT(typed_scalars_size(op) == 5000000000);
  EXPECT(typed_scalars_scale(op) == 0.1);
  EXPECT(typed_scalars_floor(op) < -DBL_MAX && typed_scalars_exact(op) == 0.30000000000000004);
  EXPECT_TEXT(typed_scalars_owner(op), "nobody");
  EXPECT_TEXT(typed_scalars_callee(op), "");
  EXPECT(!typed_scalars_type(op) && !typed_scalars_options(op));
  EXPECT(typed_scalars_padding(op) == TYPED_PADDING_VALID);
  EXPECT(typed_scalars_rounding(op) == TYPED_SCALARS_ROUNDING_INVALID);
  EXPECT(typed_scalars_order(op) == TYPED_ORDER_GREATER);
  EXPECT(typed_scalars_side(op) == TYPED_SIDE_RIGHT);
  EXPECT(typed_scalars_access(op) == (TYPED_ACCESS_READ | TYPED_ACCESS_WRITE));
}

static void test_scalars(ag_context *context) {
  const ag_op *op = read_op(
      context, "\"typed.scalars\"() <{flag, fast = false, offset = -1 : si64, scale = 2.5,"
               "  quiet, eager = false,"
               "  size = 18446744073709551615 : ui64, owner = \"me\", callee = @f, type = index,"
               "  options = {k}, padding = \"SAME\", rounding = \"down\", order = 2 : i32,"
               "  side = #typed<side left>}> {access = #typed.access<write>} : () -> ()");
  EXPECT(typed_scalars_is(op) && typed_scalars_verify(op, NULL) == AG_OK);
  EXPECT(typed_scalars_flag(op) && typed_scalars_quiet(op) && !typed_scalars_eager(op));
  EXPECT(!typed_scalars_fast(op) && typed_scalars_has_fast(op));
  EXPECT(typed_scalars_offset(op) == -1);
  EXPECT(typed_scalars_size(op) == UINT64_MAX);
  EXPECT(typed_scalars_scale(op) == 2.5);
  EXPECT_TEXT(typed_scalars_owner(op), "me");
  EXPECT_TEXT(typed_scalars_callee(op), "f");
  EXPECT(typed_scalars_type(op) == ag_type_new_index(context));
  EXPECT(typed_scalars_options(op) == ATTR("{k}"));
  EXPECT(typed_scalars_padding(op) == TYPED_PADDING_SAME);
  EXPECT(typed_scalars_rounding(op) == TYPED_SCALARS_ROUNDING_DOWN);
  EXPECT(typed_scalars_order(op) == TYPED_ORDER_LESS);
  EXPECT(typed_scalars_side(op) == TYPED_SIDE_LEFT);
  EXPECT(typed_scalars_access(op) == TYPED_ACCESS_WRITE);
}

static void test_wrong_kinds(ag_context *context) {
  const ag_op *op = read_op(
      context,
      "\"typed.scalars\"() {offset = [], owner = 1, padding = 1, side = \"left\"} : () -> ()");
  EXPECT(typed_scalars_verify(op, NULL) == AG_INVALID);
  EXPECT(typed_scalars_offset(op) == 0);
  EXPECT_TEXT(typed_scalars_owner(op), "");
  EXPECT(typed_scalars_padding(op) == TYPED_PADDING_INVALID);
  EXPECT(typed_scalars_side(op) == TYPED_SIDE_INVALID);
}

static void test_default_lists(ag_context *context) {
  const ag_op *op = read_op(context, "\"typed.lists\"() : () -> ()");
  EXPECT(typed_lists_strides_count(op) == 2 && typed_lists_strides(op, 1) == 2);
  EXPECT(typed_lists_strides(op, 2) == 0);
  EXPECT_TEXT(typed_lists_labels(op, 1), "b");
  EXPECT(typed_lists_sizes_count(op) == 1 && typed_lists_sizes(op, 0) == 3);
  EXPECT(typed_lists_paddings_count(op) == 0);
  EXPECT(typed_lists_paddings(op, 0) == TYPED_PADDING_INVALID);
}

static void test_lists(ag_context *context) {
  const ag_op *op =
      read_op(context, "\"typed.lists\"() {strides = [], labels = [\"x\"], paddings = [\"VALID\"],"
                       "  things = [1, @a], sizes = array<i32: 4, -5>, weights = array<f32: 0.5>,"
                       "  mask = array<i1: false, true>} : () -> ()");
  EXPECT(typed_lists_verify(op, NULL) == AG_OK);
  EXPECT(typed_lists_strides_count(op) == 0 && typed_lists_strides(op, 0) == 0);
  EXPECT_TEXT(typed_lists_labels(op, 0), "x");
  EXPECT(typed_lists_paddings(op, 0) == TYPED_PADDING_VALID);
  EXPECT(typed_lists_things(op, 1) == ATTR("@a"));
  EXPECT(typed_lists_sizes_count(op) == 2 && typed_lists_sizes(op, 1) == -5);
  EXPECT(typed_lists_weights(op, 0) == 0.5 && typed_lists_weights(op, 1) == 0);
  EXPECT(!typed_lists_mask(op, 0) && typed_lists_mask(op, 1));
}

#define VALUES "%v:3 = \"x.y\"() : () -> (i32, i32, i32)\n"

static void test_fixed_groups(ag_context *context) {
  const ag_op *op =
      read_op(context, VALUES "%r = \"typed.fixed\"(%v#2, %v#1) {level = 10} : (i32, i32) -> i32");
  EXPECT(ag_value_index(typed_fixed_lhs(op)) == 2 && ag_value_index(typed_fixed_rhs(op)) == 1);
  EXPECT(typed_fixed_sum(op) == ag_op_result(op, 0));

  record kept;
  ag_sink sink = record_sink(&kept);
  EXPECT(typed_fixed_verify(op, &sink) == AG_INVALID);
  EXPECT(typed_lists_verify(op, &sink) == AG_INVALID && !typed_lists_is(op));
  EXPECT_TEXT(record_text(&kept),
              "2: 'typed.fixed' op attribute 'level' failed to satisfy constraint: 64-bit signless "
              "integer attribute whose maximum value is 9 [Typed_FixedOp]\n"
              "2: 'typed.fixed' op was checked as 'typed.lists' [Typed_ListsOp]\n");
  EXPECT(typed_fixed_verify(NULL, &sink) == AG_OUT_OF_MEMORY);
}

static void test_dealt_groups(ag_context *context) {
  ag_op *op = read_op(context, VALUES "%r:3 = \"typed.groups\"(%v#0, %v#1, %v#2) ({}, {}, {})"
                                      "  {operandSegmentSizes = array<i32: 2, 0, 1>}"
                                      "  : (i32, i32, i32) -> (i32, i32, i32)");
  EXPECT(typed_groups_verify(op, NULL) == AG_OK);
  EXPECT(typed_groups_inputs_count(op) == 2 && typed_groups_inputs(op, 1) == ag_op_operand(op, 1));
  EXPECT(!typed_groups_inputs(op, 2) && !typed_groups_bias(op));
  EXPECT(typed_groups_seed(op) == ag_op_operand(op, 2));
  EXPECT(typed_groups_outputs_count(op) == 2 && typed_groups_token(op) == ag_op_result(op, 2));
  EXPECT(typed_groups_setup(op) == ag_op_region(op, 0));
  EXPECT(typed_groups_cases_count(op) == 2 && typed_groups_cases(op, 1) == ag_op_region(op, 2));
  EXPECT(!typed_groups_cases(op, 2) && !typed_groups_cases(op, SIZE_MAX));
  EXPECT(typed_groups_targets_count(op) == 0 && !typed_groups_targets(op, 0));

  ag_op_set_attr(op, AG_STR("operandSegmentSizes"), ATTR("array<i32: 9, 0, 1>"));
  EXPECT(typed_groups_inputs_count(op) == 0 && !typed_groups_seed(op));
  EXPECT(typed_groups_inputs_count(NULL) == 0 && typed_groups_cases_count(NULL) == 0);
}

int main(void) {
  ag_context *context = ag_context_new(NULL);
  test_string_set(context);
  test_integer_enums(context);
  test_dialect_enums(context);
  test_predicates(context);
  test_defaults(read_op(context, "\"typed.scalars\"() : () -> ()"));
  test_defaults(NULL);
  test_scalars(context);
  test_wrong_kinds(context);
  test_default_lists(context);
  test_lists(context);
  test_fixed_groups(context);
  test_dealt_groups(context);
  ag_context_free(context);
  return 0;
}
