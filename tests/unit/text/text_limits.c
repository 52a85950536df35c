// Text at and past the reader's limits, and text that must not take quadratic time or space.
#include "../unit.h"
#include "outcome.h"

#include <attrgen/block.h>

#define OP_END " : () -> ()"

static void repeat(ag_buffer *text, const char *piece, size_t count) {
  while (count-- > 0)
    ag_buffer_add_text(text, piece);
}

// Frees the text. Returns the size of what was printed.
static size_t assert_read(ag_buffer *text) {
  ag_buffer printed = {0};
  ag_buffer again = {0};
  ag_status status = outcome_of(ag_buffer_text(text), NULL, &printed);
  ck_assert_msg(status == AG_OK, "%.200s", ag_buffer_text(&printed).data);
  status = outcome_of(ag_buffer_text(&printed), NULL, &again);
  ck_assert_msg(status == AG_OK, "%.200s", ag_buffer_text(&again).data);
  ck_assert(ag_str_equal(ag_buffer_text(&printed), ag_buffer_text(&again)));
  size_t size = printed.size;
  ag_buffer_free(&printed);
  ag_buffer_free(&again);
  ag_buffer_free(text);
  return size;
}

// Frees the text.
static void assert_refused(ag_buffer *text, const char *words) {
  ag_buffer out = {0};
  ck_assert_int_eq(outcome_of(ag_buffer_text(text), NULL, &out), AG_INVALID);
  ck_assert_msg(ag_str_contains(ag_buffer_text(&out), ag_str_of(words)), "%s",
                ag_buffer_text(&out).data);
  ag_buffer_free(&out);
  ag_buffer_free(text);
}

static const struct {
  const char *before, *open, *middle, *close, *after;
} nestings[] = {
    {"\"t.a\"() {a = ", "[", "", "]", "}" OP_END},
    {"\"t.a\"() {a = ", "{a = ", "1", "}", "}" OP_END},
    {"\"t.a\"() {a = ", "tuple<", "", ">", "}" OP_END},
    {"\"t.a\"() {a = ", "(", "", ") -> ()", "}" OP_END},
    {"\"t.a\"() {a = ", "memref<", "f32", ">", "}" OP_END},
    {"\"t.a\"() {a = affine_map<(i) -> (", "(", "i", ")", ")>}" OP_END},
    {"\"t.a\"() {a = affine_map<(i) -> (", "-", "i", "", ")>}" OP_END},
    {"\"t.a\"() {a = affine_map<(i)[n] -> (i", " floordiv n", "", "", ")>}" OP_END},
    {"\"t.a\"()" OP_END " loc(", "\"a\"(", "\"b\"", ")", ")"},
    {"\"t.a\"()" OP_END " loc(", "callsite(\"a\" at ", "\"b\"", ")", ")"},
    {"", "\"t.a\"() ({", "", "})" OP_END, ""},
    {"", "module {", "", "}", ""},
    {"", "func.func @f() {", "return", "}", ""},
    {"", "tf_executor.graph {", "", "}", ""},
};

static ag_buffer nested(int row, size_t depth) {
  ag_buffer text = {0};
  ag_buffer_add_text(&text, nestings[row].before);
  repeat(&text, nestings[row].open, depth);
  ag_buffer_add_text(&text, nestings[row].middle);
  repeat(&text, nestings[row].close, depth);
  ag_buffer_add_text(&text, nestings[row].after);
  return text;
}

START_TEST(nesting_is_read_up_to_the_limit_and_refused_past_it) {
  for (int row = 0; row < (int)AG_COUNT(nestings); row++) {
    ag_buffer text = nested(row, AG_MAX_NESTING - 8);
    assert_read(&text);
    text = nested(row, AG_MAX_NESTING + 1);
    assert_refused(&text, "more than 2048 levels deep");
    text = nested(row, 100000);
    assert_refused(&text, "more than 2048 levels deep");
  }
}

