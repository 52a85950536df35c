// One op: its identity, its attributes, and its values with their uses.
#include "fixture.h"

#include <pthread.h>
#include <stdio.h>

START_TEST(an_op_knows_its_name) {
  ag_op *op = new_op("tf.a.b", 0);
  assert_text(ag_op_dialect(op), "tf");
  assert_text(ag_op_dialect(new_op("plain", 0)), "");
  const ag_str names[] = {AG_STR("tf.a"), AG_STR("tf.a.b")};
  ck_assert(ag_op_is_one_of(op, names, 2) && !ag_op_is_one_of(op, names, 1));
  ck_assert_uint_eq(ag_op_serial(new_op("t.c", 0)), ag_op_serial(op) + 2);
  ck_assert_uint_eq(ag_context_op_count(ir()), ag_op_serial(op) + 3);
  ag_op_set_location(op, attr_of("loc(\"a\")"));
  assert_refused(ag_op_set_location(op, attr_of("1")));
  assert_attr(ag_op_location(op), "loc(\"a\")");
  ag_op_set_location(op, NULL);
  ck_assert_ptr_null(ag_op_location(op));
}

START_TEST(typed_getters_leave_the_output_alone_unless_they_succeed) {
  ag_op *op = op_named(module_of("\"t.op\"() <{b = true, i = 3}> {f = 0.5, s = \"x\", t = i8, "
                                 "e = dense<1> : tensor<i8>, ss = [\"y\"], is = [4]} : () -> ()"),
                       "t.op");
  bool truth = false;
  int64_t integer = -1;
  double real = -1;
  ag_str text = AG_STR("old");
  const ag_type *type = NULL;
  const ag_attr *elements = NULL;
  size_t count = 9;
  const ag_str wrong[] = {AG_STR("absent"), AG_STR("ss")};
  for (size_t i = 0; i < AG_COUNT(wrong); i++)
    ck_assert(!ag_op_get_bool(op, wrong[i], &truth) && !ag_op_get_integer(op, wrong[i], &integer) &&
              !ag_op_get_float(op, wrong[i], &real) && !ag_op_get_string(op, wrong[i], &text) &&
              !ag_op_get_type(op, wrong[i], &type) &&
              !ag_op_get_elements(op, wrong[i], &elements) &&
              !ag_op_get_integer_list(op, wrong[i], &integer, 1, &count));
  ck_assert(!truth && integer == -1 && real == -1 && text.size == 3 && !type && !elements &&
            count == 9);
  ck_assert(ag_op_get_bool(op, AG_STR("b"), &truth) && truth);
  ck_assert(ag_op_get_integer(op, AG_STR("i"), &integer) && integer == 3);
  ck_assert(ag_op_get_float(op, AG_STR("f"), &real) && real == 0.5);
  ck_assert(ag_op_get_string(op, AG_STR("s"), &text) && ag_str_equal(text, AG_STR("x")));
  ck_assert(ag_op_get_type(op, AG_STR("t"), &type) && type == type_of("i8"));
  ck_assert(ag_op_get_elements(op, AG_STR("e"), &elements) && ag_attr_is_splat(elements));
  ck_assert(ag_op_get_string_list(op, AG_STR("ss"), &text, 1, &count) && text.data[0] == 'y');
  ck_assert(ag_op_get_integer_list(op, AG_STR("is"), &integer, 1, &count) && integer == 4);
  ck_assert(ag_op_has_attr_of_kind(op, AG_STR("s"), AG_ATTR_STRING));
  ck_assert(!ag_op_has_attr_of_kind(op, AG_STR("i"), AG_ATTR_STRING));
}

