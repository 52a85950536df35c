// The tokens of MLIR's text. There is no token stream: what a byte starts depends on where it
// stands (`4x?xf32`), so the grammar asks for the token it expects.
//
// Failure is sticky. The first one is kept and moves the cursor to the end, where nothing is
// accepted, so every loop of the grammar ends and callers check only before they use a result.
#ifndef AG_TEXT_SCAN_SCANNER_H
#define AG_TEXT_SCAN_SCANNER_H

#include "base/arena.h"
#include "base/ascii.h"
#include "base/buffer.h"

#include <attrgen/hints.h>
#include <attrgen/str.h>
#include <string.h>

// A message about a place in the text.
typedef struct ag_remark {
  const char *at; // NULL for a note about no place
  ag_buffer text;
} ag_remark;

typedef struct ag_scanner {
  const char *at, *begin, *end;
  ag_arena scratch; // lives as long as the scanner
  ag_status status;
  ag_remark error, note;
  const char *excused;   // where the latest text starts whose error the reader has gone on after
  const char *failed_at; // where the cursor stood
  const char *unwanted;  // the token that stood in place of a missing one, or NULL
  const char *obstacle;  // why a format gave up
} ag_scanner;

ag_scanner ag_scanner_of(ag_str text, const ag_allocator *allocator);
void ag_scanner_free(ag_scanner *in);

// Failing. A `%.*s` of the input takes AG_QUOTE, which cuts it to a length fit for a message.

#define AG_QUOTE(text) (int)((text).size < 200 ? (text).size : 200), (text).data ? (text).data : ""

static inline bool ag_scan_ok(const ag_scanner *in) { return in->status == AG_OK; }

// Fails at `at`. Returns whether this is the first failure, the one that a note may be added to.
AG_COLD bool ag_scan_fail(ag_scanner *in, const char *at, const char *format, ...) AG_PRINTF(3, 4);
AG_COLD void ag_scan_note(ag_scanner *in, const char *at, const char *format, ...) AG_PRINTF(3, 4);

// Fails at the next token, which is wrong. If it is no token at all, the message says that instead.
AG_COLD void ag_scan_reject(ag_scanner *in, const char *message);

// The same for something that is missing, which is reported where the last token ended.
AG_COLD void ag_scan_missing(ag_scanner *in, const char *message);

// Whether the failure may be due to the text's being cut short, between tokens or in one.
bool ag_scan_was_cut_short(const ag_scanner *in);

// Returns `allocated`, and fails for lack of memory if it is false.
bool ag_scan_memory(ag_scanner *in, bool allocated);

// Classes of bytes.

enum {
  AG_BYTE_DIGIT = 1,
  AG_BYTE_LETTER = 2, // or '_'
  AG_BYTE_WORD = 4,   // continues a bare identifier
  AG_BYTE_SUFFIX = 8, // continues the name after '%', '^', '#' or '!'
  AG_BYTE_HEX = 16,
  AG_BYTE_SPACE = 32,
};
extern const uint8_t ag_byte_classes[256];

static inline bool ag_byte_is(char byte, unsigned classes) {
  return ag_byte_classes[(uint8_t)byte] & classes;
}

// The first byte from `at` on that is in none of `classes`.
static inline const char *ag_scan_past(const ag_scanner *in, const char *at, unsigned classes) {
  while (at < in->end && ag_byte_is(*at, classes))
    at++;
  return at;
}

// The text from `start` to the cursor.
static inline ag_str ag_scan_since(const ag_scanner *in, const char *start) {
  return (ag_str){start, (size_t)(in->at - start)};
}

// Looking ahead. All of these first skip white space and comments.

char ag_scan_peek_slowly(ag_scanner *in);

static inline bool ag_byte_starts_token(char byte) { return byte > ' ' && byte != '/'; }

// The first byte of the next token, or 0 at the end.
static inline char ag_scan_peek(ag_scanner *in) {
  if (in->at < in->end && ag_byte_starts_token(*in->at))
    return *in->at;
  return ag_scan_peek_slowly(in);
}

// Where the next token starts.
static inline const char *ag_scan_here(ag_scanner *in) {
  ag_scan_peek(in);
  return in->at;
}

bool ag_scan_sees(ag_scanner *in, const char *text);

