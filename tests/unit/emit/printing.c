// The parts of the emitter that need no model: comments, line breaks, names and depfiles.
#include "emit/c/emit.h"
#include "emit/c/syntax/layout.h"
#include "emit/c/syntax/names.h"
#include "emit/c/syntax/writer.h"
#include "emit/depfile.h"
#include "emit/prose.h"
#include "unit.h"

#include <string.h>

static ag_arena arena = {.allocator = &memory_or_exit};

static ag_str comment(ag_str text) {
  writer out = writer_new();
  writer_comment(&out, text);
  return writer_take(&out, &arena);
}

START_TEST(comments_cannot_end_early_or_hide_text) {
  assert_text(comment(AG_STR("a*/b /*c ?\?/")), "/* a*\\/b /\\*c ?\\?/ */\n");
  assert_text(comment(AG_STR("one\n/two*\n  three")), "/* one\n * /two*\n *   three */\n");
  assert_text(comment(AG_STR("\033[2J\0\r\xff \xc3\xb6")),
              "/* \\x1b[2J\\x00\\x0d\\xff \xc3\xb6 */\n");
  const char right_to_left[] = {'\xe2', '\x80', '\xae'};
  assert_text(comment((ag_str){right_to_left, 3}), "/* \\xe2\\x80\\xae */\n");
}
END_TEST

static ag_str without_blanks(ag_str text) {
  ag_buffer out = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < text.size; i++)
    if (text.data[i] != ' ' && text.data[i] != '\n')
      ag_buffer_add_char(&out, text.data[i]);
  return memory_take(&arena, &out);
}

#define LITERAL "\"a, (b || \\\"c\\\\\""

static void add_expression(ag_buffer *out, uint64_t *seed, int depth) {
  static const char *const signs[] = {" && ", " || ", ", ", " == ", " + "};
  if (depth == 0) {
    ag_buffer_add_text(out, unit_random(seed, 2) ? "name" : LITERAL);
    return;
  }
  const char *sign = signs[unit_random(seed, AG_COUNT(signs))];
  ag_buffer_add_text(out, "function(");
  for (size_t left = 1 + unit_random(seed, 4); left-- > 0;) {
    add_expression(out, seed, (int)unit_random(seed, (unsigned)depth));
    ag_buffer_add_text(out, left ? sign : ")");
  }
}

static size_t count_literals(ag_str text) {
  size_t count = 0;
  ag_splitter parts = ag_str_split(text, AG_STR(LITERAL), AG_KEEP_EMPTY);
  for (ag_str part; ag_splitter_next(&parts, &part);)
    count++;
  return count - 1;
}

START_TEST(breaking_lines_changes_only_blanks_outside_literals) {
  uint64_t seed = 1;
  for (int round = 0; round < 500; round++) {
    ag_buffer flat = {.allocator = &memory_or_exit};
    ag_buffer_add_text(&flat, "return ");
    add_expression(&flat, &seed, 5);
    ag_str statement = memory_take(&arena, &flat);
    writer out = writer_new();
    writer_line(&out, "%s", statement.data);
    ag_str broken = writer_take(&out, &arena);
    assert_text(without_blanks(broken), without_blanks(statement).data);
    ck_assert_uint_eq(count_literals(broken), count_literals(statement));
    ag_splitter lines = ag_str_split(broken, AG_STR("\n"), AG_DROP_EMPTY);
    for (ag_str line; ag_splitter_next(&lines, &line);)
      ck_assert_uint_le(line.size, LAYOUT_WIDTH);
  }
}
END_TEST

START_TEST(prose_loses_its_shared_indentation) {
  assert_text(prose_unindented(&arena, AG_STR("\n    one  \n\n      two\r\n  ")), "one\n\n  two");
  assert_text(prose_unindented(&arena, AG_STR(" first\n\tsecond")), "first\nsecond");
  assert_text(prose_unindented(&arena, (ag_str){0}), "");
}
END_TEST

