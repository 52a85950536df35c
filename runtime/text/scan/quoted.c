// Tokens that run up to a closing mark: string literals and the bodies of dialects' symbols.
#include "text/scan/scanner.h"
#include "text/scan/search.h"

// The size of the escape whose backslash is at `at`, or 0 if it is not one.
static size_t escape_size(const char *at, const char *end) {
  if (end - at >= 2 && at[1] && strchr("\"\\nt", at[1]))
    return 2;
  return end - at >= 3 && ag_byte_is(at[1], AG_BYTE_HEX) && ag_byte_is(at[2], AG_BYTE_HEX) ? 3 : 0;
}

static ag_str scan_literal(ag_scanner *in, bool *escaped) {
  const char *start = in->at + 1;
  for (const char *at = start;;) {
    at = ag_search(at, in->end, '"', '\\', ' ');
    if (at < in->end && *at == '"') {
      in->at = at + 1;
      return (ag_str){start, (size_t)(at - start)};
    }
    if (at == in->end || *at == '\n' || *at == '\v' || *at == '\f') {
      ag_scan_fail(in, at - (at[-1] == '\r'), "expected '\"' in string literal");
      return AG_STR("");
    }
    size_t size = *at == '\\' ? escape_size(at, in->end) : 1;
    if (!size) {
      ag_scan_fail(in, at, "unknown escape in string literal");
      return AG_STR("");
    }
    *escaped |= size > 1;
    at += size;
  }
}

ag_str ag_scan_raw_string(ag_scanner *in) { return scan_literal(in, &(bool){false}); }

static char unescape(const char *at, size_t size) {
  if (size == 3)
    return (char)(ag_digit_value(at[1]) << 4 | ag_digit_value(at[2]));
  return (char)(at[1] == 'n' ? '\n' : at[1] == 't' ? '\t' : at[1]);
}

ag_str ag_scan_string(ag_scanner *in) {
  bool escaped = false;
  ag_str raw = scan_literal(in, &escaped);
  if (!escaped || !ag_scan_ok(in))
    return raw;
  char *bytes = ag_arena_allocate(&in->scratch, raw.size);
  if (!ag_scan_memory(in, bytes))
    return AG_STR("");
  size_t count = 0;
  for (const char *at = raw.data, *end = at + raw.size; at < end;) {
    size_t size = *at == '\\' ? escape_size(at, end) : 1;
    bytes[count++] = (char)(size > 1 ? unescape(at, size) : *at);
    at += size;
  }
  return (ag_str){bytes, count};
}

// Takes the words and numbers of a body and then one byte, string or arrow, and keeps the stack of
// brackets that are `open`. Returns false at what cannot continue the body.
static bool scan_body_part(ag_scanner *in, ag_buffer *open) {
  in->at = ag_scan_past(in, in->at, AG_BYTE_WORD);
  if (in->at == in->end || !*in->at)
    return false;
  if (*in->at == '"') {
    ag_scan_raw_string(in);
    return true;
  }
  char byte = *in->at;
  if (ag_opening_bracket(byte) &&
      (open->size == 0 || ag_opening_bracket(byte) != open->data[open->size - 1]))
    return false;
  in->at++;
  if (byte == '-')
    in->at += in->at < in->end && *in->at == '>';
  else if (byte == '<' || byte == '(' || byte == '[' || byte == '{')
    ag_buffer_add_char(open, byte);
  else if (ag_opening_bracket(byte))
    open->size--;
  return ag_scan_memory(in, !open->failed);
}

void ag_scan_body(ag_scanner *in) {
  const char *start = in->at;
  ag_buffer open = {.allocator = in->scratch.allocator};
  while (scan_body_part(in, &open) && open.size > 0)
    continue;
  if (open.size > 0 && ag_scan_ok(in))
    in->unwanted = in->at;
  if (open.size > 0)
    ag_scan_fail(in, start, "unbalanced '%c' character in pretty dialect name",
                 open.data[open.size - 1]);
  ag_buffer_free(&open);
}