// Whether a '{' comes next that does not open the file's metadata.
bool ag_scan_sees_brace(ag_scanner *in);

// The bare identifier that comes next, or an empty string.
ag_str ag_scan_peek_word(ag_scanner *in);

// Taking tokens. `accept` takes one if it is there; `expect` fails with `message` if it is not.

bool ag_scan_accept(ag_scanner *in, char byte);
bool ag_scan_accept_text(ag_scanner *in, const char *text);
bool ag_scan_accept_word(ag_scanner *in, const char *word);
bool ag_scan_expect(ag_scanner *in, char byte, const char *message);
void ag_scan_expect_arrow(ag_scanner *in, const char *message);

// Takes `open`, and is true if a list follows or false if `close` does, which is taken too:
//
//     if (ag_scan_open(in, '[', ']', "expected '['"))
//       do item(); while (ag_scan_more(in, ']', "expected ']'"));
bool ag_scan_open(ag_scanner *in, char open, char close, const char *message);

// Short cuts for the busiest parts of the grammar, which first try the spacing that MLIR prints.

// Takes `text`, a literal, if it stands right at the cursor.
static inline bool ag_scan_take(ag_scanner *in, const char *text) {
  size_t size = strlen(text);
  if ((size_t)(in->end - in->at) < size || memcmp(in->at, text, size) != 0)
    return false;
  in->at += size;
  return true;
}

// After an item of a list, takes a ',' and is true, or expects `close` and is false.
static inline bool ag_scan_more(ag_scanner *in, char close, const char *message) {
  if (ag_scan_take(in, ", "))
    return true;
  if (in->at < in->end && *in->at == close)
    in->at++;
  else if (ag_scan_accept(in, ','))
    return true;
  else
    ag_scan_expect(in, close, message);
  return false;
}

// Takes `true` or `false`, and returns whether one was there.
static inline bool ag_scan_bool(ag_scanner *in, bool *value) {
  char first = ag_scan_peek(in);
  *value = first == 't';
  return (first == 't' || first == 'f') && ag_scan_accept_word(in, *value ? "true" : "false");
}

// Takes a bare identifier, or returns an empty string.
ag_str ag_scan_word(ag_scanner *in);

// Takes the '%', '^', '#' or '!' at the cursor with the name after it, and returns both.
ag_str ag_scan_prefixed(ag_scanner *in);

// Takes the string literal at the cursor and returns what stands between its quotes.
ag_str ag_scan_raw_string(ag_scanner *in);

// The same with the escapes resolved. The result lives as long as the scanner.
ag_str ag_scan_string(ag_scanner *in);

// Takes a bare identifier or a string literal, and returns false if neither comes next.
bool ag_scan_name(ag_scanner *in, ag_str *name);

// Takes the `@name` at the cursor and returns the name.
ag_str ag_scan_symbol(ag_scanner *in);

// The partner of a closing bracket, or 0 for any other byte.
static inline char ag_opening_bracket(char bracket) {
  switch (bracket) {
  case '>': return '<';
  case ')': return '(';
  case ']': return '[';
  case '}': return '{';
  default: return 0;
  }
}

// Takes the '<' at the cursor and all up to its partner, as a dialect's attributes and types are
// delimited: only brackets, strings and `->` have structure.
void ag_scan_body(ag_scanner *in);

typedef enum ag_number_form {
  AG_NUMBER_NONE,
  AG_NUMBER_DECIMAL,
  AG_NUMBER_HEX,
  AG_NUMBER_FLOAT
} ag_number_form;

typedef struct ag_number {
  ag_number_form form;
  ag_str text; // without a sign; for AG_NUMBER_NONE, empty and at the cursor
  bool negative;
} ag_number;

// Takes a number without a sign, if one comes next.
ag_number ag_scan_number(ag_scanner *in);

// Takes a '-' if one comes next, then a number if one does.
ag_number ag_scan_signed_number(ag_scanner *in);

// Whether `number` is an integer whose magnitude is at most `limit`; if so, sets `*magnitude`.
bool ag_number_fits(ag_number number, uint64_t limit, uint64_t *magnitude);

// Takes an integer of at most `limit`. Otherwise fails with `message` and returns 0.
uint64_t ag_scan_unsigned(ag_scanner *in, uint64_t limit, const char *message);

#endif