START_TEST(the_deepest_attribute_fits_in_the_deepest_region) {
  ag_buffer text = {0};
  repeat(&text, "module {", AG_MAX_REGION_NESTING);
  ag_buffer_add_text(&text, "\"t.a\"() ");
  repeat(&text, "{a = ", AG_MAX_NESTING - 1);
  ag_buffer_add_text(&text, "1");
  repeat(&text, "}", AG_MAX_NESTING - 1);
  ag_buffer_add_text(&text, OP_END);
  repeat(&text, "}", AG_MAX_REGION_NESTING);
  assert_read(&text);
}

START_TEST(lists_of_elements_and_wrapped_ops_count_as_nesting) {
  ag_buffer text = {0};
  ag_buffer_add_text(&text, "#a = dense<");
  repeat(&text, "[", 100000);
  assert_refused(&text, "more than 2048 levels deep");
  repeat(&text, "tf_executor.island wraps \"t.a\"() ({", 100000);
  assert_refused(&text, "regions nest more than 2048 levels deep");
}

START_TEST(the_body_of_a_dialects_attribute_may_nest_freely) {
  ag_buffer text = {0};
  ag_buffer_add_text(&text, "\"t.a\"() {a = #t.a");
  repeat(&text, "<(", 100000);
  repeat(&text, ")>", 100000);
  ag_buffer_add_text(&text, "}" OP_END);
  assert_read(&text);
}

// Each defines an alias, whose number comes first, by two uses of the one before.
static const struct {
  const char *first, *mark, *open, *between, *close;
} doublings[] = {
    {"#a0 = 1", "#", "[", ", ", "]"},
    {"!a0 = i1", "!", "tuple<", ", ", ">"},
    {"#a0 = loc(\"a\")", "#", "loc(callsite(", " at ", "))"},
};

static ag_buffer doubled(size_t row, int times) {
  ag_buffer text = {0};
  const char *mark = doublings[row].mark;
  ag_buffer_add_text(&text, doublings[row].first);
  for (int i = 0; i < times; i++)
    ag_buffer_format(&text, "\n%sa%d = %s%sa%d%s%sa%d%s", mark, i + 1, doublings[row].open, mark, i,
                     doublings[row].between, mark, i, doublings[row].close);
  ag_buffer_format(&text, "\n\"t.a\"() {a = %sa%d}" OP_END, mark, times);
  return text;
}

START_TEST(aliases_that_double_are_printed_as_aliases_or_refused) {
  for (size_t row = 0; row < AG_COUNT(doublings); row++) {
    ag_buffer text = doubled(row, 22);
    ck_assert_uint_lt(assert_read(&text), 8000);
    text = doubled(row, 100);
    assert_refused(&text, ": an attribute or type expands to more than 67108864 parts\n");
  }
}

START_TEST(a_long_chain_of_aliases_is_told_only_of_its_depth) {
  ag_buffer text = {0};
  ag_buffer_add_text(&text, "#a0 = 1\n");
  for (int i = 0; i < AG_MAX_NESTING; i++)
    ag_buffer_format(&text, "#a%d = [#a%d]\n", i + 1, i);
  assert_refused(&text, ": attributes, types and locations nest more than 2048 levels deep\n");
}

START_TEST(integer_literals_have_a_limit) {
  ag_buffer text = {0};
  ag_buffer_add_text(&text, "\"t.a\"() {a = 0x");
  repeat(&text, "F", AG_MAX_LITERAL_BITS / 4);
  ag_buffer_add_text(&text, " : i70000}" OP_END);
  assert_read(&text);
  ag_buffer_add_text(&text, "#a = ");
  repeat(&text, "9", 1000000);
  assert_refused(&text, "integer literal has more than 65536 bits");
}

START_TEST(short_literals_of_wide_types_cannot_fill_memory) {
  ag_buffer text = {0};
  ag_buffer_add_text(&text, "#a = dense<[0");
  repeat(&text, ", 1", 999);
  ag_buffer_add_text(&text, "]> : tensor<1000xi16000000>");
  assert_refused(&text, "literals of types wider than 128 bits fill more than 67108864 bytes");
}

