// Attributes other than numbers and elements: building, reading their parts, and printing.
#include "fixture.h"

#include "ir/print/print.h"

START_TEST(attributes_print_as_they_are_written) {
  static const char *const texts[] = {
      "unit",
      "true",
      "\"\\22\\\\\\0A\\00\\7F\\FF ~\"",
      "\"a\" : i32",
      "f32",
      "@a.b$c",
      "@\"1 x\"::@b",
      "@\"\"",
      "[]",
      "[1, 1 : si64, 1 : index, 1.500000e+00, 0x7FF0000000000000 : f64, [unit]]",
      "{a = 1 : i64, b, \"c d\" = {}}",
      "#t.a<b> : i32",
      "#t<a b>",
      "strided<[1, ?]>",
      "strided<[], offset: -3>",
      "dense_resource<\"a b\"> : tensor<2xi8>",
      "affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 == 0)>",
      "affine_map<() -> ()>",
      "loc(callsite(\"a\" at \"b\"(\"c\":1:2)))",
      "loc(fused<\"m\">[\"f\":1:2 to :3, \"f\":1:2 to 3:4])",
      "loc(unknown)"};
  for (size_t i = 0; i < AG_COUNT(texts); i++)
    assert_attr(attr_of(texts[i]), texts[i]);
  assert_attr(NULL, "<<NULL ATTRIBUTE>>");
}

START_TEST(text_that_does_not_fit_ends_in_dots) {
  const ag_attr *attr = attr_of("[1, 2, 3]");
  char text[10] = "x";
  ck_assert_str_eq(ag_attr_format(attr, text, 0), "x");
  ck_assert_str_eq(ag_attr_format(attr, text, 1), "");
  ck_assert_str_eq(ag_attr_format(attr, text, 3), "..");
  ck_assert_str_eq(ag_attr_format(attr, text, 9), "[1, 2...");
  ck_assert_str_eq(ag_attr_format(attr, text, 10), "[1, 2, 3]");
  ck_assert_str_eq(ag_attr_format(attr_of("#t<\"ééé\">"), text, 9), "#t<\"...");
  ck_assert_str_eq(ag_attr_format(attr_of("\"abcd\\FF\""), text, 8), "\"abc...");
  ck_assert_str_eq(ag_attr_format(attr_of("#t.a<longer than fits>"), text, 10), "#t.a<l...");
  ck_assert_str_eq(ag_type_format(type_of("tensor<2xf32>"), text, 10), "tensor...");
  ag_buffer out = {0};
  ag_append_attr(&out, attr, 9);
  ag_append_attr(&out, attr_of("\"a long string\""), 6);
  ag_append_type(&out, type_of("tuple<i1>"), 8);
  assert_text(ag_buffer_text(&out), "[1, 2, 3]\"a ...tuple...");
  ag_buffer_free(&out);
}

START_TEST(strings_hold_any_bytes) {
  const ag_attr *attr = ag_attr_new_string(ir(), AG_STR("a\0b"));
  ag_str text;
  ck_assert(ag_attr_get_string(attr, &text) && ag_str_equal(text, AG_STR("a\0b")));
  ck_assert(attr == attr_of("\"a\\00b\"") && attr != attr_of("\"a\""));
  ck_assert(ag_attr_new_string(ir(), (ag_str){0}) == attr_of("\"\" : none"));
  ck_assert_ptr_null(ag_attr_type_of(attr));
  assert_type(ag_attr_type_of(attr_of("\"a\" : i1")), "i1");
}

START_TEST(strings_of_all_lengths_are_interned) {
  static char bytes[UINT16_MAX + 3];
  memset(bytes, 'a', sizeof bytes);
  for (size_t size = UINT16_MAX - 1; size <= sizeof bytes; size++) {
    ag_str text = {bytes, size}, held;
    const ag_attr *attr = ag_attr_new_string(ir(), text);
    ck_assert(ag_attr_get_string(attr, &held) && ag_str_equal(held, text));
    ck_assert_ptr_eq(ag_attr_new_typed_string(ir(), text, type_of("none")), attr);
    ck_assert_ptr_eq(ag_attr_type_of(attr), ag_attr_type_of(attr_of("\"a\"")));
  }
}

