// Dense arrays, and dense, sparse and resource elements.
#include "fixture.h"

#include <string.h>

START_TEST(elements_print_as_they_are_written) {
  static const char *const texts[] = {"array<i8>",
                                      "array<i1: true, false>",
                                      "array<ui8: 255, 255>",
                                      "array<f32: 1.000000e+00, 0x7FC00000>",
                                      "dense<> : tensor<2x0xi32>",
                                      "dense<1> : tensor<0xi32>",
                                      "dense<-1> : vector<4xi3>",
                                      "dense<[[[1], [2]], [[3], [-4]]]> : tensor<2x2x1xindex>",
                                      "dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>>",
                                      "dense<[\"a\", \"\"]> : tensor<2x!t.s>",
                                      "dense<\"a\"> : tensor<0x!t.s>",
                                      "dense<[1, 36893488147419103231]> : tensor<2xui65>",
                                      "sparse<> : tensor<2xf32>",
                                      "sparse<0, 5> : tensor<2x2xi8>",
                                      "sparse<[[]], 5> : tensor<i8>",
                                      "sparse<[[0, 1], [1, 1]], [1, 2]> : tensor<2x2xi8>",
                                      "sparse<[1, 1], [1, 2]> : tensor<2xi8>"};
  for (size_t i = 0; i < AG_COUNT(texts); i++)
    assert_attr(attr_of(texts[i]), texts[i]);
}

START_TEST(more_than_100_numbers_print_in_hexadecimal) {
  int64_t values[101] = {1, [9] = 1, [100] = 1};
  assert_attr(ag_attr_new_dense_integers(ir(), type_of("tensor<101xi1>"), values, 101),
              "dense<\"0x01020000000000000000000010\"> : tensor<101xi1>");
  char text[21];
  ag_attr_format(ag_attr_new_dense_integers(ir(), type_of("tensor<101xi16>"), values, 101), text,
                 21);
  ck_assert_str_eq(text, "dense<\"0x01000000...");
  ag_attr_format(ag_attr_new_dense_integers(ir(), type_of("tensor<100xi16>"), values, 100), text,
                 21);
  ck_assert_str_eq(text, "dense<[1, 0, 0, 0...");
}

START_TEST(equal_elements_are_one_pointer_however_they_are_given) {
  const ag_type *type = type_of("tensor<2xi4>");
  const ag_attr *splat = attr_of("dense<-1> : tensor<2xi4>");
  ck_assert(ag_attr_new_dense(ir(), type, AG_STR("\x0F\xFF"), AG_BORROW) == splat);
  ck_assert(ag_attr_new_dense_integers(ir(), type, (const int64_t[]){15, -1}, 2) == splat);
  ck_assert(ag_attr_is_splat(splat) && ag_attr_count(splat) == 2);
  assert_text(ag_attr_data(splat), "\x0F");
  ck_assert(ag_attr_new_dense_floats(ir(), type_of("tensor<2xf16>"), (const double[]){1, 0.1}, 2) ==
            attr_of("dense<[1.0, 0.1]> : tensor<2xf16>"));
  ck_assert(ag_attr_new_dense_integer_array(ir(), type_of("i128"), (const int64_t[]){-2}, 1) ==
            attr_of("array<i128: -2>"));
  ck_assert(attr_of("dense<[\"a\", \"a\"]> : tensor<2x!t.s>") ==
            attr_of("dense<\"a\"> : tensor<2x!t.s>"));
}

START_TEST(data_is_copied_unless_it_is_lent) {
  static const char data[] = "abcd";
  const ag_type *type = type_of("tensor<2xi8>");
  ck_assert(ag_attr_data(ag_attr_new_dense(ir(), type, (ag_str){data, 2}, AG_BORROW)).data == data);
  ag_str copy = ag_attr_data(ag_attr_new_dense(ir(), type, (ag_str){data + 2, 2}, AG_COPY));
  ck_assert(copy.data != data + 2);
  assert_text(copy, "cd");
}

