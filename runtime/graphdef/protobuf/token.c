// Scanning protobuf's text format.
#include "graphdef/protobuf/token.h"

#include "base/ascii.h"
#include "ir/float/float.h"

#include <attrgen/str.h>
#include <math.h>
#include <string.h>

// 16 for a byte that is no digit.
static unsigned digit_value(char byte) {
  if (ag_is_digit(byte))
    return (unsigned)(byte - '0');
  return ag_to_lower(byte) >= 'a' && ag_to_lower(byte) <= 'f'
             ? (unsigned)(ag_to_lower(byte) - 'a' + 10)
             : 16;
}

static bool is_in_word(char byte) { return ag_is_word_byte(byte) || byte == '.'; }

static size_t skip_space(ag_str input, size_t at) {
  for (; at < input.size; at++) {
    char byte = input.data[at];
    if (byte == '#') {
      while (at + 1 < input.size && input.data[at + 1] != '\n' && input.data[at + 1] != '\r')
        at++;
    } else if (!ag_is_space(byte)) {
      break;
    }
  }
  return at;
}

static size_t word_size(ag_str rest) {
  bool is_number = ag_is_digit(rest.data[0]) || rest.data[0] == '.';
  size_t size = 1;
  for (; size < rest.size; size++) {
    char byte = rest.data[size];
    if (!is_in_word(byte) &&
        !(is_number && (byte == '-' || byte == '+') && ag_to_lower(rest.data[size - 1]) == 'e'))
      break;
  }
  return size;
}

static ag_proto_token string_token(ag_str rest, size_t offset) {
  size_t at = 1;
  for (; at < rest.size && rest.data[at] != '\n'; at += rest.data[at] == '\\' ? 2 : 1)
    if (rest.data[at] == rest.data[0])
      return (ag_proto_token){AG_PROTO_STRING, offset, {rest.data, at + 1}};
  return (ag_proto_token){AG_PROTO_OPEN_STRING, offset, ag_str_slice(rest, 0, at)};
}

ag_proto_token ag_proto_token_at(ag_str input, size_t offset) {
  offset = skip_space(input, offset);
  if (offset >= input.size)
    return (ag_proto_token){.kind = AG_PROTO_END, .offset = input.size};
  ag_str rest = {input.data + offset, input.size - offset};
  if (rest.data[0] == '"' || rest.data[0] == '\'')
    return string_token(rest, offset);
  if (is_in_word(rest.data[0]))
    return (ag_proto_token){AG_PROTO_WORD, offset, {rest.data, word_size(rest)}};
  return (ag_proto_token){(uint8_t)rest.data[0], offset, {rest.data, 1}};
}

// Strings

// The text of a string token that is being turned into bytes. Its closing quote ends any number.
typedef struct {
  const char *at;
  char *out;
} unescaper;

static bool read_digits(unescaper *self, unsigned base, int fewest, int most, uint32_t *out) {
  int count = 0;
  for (*out = 0; count < most && digit_value(*self->at) < base; count++)
    *out = *out * base + digit_value(*self->at++);
  return count >= fewest;
}