START_TEST(a_piece_equals_a_string_but_cannot_be_built_in) {
  ag_full_node storage;
  const ag_attr *piece = ag_attr_piece(&storage, AG_STR("a"));
  ck_assert(ag_attr_equal(piece, attr_of("\"a\"")));
  ck_assert(!ag_attr_equal(piece, attr_of("\"b\"")) &&
            !ag_attr_equal(piece, attr_of("\"a\" : i1")));
  ck_assert(!ag_attr_equal(piece, NULL));
  assert_refused(ag_attr_new_array(ir(), &piece, 1));
}

START_TEST(lists_are_read_whole_or_not_at_all) {
  ag_str names[2] = {AG_STR("x"), AG_STR("y")};
  size_t count = 9;
  ck_assert(!ag_attr_get_string_list(attr_of("[\"a\", 1]"), names, 2, &count));
  ck_assert(!ag_attr_get_string_list(attr_of("\"a\""), names, 2, &count) && count == 9);
  ck_assert(ag_attr_new_string_list(ir(), names, 2) == attr_of("[\"x\", \"y\"]"));
  ck_assert(ag_attr_get_string_list(attr_of("[\"a\", \"b\", \"c\"]"), names, 1, &count));
  ck_assert(count == 3 && names[0].data[0] == 'a' && names[1].data[0] == 'y');

  int64_t numbers[2] = {7, -8};
  ck_assert(
      !ag_attr_get_integer_list(attr_of("[1, 9223372036854775808 : ui64]"), numbers, 2, &count));
  ck_assert(!ag_attr_get_integer_list(attr_of("array<f32>"), numbers, 2, &count));
  ck_assert(ag_attr_new_integer_list(ir(), numbers, 2) == attr_of("[7, -8]"));
  ck_assert(ag_attr_get_integer_list(attr_of("[1 : i8]"), numbers, 2, &count) && count == 1);
  ck_assert(numbers[0] == 1 && numbers[1] == -8);
  ck_assert(ag_attr_get_integer_list(attr_of("array<i32: 4, 5, 6>"), numbers, 2, &count));
  ck_assert(count == 3 && numbers[0] == 4 && numbers[1] == 5);
}

START_TEST(dictionaries_are_sorted_and_the_last_of_a_name_wins) {
  const ag_named_attr entries[] = {
      {AG_STR("b"), attr_of("1")}, {AG_STR("a"), attr_of("2")}, {AG_STR("b"), attr_of("3")}};
  const ag_attr *dictionary = ag_attr_new_dictionary(ir(), entries, 3);
  ck_assert(dictionary == attr_of("{b = 3, a = 2}"));
  ck_assert(ag_attr_entry_key(dictionary, 1) == attr_of("\"b\""));
  ck_assert(ag_attr_find(dictionary, AG_STR("b")) == attr_of("3"));
  ck_assert(!ag_attr_find(dictionary, AG_STR("ab")) && !ag_attr_find(dictionary, AG_STR("c")));
  ck_assert(!ag_attr_find(attr_of("[1, 2]"), AG_STR("")) && !ag_attr_entry(dictionary, 2).value);
}

START_TEST(dictionaries_are_edited_by_copy) {
  const ag_attr *start = attr_of("{b, d}");
  const ag_attr *unit = ag_attr_new_unit(ir());
  assert_attr(ag_attr_with_entry(ir(), start, AG_STR("a"), unit), "{a, b, d}");
  assert_attr(ag_attr_with_entry(ir(), start, AG_STR("e"), unit), "{b, d, e}");
  assert_attr(ag_attr_with_entry(ir(), start, AG_STR("b"), start), "{b = {b, d}, d}");
  assert_attr(ag_attr_without_entry(ir(), start, AG_STR("b")), "{d}");
  ck_assert(ag_attr_without_entry(ir(), start, AG_STR("c")) == start);
  assert_refused(ag_attr_with_entry(ir(), start, AG_STR(""), unit));
  assert_refused(ag_attr_with_entry(ir(), start, AG_STR("a"), NULL));
  assert_refused(ag_attr_without_entry(ir(), unit, AG_STR("a")));
}

