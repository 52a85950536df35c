// The contracts of attrgen/text.h that no file of cases reaches, and the places of attributes.
#include "../ration.h"
#include "../unit.h"
#include "outcome.h"
#include "tests/unit/text/case_paths.h"

#include <attrgen/block.h>
#include <attrgen/elements.h>
#include <attrgen/walk.h>
#include <string.h>

// A context, with what has been reported or printed.
typedef struct {
  ag_context *context;
  ag_buffer out;
} fixture;

static fixture start(void) { return (fixture){.context = ag_context_new(NULL)}; }

static void finish(fixture *test, const char *expected) {
  assert_text(ag_buffer_text(&test->out), expected);
  ag_buffer_free(&test->out);
  ag_context_free(test->context);
}

static ag_op *read_text(fixture *test, const char *text) {
  ag_sink sink = outcome_sink(&test->out);
  return ag_read(test->context, "a.mlir", ag_str_of(text), &sink);
}

static ag_op *find(ag_op *root, const char *name) {
  ag_op *op = root;
  while (op && !ag_op_is(op, ag_str_of(name)))
    op = ag_walk_next(root, op);
  return op;
}

START_TEST(a_context_can_be_used_after_an_error) {
  fixture test = start();
  ck_assert_ptr_null(read_text(&test, "\"t.a\"() {a = [1, tensor<2x>]} : () -> ()"));
  ck_assert_ptr_null(ag_read(test.context, NULL, AG_STR("?"), NULL));
  ck_assert_int_eq(ag_context_status(test.context), AG_OK);
  ck_assert_ptr_nonnull(read_text(&test, "module {}"));
  ck_assert_ptr_null(ag_read(NULL, "a.mlir", AG_STR(""), NULL));
  finish(&test, "error 1:27: expected non-function type\n");
}

START_TEST(a_part_is_read_alone_and_placed_in_the_whole) {
  fixture test = start();
  ag_sink sink = outcome_sink(&test.out);
  ag_op *module = ag_read_part(test.context, "a.mlir", 1, AG_STR("module {}"), &sink);
  ck_assert_uint_eq(ag_op_place(module).line, 2);
  ck_assert_ptr_null(ag_read_part(test.context, "a.mlir", 1, AG_STR("module {}\n  ?"), &sink));
  ck_assert_ptr_nonnull(ag_read_part(test.context, "a.mlir", 9, ag_str_of(NULL), &sink));
  finish(&test, "error 2:10: expected operation name in quotes\n");
}

START_TEST(a_file_is_read_into_the_context) {
  for (unit_ration memory = {0}; unit_ration_next(&memory);) {
    fixture test = {.context = ag_context_new(&memory.allocator)};
    ag_sink sink = outcome_sink(&test.out);
    ck_assert_ptr_null(ag_read_file(test.context, "/", &sink));
    ck_assert_ptr_null(ag_read_file(test.context, CASE_FOLDER "/README.md", &sink));
    ag_op *empty = ag_read_file(test.context, "/dev/null", &sink);
    if (ag_context_status(test.context) == AG_OUT_OF_MEMORY) {
      ck_assert(unit_ration_failed(&memory) && !empty);
      test.out.size = 0;
    }
    finish(&test,
           empty ? "error 0:0: cannot read '/': Is a directory\nerror 1:1: invalid attribute name\n"
                 : "");
  }
}

START_TEST(nul_is_white_space_between_tokens_and_a_byte_in_strings) {
  fixture test = start();
  ag_op *root =
      ag_read(test.context, "a.mlir", AG_STR("\0\"t.a\"()\0{a = \"\0\"} : () -> ()\0"), NULL);
  ck_assert_int_eq(outcome_print(find(root, "t.a"), &test.out), AG_OK);
  finish(&test, "\"t.a\"() {a = \"\\00\"} : () -> ()\n");
}

