// The tree of ops: moving about in it, walks, clones and symbols.
#include "../text/outcome.h"
#include "fixture.h"

#include "base/buffer.h"

#include <string.h>

// r holds a, d and e. a holds b and c, behind an empty region and an empty block.
static ag_op *new_tree(void) {
  ag_op *root = new_op("r", 1);
  ag_op *a = new_op("a", 3);
  ag_block_append(ag_op_body(root), a);
  ag_block_append(ag_region_add_block(ag_op_region(a, 1)), new_op("b", 1));
  ag_block_append(ag_region_first_block(ag_op_region(a, 2)), new_op("c", 0));
  ag_block_append(ag_op_body(root), new_op("d", 0));
  ag_block_append(ag_region_add_block(ag_op_region(root, 0)), new_op("e", 0));
  return root;
}

// Writes down the ops that it visits, and does one thing at one of them.
typedef struct {
  char at;
  ag_walk_action action;
  void (*change)(ag_op *op);
  char visited[16];
} tour;

static ag_walk_action visit(void *user, ag_op *op) {
  tour *plan = user;
  char name = ag_op_name(op).data[0];
  plan->visited[strlen(plan->visited)] = name;
  if (name != plan->at)
    return AG_WALK_ADVANCE;
  if (plan->change)
    plan->change(op);
  return plan->action;
}

static void assert_walk(ag_op *root, ag_walk_order order, tour plan, const char *expected) {
  ag_op *stop = ag_walk(root, order, visit, &plan);
  ck_assert_str_eq(plan.visited, expected);
  ck_assert(plan.action == AG_WALK_INTERRUPT ? ag_op_is(stop, (ag_str){&plan.at, 1}) : !stop);
}

static void assert_ops(ag_op *root, const char *expected) {
  assert_walk(root, AG_PRE_ORDER, (tour){0}, expected);
}

START_TEST(walks_advance_skip_and_interrupt) {
  ag_op *root = new_tree();
  assert_ops(root, "rabcde");
  assert_ops(op_named(root, "a"), "abc");
  assert_ops(NULL, "");
  assert_walk(root, AG_POST_ORDER, (tour){0}, "bcader");
  assert_walk(op_named(root, "a"), AG_POST_ORDER, (tour){0}, "bca");
  assert_walk(root, AG_PRE_ORDER, (tour){.at = 'a', .action = AG_WALK_SKIP}, "rade");
  assert_walk(root, AG_PRE_ORDER, (tour){.at = 'r', .action = AG_WALK_SKIP}, "r");
  assert_walk(root, AG_PRE_ORDER, (tour){.at = 'c', .action = AG_WALK_INTERRUPT}, "rabc");
  assert_walk(root, AG_POST_ORDER, (tour){.at = 'a', .action = AG_WALK_INTERRUPT}, "bca");
  ck_assert(ag_walk_skip(root, op_named(root, "a")) == op_named(root, "d"));
  ck_assert_ptr_null(ag_walk_next(op_named(root, "a"), op_named(root, "c")));
}

static void surround(ag_op *op) {
  ag_op_insert_before(new_op("x", 0), op);
  ag_op_insert_after(new_op("y", 0), op);
}

START_TEST(a_visitor_may_erase_its_op_and_add_neighbours) {
  ag_op *root = new_tree();
  assert_walk(root, AG_PRE_ORDER, (tour){'a', AG_WALK_SKIP, ag_op_erase, ""}, "rade");
  assert_walk(root, AG_POST_ORDER, (tour){'d', AG_WALK_ADVANCE, ag_op_erase, ""}, "der");
  assert_ops(root, "re");
  assert_walk(new_tree(), AG_POST_ORDER, (tour){'a', AG_WALK_ADVANCE, surround, ""}, "bcader");
  root = new_tree();
  assert_walk(root, AG_PRE_ORDER, (tour){'a', AG_WALK_ADVANCE, surround, ""}, "rabcde");
  assert_ops(root, "rxabcyde");
}

static ag_walk_action surround_then_stop(void *user, ag_op *op) {
  if (ag_op_is(op, AG_STR("a")))
    surround(op);
  if (!ag_op_is(op, AG_STR("c")))
    return AG_WALK_ADVANCE;
  assert_ops(user, "rxabcyde");
  return AG_WALK_INTERRUPT;
}