START_TEST(a_property_hides_an_attribute_of_its_name) {
  const ag_named_attr given[] = {{AG_STR("a"), attr_of("1")}, {AG_STR("a"), attr_of("2")}};
  ag_op_parts parts = {.properties = given, .property_count = 1, .attrs = given, .attr_count = 2};
  ag_op *op = ag_op_new(ir(), AG_STR("t.op"), &parts);
  ck_assert_uint_eq(ag_op_attr_count(op), 2);
  ck_assert(ag_op_attr_is_property(op, 0) && !ag_op_attr_is_property(op, 1));
  ck_assert(ag_op_attr_at(op, 1).value == attr_of("2") && !ag_op_attr_at(op, 2).value);
  assert_attr(ag_op_collect_attrs(op), "{a = 1 : i64}");
  ag_op_set_attr(op, AG_STR("a"), attr_of("3"));
  ck_assert(ag_op_attr_at(op, 0).value == attr_of("3") &&
            ag_op_attr_at(op, 1).value == attr_of("2"));
  ag_op *other = ag_op_clone(op);
  ag_op_set_property(op, AG_STR("a"), attr_of("4"));
  ck_assert(ag_op_attr_count(op) == 1 && ag_op_attr(op, AG_STR("a")) == attr_of("4"));
  ck_assert(ag_op_erase_attr(other, AG_STR("a")) && ag_op_attr_count(other) == 0);
  ck_assert(!ag_op_erase_attr(other, AG_STR("a")) && !ag_op_copy_attr(op, other, AG_STR("a")));
  ck_assert(ag_op_copy_attr(other, op, AG_STR("a")) && !ag_op_attr_is_property(other, 0));
}

enum { NAME_COUNT = 40 };

static ag_str name_number(size_t number, char buffer[8]) {
  snprintf(buffer, 8, "n%u", (unsigned)number % 100);
  return ag_str_of(buffer);
}

// The list crosses, in both directions, the length at which it is kept sorted.
START_TEST(random_edits_agree_with_a_dictionary) {
  uint64_t seed = 1;
  ag_op *op = new_op("t.op", 0);
  const ag_attr *model = attr_of("{}");
  const ag_attr *several = attr_of("{n1, n20, n39}");
  for (int64_t step = 0; step < 3000; step++) {
    ag_str name = name_number(unit_random(&seed, NAME_COUNT), (char[8]){0});
    const ag_attr *value = ag_attr_new_i64(ir(), step);
    size_t edit = unit_random(&seed, step / 200 % 2 ? 20 : 4);
    if (edit < 2) {
      (edit ? ag_op_set_attr : ag_op_set_property)(op, name, value);
      model = ag_attr_with_entry(ir(), model, name, value);
    } else if (edit == 2) {
      ag_op_set_attrs(op, several);
      for (size_t i = 0; i < 3; i++)
        model =
            ag_attr_with_entry(ir(), model, ag_attr_entry(several, i).name, ag_attr_new_unit(ir()));
    } else {
      ag_op_erase_attr(op, name);
      model = ag_attr_without_entry(ir(), model, name);
    }
    if (!model || ag_op_collect_attrs(op) != model || ag_op_attr_count(op) != ag_attr_count(model))
      ck_abort_msg("the lists differ after step %d", (int)step);
  }
}

START_TEST(of_many_attributes_with_one_name_the_last_is_kept) {
  char names[NAME_COUNT][8];
  ag_named_attr given[NAME_COUNT];
  for (size_t i = 0; i < NAME_COUNT; i++)
    given[i] = (ag_named_attr){name_number(i % 30, names[i]), ag_attr_new_i64(ir(), (int64_t)i)};
  ag_op *op =
      ag_op_new(ir(), AG_STR("t.op"), &(ag_op_parts){.attrs = given, .attr_count = NAME_COUNT});
  ck_assert_uint_eq(ag_op_attr_count(op), 30);
  ck_assert(ag_op_collect_attrs(op) == ag_attr_new_dictionary(ir(), given, NAME_COUNT));
}

static void assert_users(const ag_value *value, const char *expected) {
  char text[64] = "";
  int size = 0;
  for (ag_use *use = ag_value_first_use(value); use; use = ag_use_next(use))
    size += snprintf(text + size, sizeof text - (size_t)size, "%.*s#%zu ",
                     AG_STR_ARGS(ag_op_name(ag_use_op(use))), ag_use_operand_index(use));
  ck_assert_str_eq(text, expected);
}

static const char chain[] = "\"t.f\"() ({ ^bb0(%x: i1, %y: i2 loc(\"y\")):\n"
                            "  %a:2 = \"t.a\"(%y) {k} : (i2) -> (i1, i2) loc(\"a\")\n"
                            "  \"t.b\"(%a#1, %a#1) : (i2, i2) -> ()\n"
                            "  \"t.c\"(%a#1, %y) : (i2, i2) -> ()\n"
                            "}) : () -> ()";