START_TEST(one_element_is_read_by_its_index) {
  int64_t integer = 0;
  const ag_attr *grid = attr_of("dense<[[1, 2], [3, -4]]> : tensor<2x2xi24>");
  ck_assert(ag_attr_get_integer_element(grid, 3, &integer) && integer == -4);
  ck_assert(!ag_attr_get_integer_element(grid, 4, &integer));
  const ag_attr *splat = attr_of("dense<200> : tensor<3xui8>");
  ck_assert(ag_attr_get_integer_element(splat, 2, &integer) && integer == 200);
  ck_assert(!ag_attr_get_integer_element(splat, 3, &integer));
  ck_assert(!ag_attr_get_integer_element(attr_of("1"), 0, &integer));
  ck_assert(
      !ag_attr_get_integer_element(attr_of("dense<(1,2)> : tensor<complex<i8>>"), 0, &integer));
  double real = 0;
  ck_assert(!ag_attr_get_float_element(grid, 0, &real));
  ck_assert(ag_attr_get_float_element(attr_of("array<bf16: 1.0, -2.5>"), 1, &real) && real == -2.5);
  ag_str text;
  const ag_attr *strings = attr_of("dense<\"a\"> : tensor<2x!t.s>");
  ck_assert(ag_attr_get_string_element(strings, 1, &text));
  assert_text(text, "a");
  ck_assert(!ag_attr_get_string_element(strings, 2, &text) &&
            !ag_attr_get_string_element(grid, 0, &text));
  ck_assert(
      ag_attr_get_string_element(attr_of("dense<[\"a\", \"b\"]> : tensor<2x!t.s>"), 1, &text));
  assert_text(text, "b");
}

START_TEST(a_resource_is_kept_under_its_key) {
  const ag_attr *attr = attr_of("dense_resource<w> : tensor<2x3xi8>");
  ck_assert_uint_eq(ag_attr_count(attr), 6);
  ag_resource found;
  ck_assert(!ag_context_get_resource(ir(), ag_attr_resource_key(attr), &found));
  ag_context_set_resource(ir(), AG_STR("w"), (ag_resource){AG_STR("old"), 1});
  ag_context_set_resource(ir(), AG_STR("w"), (ag_resource){AG_STR("abcdef"), 8});
  ck_assert(ag_context_get_resource(ir(), ag_attr_resource_key(attr), &found) &&
            found.alignment == 8);
  assert_text(found.data, "abcdef");
}

START_TEST(builders_refuse_data_that_does_not_fit_the_type) {
  const ag_type *three = type_of("tensor<3xi16>");
  assert_refused(ag_attr_new_dense(ir(), three, AG_STR("abc"), AG_COPY));
  assert_refused(ag_attr_new_dense(ir(), three, AG_STR("abcd"), AG_COPY));
  assert_refused(ag_attr_new_dense(ir(), type_of("tensor<?xi8>"), AG_STR("a"), AG_COPY));
  assert_refused(ag_attr_new_dense(ir(), type_of("tensor<!t.s>"), AG_STR("a"), AG_COPY));
  assert_refused(ag_attr_new_dense_floats(ir(), three, (const double[]){1}, 1));
  assert_refused(ag_attr_new_dense_integers(ir(), type_of("tensor<f32>"), (const int64_t[]){1}, 1));
  assert_refused(ag_attr_new_dense_strings(ir(), three, NULL, 0));
  assert_refused(ag_attr_new_dense_array(ir(), type_of("i16"), AG_STR("a")));
  assert_refused(ag_attr_new_dense_resource(ir(), type_of("i16"), AG_STR("a")));
  const ag_attr *huge = attr_of("dense<0> : tensor<4294967296x4294967296xi64>");
  ck_assert_uint_eq(ag_attr_count(huge), UINT64_MAX);
  assert_refused(ag_attr_new_sparse(ir(), three, attr_of("[0]"), huge));
  assert_fails(ag_attr_new_sparse(ir(), three, huge, huge), AG_LIMIT_EXCEEDED);
}

UNIT_SUITE("elements", elements_print_as_they_are_written,
           more_than_100_numbers_print_in_hexadecimal,
           equal_elements_are_one_pointer_however_they_are_given, data_is_copied_unless_it_is_lent,
           one_element_is_read_by_its_index, a_resource_is_kept_under_its_key,
           builders_refuse_data_that_does_not_fit_the_type)
