// Builders make the op that its text gives, and get_fields gives back what made it.
#include "built.h"
#include "harness.h"

static ag_context *context;

// `op` is valid, and has the attributes of the op that `text` spells.
static void expect_like(ag_op *op, const char *text) {
  EXPECT(ag_op_collect_attrs(op) == ag_op_collect_attrs(read_op(context, text)));
  ag_verifier *verifier;
  ag_sink sink = ag_stream_sink(stderr);
  EXPECT(ag_verifier_new((const ag_rules *[]){&built_rules}, 1, &verifier) == AG_OK);
  EXPECT(ag_verify_op(verifier, op, &sink) == AG_OK);
  ag_verifier_free(verifier);
}

static void test_defaults(void) {
  ag_op *op = built_scalars_new(context, &(built_scalars_fields){0});
  expect_like(op, "\"typed.scalars\"() : () -> ()");
  built_scalars_fields read;
  EXPECT(built_scalars_get_fields(op, &read) == AG_OK);
  EXPECT(read.padding.value == BUILT_PADDING_VALID && !read.padding.is_given);
  EXPECT(read.fast.value && read.eager.value && !read.flag && !read.type);
  EXPECT_TEXT(read.owner.value, "nobody");
  EXPECT(ag_op_attr_count(built_scalars_new(context, &read)) == 0);
  EXPECT(built_scalars_get_fields(built_nothing_new(context, NULL), &read) == AG_INVALID_ARGUMENT);
}

static void test_scalars(void) {
  const char *text =
      "\"typed.scalars\"() {flag, quiet, eager = false, fast = false, offset = 0 : si64, "
      "size = 18446744073709551615 : ui64, scale = 0.5, owner = \"\", callee = @f, type = none, "
      "padding = \"SAME\", order = 2 : i32, huge = 1099511627776, side = #typed<side left>, "
      "access = #typed.access<read|write>} : () -> ()";
  ag_op *op = built_scalars_new(
      context, &(built_scalars_fields){.flag = true,
                                       .quiet = true,
                                       .eager = AG_GIVEN(false),
                                       .fast = AG_GIVEN(false),
                                       .offset = AG_GIVEN(0),
                                       .size = AG_GIVEN(UINT64_MAX),
                                       .scale = AG_GIVEN(0.5),
                                       .owner = AG_GIVEN(AG_STR("")),
                                       .callee = AG_GIVEN(AG_STR("f")),
                                       .type = ag_type_new_none(context),
                                       .padding = AG_GIVEN(BUILT_PADDING_SAME),
                                       .order = AG_GIVEN(BUILT_ORDER_LESS),
                                       .huge = AG_GIVEN(BUILT_HUGE_TERA),
                                       .side = AG_GIVEN(BUILT_SIDE_LEFT),
                                       .access = AG_GIVEN(BUILT_ACCESS_READ | BUILT_ACCESS_WRITE)});
  expect_like(op, text);
  built_scalars_fields read;
  EXPECT(built_scalars_get_fields(op, &read) == AG_OK);
  expect_like(built_scalars_new(context, &read), text);
  built_scalars_set_flag(op, false);
  built_scalars_set_access(op, BUILT_ACCESS_NONE);
  EXPECT(!built_scalars_flag(op) && built_scalars_access(op) == BUILT_ACCESS_NONE);
}

static void test_lists(void) {
  const char *text =
      "\"typed.lists\"() {strides = [], paddings = [\"VALID\", \"SAME\"], things = [unit], "
      "sizes = array<i32: -1, 300>, weights = array<f32: 1.5>, mask = array<i1: true, false>} : () -> ()";
  ag_op *op = built_lists_new(
      context, &(built_lists_fields){
                   .strides = {(const int64_t[]){0}, 0},
                   .paddings = AG_LIST(built_padding, BUILT_PADDING_VALID, BUILT_PADDING_SAME),
                   .things = AG_LIST(const ag_attr *, ag_attr_new_unit(context)),
                   .sizes = AG_LIST(int64_t, -1, 300),
                   .weights = AG_LIST(double, 1.5),
                   .mask = AG_LIST(bool, true, false)});
  expect_like(op, text);
  built_lists_fields read;
  EXPECT(built_lists_get_fields(op, &read) == AG_OK);
  EXPECT(read.labels.count == 2);
  EXPECT_TEXT(read.labels.items[1], "b");
  read.labels.items = NULL;
  expect_like(built_lists_new(context, &read), text);
  built_lists_set_sizes(op, NULL, 0);
  EXPECT(built_lists_sizes_count(op) == 0 && built_lists_verify(op, NULL) == AG_OK);
}

