// Any bytes as they reach a terminal or JSON.
#include "../unit.h"

#include "base/excerpt.h"
#include "base/json.h"

#include <string.h>

static void assert_shown(ag_excerpt excerpt, bool colour, const char *expected) {
  ag_buffer out = {0};
  ag_excerpt_add(&out, &excerpt, colour);
  assert_text(ag_buffer_text(&out), expected);
  ag_buffer_free(&out);
}

static ag_excerpt at(const char *line, size_t column, size_t length) {
  return (ag_excerpt){.file = AG_STR("f"),
                      .line = 1,
                      .column = column,
                      .message = AG_STR("m"),
                      .source_line = ag_str_of(line),
                      .length = length};
}

START_TEST(the_caret_stands_under_its_character) {
  assert_shown(at("ab cd\r\nnext", 4, 2), false, "f:1:4: error: m\nab cd\n   ^~\n");
  assert_shown(at("\tx", 2, 0), false, "f:1:2: error: m\n    x\n    ^\n");
  assert_shown(at("é日x", 6, 0), false, "f:1:6: error: m\né日x\n   ^\n");
  assert_shown(at("ab", 3, 9), false, "f:1:3: error: m\nab\n  ^\n");
}

START_TEST(a_long_line_is_trimmed_around_the_caret) {
  char line[1001] = {0};
  memset(line, 'a', 1000);
  line[500] = '!';
  char expected[400];
  snprintf(expected, sizeof expected, "f:1:501: error: m\n...%.140s...\n%54s\n", line + 450, "^");
  assert_shown(at(line, 501, 0), false, expected);
}

START_TEST(nothing_steers_the_terminal) {
  ag_excerpt excerpt = at("\033[2Jx", 5, 0);
  excerpt.file = AG_STR("a\nb");
  excerpt.message = AG_STR("\0\xff\xc2\x9b\xe2\x80\xae\nf:2:1: forged");
  excerpt.tag = AG_STR("\a");
  assert_shown(excerpt, false,
               "a\\0Ab:1:5: error: \\00\\FF\\C2\\9B\\E2\\80\\AE\n  f:2:1: forged [\\07]\n"
               "\\1B[2Jx\n      ^\n");
}

START_TEST(colour_marks_the_kind_and_the_caret) {
  assert_shown(at("x", 1, 0), true,
               "\033[1mf:1:1: \033[1;31merror: \033[0m\033[1mm\033[0m\nx\n\033[1;32m^\033[0m\n");
}

START_TEST(json_is_valid_for_any_bytes) {
  ag_buffer out = {0};
  ag_json_add_string(&out, AG_STR("\"\\\n\t\0\x7f é\xff\xed\xa0"));
  assert_text(ag_buffer_text(&out), "\"\\\"\\\\\\n\\t\\u0000\\u007f é\\ufffd\\ufffd\\ufffd\"");
  ag_buffer_free(&out);
}

UNIT_SUITE("presentation", the_caret_stands_under_its_character,
           a_long_line_is_trimmed_around_the_caret, nothing_steers_the_terminal,
           colour_marks_the_kind_and_the_caret, json_is_valid_for_any_bytes)
