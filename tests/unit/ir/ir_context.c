// What a context promises of all IR: sticky failure, reuse, limits, and room that grows linearly.
#include "fixture.h"

#include "ir/context/context.h"
#include "ir/print/print.h"

#include <pthread.h>

START_TEST(the_first_failure_sticks_until_a_reset) {
  ag_op *op = new_op("t.op", 1);
  ck_assert_ptr_null(ag_attr_new_type(ir(), NULL));
  ck_assert(!ag_attr_new_unit(ir()) && !new_op("t.op", 1) && !ag_op_clone(op));
  ck_assert(!ag_context_allocate(ir(), SIZE_MAX) && !ag_symbol_table_new(op));
  ck_assert(ag_context_status(ir()) == AG_INVALID_ARGUMENT);
  assert_text(ag_op_name(op), "t.op");
  ag_context_reset(ir());
  ck_assert(ag_context_status(ir()) == AG_OK && ag_context_op_count(ir()) == 0);
  assert_fails(ag_context_allocate(ir(), SIZE_MAX), AG_OUT_OF_MEMORY);
}

START_TEST(null_is_taken_everywhere) {
  ck_assert(ag_context_status(NULL) == AG_OUT_OF_MEMORY);
  ag_context_reset(NULL);
  ag_context_free(NULL);
  ag_context_set_resource(NULL, AG_STR("a"), (ag_resource){0});
  ag_op_set_attr(NULL, AG_STR("a"), ag_attr_new_distinct(NULL, ag_attr_new_bool(NULL, true)));
  ag_op_set_location(NULL, ag_location_new_fused(NULL, NULL, 0, NULL));
  ag_op_set_attrs(NULL, ag_op_collect_attrs(NULL));
  ag_op_set_user(NULL, NULL);
  ag_op_set_node_name(NULL, AG_STR("a"));
  ag_op_set_operand(NULL, 0, ag_block_add_argument(ag_region_add_block(NULL), NULL, NULL));
  ag_op_set_successor(NULL, 0, ag_block_new(NULL));
  ag_value_set_type(NULL, NULL);
  ag_value_replace_uses(NULL, NULL);
  ag_op_insert_after(ag_op_new(NULL, AG_STR("t.op"), NULL), ag_op_clone(NULL));
  ag_op_erase(NULL);
  ag_symbol_set_name(NULL, AG_STR("a"));
  ag_symbol_set_visibility(NULL, AG_SYMBOL_PRIVATE);
  assert_text(ag_symbol_table_insert(ag_symbol_table_new(NULL), NULL), "");
  assert_text(ag_op_dialect(NULL), "");
  ck_assert(!ag_op_attr(NULL, AG_STR("a")) && !ag_op_body(NULL) && !ag_op_place(NULL).line);
  ck_assert(!ag_value_type(NULL) && !ag_value_owner(NULL) && !ag_use_operand_index(NULL));
  ck_assert(!ag_attr_count(NULL) && !ag_attr_word(NULL, 0) && !ag_attr_is_splat(NULL));
  ck_assert(!ag_type_width(NULL) && !ag_type_shape(NULL).rank && !ag_type_storage_size(NULL));
}

START_TEST(parts_of_another_context_are_refused) {
  ag_context *other = ag_context_new(NULL);
  const ag_type *type = ag_type_new_index(other);
  ag_op *foreign =
      ag_op_new(other, AG_STR("t.op"), &(ag_op_parts){.result_types = &type, .result_count = 1});
  ag_value *value = ag_op_result(foreign, 0);
  ag_block *block = ag_block_new(other);
  ag_op *op = new_op("t.op", 1);
  assert_refused(ag_attr_new_type(ir(), type));
  assert_refused(ag_op_set_attr(op, AG_STR("a"), ag_attr_new_unit(other)));
  assert_refused(ag_block_append(ag_op_body(op), foreign));
  assert_refused(ag_region_append(ag_op_region(op, 0), block));
  assert_refused(
      ag_op_new(ir(), AG_STR("t.op"), &(ag_op_parts){.operands = &value, .operand_count = 1}));
  assert_refused(
      ag_op_new(ir(), AG_STR("t.op"), &(ag_op_parts){.successors = &block, .successor_count = 1}));
  ag_context_free(other);
}

static const ag_attr *in_array(const ag_attr *attr) { return ag_attr_new_array(ir(), &attr, 1); }

static const ag_attr *in_dictionary(const ag_attr *attr) {
  return ag_attr_new_dictionary(ir(), &(ag_named_attr){AG_STR("a"), attr}, 1);
}

static const ag_attr *in_location(const ag_attr *attr) {
  return ag_location_new_fused(ir(), NULL, 0, attr);
}

static const ag_attr *in_tensor(const ag_attr *attr) {
  return ag_attr_new_type(ir(),
                          ag_type_new_tensor(ir(), (ag_shape){0}, ag_type_new_index(ir()), attr));
}

static void *print_whole(void *attr) {
  ag_buffer text = {0};
  ag_append_attr(&text, attr, SIZE_MAX);
  bool is_whole = text.size > AG_MAX_NESTING && !text.failed;
  ag_buffer_free(&text);
  return is_whole ? attr : NULL;
}

