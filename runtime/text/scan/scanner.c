// White space, names and numbers, and the first failure of a scanner.
#include "text/scan/scanner.h"

#include "base/utf8.h"

enum {
  DIGIT = AG_BYTE_DIGIT | AG_BYTE_WORD | AG_BYTE_SUFFIX | AG_BYTE_HEX,
  LETTER = AG_BYTE_LETTER | AG_BYTE_WORD | AG_BYTE_SUFFIX,
  SPACE = AG_BYTE_SPACE,
  HEX = LETTER | AG_BYTE_HEX,
  MARK = AG_BYTE_WORD | AG_BYTE_SUFFIX,
};

#define SIX(class) class, class, class, class, class, class
#define TEN(class) SIX(class), class, class, class, class
#define ALPHABET SIX(HEX), TEN(LETTER), TEN(LETTER)

const uint8_t ag_byte_classes[256] = {
    [0] = SPACE,        ['\t'] = SPACE,   ['\n'] = SPACE,         ['\r'] = SPACE,
    [' '] = SPACE,      ['$'] = MARK,     ['-'] = AG_BYTE_SUFFIX, ['.'] = MARK,
    ['0'] = TEN(DIGIT), ['A'] = ALPHABET, ['_'] = LETTER,         ['a'] = ALPHABET,
};

ag_scanner ag_scanner_of(ag_str text, const ag_allocator *allocator) {
  const char *begin = text.data ? text.data : "";
  return (ag_scanner){.at = begin,
                      .begin = begin,
                      .end = begin + text.size,
                      .scratch.allocator = allocator,
                      .error.text.allocator = allocator,
                      .note.text.allocator = allocator};
}

void ag_scanner_free(ag_scanner *in) {
  ag_arena_free(&in->scratch);
  ag_buffer_free(&in->error.text);
  ag_buffer_free(&in->note.text);
}

static bool stop(ag_scanner *in, ag_status status) {
  bool first = ag_scan_ok(in);
  if (first) {
    in->status = status;
    in->failed_at = in->at;
  }
  in->at = in->end;
  return first;
}

bool ag_scan_memory(ag_scanner *in, bool allocated) {
  if (!allocated)
    stop(in, AG_OUT_OF_MEMORY);
  return allocated;
}

bool ag_scan_fail(ag_scanner *in, const char *at, const char *format, ...) {
  if (!stop(in, AG_INVALID))
    return false;
  va_list arguments;
  va_start(arguments, format);
  in->error.at = at;
  ag_buffer_format_list(&in->error.text, format, arguments);
  va_end(arguments);
  return true;
}

void ag_scan_note(ag_scanner *in, const char *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  in->note.at = at;
  ag_buffer_format_list(&in->note.text, format, arguments);
  va_end(arguments);
}

static bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }

static bool starts_comment(const ag_scanner *in, const char *at) {
  return in->end - at >= 2 && at[0] == '/' && at[1] == '/';
}

char ag_scan_peek_slowly(ag_scanner *in) {
  const char *at = in->at;
  if (in->end - at >= 2 && at[0] == ' ' && ag_byte_starts_token(at[1]))
    return *++in->at;
  for (;;) {
    while (at < in->end && ag_byte_is(*at, AG_BYTE_SPACE))
      at++;
    if (!starts_comment(in, at))
      break;
    while (at < in->end && !is_line_break(*at))
      at++;
  }
  in->at = at;
  return (char)(at < in->end ? *at : 0);
}

bool ag_scan_sees(ag_scanner *in, const char *text) {
  if (ag_scan_peek(in) != *text)
    return false;
  size_t size = strlen(text);
  return (size_t)(in->end - in->at) >= size && memcmp(in->at, text, size) == 0;
}

bool ag_scan_sees_brace(ag_scanner *in) {
  return ag_scan_peek(in) == '{' && (in->end - in->at < 3 || memcmp(in->at, "{-#", 3) != 0);
}

ag_str ag_scan_peek_word(ag_scanner *in) {
  const char *end = ag_byte_is(ag_scan_peek(in), AG_BYTE_LETTER)
                        ? ag_scan_past(in, in->at, AG_BYTE_WORD)
                        : in->at;
  return (ag_str){in->at, (size_t)(end - in->at)};
}