START_TEST(names_split_into_words) {
  ck_assert_str_eq(names_words(&arena, AG_STR("Conv2DBackprop")), "conv2d_backprop");
  ck_assert_str_eq(names_words(&arena, AG_STR("__TPUCompile.v2_")), "tpu_compile_v2");
  ck_assert_str_eq(names_words(&arena, AG_STR("<=")), "x3c3d");
  ck_assert_str_eq(names_words(&arena, AG_STR("")), "empty");
}
END_TEST

START_TEST(granted_names_do_not_depend_on_order) {
  const char *spellings[] = {"ab", "AB", "Ab", "a.b"};
  const char *first[AG_COUNT(spellings)];
  for (size_t turn = 0; turn < AG_COUNT(spellings); turn++) {
    const char *granted[AG_COUNT(spellings)];
    name_wishes wishes = {0};
    for (size_t i = 0; i < AG_COUNT(spellings); i++) {
      size_t at = (i + turn) % AG_COUNT(spellings);
      LIST_PUSH(&arena, &wishes, (name_wish){"X_AB", ag_str_of(spellings[at]), &granted[at], {0}});
    }
    name_scope scope = names_new_scope(&arena);
    names_grant(&scope, &wishes);
    names_free_scope(&scope);
    if (turn == 0)
      memcpy(first, granted, sizeof first);
    ck_assert_str_eq(granted[1], "X_AB");
    for (size_t i = 0; i < AG_COUNT(spellings); i++)
      ck_assert_str_eq(granted[i], first[i]);
  }
}
END_TEST

START_TEST(reserved_names_are_never_taken) {
  name_scope scope = names_new_scope(&arena);
  ck_assert_str_eq(names_take(&scope, "size_t"), "size_t_2");
  ck_assert_str_eq(names_take(&scope, "INT_FAST8_MAX"), "INT_FAST8_MAX_2");
  ck_assert_str_eq(names_take(&scope, "tf_add_t"), "tf_add_t");
  ck_assert_str_eq(names_take(&scope, "tf_add_t"), "tf_add_t_2");
  names_free_scope(&scope);
}
END_TEST

START_TEST(prefixes_and_header_names) {
  ck_assert_str_eq(emit_default_prefix(&arena, "out.d/MyOps.gen.c"), "my_ops_gen");
  ck_assert_str_eq(emit_default_prefix(&arena, "3d.c"), "generated_3d");
  ck_assert_str_eq(emit_default_prefix(&arena, "ag"), "generated_ag");
  ck_assert_ptr_nonnull(emit_prefix_problem(""));
  ck_assert_ptr_nonnull(emit_prefix_problem("a-b"));
  ck_assert_ptr_null(emit_prefix_problem("agent_"));
  ck_assert_ptr_nonnull(emit_header_name_problem("a\"b.h"));
  ck_assert_ptr_nonnull(emit_header_name_problem("a?\?\?!.h"));
  ck_assert_ptr_null(emit_header_name_problem("a b?\?"));
}
END_TEST

START_TEST(depfiles_escape_what_make_would_read) {
  const char *inputs[] = {"a b.td", "c#$:\\ d\\e.td"};
  assert_text(emit_depfile(&arena, "o.c", inputs, 2), "o.c: a\\ b.td \\\n"
                                                      "  c\\#$$\\:\\\\\\ d\\e.td\n"
                                                      "c\\#$$\\:\\\\\\ d\\e.td:\n");
  ck_assert_ptr_nonnull(emit_depfile_problem("a\nb"));
  ck_assert_ptr_nonnull(emit_depfile_problem("a\\"));
}
END_TEST

UNIT_SUITE("printing", comments_cannot_end_early_or_hide_text,
           breaking_lines_changes_only_blanks_outside_literals, prose_loses_its_shared_indentation,
           names_split_into_words, granted_names_do_not_depend_on_order,
           reserved_names_are_never_taken, prefixes_and_header_names,
           depfiles_escape_what_make_would_read)