START_TEST(a_value_knows_where_it_comes_from) {
  ag_op *f = op_named(module_of(chain), "t.f");
  ag_op *a = op_named(f, "t.a");
  ag_value *result = ag_op_operand(op_named(f, "t.b"), 0);
  ck_assert(result == ag_op_result(a, 1) && ag_value_index(result) == 1);
  ck_assert(ag_value_defining_op(result) == a && ag_value_owner(result) == a);
  ck_assert(!ag_value_defining_block(result) && ag_value_location(result) == ag_op_location(a));
  ag_value *argument = ag_op_operand(a, 0);
  ck_assert(argument == ag_block_argument(ag_op_body(f), 1) && ag_value_index(argument) == 1);
  ck_assert(!ag_value_defining_op(argument) && ag_value_owner(argument) == f);
  assert_attr(ag_value_location(argument), "loc(\"y\")");
  ag_value_set_type(argument, type_of("f32"));
  assert_type(ag_value_type(argument), "f32");
  ck_assert(!ag_op_operand(a, 1) && !ag_op_result(a, 2) && !ag_block_argument(ag_op_body(f), 2));
}

START_TEST(uses_follow_each_change) {
  ag_op *module = module_of(chain);
  ag_op *b = op_named(module, "t.b");
  ag_value *result = ag_op_operand(b, 0);
  ag_value *argument = ag_op_operand(op_named(module, "t.a"), 0);
  assert_users(result, "t.c#0 t.b#1 t.b#0 ");
  ag_op_set_operand(b, 1, NULL);
  ag_value_replace_uses(result, result);
  assert_users(result, "t.c#0 t.b#0 ");
  ag_value_replace_uses(result, argument);
  assert_users(result, "");
  assert_users(argument, "t.c#0 t.b#0 t.c#1 t.a#0 ");
  ag_op_erase(op_named(module, "t.c"));
  assert_users(argument, "t.b#0 t.a#0 ");
  ag_op_erase(op_named(module, "t.f"));
  assert_users(argument, "");
  ck_assert_ptr_null(ag_block_first_op(ag_op_body(module)));
}

// The ops that a context reads first get their links late, whatever comes between.
START_TEST(uses_are_the_same_after_any_first_change) {
  for (int change = 0; change < 6; change++) {
    ag_context_reset(ir());
    ag_op *module = module_of(chain);
    ag_op *a = op_named(module, "t.a");
    ag_value *result = ag_op_result(a, 1);
    const char *expected = "t.c#0 t.b#1 t.b#0 ";
    switch (change) {
    case 0: ag_op_set_attr(a, AG_STR("new"), attr_of("1")); break;
    case 1: ck_assert(ag_op_erase_attr(a, AG_STR("k"))); break;
    case 2: ag_op_detach(op_named(module, "t.b")); break;
    case 3: result = ag_op_result(op_named(module_of(chain), "t.a"), 1); break;
    case 4:
      ag_op_new(ir(), AG_STR("t.d"), &(ag_op_parts){.operands = &result, .operand_count = 1});
      expected = "t.d#0 t.c#0 t.b#1 t.b#0 ";
      break;
    default: ag_op_erase(op_named(module, "t.b")); expected = "t.c#0 ";
    }
    assert_users(result, expected);
  }
}

START_TEST(the_previous_op_is_right_after_any_first_change) {
  for (int change = 0; change < 5; change++) {
    ag_context_reset(ir());
    ag_op *module = module_of(chain);
    ag_op *a = op_named(module, "t.a"), *b = ag_op_next(a), *c = ag_op_next(b);
    ag_block *block = ag_op_block(a);
    switch (change) {
    case 0: ag_op_detach(a); break;
    case 1: ag_block_append(block, a); break;
    case 2: ag_op_insert_before(c, a); break;
    case 3: ag_op_insert_after(ag_op_new(ir(), AG_STR("t.d"), NULL), b); break;
    default: break;
    }
    const ag_op *previous = NULL;
    for (const ag_op *op = ag_block_first_op(block); op; previous = op, op = ag_op_next(op))
      ck_assert_ptr_eq(ag_op_previous(op), previous);
    ck_assert_ptr_eq(ag_block_last_op(block), previous);
    ck_assert_ptr_null(ag_op_previous(module));
  }
}