static void write_utf8(unescaper *self, uint32_t code) {
  int following = (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
  *self->out++ = (char)(following ? 0xff80U >> following | code >> 6 * following : code);
  while (following-- > 0)
    *self->out++ = (char)(0x80 | (code >> 6 * following & 0x3f));
}

// \uXXXX, a pair of them that are surrogates, or \UXXXXXXXX.
static bool unescape_character(unescaper *self, int digits) {
  uint32_t code;
  uint32_t low;
  if (!read_digits(self, 16, digits, digits, &code) || code > 0x10ffff)
    return false;
  if (code >> 10 == 0xd800 >> 10 && self->at[0] == '\\' && self->at[1] == 'u') {
    self->at += 2;
    if (!read_digits(self, 16, 4, 4, &low) || low >> 10 != 0xdc00 >> 10)
      return false;
    code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
  }
  write_utf8(self, code);
  return true;
}

// `at` is after the backslash.
static bool unescape_one(unescaper *self) {
  static const char letters[] = "abfnrtv\\?'\"";
  static const char meanings[] = "\a\b\f\n\r\t\v\\?'\"";
  uint32_t byte;
  if (!read_digits(self, 8, 1, 3, &byte)) {
    char letter = *self->at++;
    const char *known = memchr(letters, letter, sizeof letters - 1);
    if (ag_to_lower(letter) == 'u')
      return unescape_character(self, letter == 'u' ? 4 : 8);
    if (known)
      byte = (uint8_t)meanings[known - letters];
    else if (ag_to_lower(letter) != 'x' || !read_digits(self, 16, 1, 2, &byte))
      return false;
  }
  *self->out++ = (char)byte;
  return true;
}

static bool unescape(ag_decoder *decoder, ag_proto_token token, unescaper *self) {
  const char *end = token.text.data + token.text.size - 1;
  for (self->at = token.text.data + 1; self->at < end;) {
    const char *start = self->at++;
    if (*start != '\\')
      *self->out++ = *start;
    else if (!unescape_one(self))
      return ag_decoder_fail(decoder, (size_t)(start - decoder->input.data),
                             "invalid escape in a string");
  }
  return true;
}

bool ag_proto_read_string(ag_decoder *decoder, ag_proto_token *token, ag_str *out) {
  ag_proto_token piece = *token;
  size_t size = 0;
  for (; token->kind == AG_PROTO_STRING; *token = ag_proto_token_after(decoder->input, *token))
    size += token->text.size - 2;
  *out = (ag_str){piece.text.data + 1, piece.text.size - 2};
  if (size == out->size && !memchr(out->data, '\\', size))
    return true;
  // No escape is shorter than what it stands for.
  char *bytes = ag_arena_allocate(decoder->strings, size);
  if (!bytes)
    return ag_decoder_run_out(decoder);
  unescaper writer = {.out = bytes};
  for (;; piece = ag_proto_token_after(decoder->input, piece)) {
    if (!unescape(decoder, piece, &writer))
      return false;
    if (ag_proto_token_after(decoder->input, piece).kind != AG_PROTO_STRING)
      break;
  }
  *out = (ag_str){bytes, (size_t)(writer.out - bytes)};
  return true;
}

// Numbers

bool ag_proto_parse_integer(ag_str word, uint64_t *out) {
  unsigned base = word.size > 1 && word.data[0] == '0' ? 8 : 10;
  if (ag_str_strip_prefix(&word, AG_STR("0x")) || ag_str_strip_prefix(&word, AG_STR("0X")))
    base = 16;
  *out = 0;
  for (size_t i = 0; i < word.size; i++) {
    unsigned digit = digit_value(word.data[i]);
    if (digit >= base || *out > (UINT64_MAX - digit) / base)
      return false;
    *out = *out * base + digit;
  }
  return word.size > 0;
}

static size_t count_digits(ag_str word, size_t *at) {
  size_t start = *at;
  while (*at < word.size && ag_is_digit(word.data[*at]))
    ++*at;
  return *at - start;
}

static bool skip_one_of(ag_str word, size_t *at, char one, char other) {
  bool is_there = *at < word.size && (word.data[*at] == one || word.data[*at] == other);
  *at += is_there;
  return is_there;
}

bool ag_proto_parse_float(ag_str word, double *out) {
  bool is_nan = ag_equal_ignoring_case(word, AG_STR("nan"));
  if (is_nan || ag_equal_ignoring_case(word, AG_STR("inf")) ||
      ag_equal_ignoring_case(word, AG_STR("infinity"))) {
    *out = is_nan ? NAN : INFINITY;
    return true;
  }
  size_t at = 0;
  size_t digits = count_digits(word, &at);
  if (digits > 1 && word.data[0] == '0') // octal, which only an integer may be
    return false;
  if (skip_one_of(word, &at, '.', '.'))
    digits += count_digits(word, &at);
  if (digits && skip_one_of(word, &at, 'e', 'E')) {
    skip_one_of(word, &at, '+', '-');
    digits = count_digits(word, &at);
  }
  ag_str literal = {word.data, at};
  skip_one_of(word, &at, 'f', 'F');
  if (!digits || at < word.size)
    return false;
  *out = ag_float_parse(literal);
  return true;
}
