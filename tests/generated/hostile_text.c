// The text of odd.td comes through generated code byte for byte.
#include "harness.h"
#include "odd.h"

#define ODD "\"*/ /* ?\?/ %n $x \t\n gr\303\266\303\237e \\"
#define TEXT_OP "'odd.text" ODD "' op "

enum { LONG_SIZE = 3 * 1400 };

static bool is_long_text(ag_str text) {
  for (size_t i = 0; i < text.size; i++)
    if (text.data[i] != "'\\?"[i % 3])
      return false;
  return text.size == LONG_SIZE;
}

static void test_cases(void) {
  EXPECT(ODD_CASES_CASE_COUNT == 11);
  for (int i = 0; i < ODD_CASES_CASE_COUNT; i++)
    EXPECT(odd_cases_parse(odd_cases_name((odd_cases)i)) == i);
  EXPECT_TEXT(odd_cases_name(ODD_CASES_N_X_GR_E), ODD);
  EXPECT_TEXT(odd_cases_name(ODD_CASES_EMPTY), "");
  EXPECT_TEXT(odd_cases_name(ODD_CASES_NHWC), "NHWC");
  EXPECT_TEXT(odd_cases_name(ODD_CASES_A_B), "a_b");
  EXPECT_TEXT(odd_cases_name(ODD_CASES_1ST), "1st");
  EXPECT(ODD_CASES_INVALID == -1 && is_long_text(odd_cases_name((odd_cases)10)));
  EXPECT(odd_int_parse(AG_STR(ODD)) == 1 && odd_int_parse(AG_STR("*/")) == 2);
}

static ag_str faults_of(const ag_op *op, record *kept) {
  ag_verifier *verifier;
  ag_sink sink = record_sink(kept);
  EXPECT(ag_verifier_new((const ag_rules *[]){&odd_rules}, 1, &verifier) == AG_OK);
  EXPECT(ag_verifier_select_stage(verifier, AG_STR(ODD), NULL) == AG_OK);
  ag_status status = ag_verify(verifier, op, &sink);
  EXPECT(status == (kept->size ? AG_INVALID : AG_OK));
  ag_verifier_free(verifier);
  return record_text(kept);
}

static void test_messages(ag_context *context) {
  record kept;
  ag_op *op = ag_op_new(context, AG_STR("odd.text" ODD), NULL);
  EXPECT(odd_text_n_x_gr_e_is(op));
  EXPECT_TEXT(faults_of(op, &kept), "0: " TEXT_OP "requires attribute 'key" ODD "' [Odd_TextOp]\n");

  ag_op_set_attr(op, AG_STR("key" ODD), ag_attr_new_unit(context));
  ag_op_set_attr(op, AG_STR(ODD), ag_attr_new_string(context, AG_STR("%s")));
  EXPECT_TEXT(faults_of(op, &kept), "0: " TEXT_OP "attribute 'key" ODD
                                    "' failed to satisfy constraint: " ODD " [Odd_TextOp]\n"
                                    "0: " TEXT_OP ODD " %s [Rule */ \\]\n");

  ag_op_set_attr(op, AG_STR("key" ODD), ag_attr_new_string(context, AG_STR("")));
  ag_op_set_attr(op, AG_STR(ODD), ag_attr_new_string(context, AG_STR(ODD "...")));
  ag_op_set_attr(op, AG_STR("long"), ag_attr_new_string(context, odd_cases_name((odd_cases)10)));
  EXPECT_TEXT(faults_of(op, &kept), "");

  ag_op_set_attr(op, AG_STR("wordy"), ag_attr_new_unit(context));
  ag_str fault = faults_of(op, &kept);
  EXPECT(ag_str_strip_prefix(
      &fault, AG_STR("0: " TEXT_OP "attribute 'wordy' failed to satisfy constraint: ")));
  EXPECT(is_long_text(ag_str_slice(fault, 0, LONG_SIZE)));
}

static void test_clashing_names(ag_context *context) {
  const ag_op *op = read_op(context, "\"odd.clash\"() {is = 1, verify = 2, int = 3, fooBar = 4,"
                                     "  foo_bar = 5, has_x = 6, t = 7} : () -> ()");
  EXPECT(odd_clash_is(op) && odd_clash_verify(op, NULL) == AG_OK);
  EXPECT(odd_clash_int(op) == 3 && odd_clash_foo_bar(op) == 5);
  EXPECT(odd_clash_has_x(op) == 6 && odd_clash_t(op) == 7);
}

int main(void) {
  ag_context *context = ag_context_new(NULL);
  test_cases();
  test_messages(context);
  test_clashing_names(context);
  ag_context_free(context);
  return 0;
}