START_TEST(a_use_before_the_definition_is_linked_with_those_after_it) {
  ag_op *module = module_of("\"t.a\"(%x) : (i1) -> ()\n"
                            "%x = \"t.b\"() : () -> i1\n"
                            "\"t.c\"(%x) : (i1) -> ()");
  assert_users(ag_op_result(op_named(module, "t.b"), 0), "t.c#0 t.a#0 ");
}

enum { SHARED_USERS = 5000, READERS = 4 };

static void *first_miscounted(void *value) {
  uint32_t serial = SHARED_USERS;
  for (ag_use *use = ag_value_first_use(value); use; use = ag_use_next(use))
    if (ag_op_serial(ag_use_op(use)) != serial--)
      return use;
  return serial == 0 ? NULL : value;
}

START_TEST(threads_follow_the_uses_of_what_was_just_read) {
  static char text[32 * (SHARED_USERS + 1)];
  int size = sprintf(text, "%%x = \"t.a\"() : () -> i1\n");
  for (int i = 0; i < SHARED_USERS; i++)
    size += sprintf(text + size, "\"t.b\"(%%x) : (i1) -> ()\n");
  ag_value *value = ag_op_result(op_named(module_of(text), "t.a"), 0);
  pthread_t threads[READERS];
  for (size_t i = 0; i < READERS; i++)
    ck_assert_int_eq(pthread_create(&threads[i], NULL, first_miscounted, value), 0);
  for (size_t i = 0; i < READERS; i++) {
    void *wrong;
    ck_assert_int_eq(pthread_join(threads[i], &wrong), 0);
    ck_assert_ptr_null(wrong);
  }
}

START_TEST(bad_parts_are_refused_and_change_nothing) {
  ag_op *op = op_named(module_of(chain), "t.a");
  ag_value *result = ag_op_result(op, 0);
  ag_region *twice[] = {ag_region_new(ir()), NULL};
  twice[1] = twice[0];
  ag_op_parts parts = {
      .operands = &result, .operand_count = 1, .regions = twice, .region_count = 2};
  assert_refused(ag_op_new(ir(), AG_STR("t.op"), &parts));
  ck_assert(!ag_region_parent(twice[0]) && !ag_value_first_use(result));
  assert_refused(ag_op_new(ir(), AG_STR(""), NULL));
  assert_refused(ag_op_new(ir(), AG_STR("t.op"), &(ag_op_parts){.result_count = 1}));
  assert_refused(ag_op_new(ir(), AG_STR("t.op"), &(ag_op_parts){.attr_count = 1}));
  assert_fails(ag_op_new(ir(), AG_STR("t.op"), &(ag_op_parts){.operand_count = 1 << 26}),
               AG_LIMIT_EXCEEDED);
  assert_refused(ag_op_set_attr(op, AG_STR(""), attr_of("1")));
  assert_refused(ag_op_set_property(op, AG_STR("a"), NULL));
  assert_refused(ag_op_set_attrs(op, attr_of("[1]")));
  assert_refused(ag_op_set_operand(op, 1, result));
  assert_refused(ag_value_replace_uses(result, NULL));
  assert_refused(ag_block_add_argument(ag_op_block(op), NULL, NULL));
  assert_refused(ag_block_add_argument(ag_op_block(op), type_of("i1"), attr_of("1")));
  ck_assert(ag_op_attr_count(op) == 1 && ag_block_argument_count(ag_op_block(op)) == 2);
}

UNIT_SUITE("ops", an_op_knows_its_name, typed_getters_leave_the_output_alone_unless_they_succeed,
           a_property_hides_an_attribute_of_its_name, random_edits_agree_with_a_dictionary,
           of_many_attributes_with_one_name_the_last_is_kept, a_value_knows_where_it_comes_from,
           uses_follow_each_change, uses_are_the_same_after_any_first_change,
           the_previous_op_is_right_after_any_first_change,
           a_use_before_the_definition_is_linked_with_those_after_it,
           threads_follow_the_uses_of_what_was_just_read, bad_parts_are_refused_and_change_nothing)