ag_str ag_scan_word(ag_scanner *in) {
  ag_str word = ag_scan_peek_word(in);
  in->at += word.size;
  return word;
}

bool ag_scan_accept(ag_scanner *in, char byte) {
  if (ag_scan_peek(in) != byte)
    return false;
  in->at++;
  return true;
}

bool ag_scan_accept_text(ag_scanner *in, const char *text) {
  bool found = ag_scan_sees(in, text);
  if (found)
    in->at += strlen(text);
  return found;
}

bool ag_scan_accept_word(ag_scanner *in, const char *word) {
  if (ag_scan_peek(in) != *word)
    return false;
  const char *at = in->at;
  for (; *word && at < in->end && *at == *word; word++)
    at++;
  if (*word || (at < in->end && ag_byte_is(*at, AG_BYTE_WORD)))
    return false;
  in->at = at;
  return true;
}

bool ag_scan_expect(ag_scanner *in, char byte, const char *message) {
  bool found = ag_scan_accept(in, byte);
  if (!found)
    ag_scan_missing(in, message);
  return found;
}

void ag_scan_expect_arrow(ag_scanner *in, const char *message) {
  if (!ag_scan_accept_text(in, "->"))
    ag_scan_missing(in, message);
}

bool ag_scan_open(ag_scanner *in, char open, char close, const char *message) {
  return ag_scan_expect(in, open, message) && !ag_scan_accept(in, close);
}

static void report_character(ag_scanner *in, const char *at) {
  uint32_t code = 0;
  size_t size = ag_utf8_decode((ag_str){at, (size_t)(in->end - at)}, &code);
  if (!ag_scan_fail(in, at, "unexpected character"))
    return;
  if (size == 0)
    ag_scan_note(in, NULL, "the byte 0x%02X is not UTF-8; is this a text file?", (uint8_t)*at);
  else if (code == '\033')
    ag_scan_note(in, NULL, "this starts a terminal's colour code; save the text without colours");
  else if (code < ' ' || code > '~')
    ag_scan_note(in, NULL, "U+%04X may stand only in a string or a comment", (unsigned)code);
}

// Fails if the bytes at the cursor are no token.
static void check_token(ag_scanner *in) {
  char first = ag_scan_peek(in);
  const char *start = in->at;
  if (first == '"')
    ag_scan_raw_string(in);
  else if (first == '@')
    ag_scan_symbol(in);
  else if (first && strchr("%^#!", first) && !ag_scan_sees(in, "#-}"))
    ag_scan_prefixed(in);
  else if (first == '.' && !ag_scan_sees(in, "..."))
    ag_scan_fail(in, start + 1, "expected three consecutive dots for an ellipsis");
  else if (!ag_byte_is(first, AG_BYTE_LETTER | AG_BYTE_DIGIT) &&
           !strchr("()[]{}<>,:=+-*/?|.#", first))
    report_character(in, start);
}

// Where the code of the line that ends at `end` stops: at its comment, if it has one.
static const char *end_of_code(const ag_scanner *in, const char *end) {
  const char *at = end;
  while (at > in->begin && !is_line_break(at[-1]))
    at--;
  for (bool quoted = false; at < end; at++) {
    if (!quoted && starts_comment(in, at))
      return at;
    quoted ^= *at == '"';
    at += quoted && *at == '\\' && at + 1 < end;
  }
  return end;
}

// The end of the token before `next`, or `next` if there is none.
static const char *end_of_last_token(const ag_scanner *in, const char *next) {
  const char *at = next == in->end ? end_of_code(in, next) : next;
  while (at > in->begin && ag_byte_is(at[-1], AG_BYTE_SPACE))
    at = is_line_break(at[-1]) ? end_of_code(in, at - 1) : at - 1;
  return at > in->begin ? at : next;
}

void ag_scan_reject(ag_scanner *in, const char *message) {
  const char *start = ag_scan_here(in);
  check_token(in);
  if (ag_scan_ok(in) && start == in->end)
    ag_scan_missing(in, message);
  else
    ag_scan_fail(in, start, "%s", message);
}

