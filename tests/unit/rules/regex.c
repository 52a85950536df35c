// Regular expressions: their meaning against regexec, the size of their automata, and refusals.
#include "../unit.h"

#include "grammar/memory.h"
#include "regex/regex.h"

#include <regex.h>
#include <string.h>

static ag_arena arena = {.allocator = &memory_or_exit};

static regex_result compile(const char *pattern) {
  return regex_compile(&arena, ag_str_of(pattern));
}

static const char *random_text(uint64_t *seed, const char *const *pieces, size_t piece_count,
                               size_t most) {
  ag_buffer text = {.allocator = &memory_or_exit};
  for (size_t n = unit_random(seed, most + 1); n > 0; n--)
    ag_buffer_add_text(&text, pieces[unit_random(seed, piece_count)]);
  return memory_take(&arena, &text).data;
}

// The leftmost match is the longest there, so it covers the text if any match does.
static bool matches_whole(const regex_t *expression, const char *text) {
  regmatch_t match;
  return regexec(expression, text, 1, &match, 0) == 0 && match.rm_so == 0 &&
         (size_t)match.rm_eo == strlen(text);
}

// Random patterns of `pieces` are valid when regcomp says so, and match what regexec matches.
static void compare_with_libc(const char *const *pieces, size_t piece_count) {
  static const char *const letters[] = {"a", "a", "a", "b", "b", "c", "0", "-", "]", ".", "\xe9"};
  uint64_t seed = 1;
  size_t matches = 0;
  for (int round = 0; round < 3000; round++) {
    const char *pattern = random_text(&seed, pieces, piece_count, 8);
    regex_t theirs;
    bool is_valid = regcomp(&theirs, pattern, REG_EXTENDED) == 0;
    const dfa *ours = compile(pattern).automaton;
    if (is_valid != (ours != NULL))
      ck_abort_msg("regcomp %s %s", is_valid ? "accepts" : "refuses", pattern);
    for (int i = 0; is_valid && i < 60; i++) {
      const char *text = random_text(&seed, letters, AG_COUNT(letters), 5);
      bool expected = matches_whole(&theirs, text);
      if (dfa_matches(ours, ag_str_of(text)) != expected)
        ck_abort_msg("%s on \"%s\" should give %d", pattern, text, expected);
      matches += expected;
    }
    if (is_valid)
      regfree(&theirs);
  }
  ck_assert_uint_gt(matches, 1000);
}

START_TEST(operators_agree_with_libc) {
  static const char *const pieces[] = {"a",    "a",      "b",    ".",   "(",    ")",   "(a|b)",
                                       "(ab)", "(a*|b)", "|",    "*",   "+",    "?",   "{2}",
                                       "{1,}", "{0,2}",  "{,1}", "{0}", "[^a]", "\\.", "()"};
  compare_with_libc(pieces, AG_COUNT(pieces));
}
END_TEST

// No group is repeated here: glibc lets an anchor in one hold where it should not.
START_TEST(anchors_agree_with_libc) {
  static const char *const pieces[] = {"a", "b", "a*", ".?", "^", "$", "|", "(^a|b)", "(a$|)"};
  compare_with_libc(pieces, AG_COUNT(pieces));
}
END_TEST

// These patterns have more states than nodes, so that covered nodes are dropped.
START_TEST(searches_agree_with_libc) {
  static const char *const pieces[] = {".*a", ".*b.", ".*",      "[ab]*", "a.",    "..",
                                       "b",   "|.*",  "(a.|b)*", ".?",    "(a|$)", "[^b]"};
  compare_with_libc(pieces, AG_COUNT(pieces));
}
END_TEST

START_TEST(word_edges_hold_between_a_word_and_anything_else) {
  static const struct {
    const char *pattern, *matched, *unmatched;
  } cases[] = {
      {".*[[:<:]]a.*", "b-a", "b_a"},
      {".*a[[:>:]].*", "a\xe9", "a0"},
      {"[[:<:]]^.", "a", "-"},
      {".$[[:>:]]", "_", " "},
      {"[[:>:]]?.*[[:<:]].", "-a", "aa"},
      {"(.[[:>:]][[:<:]])*", "", "a"},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    const dfa *automaton = compile(cases[i].pattern).automaton;
    ck_assert(dfa_matches(automaton, ag_str_of(cases[i].matched)));
    ck_assert(!dfa_matches(automaton, ag_str_of(cases[i].unmatched)));
  }
}
END_TEST

// Forty words, each between `before` and `after`, as the arms of a choice.
static const char *choice_of_words(const char *before, const char *after) {
  ag_buffer text = {.allocator = &memory_or_exit};
  for (int i = 0; i < 40; i++)
    ag_buffer_format(&text, "%s%s%c%cq%s", i ? "|" : "", before, 'a' + i % 7, 'h' + i / 7, after);
  return memory_take(&arena, &text).data;
}

