// Telling whether a failure may be due to the text's being cut short.
#include "text/scan/scanner.h"

// Where the token that ends at `end` starts if more bytes could continue it, and otherwise `end`.
static const char *start_of_open_token(const ag_scanner *in, const char *end) {
  const char *at = end;
  while (at > in->begin && (ag_byte_is(at[-1], AG_BYTE_SUFFIX) || at[-1] == '+'))
    at--;
  return at - (at > in->begin && at[-1] && strchr("%^#!@\\/:{", at[-1]));
}

static bool leaves_bracket_open(const ag_scanner *failed) {
  ag_scanner in = ag_scanner_of((ag_str){failed->begin, (size_t)(failed->end - failed->begin)},
                                failed->scratch.allocator);
  int64_t depth = 0;
  for (char next; (next = ag_scan_peek(&in));) {
    depth += (strchr("([{", next) != NULL) - (strchr(")]}", next) != NULL);
    if (next == '"')
      ag_scan_raw_string(&in);
    else
      in.at++;
  }
  ag_scanner_free(&in);
  return depth > 0;
}

bool ag_scan_was_cut_short(const ag_scanner *in) {
  if ((in->unwanted ? in->unwanted : in->error.at) >= start_of_open_token(in, in->end))
    return true;
  // What is left of a value may be wrong in other ways, as `300 : i1` is where `i16` was written.
  const char *end = in->end;
  while (end > in->begin && ag_byte_is(end[-1], AG_BYTE_SPACE))
    end--;
  return in->failed_at >= start_of_open_token(in, end) && leaves_bracket_open(in);
}
