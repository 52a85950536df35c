// Types: building, reading their parts, and printing.
#include "fixture.h"

#include <attrgen/builtins.h>

static const ag_type *f32(void) { return ag_type_new_float(ir(), AG_FLOAT_F32); }

START_TEST(types_print_as_they_are_written) {
  static const char *const texts[] = {"i0",
                                      "si8",
                                      "ui16777215",
                                      "index",
                                      "none",
                                      "bf16",
                                      "f8E4M3B11FNUZ",
                                      "complex<f64>",
                                      "tuple<>",
                                      "tuple<i1, tuple<f32>>",
                                      "() -> ()",
                                      "(i1, i2) -> i3",
                                      "(i1) -> (i2, i3)",
                                      "() -> (() -> ())",
                                      "vector<f32>",
                                      "vector<2x[4]xi8>",
                                      "tensor<f32>",
                                      "tensor<?x0x3xf32>",
                                      "tensor<2xf32, 1 : i64>",
                                      "tensor<*xf32>",
                                      "memref<2xf32, 1>",
                                      "memref<*xf32, \"shared\">",
                                      "memref<?xf32, strided<[2], offset: ?>, 2 : i32>",
                                      "!t.a",
                                      "!t.a.b<() -> i1, \">\">",
                                      "!t<a b>",
                                      "!t<_a>",
                                      "!t<a$b>",
                                      "!t<a<b> c<d>>",
                                      "!t<>",
                                      "!t.a-"};
  for (size_t i = 0; i < AG_COUNT(texts); i++)
    assert_type(type_of(texts[i]), texts[i]);
  assert_type(NULL, "<<NULL TYPE>>");
}

START_TEST(equal_types_are_one_pointer) {
  ag_shape shape = {(const int64_t[]){2, AG_DYNAMIC}, 2};
  ck_assert(ag_type_new_tensor(ir(), shape, f32(), NULL) == type_of("tensor<2x?xf32>"));
  ck_assert(type_of("tensor<2xf32>") != type_of("vector<2xf32>"));
  ck_assert(type_of("(i1) -> (i1, i1)") != type_of("(i1, i1) -> i1"));
  ck_assert(type_of("!t<a<b>>") == type_of("!t.a<b>"));
  ck_assert(type_of("memref<2xf32, affine_map<(i) -> (i)>, 0>") == type_of("memref<2xf32>"));
  shape.rank = 1;
  ck_assert(ag_type_new_vector(ir(), shape, f32(), (const bool[]){false}) ==
            type_of("vector<2xf32>"));
}

START_TEST(numbers_know_their_width_and_sign) {
  ck_assert(ag_type_is_integer(type_of("ui7")));
  ck_assert(!ag_type_is_integer(type_of("index")));
  ck_assert_uint_eq(ag_type_width(type_of("ui7")), 7);
  ck_assert_uint_eq(ag_type_width(type_of("tf32")), 19);
  ck_assert_uint_eq(ag_type_width(type_of("index")), 0);
  ck_assert_int_eq(ag_type_signedness(type_of("si7")), AG_SIGNED);
  ck_assert_int_eq(ag_type_signedness(type_of("f4E2M1FN")), AG_SIGNLESS);
  ck_assert_int_eq(ag_type_float_kind(f32()), AG_FLOAT_F32);
  ck_assert_int_eq(ag_type_float_kind(type_of("si7")), AG_FLOAT_NONE);
}

static int64_t count_of(const char *text) {
  int64_t count = -1;
  ag_type_get_element_count(type_of(text), &count);
  return count;
}

START_TEST(elements_are_counted_unless_that_overflows) {
  ck_assert_int_eq(count_of("tensor<f32>"), 1);
  ck_assert_int_eq(count_of("memref<2x3xf32>"), 6);
  ck_assert_int_eq(count_of("tensor<2x?xf32>"), -1);
  ck_assert_int_eq(count_of("tensor<*xf32>"), -1);
  ck_assert_int_eq(count_of("tensor<4294967296x2147483647xf32>"), INT64_MAX - UINT32_MAX);
  ck_assert_int_eq(count_of("tensor<4294967296x2147483648xf32>"), -1);
  ck_assert_int_eq(count_of("tensor<4294967296x4294967296x0xf32>"), 0);
}