START_TEST(a_choice_of_searches_is_as_small_as_a_search_for_a_choice) {
  static const char *const frames[][2] = {
      {".*", ".*"}, {"^.*", ".*$"}, {"[a-z]*", "[a-z]+[.]td"}, {".*[[:<:]]", "[[:>:]].*"}};
  for (size_t i = 0; i < AG_COUNT(frames); i++) {
    const dfa *one = compile(choice_of_words(frames[i][0], frames[i][1])).automaton;
    const dfa *other = compile(memory_format(&arena, "%s(%s)%s", frames[i][0],
                                             choice_of_words("", ""), frames[i][1])
                                   .data)
                           .automaton;
    ck_assert_ptr_nonnull(one);
    ck_assert_uint_eq(one->state_count, other->state_count);
    ck_assert_mem_eq(one->next, other->next,
                     one->state_count * one->class_count * sizeof(uint16_t));
  }
  ck_assert_uint_eq(compile(".*a.{30}.*").automaton->state_count, 33);
}
END_TEST

START_TEST(brackets_agree_with_libc) {
  static const char *const pieces[] = {"[",         "[",     "[^",    "]",   "]",   "]*",
                                       "a",         "c",     "0",     "-",   "a-c", "[:alpha:]",
                                       "[:punct:]", "[.-.]", "[=a=]", "\xe9"};
  compare_with_libc(pieces, AG_COUNT(pieces));
}
END_TEST

START_TEST(character_classes_agree_with_libc) {
  static const char *const names[] = {"alnum", "alpha", "blank", "cntrl", "digit", "graph",
                                      "lower", "print", "punct", "space", "upper", "xdigit"};
  for (size_t i = 0; i < AG_COUNT(names); i++) {
    const char *pattern = memory_format(&arena, "[[:%s:]]", names[i]).data;
    const dfa *ours = compile(pattern).automaton;
    regex_t theirs;
    ck_assert_int_eq(regcomp(&theirs, pattern, REG_EXTENDED), 0);
    for (int byte = 1; byte < 256; byte++) {
      const char text[] = {(char)byte, 0};
      ck_assert_int_eq(dfa_matches(ours, ag_str_of(text)), matches_whole(&theirs, text));
    }
    regfree(&theirs);
  }
}
END_TEST

START_TEST(nul_and_newline_are_ordinary_bytes) {
  ck_assert(!dfa_matches(compile("a").automaton, AG_STR("a\0")));
  ck_assert(!dfa_matches(compile("a$").automaton, AG_STR("a\n")));
  ck_assert(dfa_matches(compile("a.[^x]b").automaton, AG_STR("a\0\nb")));
  ck_assert(dfa_matches(regex_compile(&arena, AG_STR("a\0+")).automaton, AG_STR("a\0\0")));
}
END_TEST

START_TEST(anchors_in_repeated_groups_hold_only_at_the_ends) {
  const dfa *automaton = compile("(^a|b|c$)+").automaton;
  ck_assert(dfa_matches(automaton, AG_STR("abbc")));
  ck_assert(!dfa_matches(automaton, AG_STR("aa")));
  ck_assert(!dfa_matches(automaton, AG_STR("cb")));
}
END_TEST

START_TEST(equivalent_patterns_give_the_same_minimal_tables) {
  static const struct {
    const char *one, *other;
    size_t states, classes;
  } pairs[] = {
      {"(a|b)*", "(a*b*)*", 2, 2},    {"(a|b)*abb", "[ab]*ab{2}", 5, 3},
      {"x|xx|xxx", "^x{1,3}$", 5, 2}, {"[ab]*a[ab]{5}", "(a|b)*a(a|b){2}(b|a){3}", 65, 3},
      {"a^b", "x$y", 1, 1},
  };
  for (size_t i = 0; i < AG_COUNT(pairs); i++) {
    const dfa *one = compile(pairs[i].one).automaton;
    const dfa *other = compile(pairs[i].other).automaton;
    ck_assert_uint_eq(one->state_count, pairs[i].states);
    ck_assert_uint_eq(one->class_count, pairs[i].classes);
    ck_assert_uint_eq(other->state_count, pairs[i].states);
    ck_assert_mem_eq(one->class_of, other->class_of, sizeof one->class_of);
    ck_assert_mem_eq(one->next, other->next, pairs[i].states * pairs[i].classes * sizeof(uint16_t));
  }
}
END_TEST

typedef struct {
  const char *pattern;
  size_t offset;
  const char *words;
} remark_case;

