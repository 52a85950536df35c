// The values of CEL's literals.
#include "grammar/cel/build.h"

#include "base/ascii.h"
#include "base/utf8.h"

#include <attrgen/str.h>
#include <math.h>
#include <stdlib.h>

static cel_node *new_literal(cel_builder *builder, cel_syntax kind) {
  return cel_new(builder, kind, builder->token, builder->token);
}

cel_node *cel_scan_bool(cel_builder *builder, bool value) {
  cel_node *node = new_literal(builder, CEL_BOOL_LITERAL);
  node->magnitude = value;
  return node;
}

cel_node *cel_scan_int(cel_builder *builder) {
  cel_node *node = new_literal(builder, CEL_INT_LITERAL);
  bool is_hexadecimal = node->text.size > 1 && !ag_is_digit(node->text.data[1]);
  node->magnitude =
      strtoull(ag_arena_copy(builder->arena, node->text).data, NULL, is_hexadecimal ? 16 : 10);
  return node;
}

cel_node *cel_scan_double(cel_builder *builder) {
  cel_node *node = new_literal(builder, CEL_DOUBLE_LITERAL);
  node->real = strtod(ag_arena_copy(builder->arena, node->text).data, NULL);
  if (isinf(node->real))
    cel_fail(builder, node->span, "this number is too large for a double");
  return node;
}

// The number that the first `count` bytes of `text` spell, or UINT32_MAX if they are no digits.
static uint32_t read_digits(ag_str text, size_t count, unsigned base) {
  uint32_t code = 0;
  for (size_t i = 0; i < count; i++) {
    if (i == text.size || !ag_is_one_of(text.data[i], "0123456789abcdefABCDEF") ||
        ag_digit_value(text.data[i]) >= base)
      return UINT32_MAX;
    code = code * base + ag_digit_value(text.data[i]);
  }
  return code;
}

// The code point that `text`, which follows a backslash, starts with; and the bytes that it takes.
static uint32_t read_escape(ag_str text, size_t *size) {
  static const char letters[] = "abfnrtv\\?\"'`";
  static const char meanings[] = "\a\b\f\n\r\t\v\\?\"'`";
  char first = text.data[0];
  *size = 1;
  if (ag_is_one_of(first, letters))
    return (uint32_t)meanings[strchr(letters, first) - letters];
  if (first >= '0' && first <= '3')
    return read_digits(text, *size = 3, 8);
  if (!ag_is_one_of(first, "xXuU"))
    return UINT32_MAX;
  *size += first == 'U' ? 8 : first == 'u' ? 4 : 2;
  return read_digits(ag_str_slice(text, 1, text.size), *size - 1, 16);
}

static ag_str unescape(cel_builder *builder, ag_str text) {
  ag_buffer value = {.allocator = &memory_or_exit};
  for (size_t at = 0; at < text.size; at++) {
    if (text.data[at] != '\\') {
      ag_buffer_add_char(&value, text.data[at]);
      continue;
    }
    size_t size = 0;
    char bytes[AG_UTF8_MAX_SIZE];
    ag_str character =
        ag_utf8_encode(read_escape(ag_str_slice(text, at + 1, text.size), &size), bytes);
    size_t place = (size_t)(text.data - builder->text.data) + at;
    if (character.size == 0)
      cel_fail(builder, (cel_span){place, place + 2},
               "this escape is not valid; in r'...' a backslash stands for itself");
    ag_buffer_add(&value, character);
    at += size;
  }
  return memory_take(builder->arena, &value);
}

cel_node *cel_scan_string(cel_builder *builder) {
  cel_node *node = new_literal(builder, CEL_STRING_LITERAL);
  bool is_raw = ag_is_letter(node->text.data[0]);
  ag_str text = ag_str_slice(node->text, is_raw, node->text.size);
  size_t quotes = text.size > 2 && text.data[1] == text.data[0] ? 3 : 1;
  text = ag_str_slice(text, quotes, text.size - quotes);
  node->text = is_raw ? text : unescape(builder, text);
  return node;
}