START_TEST(other_walks_see_the_ops_that_one_passes_over) {
  ag_op *root = new_tree();
  ag_walk(root, AG_PRE_ORDER, surround_then_stop, root);
  assert_ops(root, "rxabcyde");
}

START_TEST(ops_know_their_ancestors) {
  ag_op *root = new_tree();
  ag_op *a = op_named(root, "a");
  ag_op *c = op_named(root, "c");
  ck_assert(ag_op_parent(c) == a && ag_op_find_ancestor(c, AG_STR("r")) == root);
  ck_assert(!ag_op_find_ancestor(c, AG_STR("c")) && !ag_op_parent(root));
  ck_assert(ag_op_contains(root, c) && ag_op_contains(c, c));
  ck_assert(!ag_op_contains(c, a) && !ag_op_contains(a, op_named(root, "d")));
  ck_assert_uint_eq(ag_region_block_count(ag_op_region(a, 1)), 2);
  ck_assert(ag_block_last_op(ag_region_last_block(ag_op_region(a, 1))) == op_named(root, "b"));
}

START_TEST(placing_an_op_moves_it) {
  ag_op *root = new_tree();
  ag_op *a = op_named(root, "a");
  ag_op *d = op_named(root, "d");
  ag_op_insert_after(d, a);
  ag_op_insert_after(a, a);
  ag_op_insert_before(a, a);
  assert_ops(root, "rabcde");
  ag_op_insert_before(d, a);
  assert_ops(root, "rdabce");
  ck_assert(ag_op_previous(a) == d && !ag_op_previous(d) && !ag_op_next(a));
  ag_block_append(ag_op_body(op_named(root, "b")), d);
  assert_ops(root, "rabdce");
  ag_op_detach(a);
  assert_ops(root, "re");
  assert_ops(a, "abdc");
}

START_TEST(nothing_goes_inside_itself) {
  ag_op *root = new_tree();
  assert_refused(ag_block_append(ag_op_body(root), root));
  assert_refused(ag_op_insert_after(op_named(root, "a"), op_named(root, "c")));
  assert_refused(ag_op_insert_before(new_op("x", 0), root));
  assert_refused(ag_block_append(NULL, root));
  assert_refused(ag_region_append(ag_region_new(ir()), ag_op_body(root)));
  ag_block *outer = ag_block_new(ir());
  ag_block_append(outer, root);
  assert_refused(ag_region_append(ag_op_region(op_named(root, "b"), 0), outer));
  assert_ops(root, "rabcde");
}

START_TEST(a_clone_shares_only_what_lies_outside) {
  ag_op *module =
      module_of("%out = \"t.out\"() : () -> i1\n"
                "\"t.f\"() <{p = 1}> ({\n"
                "^bb0(%x: i1 loc(\"x\")):\n"
                "  \"t.br\"(%late, %x, %out)[^bb1] {a} : (i1, i1, i1) -> () loc(\"br\")\n"
                "^bb1:\n"
                "  %late = \"t.late\"() ({}) : () -> i1\n"
                "}) : () -> ()");
  ag_op *f = op_named(module, "t.f");
  ag_op_set_user(op_named(f, "t.br"), module);
  ag_op *copy = ag_op_clone(f);
  ag_op *branch = op_named(copy, "t.br");
  ck_assert(!ag_op_parent(copy) && branch != op_named(f, "t.br") && ag_op_user(branch) == module);
  ck_assert(ag_value_owner(ag_op_operand(branch, 0)) == op_named(copy, "t.late"));
  ck_assert(ag_value_owner(ag_op_operand(branch, 1)) == copy);
  ck_assert(ag_value_owner(ag_op_operand(branch, 2)) == op_named(module, "t.out"));
  ck_assert(ag_op_successor(branch, 0) == ag_block_next(ag_op_body(copy)));
  ck_assert(ag_op_successor(ag_op_clone(branch), 0) == ag_op_successor(branch, 0));
  ck_assert_uint_eq(ag_op_place(branch).line, 4);
  ag_buffer texts[2] = {{0}};
  ck_assert(outcome_print(f, &texts[0]) == AG_OK);
  ck_assert(outcome_print(copy, &texts[1]) == AG_OK);
  assert_text(ag_buffer_text(&texts[1]), ag_buffer_text(&texts[0]).data);
  ag_buffer_free(&texts[0]);
  ag_buffer_free(&texts[1]);
  ag_op_set_successor(branch, 0, ag_op_body(copy));
  assert_refused(ag_op_set_successor(branch, 1, ag_op_body(copy)));
  ck_assert(ag_op_successor(branch, 0) == ag_op_body(copy));
}