START_TEST(ir_that_is_not_whole_is_printed_with_marks) {
  fixture test = start();
  ag_op *root = read_text(&test, "\"t.a\"() ({ ^0(%a: i1): %b = \"t.b\"() : () -> i2\n"
                                 "\"t.c\"(%a, %b, %b)[^1] : (i1, i2, i2) -> ()\n"
                                 "^1: \"t.d\"() : () -> () }) : () -> ()");
  ag_op_set_operand(find(root, "t.c"), 2, NULL);
  ck_assert_int_eq(outcome_print(find(root, "t.c"), &test.out), AG_OK);
  finish(&test, "\"t.c\"(<<UNKNOWN SSA VALUE>>, <<UNKNOWN SSA VALUE>>, <<NULL VALUE>>)"
                "[<<UNKNOWN BLOCK>>] : (i1, i2, <<NULL TYPE>>) -> ()\n");
}

START_TEST(a_part_of_a_file_is_printed_with_the_blobs_that_it_uses) {
  fixture test = start();
  ag_op *root = read_text(
      &test, "\"t.a\"() {a = dense_resource<b> : tensor<1xi8>} : () -> ()\n"
             "{-# dialect_resources: {builtin: {a: \"0x0100000001\", b: \"0x0200000002\"}} #-}");
  ck_assert_int_eq(outcome_print(find(root, "t.a"), &test.out), AG_OK);
  finish(&test,
         "\"t.a\"() {a = dense_resource<b> : tensor<1xi8>} : () -> ()\n\n{-#\n"
         "  dialect_resources: {\n    builtin: {\n      b: \"0x0200000002\"\n    }\n  }\n#-}\n");
}

START_TEST(a_new_distinct_attribute_gets_a_number_that_the_file_has_not) {
  fixture test = start();
  ag_op *op =
      find(read_text(&test, "\"t.a\"() {b = distinct[0]<>, c = distinct[4]<>} : () -> ()"), "t.a");
  ag_op_set_attr(op, AG_STR("a"),
                 ag_attr_new_distinct(test.context, ag_attr_new_unit(test.context)));
  ck_assert_int_eq(outcome_print(op, &test.out), AG_OK);
  finish(&test, "\"t.a\"() {a = distinct[5]<>, b = distinct[0]<>, c = distinct[4]<>} : () -> ()\n");
}

// Values and types that differ in one byte, at each place in turn, each written many times.
START_TEST(text_that_is_nearly_the_same_is_told_apart) {
  fixture test = start();
  ag_buffer text = {0};
  ag_buffer_add_text(&text, "\"builtin.module\"() ({\n");
  for (int i = 0; i < 6000; i++) {
    char word[201] = {0};
    size_t size = 1 + (size_t)i % 5 * 40 + (size_t)i / 5 % 3;
    memset(word, 'a', size);
    word[(size_t)i / 15 % 100 * 7 % size] = 'b';
    ag_buffer_format(&text, "  %%%d = \"t.%s\"() {%s, k = \"%s\"} : () -> tensor<2x!t.%s>\n", i,
                     word, word, word, word);
  }
  ag_buffer_add_text(&text, "}) : () -> ()\n");
  ck_assert_int_eq(outcome_print(read_text(&test, ag_buffer_text(&text).data), &test.out), AG_OK);
  finish(&test, text.data);
  ag_buffer_free(&text);
}

static bool refuse(void *calls, ag_str bytes) {
  (void)bytes;
  ++*(int *)calls;
  return false;
}

START_TEST(printing_stops_at_the_first_failure) {
  fixture test = start();
  ag_op *root = read_text(&test, "");
  for (int i = 0; i < 20000; i++)
    ag_block_append(ag_op_body(root), ag_op_new(test.context, AG_STR("t.a"), NULL));
  int calls = 0;
  ck_assert_int_eq(ag_print_to(root, &(ag_output){refuse, &calls}), AG_WRITE_FAILED);
  ck_assert_int_eq(calls, 1);
  ck_assert_int_eq(ag_print(NULL, stdout), AG_INVALID_ARGUMENT);
  ag_op_set_attr(root, AG_STR(""), ag_attr_new_unit(test.context));
  ck_assert_int_eq(outcome_print(root, &test.out), AG_INVALID_ARGUMENT);
  finish(&test, "");
}