START_TEST(containers_give_their_parts) {
  const ag_type *memref = type_of("memref<2xf32, strided<[3]>, 1>");
  ck_assert(ag_type_element(memref) == f32());
  assert_attr(ag_type_layout(memref), "strided<[3]>");
  assert_attr(ag_type_memory_space(memref), "1 : i64");
  ck_assert_ptr_null(ag_type_encoding(memref));
  assert_attr(ag_type_encoding(type_of("tensor<2xf32, \"e\">")), "\"e\"");
  const ag_type *vector = type_of("vector<2x[4]xf32>");
  for (size_t i = 0; i < 3; i++)
    ck_assert(ag_type_is_scalable_dimension(vector, i) == (i == 1));
  const ag_type *function = type_of("(i1, i2) -> f32");
  assert_type(ag_type_input(function, 1), "i2");
  ck_assert(ag_type_result(function, 0) == f32());
  ck_assert(!ag_type_input(function, 2) && !ag_type_result(function, 1));
  ck_assert(!ag_type_member(function, 0) && !ag_type_element(function));
  ck_assert(!ag_type_input_count(memref) && !ag_type_result_count(memref));
}

START_TEST(the_leaves_of_a_tuple_come_in_order) {
  const ag_type *tuple =
      type_of("tuple<tuple<>, i0, tuple<i1, tuple<i2, i3>, tuple<>>, i4, tuple<>>");
  ck_assert_int_eq(ag_builtin_leaf_count(tuple), 5);
  for (uint32_t i = 0; i < 5; i++)
    ck_assert_ptr_eq(ag_builtin_leaf(tuple, i), ag_type_new_integer(ir(), i, AG_SIGNLESS));
  ck_assert(!ag_builtin_leaf(tuple, 5) && !ag_builtin_leaf(tuple, -1));
  ck_assert(ag_builtin_leaf_count(f32()) == 0 && !ag_builtin_leaf(f32(), 0));
}

// Counting from the first leaf each time would take hours.
START_TEST(each_of_a_million_leaves_is_found) {
  enum { DOUBLINGS = 20 };
  const ag_type *tuple = f32();
  for (int i = 0; i < DOUBLINGS; i++)
    tuple = ag_type_new_tuple(ir(), (const ag_type *[]){tuple, tuple}, 2);
  int64_t found = 0;
  while (ag_builtin_leaf(tuple, found))
    found++;
  ck_assert(found == 1 << DOUBLINGS && ag_builtin_leaf_count(tuple) == found);
}

START_TEST(a_dialects_type_has_a_mnemonic_and_a_body) {
  static const char *const cases[][3] = {
      {"!t.ptr<i8>", "ptr", "i8"},        {"!t< dim  x >", "dim", "x"},
      {"!t.coro.id", "coro.id", ""},      {"!t.f< (i1) -> i1 >", "f", "(i1) -> i1"},
      {"!t<a<b> c<d>>", "a", "<b> c<d>"}, {"!t<\"x\">", "", "\"x\""}};
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    ag_dialect_parts parts;
    ck_assert(ag_type_get_dialect_parts(type_of(cases[i][0]), &parts));
    assert_text(parts.dialect, "t");
    assert_text(parts.mnemonic, cases[i][1]);
    assert_text(parts.body, cases[i][2]);
  }
  ck_assert(ag_type_is_dialect(type_of("!t.ptr<i8>"), AG_STR("t"), AG_STR("ptr")));
  ck_assert(!ag_type_is_dialect(type_of("!t.ptr2"), AG_STR("t"), AG_STR("ptr")));
  ck_assert(!ag_type_is_dialect(type_of("!u.ptr"), AG_STR("t"), AG_STR("ptr")));
  ck_assert(!ag_type_get_dialect_parts(f32(), &(ag_dialect_parts){0}));
}

START_TEST(builders_refuse_what_is_no_type) {
  assert_refused(ag_type_new_integer(ir(), AG_MAX_INTEGER_WIDTH + 1, AG_SIGNLESS));
  assert_refused(ag_type_new_float(ir(), AG_FLOAT_NONE));
  assert_refused(ag_type_new_complex(ir(), NULL));
  assert_refused(ag_type_new_tuple(ir(), NULL, 1));
  assert_refused(ag_type_new_function(ir(), NULL, 1, NULL, 0));
  assert_refused(ag_type_new_tensor(ir(), (ag_shape){(const int64_t[]){-1}, 1}, f32(), NULL));
  assert_refused(ag_type_new_tensor(ir(), (ag_shape){NULL, 1}, f32(), NULL));
  assert_refused(ag_type_new_vector(ir(), (ag_shape){(const int64_t[]){0}, 1}, f32(), NULL));
  assert_refused(ag_type_new_dialect(ir(), AG_STR(""), AG_STR("a")));
}

UNIT_SUITE("types", types_print_as_they_are_written, equal_types_are_one_pointer,
           numbers_know_their_width_and_sign, elements_are_counted_unless_that_overflows,
           containers_give_their_parts, the_leaves_of_a_tuple_come_in_order,
           each_of_a_million_leaves_is_found, a_dialects_type_has_a_mnemonic_and_a_body,
           builders_refuse_what_is_no_type)
