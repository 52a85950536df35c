// The builtins on text, most of which read the body of a dialect's attribute or type.
#include "base/ascii.h"

#include <attrgen/builtins.h>

#include <string.h>

bool ag_builtin_same_ignoring_case(ag_str a, ag_str b) { return ag_equal_ignoring_case(a, b); }

static ag_dialect_parts attr_parts(const ag_attr *attr) {
  ag_dialect_parts parts = {0};
  ag_attr_get_dialect_parts(attr, &parts);
  return parts;
}

static ag_dialect_parts type_parts(const ag_type *type) {
  ag_dialect_parts parts = {0};
  ag_type_get_dialect_parts(type, &parts);
  return parts;
}

ag_str ag_builtin_attr_dialect(const ag_attr *attr) { return attr_parts(attr).dialect; }
ag_str ag_builtin_attr_mnemonic(const ag_attr *attr) { return attr_parts(attr).mnemonic; }
ag_str ag_builtin_type_dialect(const ag_type *type) { return type_parts(type).dialect; }
ag_str ag_builtin_type_mnemonic(const ag_type *type) { return type_parts(type).mnemonic; }
ag_str ag_builtin_type_body(const ag_type *type) { return type_parts(type).body; }
ag_str ag_builtin_type_data(const ag_type *type) { return type_parts(type).data; }

// Takes from `*rest` what stands before the first separator outside brackets and quotes.
static ag_str take_piece(ag_str *rest, const char *separators) {
  size_t end = 0, depth = 0;
  for (bool quoted = false; end < rest->size; end++) {
    char byte = rest->data[end];
    if (byte == '"')
      quoted = !quoted;
    else if (quoted)
      end += byte == '\\';
    else if (ag_is_one_of(byte, "<([{"))
      depth++;
    else if (depth > 0 && ag_is_one_of(byte, ">)]}"))
      depth -= byte != '>' || rest->data[end - 1] != '-';
    else if (depth == 0 && ag_is_one_of(byte, separators))
      break;
  }
  ag_str piece = ag_trim(ag_str_slice(*rest, 0, end));
  *rest = ag_str_slice(*rest, end + 1, SIZE_MAX);
  return piece;
}

static ag_str piece_at(ag_str text, const char *separators, int64_t index) {
  for (; index != 0 && text.size > 0; index--)
    take_piece(&text, separators);
  return take_piece(&text, separators);
}

ag_str ag_builtin_parameter(ag_str body, int64_t index) { return piece_at(body, ",", index); }
ag_str ag_builtin_field(ag_str parameter, int64_t index) { return piece_at(parameter, ":", index); }

int64_t ag_builtin_first_number(ag_str text) {
  enum { MOST_DIGITS = 9 };
  size_t begin = 0;
  while (begin < text.size && !ag_is_digit(text.data[begin]))
    begin++;
  size_t end = begin;
  while (end < text.size && end - begin < MOST_DIGITS && ag_is_digit(text.data[end]))
    end++;
  return ag_builtin_number(ag_str_slice(text, begin, end));
}

bool ag_builtin_is_number(ag_str parameter) {
  enum { MOST_DIGITS = 18 };
  ag_str_strip_prefix(&parameter, AG_STR("-"));
  for (size_t i = 0; i < parameter.size; i++)
    if (!ag_is_digit(parameter.data[i]))
      return false;
  return parameter.size > 0 && parameter.size <= MOST_DIGITS;
}

int64_t ag_builtin_number(ag_str parameter) {
  if (!ag_builtin_is_number(parameter))
    return 0;
  bool negative = ag_str_strip_prefix(&parameter, AG_STR("-"));
  int64_t value = 0;
  for (size_t i = 0; i < parameter.size; i++)
    value = value * 10 + (parameter.data[i] - '0');
  return negative ? -value : value;
}
