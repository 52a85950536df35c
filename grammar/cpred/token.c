// Turns the tokens of predicate text into nodes: names without their spaces, literals decoded.
#include "grammar/cpred/build.h"

#include "base/ascii.h"

#include <attrgen/str.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static ag_str token_text(const cpred_builder *builder) {
  return ag_str_slice(builder->text, builder->token.begin, builder->token.end);
}

static cpred_node *new_token(cpred_builder *builder, cpred_kind kind) {
  return cpred_new(builder, kind, builder->token, NULL, NULL, NULL);
}

// `text` without the bytes of `unwanted`, and with a NUL after it.
static ag_str without(ag_arena *arena, ag_str text, const char *unwanted) {
  char *kept = NEW_ARRAY(arena, char, text.size + 1);
  size_t size = 0;
  for (size_t i = 0; i < text.size; i++)
    if (!ag_is_one_of(text.data[i], unwanted))
      kept[size++] = text.data[i];
  return (ag_str){kept, size};
}

cpred_node *cpred_scan_name(cpred_builder *builder) {
  cpred_node *node = new_token(builder, CPRED_NAME);
  node->text = token_text(builder);
  for (size_t i = 0; i < node->text.size; i++)
    if (node->text.data[i] <= ' ') {
      node->text = without(builder->arena, node->text, " \t\r\n\f\v()");
      return node;
    }
  if (node->text.data[0] == '(')
    node->text = ag_str_slice(node->text, 1, node->text.size - 1);
  return node;
}

cpred_node *cpred_scan_integer(cpred_builder *builder) {
  const char *digits = without(builder->arena, token_text(builder), "'").data;
  bool binary = digits[0] == '0' && ag_is_one_of(digits[1], "bB");
  char *suffix = NULL;
  errno = 0;
  uint64_t value = binary ? strtoull(digits + 2, &suffix, 2) : strtoull(digits, &suffix, 0);
  if (errno || ag_is_digit(*suffix))
    cpred_fail(builder, builder->token.begin, AG_STR("integer literal is out of range"));

  bool marked_unsigned = strpbrk(suffix, "uU");
  bool may_be_unsigned = marked_unsigned || digits[0] == '0';
  bool is_long = strpbrk(suffix, "lLzZ") || value > (may_be_unsigned ? UINT32_MAX : INT32_MAX);
  bool too_large = value > (is_long ? (uint64_t)INT64_MAX : INT32_MAX);
  cpred_node *node = new_token(builder, CPRED_INTEGER);
  node->integer = (cpred_integer){value, marked_unsigned || too_large, is_long};
  return node;
}

cpred_node *cpred_scan_real(cpred_builder *builder) {
  const char *digits = without(builder->arena, token_text(builder), "'").data;
  char *suffix = NULL;
  cpred_node *node = new_token(builder, CPRED_REAL);
  node->real.value = strtod(digits, &suffix);
  if (ag_is_one_of(*suffix, "fF"))
    node->real = (cpred_real){strtof(digits, NULL), true};
  return node;
}

// The number in at most `limit` digits at `*at`, which moves past them.
static unsigned read_digits(const char **at, unsigned base, size_t limit) {
  static const char digits[] = "0123456789abcdef";
  unsigned value = 0;
  for (; limit; limit--, ++*at) {
    const char *digit = memchr(digits, ag_to_lower(**at), base);
    if (!digit)
      break;
    value = value * base + (unsigned)(digit - digits);
  }
  return value;
}

// The byte of the character or escape at `*at`, which moves past it. The scanner has seen a closing
// quote, so nothing reads past the token.
static char read_byte(cpred_builder *builder, const char **at) {
  static const char letters[] = "abfnrtv", bytes[] = "\a\b\f\n\r\t\v";
  char byte = *(*at)++;
  if (byte != '\\')
    return byte;
  if (ag_is_one_of(**at, "01234567"))
    return (char)read_digits(at, 8, 3);
  byte = *(*at)++;
  if (byte == 'x')
    return (char)read_digits(at, 16, SIZE_MAX);
  if (ag_is_one_of(byte, letters))
    return bytes[strchr(letters, byte) - letters];
  if (!ag_is_one_of(byte, "\\\"'?"))
    cpred_fail(builder, builder->token.begin, AG_STR("unknown escape in a literal"));
  return byte;
}

// The token is one or more literals with spaces between them.
cpred_node *cpred_scan_string(cpred_builder *builder) {
  ag_str token = token_text(builder);
  char *bytes = NEW_ARRAY(builder->arena, char, token.size);
  size_t size = 0;
  for (const char *at = token.data; at < token.data + token.size; at++)
    if (*at == '"')
      for (at++; *at != '"';)
        bytes[size++] = read_byte(builder, &at);
  cpred_node *node = new_token(builder, CPRED_STRING);
  node->text = (ag_str){bytes, size};
  return node;
}

cpred_node *cpred_scan_character(cpred_builder *builder) {
  const char *at = token_text(builder).data + 1;
  cpred_node *node = new_token(builder, CPRED_INTEGER);
  node->integer.value = (unsigned char)read_byte(builder, &at);
  return node;
}

// A list such as f(a < b, c > d) reads as template arguments only before what would make no sense
// after a comparison.
static bool may_follow_template(ag_str rest, bool has_comma) {
  size_t i = 0;
  while (i < rest.size && ag_is_space(rest.data[i]))
    i++;
  if (!has_comma || i == rest.size || ag_is_one_of(rest.data[i], "({:&),"))
    return true;
  while (i < rest.size && (ag_is_alphanumeric(rest.data[i]) || ag_is_one_of(rest.data[i], "_ ")))
    i++;
  return i + 1 < rest.size && rest.data[i] == '=' && rest.data[i + 1] != '=';
}

bool cpred_opens_template(const cpred_builder *builder) {
  if (builder->open_templates)
    return true;
  ag_str text = builder->text;
  unsigned depth = 1;
  bool has_comma = false;
  for (size_t i = builder->token.end; i < text.size && depth <= CPRED_MAX_TEMPLATE_DEPTH; i++) {
    char byte = text.data[i];
    if (byte == '>' && --depth == 0)
      return may_follow_template(ag_str_slice(text, i + 1, text.size), has_comma);
    depth += byte == '<';
    has_comma |= byte == ',' && depth == 1;
    bool in_word = ag_is_alphanumeric(byte) || ag_is_space(byte);
    if (!in_word && !ag_is_one_of(byte, "_:,*<>"))
      return false;
  }
  return false;
}