static const char symbols[] = "func.func @f() { \"t.use\"() : () -> () }\n"
                              "\"t.second\"() {sym_name = \"f\"} : () -> ()\n"
                              "func.func private @f_1()\n"
                              "module @inner { \"t.g\"() {sym_name = \"g\"} : () -> () }";

START_TEST(references_resolve_in_the_nearest_module) {
  ag_op *module = module_of(symbols);
  ag_op *use = op_named(module, "t.use");
  ag_op *g = op_named(module, "t.g");
  ck_assert(ag_symbol_resolve(use, attr_of("@f")) == ag_op_parent(use));
  ck_assert(ag_symbol_resolve(module, attr_of("@inner::@g")) == g);
  ck_assert(!ag_symbol_resolve(use, attr_of("@g")) && !ag_symbol_resolve(g, attr_of("@f")));
  ck_assert(!ag_symbol_resolve(use, attr_of("@none::@g")) &&
            !ag_symbol_resolve(use, attr_of("\"f\"")));
  ck_assert(!ag_symbol_resolve(new_op("t.alone", 0), attr_of("@f")));
}

START_TEST(a_clone_is_inserted_under_a_free_name) {
  ag_op *module = module_of(symbols);
  ag_symbol_table *table = ag_symbol_table_new(module);
  ag_op *f = ag_symbol_table_find(table, AG_STR("f"));
  ck_assert(f == op_named(module, "func.func"));
  assert_text(ag_symbol_table_insert(table, f), "f");
  assert_text(ag_symbol_table_insert(table, ag_op_clone(f)), "f_0");
  ag_op *copy = ag_op_clone(f);
  ag_symbol_set_visibility(copy, AG_SYMBOL_PRIVATE);
  assert_text(ag_symbol_table_insert(table, copy), "f_2");
  ck_assert(ag_block_last_op(ag_op_body(module)) == copy &&
            ag_symbol_find(module, AG_STR("f_2")) == copy);
  ck_assert(ag_symbol_visibility_of(copy) == AG_SYMBOL_PRIVATE &&
            ag_symbol_visibility_of(f) == AG_SYMBOL_PUBLIC);
  ag_symbol_set_visibility(copy, AG_SYMBOL_PUBLIC);
  ck_assert(!ag_op_has_attr(copy, AG_STR("sym_visibility")));
  assert_refused(ag_symbol_table_insert(table, new_op("t.nameless", 0)));
}

START_TEST(a_table_forgets_symbols_that_were_renamed_or_removed) {
  ag_op *module = module_of(symbols);
  ag_symbol_table *table = ag_symbol_table_new(module);
  ag_op *f = ag_symbol_table_find(table, AG_STR("f_1"));
  ag_symbol_set_name(f, AG_STR("h"));
  ck_assert(!ag_symbol_table_find(table, AG_STR("f_1")) &&
            !ag_symbol_table_find(table, AG_STR("h")));
  assert_text(ag_symbol_table_insert(table, f), "h");
  ck_assert(ag_symbol_table_find(table, AG_STR("h")) == f);
  ag_op_erase(f);
  ck_assert(!ag_symbol_table_find(table, AG_STR("h")));
}

UNIT_SUITE("tree", walks_advance_skip_and_interrupt, a_visitor_may_erase_its_op_and_add_neighbours,
           other_walks_see_the_ops_that_one_passes_over, ops_know_their_ancestors,
           placing_an_op_moves_it, nothing_goes_inside_itself,
           a_clone_shares_only_what_lies_outside, references_resolve_in_the_nearest_module,
           a_clone_is_inserted_under_a_free_name,
           a_table_forgets_symbols_that_were_renamed_or_removed)