// The op, its text, and where a diagnostic about its attribute `k` points.
static const char *const places[][3] = {
    {"t.a", "\"t.a\"() <{a = 1, k = 2}> {k = 3} : () -> ()", "1:18"},
    {"t.a", "\"t.a\"() {a = {k}, b = \"k\", c = #t.c<k, j>, k} : () -> ()", "1:44"},
    {"t.a", "\"t.a\"() {a = tuple<i1, (i1) -> i1>, // k\n \"\\6b\" = 1} : () -> ()", "2:2"},
    {"t.a", "\"t.a\"() {a = affine_set<(i) : (i >= 0, i <= 1)>, k} : () -> ()", "1:50"},
    {"t.a", "\"t.a\"() ({ \"t.b\"() {k} : () -> () }) {k} : () -> ()", "1:39"},
    {"t.a", "\"t.a\"() ({\n\"t.b\"() {k} : () -> ()\n}) {k} : () -> ()", "1:1"},
    {"t.a", "%a = \"t.a\"() {a} : () -> i1\n\"t.b\"() {k} : () -> ()", "1:6"},
    {"func.func", "func.func private @f(i1 {k}) -> (i1 {k}) attributes {k}", "1:54"},
    {"builtin.module", "module attributes {a, k} {\n}", "1:23"},
    {"builtin.module", "module { \"t.b\"() {k} : () -> () }", "1:1"},
    {"t.a", "%k = tf_executor.island wraps \"t.a\"() {k} : () -> ()", "1:40"},
    {"tf_executor.island", "%k = tf_executor.island wraps \"t.a\"() {k} : () -> ()", "1:6"},
};

START_TEST(a_diagnostic_points_at_the_attribute_or_else_at_the_op) {
  for (size_t i = 0; i < AG_COUNT(places); i++) {
    fixture test = start();
    ag_sink sink = outcome_sink(&test.out);
    ag_op *op = find(read_text(&test, places[i][1]), places[i][0]);
    ag_report_options options = {.omit_op_prefix = true, .attribute = AG_STR("k")};
    ck_assert_int_eq(ag_op_report(op, &sink, &options, "here"), AG_OK);
    char expected[32];
    snprintf(expected, sizeof expected, "error %s: here\n", places[i][2]);
    finish(&test, expected);
  }
}

static const ag_attr *read_hex(ag_context *context, const char *digits, int size) {
  char text[400];
  snprintf(text, sizeof text, "\"t.a\"() {k = dense<\"0x%.*s\"> : tensor<%dxi8>} : () -> ()",
           2 * size, digits, size);
  return ag_op_attr(find(ag_read(context, NULL, ag_str_of(text), NULL), "t.a"), AG_STR("k"));
}

// Vector instructions take 32 or 16 bytes at a time, and plain code takes the rest.
START_TEST(every_hexadecimal_digit_is_decoded_and_checked) {
  enum { SIZE = 2 * 32 + 16 + 15 };
  char bytes[SIZE], digits[2 * SIZE + 1];
  for (size_t i = 0; i < SIZE; i++) {
    bytes[i] = (char)(i * 37);
    snprintf(digits + 2 * i, 3, i % 3 ? "%02x" : "%02X", (uint8_t)bytes[i]);
  }
  ag_context *context = ag_context_new(NULL);
  for (int size = 1; size <= SIZE; size++) {
    ag_str data = ag_attr_data(read_hex(context, digits, size));
    ck_assert_int_eq((int)data.size, size);
    ck_assert_mem_eq(data.data, bytes, data.size);
  }
  for (size_t i = 0; digits[i]; i++) {
    char good = digits[i];
    for (const char *bad = "/:@G`g\x10\xB0\xC1"; *bad; bad++) {
      digits[i] = *bad;
      ck_assert_ptr_null(read_hex(context, digits, SIZE));
    }
    digits[i] = good;
  }
  ag_context_free(context);
}

