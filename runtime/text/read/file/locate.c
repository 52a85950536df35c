// The text has been read before and is well formed, so brackets are all the grammar this needs.
#include "text/read/file/locate.h"

#include "text/scan/scanner.h"

// Tokens outside brackets in which a custom form must come to its dictionary. The bound keeps many
// faults on one long line from taking quadratic time.
enum { CUSTOM_FORM_TOKENS = 256 };

// The same for the bytes of a region, which is scanned once for each op around it.
enum { REGION_BYTES = 4096 };

typedef struct {
  ag_scanner in;
  ag_attr_found found;
  void *user;
} search;

// Takes one token and returns its first byte. A dialect's symbol is one token with its body.
static char skip_token(ag_scanner *in) {
  char first = ag_scan_peek(in);
  if (first == '"') {
    ag_scan_raw_string(in);
  } else if (first == '#' || first == '!') {
    ag_scan_prefixed(in);
    if (in->at < in->end && *in->at == '<')
      ag_scan_body(in);
  } else if (first && !ag_scan_accept_text(in, "->")) {
    const char *end = ag_scan_past(in, in->at, AG_BYTE_WORD);
    in->at = end > in->at ? end : end + 1;
  }
  return first;
}

static bool at_new_line(ag_scanner *in) {
  const char *start = in->at;
  return memchr(start, '\n', (size_t)(ag_scan_here(in) - start));
}

// Takes a token, or all from a '(', '[' or '{' to its partner. Angle brackets do not count, since
// those of `>=` have none. Returns false at the end, or with `one_line` at the end of a short line.
static bool skip_group(ag_scanner *in, bool one_line) {
  const char *start = in->at;
  for (ptrdiff_t depth = 0;;) {
    char first = skip_token(in);
    depth += (first == '(' || first == '[' || first == '{') -
             (first == ')' || first == ']' || first == '}');
    if (!first || depth <= 0)
      return first && depth == 0;
    if (one_line && (at_new_line(in) || in->at - start > REGION_BYTES))
      return false;
  }
}

// Takes what follows a key, up to the ',' or '}' that ends it.
static void skip_value(ag_scanner *in) {
  for (ptrdiff_t angles = 0;;) {
    char next = ag_scan_peek(in);
    if (next == '}' || (next == ',' && angles == 0) || !skip_group(in, false))
      return;
    angles += (next == '<') - (next == '>');
  }
}

// Reports the keys of the dictionary at the cursor. If the brace opens a region instead, it returns
// false and leaves the cursor there.
static bool report_keys(search *op) {
  ag_scanner *in = &op->in;
  const char *brace = in->at++;
  do {
    const char *at = ag_scan_here(in);
    ag_str key;
    bool named = ag_scan_name(in, &key);
    char next = ag_scan_peek(in);
    if (next != '}' && (!named || (next != '=' && next != ','))) {
      in->at = brace;
      return false;
    }
    if (named)
      op->found(op->user, key, (size_t)(at - in->begin));
    skip_value(in);
  } while (ag_scan_accept(in, ','));
  return ag_scan_accept(in, '}');
}

static void search_generic(search *op) {
  ag_scanner *in = &op->in;
  for (bool going = true; going && ag_scan_peek(in) != ':';) {
    if (ag_scan_peek(in) == '{')
      going = report_keys(op);
    else
      going = skip_group(in, ag_scan_sees(in, "({"));
  }
}

static void search_custom(search *op) {
  ag_scanner *in = &op->in;
  for (size_t i = 0; i < CUSTOM_FORM_TOKENS && !at_new_line(in); i++) {
    if (ag_scan_peek(in) == '=' || ag_scan_accept_word(in, "wraps"))
      return;
    bool brace = ag_scan_peek(in) == '{';
    if ((brace && report_keys(op)) || !skip_group(in, brace))
      return;
  }
}

bool ag_locate_attrs(ag_str text, size_t op_offset, const ag_allocator *allocator,
                     ag_attr_found found, void *user) {
  search op = {ag_scanner_of(text, allocator), found, user};
  op.in.at += op_offset;
  if (ag_scan_peek(&op.in) == '"')
    search_generic(&op);
  else
    search_custom(&op);
  ag_scanner_free(&op.in);
  return op.in.status != AG_OUT_OF_MEMORY;
}