static size_t count_faults(const ag_op *op) {
  record kept;
  ag_sink sink = record_sink(&kept);
  EXPECT(built_needs_verify(op, &sink) == AG_INVALID);
  size_t count = 0;
  for (size_t i = 0; i < kept.size; i++)
    count += kept.text[i] == '\n';
  return count;
}

static void test_required(void) {
  const char *text =
      "\"typed.needs\"() <{byte = -128 : i8, word = 65535 : ui16, int = 1 : si32, index = 2 : index, "
      "real = 0.0 : f32, name = \"\", padding = \"SAME\", list = [], odd = #typed<odd \"a+b\">, plain = 3 : i32}> : () -> ()";
  built_needs_fields fields;
  EXPECT(built_needs_get_fields(read_op(context, text), &fields) == AG_OK);
  expect_like(built_needs_new(context, &fields), text);

  // A value that does not fit is reported, not cut.
  fields.byte = 128;
  fields.word = 65536;
  fields.name = (ag_str){0};
  fields.padding = built_padding_parse(AG_STR("SAEM"));
  fields.odd = BUILT_ODD_INVALID;
  fields.list.items = (const int64_t[]){INT64_C(1) << 32};
  fields.list.count = 1;
  EXPECT(count_faults(built_needs_new(context, &fields)) == 6);
  ag_op *lists =
      built_lists_new(context, &(built_lists_fields){.sizes = AG_LIST(int64_t, INT64_MAX)});
  EXPECT(built_lists_verify(lists, NULL) == AG_INVALID);
  ag_op *scalars = built_scalars_new(context, &(built_scalars_fields){.access = AG_GIVEN(3)});
  EXPECT(built_scalars_verify(scalars, NULL) == AG_INVALID);
}

static void test_groups(void) {
  const ag_type *type = ag_type_new_index(context);
  ag_op *source = built_unnamed_new(
      context, &(built_unnamed_fields){.results = AG_LIST(const ag_type *, type, type)});
  ag_value *first = ag_op_result(source, 0), *second = ag_op_result(source, 1);
  ag_op *op = built_groups_new(
      context, &(built_groups_fields){
                   .inputs = AG_LIST(ag_value *, first, first), .seed = second, .token = type});
  expect_like(op, "\"typed.groups\"() {operandSegmentSizes = array<i32: 2, 0, 1>} : () -> ()");
  EXPECT(built_groups_inputs_count(op) == 2 && !built_groups_bias(op) &&
         built_groups_seed(op) == second);
  EXPECT(ag_op_result_count(op) == 1 && built_groups_setup(op) &&
         built_groups_cases_count(op) == 0);
  op = built_unnamed_new(context, &(built_unnamed_fields){.operand0 = first, .operand1 = second});
  EXPECT(ag_op_operand(op, 1) == second);
}

static void test_failure(void) {
  built_fixed_new(context, &(built_fixed_fields){0}); // a result must have a type
  EXPECT(ag_context_status(context) == AG_INVALID_ARGUMENT);
  EXPECT(!built_needs_new(context, &(built_needs_fields){0}));
  EXPECT(!built_groups_new(NULL, &(built_groups_fields){0}));
  built_scalars_set_access(NULL, BUILT_ACCESS_READ | BUILT_ACCESS_WRITE);
}

int main(void) {
  context = ag_context_new(NULL);
  EXPECT(ag_context_use_formats(context, &built_formats) == AG_OK);
  test_defaults();
  test_scalars();
  test_lists();
  test_required();
  test_groups();
  test_failure();
  ag_context_free(context);
  return 0;
}