// The reader's cache of spellings grows to hold a few pairs, and is emptied when they are many.
START_TEST(pairs_that_recur_keep_their_values) {
  for (int count = 10; count <= 1000; count *= 10) {
    ag_buffer text = {0};
    if (count == 100) // a longer text is allowed a larger cache
      ag_buffer_format(&text, "%100000s", "");
    for (int op = 0; op < 4000 / count; op++) {
      ag_buffer_add_text(&text, "\"t.a\"() {first");
      for (int i = 0; i < count; i++)
        ag_buffer_format(&text, ", k%d = %d", i, i + (op % 4 == 3 && i % 7 == 0));
      ag_buffer_add_text(&text, "} : () -> ()\n");
    }
    fixture test = start();
    ag_op *op = find(read_text(&test, ag_buffer_text(&text).data), "t.a");
    for (int number = 0; number < 4000 / count; number++, op = ag_op_next(op))
      for (int i = 0; i < count; i++) {
        char key[16];
        int64_t value = -1;
        snprintf(key, sizeof key, "k%d", i);
        ag_op_get_integer(op, ag_str_of(key), &value);
        ck_assert_int_eq(value, i + (number % 4 == 3 && i % 7 == 0));
      }
    finish(&test, "");
    ag_buffer_free(&text);
  }
}

// Names that are all new take a short cut, in whatever part of an op they stand.
START_TEST(a_key_with_new_strings_keeps_its_values) {
  static const char *const endings[] = {"\"", "\\0A\"", "\" : i8", ", b}\"", "\" "};
  enum { OPS = 200 };
  ag_buffer text = {0};
  for (int i = 0; i < OPS; i++) {
    const char *ending = endings[i % 4 == 3 ? i / 4 % 5 : 0];
    ag_buffer_format(
        &text,
        "\"t.a\"() <{name = \"p%d%s}> ({\"t.b\"() {name = \"i%d%s, names = 1} : () -> ()})"
        " {name = \"a%d%s} : () -> ()\n",
        i, ending, i % 150, ending, i, ending);
  }
  fixture test = start();
  ag_op *op = find(read_text(&test, ag_buffer_text(&text).data), "t.a");
  for (int i = 0; i < OPS; i++, op = ag_op_next(op)) {
    const ag_attr *values[] = {ag_op_attr_at(op, 0).value, ag_op_attr_at(op, 1).value,
                               ag_op_attr(find(op, "t.b"), AG_STR("name"))};
    for (int part = 0; part < 3; part++) {
      char written[32], printed[32];
      snprintf(written, sizeof written, "\"%c%d%s", "pai"[part], part == 2 ? i % 150 : i,
               endings[i % 4 == 3 ? i / 4 % 5 % 4 : 0]);
      ck_assert_str_eq(ag_attr_format(values[part], printed, sizeof printed), written);
    }
  }
  text.size = 0;
  ag_buffer_format(&text, "\"t.a\"() {k = \"x1\", k = \"x2\"} : () -> ()%200s", "");
  ck_assert_ptr_null(read_text(&test, ag_buffer_text(&text).data));
  finish(&test, "error 1:20: duplicate key 'k' in dictionary attribute\n");
  ag_buffer_free(&text);
}

UNIT_SUITE("text API", a_context_can_be_used_after_an_error,
           a_part_is_read_alone_and_placed_in_the_whole, a_file_is_read_into_the_context,
           nul_is_white_space_between_tokens_and_a_byte_in_strings,
           ir_that_is_not_whole_is_printed_with_marks,
           a_part_of_a_file_is_printed_with_the_blobs_that_it_uses,
           a_new_distinct_attribute_gets_a_number_that_the_file_has_not,
           text_that_is_nearly_the_same_is_told_apart, printing_stops_at_the_first_failure,
           a_diagnostic_points_at_the_attribute_or_else_at_the_op,
           every_hexadecimal_digit_is_decoded_and_checked, pairs_that_recur_keep_their_values,
           a_key_with_new_strings_keeps_its_values)