static void assert_remark(regex_remark remark, remark_case expected) {
  ck_assert_msg(remark.text && strstr(remark.text, expected.words), "%.40s: %s", expected.pattern,
                remark.text ? remark.text : "nothing");
  ck_assert_uint_eq(remark.offset, expected.offset);
}

START_TEST(errors_point_at_their_cause) {
  static const remark_case cases[] = {
      {"a(b", 1, "never closed"},         {"a[b", 1, "never closed"},
      {"[[:alpha]", 1, "never closed"},   {"[[:word:]]", 1, "unknown character class"},
      {"[[.ab.]]", 1, "single byte"},     {"x[z-a]", 2, "backwards"},
      {"[a-[:digit:]]", 1, "in a class"}, {"[a-c-e]", 4, "cannot start here"},
      {"a|*", 2, "nothing here"},         {"^*", 1, "nothing here"},
      {"a{", 1, "expected {n}"},          {"a{}", 1, "expected {n}"},
      {"a{3,2}", 1, "greater"},           {"a{99999999999}", 2, "at most 32767"},
      {"a\\", 1, "ends in a backslash"},  {"a\\d", 1, "write [0-9]"},
      {"\\D", 0, "write [^0-9]"},         {"\\s", 0, "write [[:space:]]"},
      {"\\S", 0, "write [^[:space:]]"},   {"\\w", 0, "write [[:alnum:]_]"},
      {"\\W", 0, "write [^[:alnum:]_]"},  {"(a)\\1", 3, "back-references"},
      {"\\b", 0, "no meaning"},           {"\\<", 0, "no meaning"},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    regex_result result = compile(cases[i].pattern);
    ck_assert_ptr_null(result.automaton);
    assert_remark(result.error, cases[i]);
  }
}
END_TEST

START_TEST(likely_slips_get_a_warning) {
  static const remark_case cases[] = {
      {"a)", 1, "closes no group"},  {"[\\d]", 1, "escapes nothing"},
      {"[:digit:]", 0, "two pairs"}, {"[\xc3\xa4]", 1, "brackets hold bytes"},
      {"\xc3\xa4+", 2, "last byte"},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    regex_result result = compile(cases[i].pattern);
    ck_assert_ptr_nonnull(result.automaton);
    assert_remark(result.warning, cases[i]);
  }
  ck_assert_ptr_null(compile("(\xc3\xa4)+[[:digit:]:]\\)").warning.text);
}
END_TEST

static const char *nested(char before, char after, size_t depth) {
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_buffer_add_repeated(&text, before, depth);
  ag_buffer_add_char(&text, 'a');
  ag_buffer_add_repeated(&text, after, depth);
  return memory_take(&arena, &text).data;
}

START_TEST(limits_are_reached_and_then_refused) {
  ck_assert(dfa_matches(compile(nested('(', ')', REGEX_MAX_DEPTH)).automaton, AG_STR("a")));
  ck_assert_ptr_nonnull(compile(nested('b', '*', REGEX_MAX_DEPTH)).automaton);
  ck_assert_uint_eq(compile("a{4094}").automaton->state_count, DFA_MAX_STATES);
  const remark_case cases[] = {
      {nested('(', ')', REGEX_MAX_DEPTH + 1), REGEX_MAX_DEPTH, "groups nest"},
      {nested('b', '*', REGEX_MAX_DEPTH + 1), 2 * REGEX_MAX_DEPTH + 2, "repetitions nest"},
      {nested('a', 'a', REGEX_MAX_NODES / 2), REGEX_MAX_NODES, "at most 100000 bytes"},
      {"a{4095}", 0, "more than 4096 states"},
      {"[ab]*a[ab]{30}", 0, "more than 4096 states"},
      {"(){32767}{32767}{32767}", 2, "more than 100000 parts"},
      {"((|){30000}[ab])*b[ab]{10}", 0, "steps"},
  };
  for (size_t i = 0; i < AG_COUNT(cases); i++)
    assert_remark(compile(cases[i].pattern).error, cases[i]);
}
END_TEST

UNIT_SUITE("regex", operators_agree_with_libc, anchors_agree_with_libc, brackets_agree_with_libc,
           searches_agree_with_libc, word_edges_hold_between_a_word_and_anything_else,
           a_choice_of_searches_is_as_small_as_a_search_for_a_choice,
           character_classes_agree_with_libc, nul_and_newline_are_ordinary_bytes,
           anchors_in_repeated_groups_hold_only_at_the_ends,
           equivalent_patterns_give_the_same_minimal_tables, errors_point_at_their_cause,
           likely_slips_get_a_warning, limits_are_reached_and_then_refused)
