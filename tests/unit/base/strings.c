// Strings: comparing, searching, splitting, UTF-8 and suggestions.
#include "../unit.h"

#include "base/buffer.h"
#include "base/suggest.h"
#include "base/utf8.h"

#include <fnmatch.h>
#include <string.h>

START_TEST(order_is_by_unsigned_bytes_then_size) {
  ck_assert_int_lt(ag_str_compare(AG_STR("a"), AG_STR("\xe9")), 0);
  ck_assert_int_gt(ag_str_compare(AG_STR("a\0"), AG_STR("a")), 0);
  ck_assert_int_eq(ag_str_compare(ag_str_of(NULL), AG_STR("")), 0);
  ck_assert(!ag_str_equal(AG_STR("a\0b"), AG_STR("a\0c")));
}

START_TEST(slices_stay_inside) {
  assert_text(ag_str_slice(AG_STR("abc"), 1, 99), "bc");
  assert_text(ag_str_slice(AG_STR("abc"), 7, 2), "");
  ag_str text = AG_STR("tf.Add");
  ck_assert(!ag_str_strip_prefix(&text, AG_STR("tf.Adder")));
  ck_assert(ag_str_strip_prefix(&text, AG_STR("tf.")));
  assert_text(text, "Add");
  ck_assert(!ag_str_ends_with(text, AG_STR(".Add")));
}

static const char *random_word(uint64_t *seed, const char *letters, char word[8]) {
  size_t size = unit_random(seed, 8);
  for (size_t i = 0; i < size; i++)
    word[i] = letters[unit_random(seed, strlen(letters))];
  word[size] = '\0';
  return word;
}

START_TEST(searches_agree_with_libc) {
  uint64_t seed = 1;
  char text[8], part[8];
  for (int round = 0; round < 50000; round++) {
    ag_str ours = ag_str_of(random_word(&seed, "ab", text));
    ag_str wanted = ag_str_of(random_word(&seed, "ab*", part));
    size_t offset = 0;
    const char *found = ag_str_find(ours, wanted, &offset) ? text + offset : NULL;
    if (found != strstr(text, part) || ag_str_glob(ours, wanted) != !fnmatch(part, text, 0))
      ck_abort_msg("\"%s\" in \"%s\"", part, text);
  }
}

static void assert_split(const char *text, const char *separator, ag_split_mode mode,
                         const char *expected) {
  ag_buffer shown = {0};
  ag_splitter items = ag_str_split(ag_str_of(text), ag_str_of(separator), mode);
  for (ag_str item; ag_splitter_next(&items, &item);)
    ag_buffer_format(&shown, "[%.*s]", AG_STR_ARGS(item));
  assert_text(ag_buffer_text(&shown), expected);
  ag_buffer_free(&shown);
}

START_TEST(splits_keep_or_drop_empty_items) {
  assert_split(",a,,b,", ",", AG_KEEP_EMPTY, "[][a][][b][]");
  assert_split(",a,,b,", ",", AG_DROP_EMPTY, "[a][b]");
  assert_split("a:::b", "::", AG_KEEP_EMPTY, "[a][:b]");
  assert_split("", ",", AG_KEEP_EMPTY, "");
  assert_split("a,b", "", AG_KEEP_EMPTY, "[a,b]");
}

START_TEST(only_well_formed_utf8_decodes) {
  uint32_t code;
  ck_assert_uint_eq(ag_utf8_decode(AG_STR("\xf0\x9f\x98\x80!"), &code), 4);
  ck_assert_uint_eq(code, 0x1f600);
  static const char *const bad[] = {"",          "\x80",         "\xc0\x80",         "\xe2\x82",
                                    "\xe2(\xac", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"};
  for (size_t i = 0; i < AG_COUNT(bad); i++)
    ck_assert_uint_eq(ag_utf8_decode(ag_str_of(bad[i]), &code), 0);
}

static ag_str nearest(const char *word) {
  static const char *const known[] = {"SAME", "VALID", "padding", "paddings", "same"};
  ag_suggestion guess = ag_suggest(ag_str_of(word));
  for (size_t i = 0; i < AG_COUNT(known); i++)
    ag_suggest_consider(&guess, ag_str_of(known[i]));
  return guess.found ? guess.best : AG_STR("none");
}

START_TEST(suggestions_are_near_or_absent) {
  assert_text(nearest("SAEM"), "SAME");
  assert_text(nearest("saem"), "same");
  assert_text(nearest("valid"), "VALID");
  assert_text(nearest("paddng"), "padding");
  assert_text(nearest("strides"), "none");
  assert_text(nearest("S"), "none");
}

START_TEST(every_status_has_its_own_words) {
  for (ag_status a = AG_OK; a <= AG_WRITE_FAILED; a++)
    for (ag_status b = AG_OK; b < a; b++)
      ck_assert_str_ne(ag_status_text(a), ag_status_text(b));
}

UNIT_SUITE("strings", order_is_by_unsigned_bytes_then_size, slices_stay_inside,
           searches_agree_with_libc, splits_keep_or_drop_empty_items, only_well_formed_utf8_decodes,
           suggestions_are_near_or_absent, every_status_has_its_own_words)