void ag_scan_missing(ag_scanner *in, const char *message) {
  const char *start = ag_scan_here(in);
  check_token(in);
  if (!ag_scan_ok(in))
    return;
  in->unwanted = start;
  ag_scan_fail(in, end_of_last_token(in, start), "%s", message);
}

ag_str ag_scan_prefixed(ag_scanner *in) {
  const char *start = in->at;
  const char *end = ag_scan_past(in, start + 1, AG_BYTE_DIGIT);
  in->at = end > start + 1 ? end : ag_scan_past(in, end, AG_BYTE_SUFFIX);
  ag_str token = ag_scan_since(in, start);
  if (token.size == 1)
    ag_scan_fail(in, start, "invalid %s",
                 *start == '%'   ? "SSA name"
                 : *start == '^' ? "block name"
                 : *start == '#' ? "attribute name"
                                 : "type identifier");
  return token;
}

bool ag_scan_name(ag_scanner *in, ag_str *name) {
  bool quoted = ag_scan_peek(in) == '"';
  *name = quoted ? ag_scan_string(in) : ag_scan_word(in);
  return quoted || name->size > 0;
}

ag_str ag_scan_symbol(ag_scanner *in) {
  ag_str name = {0};
  const char *start = ++in->at;
  if (start < in->end && (*start == '"' || ag_byte_is(*start, AG_BYTE_LETTER)))
    ag_scan_name(in, &name);
  else
    ag_scan_fail(in, start, "@ identifier expected to start with letter or '_'");
  return name;
}

// The end of the exponent that starts at `at`, or `at` if none does.
static const char *past_exponent(const ag_scanner *in, const char *at) {
  if (in->end - at < 2 || (*at != 'e' && *at != 'E'))
    return at;
  const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
  const char *end = ag_scan_past(in, digits, AG_BYTE_DIGIT);
  return end > digits ? end : at;
}

ag_number ag_scan_number(ag_scanner *in) {
  const char *start = ag_scan_here(in);
  const char *end = ag_scan_past(in, start, AG_BYTE_DIGIT);
  ag_number_form form = end > start ? AG_NUMBER_DECIMAL : AG_NUMBER_NONE;
  if (form && end < in->end && *end == '.') {
    form = AG_NUMBER_FLOAT;
    end = past_exponent(in, ag_scan_past(in, end + 1, AG_BYTE_DIGIT));
  } else if (in->end - start > 2 && start[0] == '0' && start[1] == 'x' &&
             ag_byte_is(start[2], AG_BYTE_HEX)) {
    form = AG_NUMBER_HEX;
    end = ag_scan_past(in, start + 2, AG_BYTE_HEX);
  }
  in->at = end;
  return (ag_number){.form = form, .text = ag_scan_since(in, start)};
}

ag_number ag_scan_signed_number(ag_scanner *in) {
  bool negative = ag_scan_peek(in) == '-' && (in->end - in->at < 2 || in->at[1] != '>');
  in->at += negative;
  ag_number number = ag_scan_number(in);
  number.negative = negative;
  return number;
}

bool ag_number_fits(ag_number number, uint64_t limit, uint64_t *magnitude) {
  bool hex = number.form == AG_NUMBER_HEX;
  if (!hex && number.form != AG_NUMBER_DECIMAL)
    return false;
  uint64_t value = 0;
  for (size_t i = hex ? 2 : 0; i < number.text.size; i++) {
    unsigned digit = ag_digit_value(number.text.data[i]);
    if (value >= UINT64_MAX / 16 && value > (hex ? UINT64_MAX / 16 : (UINT64_MAX - digit) / 10))
      return false;
    value = value * (hex ? 16 : 10) + digit;
  }
  *magnitude = value;
  return value <= limit;
}

uint64_t ag_scan_unsigned(ag_scanner *in, uint64_t limit, const char *message) {
  uint64_t value = 0;
  ag_number number = ag_scan_number(in);
  if (ag_number_fits(number, limit, &value))
    return value;
  in->at = number.text.data;
  ag_scan_missing(in, message);
  return 0;
}