START_TEST(symbol_references_have_names) {
  ck_assert(ag_attr_new_symbol_ref(ir(), AG_STR("f")) == attr_of("@f"));
  ck_assert_uint_eq(ag_attr_symbol_length(attr_of("@a::@b")), 2);
  assert_text(ag_attr_symbol_name(attr_of("@a::@b"), 1), "b");
  assert_text(ag_attr_symbol_name(attr_of("@a::@b"), 2), "");
  assert_text(ag_attr_symbol_name(attr_of("[\"a\"]"), 0), "");
  assert_refused(ag_attr_new_nested_symbol_ref(ir(), NULL, 0));
  assert_refused(ag_attr_new_nested_symbol_ref(ir(), NULL, 1));
}

START_TEST(each_distinct_attribute_is_new) {
  const ag_attr *pair[] = {ag_attr_new_distinct(ir(), attr_of("unit")), NULL};
  pair[1] = ag_attr_new_distinct(ir(), attr_of("1"));
  assert_attr(ag_attr_new_array(ir(), pair, 2), "[distinct[0]<>, distinct[1]<1 : i64>]");
  ck_assert(ag_attr_new_distinct(ir(), attr_of("1")) != pair[1]);
  ck_assert(ag_attr_referenced(pair[1]) == attr_of("1"));
}

START_TEST(a_dialects_attribute_has_one_form) {
  const ag_attr *attr = attr_of("#gpu<dim<x>> : none");
  ck_assert(attr == attr_of("#gpu.dim<x>") && attr != attr_of("#gpu.dim<x> : i1"));
  ck_assert(ag_attr_is_dialect(attr, AG_STR("gpu"), AG_STR("dim")));
  ck_assert(!ag_attr_is_dialect(attr_of("!gpu.dim"), AG_STR("gpu"), AG_STR("dim")));
  ag_dialect_parts parts;
  ck_assert(!ag_attr_get_dialect_parts(NULL, &parts) && ag_attr_get_dialect_parts(attr, &parts));
  assert_text(parts.body, "x");
}

START_TEST(fused_locations_drop_what_says_nothing) {
  assert_attr(attr_of("loc(fused[])"), "loc(unknown)");
  assert_attr(attr_of("loc(fused[\"a\"(unknown), unknown, \"a\"])"), "loc(\"a\")");
  assert_attr(attr_of("loc(fused<\"m\">[])"), "loc(fused<\"m\">[unknown])");
  assert_attr(attr_of("loc(fused[\"a\", fused[\"b\", \"a\"], fused<\"m\">[\"a\"]])"),
              "loc(fused[\"a\", \"b\", fused<\"m\">[\"a\"]])");
  assert_refused(ag_location_new_fused(ir(), (const ag_attr *[]){attr_of("1")}, 1, NULL));
  assert_refused(ag_location_new_name(ir(), AG_STR("a"), attr_of("1")));
  assert_refused(ag_location_new_call_site(ir(), attr_of("loc(\"a\")"), NULL));
}

START_TEST(a_long_fused_location_stays_whole) {
  const ag_attr *fused = ag_location_new_unknown(ir());
  for (uint32_t line = 1; line <= 258; line++) {
    const ag_attr *added =
        ag_location_new_file(ir(), (ag_file_range){AG_STR("f"), line, 1, line, 1});
    fused = ag_location_new_fused(ir(), (const ag_attr *[]){fused, added, fused}, 3, NULL);
  }
  ck_assert_uint_eq(ag_location_child_count(fused), 2);
  ck_assert_uint_eq(ag_location_child_count(ag_location_child(fused, 0)), 257);
  ag_file_range range;
  ck_assert(ag_location_get_file(ag_location_child(fused, 1), &range) && range.line == 258);
  ck_assert(!ag_location_get_file(fused, &range) && !ag_location_child(fused, 2));
}

UNIT_SUITE("attributes", attributes_print_as_they_are_written, text_that_does_not_fit_ends_in_dots,
           strings_hold_any_bytes, strings_of_all_lengths_are_interned,
           a_piece_equals_a_string_but_cannot_be_built_in, lists_are_read_whole_or_not_at_all,
           dictionaries_are_sorted_and_the_last_of_a_name_wins, dictionaries_are_edited_by_copy,
           symbol_references_have_names, each_distinct_attribute_is_new,
           a_dialects_attribute_has_one_form, fused_locations_drop_what_says_nothing,
           a_long_fused_location_stays_whole)