// An alias of many parts, and a short text that copies them.
static const struct {
  const char *before, *part, *after, *use;
} copies[] = {
    {"!a = () -> (i1", ", i%d", ")", "\"t.a\"() : !a"},
    {"!a = () -> (i1", ", i%d", ")", "tf_executor.Exit : !a"},
    {"#a = {k", ", k%d", "}", "\"t.a\"() <#a>" OP_END},
    {"#a = loc(fused[\"f\":0:1", ", \"f\":%d", "])", "\"t.a\"()" OP_END " loc(fused[#a])"},
    {"!a = tensor<0", "x%d", "xi1>", "\"t.a\"() {a = [dense<> : !a,\n1]\n}" OP_END},
};

START_TEST(parts_that_are_not_written_out_cannot_fill_memory) {
  ag_buffer text = {0};
  for (size_t row = 0; row < AG_COUNT(copies); row++) {
    ag_buffer_add_text(&text, copies[row].before);
    for (int i = 0; i < 3000; i++)
      ag_buffer_format(&text, copies[row].part, i);
    ag_buffer_add_text(&text, copies[row].after);
    for (int i = 0; i < 1500; i++)
      ag_buffer_format(&text, "\n%s", copies[row].use);
    assert_refused(&text, "the file implies more than 4194304 parts");
  }
  ag_buffer_add_text(&text, "tf_executor._SwitchN %a, %b of 4000000000 : i1");
  assert_refused(&text, "the file implies more than 4194304 parts");
}

enum { MANY = 50000 };

START_TEST(an_op_may_have_many_attributes_and_early_uses) {
  ag_buffer text = {0};
  ag_buffer_add_text(&text, "\"t.a\"(%a");
  repeat(&text, ", %a", MANY);
  ag_buffer_add_text(&text, ") {k");
  for (int i = 0; i < MANY; i++)
    ag_buffer_format(&text, ", k%d = %d", i, i);
  ag_buffer_add_text(&text, "} : (i1");
  repeat(&text, ", i1", MANY);
  ag_buffer_add_text(&text, ") -> ()\n%a = \"t.b\"() : () -> i1");
  assert_read(&text);
}

START_TEST(ops_that_were_built_print_at_any_depth) {
  ag_context *context = ag_context_new(NULL);
  ag_op *op = ag_op_new(context, AG_STR("t.a"), NULL);
  for (int i = 0; i < MANY; i++) {
    ag_region *region = ag_region_new(context);
    ag_block_append(ag_region_add_block(region), op);
    op = ag_op_new(context, AG_STR("t.a"), &(ag_op_parts){.regions = &region, .region_count = 1});
  }
  ag_buffer out = {0};
  ck_assert_int_eq(outcome_print(op, &out), AG_OK);
  ck_assert(ag_str_ends_with(ag_buffer_text(&out), AG_STR("\n  })" OP_END "\n})" OP_END "\n")));
  ck_assert_uint_lt(out.size, (size_t)MANY * 300);
  ag_buffer_free(&out);
  ag_context_free(context);
}

UNIT_SUITE("text limits", nesting_is_read_up_to_the_limit_and_refused_past_it,
           the_deepest_attribute_fits_in_the_deepest_region,
           lists_of_elements_and_wrapped_ops_count_as_nesting,
           the_body_of_a_dialects_attribute_may_nest_freely,
           aliases_that_double_are_printed_as_aliases_or_refused,
           a_long_chain_of_aliases_is_told_only_of_its_depth, integer_literals_have_a_limit,
           short_literals_of_wide_types_cannot_fill_memory,
           parts_that_are_not_written_out_cannot_fill_memory,
           an_op_may_have_many_attributes_and_early_uses, ops_that_were_built_print_at_any_depth)