// Sanitizers and unoptimised builds take several times the stack of a usual one.
static void *on_small_stack(void *(*run)(void *), void *argument) {
  pthread_attr_t options;
  pthread_attr_init(&options);
  pthread_attr_setstacksize(&options, 2 << 20);
  pthread_t thread;
  ck_assert(pthread_create(&thread, &options, run, argument) == 0);
  pthread_attr_destroy(&options);
  void *result = NULL;
  pthread_join(thread, &result);
  return result;
}

START_TEST(attributes_nest_up_to_the_limit) {
  const ag_attr *(*const wrappers[])(const ag_attr *) = {in_array, in_dictionary, in_location,
                                                         in_tensor};
  for (size_t i = 0; i < AG_COUNT(wrappers); i++) {
    const ag_attr *deepest = ag_attr_new_unit(ir());
    for (const ag_attr *next = deepest; next; next = wrappers[i](next))
      deepest = next;
    take_failure(AG_LIMIT_EXCEEDED, "nesting");
    ck_assert(deepest && ag_node_depth(&deepest->node) >= AG_MAX_NESTING - 1);
    ck_assert(on_small_stack(print_whole, (void *)deepest));
  }
}

START_TEST(affine_expressions_nest_up_to_the_limit) {
  const ag_affine_expr *four = ag_affine_new_constant(ir(), 4);
  const ag_affine_expr *sum = four;
  uint32_t terms = 0;
  while (ag_node_depth(&sum->node) < AG_MAX_NESTING - 1)
    sum = ag_affine_new_binary(
        ir(), AG_AFFINE_ADD, sum,
        ag_affine_new_binary(ir(), AG_AFFINE_MUL, ag_affine_new_dimension(ir(), terms++), four));
  const ag_attr *map = ag_attr_new_affine_map(ir(), &(ag_affine_parts){terms, 0, &sum, 1});
  ck_assert(on_small_stack(print_whole, (void *)map));
  sum = ag_affine_new_binary(ir(), AG_AFFINE_MOD, sum, ag_affine_new_symbol(ir(), 0));
  assert_fails(ag_affine_new_binary(ir(), AG_AFFINE_MUL, sum, four), AG_LIMIT_EXCEEDED);
}

START_TEST(an_attribute_cannot_double_for_ever) {
  const ag_attr *largest = ag_attr_new_unit(ir());
  int levels = 0;
  for (const ag_attr *next = largest; next; levels++) {
    largest = next;
    next = ag_attr_new_array(ir(), (const ag_attr *[]){next, next}, 2);
  }
  take_failure(AG_LIMIT_EXCEEDED, "doubling");
  ck_assert_int_eq(levels, 26);
  ck_assert_str_eq(ag_attr_format(largest, (char[40]){0}, 40),
                   "[[[[[[[[[[[[[[[[[[[[[[[[[unit, unit]...");
}

enum { DEPTH = 100000 };

static ag_walk_action count_op(void *user, ag_op *op) {
  *(size_t *)user += op != NULL;
  return AG_WALK_ADVANCE;
}

static void *walk_clone_and_erase(void *root) {
  size_t count = 0;
  ag_op *copy = ag_op_clone(root);
  ag_walk(copy, AG_PRE_ORDER, count_op, &count);
  ag_walk(copy, AG_POST_ORDER, count_op, &count);
  ag_op_erase(copy);
  return count == (size_t)2 * DEPTH ? root : NULL;
}

START_TEST(ops_nest_to_any_depth) {
  ag_op *root = new_op("t.op", 1);
  ag_op *inner = root;
  for (int level = 1; level < DEPTH; level++) {
    ag_op *next = new_op("t.op", 1);
    ag_block_append(ag_op_body(inner), next);
    inner = next;
  }
  ck_assert(on_small_stack(walk_clone_and_erase, root));
  assert_refused(ag_block_append(ag_op_body(inner), root));
}

static size_t longest_run(const ag_table *table) {
  size_t longest = 0;
  for (size_t at = 0, run = 0; at < table->capacity; at++) {
    run = table->slots[at] ? run + 1 : 0;
    longest = run > longest ? run : longest;
  }
  return longest;
}

// Keys that defeat the usual unseeded hashes: they differ in two bytes at any place of a long text,
// or only in high bits. At this load a random table has runs of a few dozen slots.
START_TEST(keys_that_are_nearly_equal_spread_over_the_table) {
  for (size_t place = 0; place < 62; place++)
    for (int value = 1; value < 250; value++) {
      char text[64] = {0};
      text[place] = text[place + 2] = (char)value;
      ag_name_intern(ir(), AG_BYTES_OF(text));
      ag_attr_new_i64(ir(), (int64_t)(((uint64_t)value << 8 | place) << 48));
    }
  ck_assert_uint_eq(ir()->names.count, 15438);
  ck_assert_uint_lt(longest_run(&ir()->names), 300);
  ck_assert_uint_lt(longest_run(&ir()->nodes), 300);
  ag_context *other = ag_context_new(NULL);
  ck_assert(other->seed != ir()->seed);
  ag_context_free(other);
  ag_context_reset(ir());
  ck_assert(!ag_name_find(ir(), AG_STR("a")) && ag_name_intern(ir(), AG_STR("a"))->id == 1);
}

UNIT_SUITE("context", the_first_failure_sticks_until_a_reset, null_is_taken_everywhere,
           parts_of_another_context_are_refused, attributes_nest_up_to_the_limit,
           affine_expressions_nest_up_to_the_limit, an_attribute_cannot_double_for_ever,
           ops_nest_to_any_depth, keys_that_are_nearly_equal_spread_over_the_table)
