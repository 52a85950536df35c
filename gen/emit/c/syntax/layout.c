// Line breaking. Text that does not fit is split at its weakest operator outside any bracket, and
// the pieces line up. If there is none, the same is tried inside its longest bracket. The recursion
// is as deep as the brackets, which emit/c/predicate/expression.c keeps shallow.
#include "emit/c/syntax/layout.h"

#include <attrgen/str.h>

#include <string.h>

enum { HANGING_INDENT = 4 };

typedef struct {
  ag_buffer *out;
  size_t column; // where the next byte goes
  size_t margin; // how far the current line is indented
} page;

typedef struct {
  ag_str text; // the line breaks at its last space
  bool fills;  // pieces share a line when they fit
} separator;

// Weakest first.
static const separator separators[] = {
    {AG_STR_INIT("; "), false},  {AG_STR_INIT(", "), true},    {AG_STR_INIT(" : "), false},
    {AG_STR_INIT(" ? "), false}, {AG_STR_INIT(" || "), false}, {AG_STR_INIT(" && "), false},
    {AG_STR_INIT(" | "), true},  {AG_STR_INIT(" == "), true},  {AG_STR_INIT(" != "), true},
    {AG_STR_INIT(" <= "), true}, {AG_STR_INIT(" >= "), true},  {AG_STR_INIT(" < "), true},
    {AG_STR_INIT(" > "), true},  {AG_STR_INIT(" + "), true},
};

static void put(page *to, ag_str text) {
  ag_buffer_add(to->out, text);
  to->column += text.size;
}

static void start_line(page *to, size_t margin) {
  ag_buffer_add_char(to->out, '\n');
  ag_buffer_add_repeated(to->out, ' ', margin);
  to->column = to->margin = margin;
}

enum { PLAIN, MAY_SEPARATE, QUOTES, OPENS, CLOSES };
static const uint8_t roles[256] = {
    [' '] = MAY_SEPARATE, [','] = MAY_SEPARATE, [';'] = MAY_SEPARATE, ['"'] = QUOTES,
    ['\''] = QUOTES,      ['('] = OPENS,        ['{'] = OPENS,        ['['] = OPENS,
    [')'] = CLOSES,       ['}'] = CLOSES,       [']'] = CLOSES,
};

static int role_at(ag_str text, size_t at) { return roles[(uint8_t)text.data[at]]; }

// The offset after the word, byte, literal or whole bracket that starts at `at`.
static inline size_t skip(ag_str text, size_t at) {
  size_t depth = 0;
  do {
    char byte = text.data[at];
    int role = role_at(text, at++);
    if (role == QUOTES) {
      while (at < text.size && text.data[at] != byte)
        at += text.data[at] == '\\' ? 2 : 1;
      at++;
    } else if (role == OPENS) {
      depth++;
    } else if (role == CLOSES && depth) {
      depth--;
    }
    int most_to_pass = depth ? MAY_SEPARATE : PLAIN;
    while ((depth || role == PLAIN) && at < text.size && role_at(text, at) <= most_to_pass)
      at++;
  } while (depth && at < text.size);
  return at;
}

static bool stands_at(ag_str text, size_t at, ag_str mark) {
  return at + mark.size <= text.size && text.data[at] == mark.data[0] &&
         text.data[at + 1] == mark.data[1] && memcmp(text.data + at, mark.data, mark.size) == 0;
}

// The offset after the first `mark` outside brackets and literals, or 0.
static size_t find(ag_str text, ag_str mark) {
  for (size_t at = 0; at < text.size; at = skip(text, at))
    if (stands_at(text, at, mark))
      return at + mark.size;
  return 0;
}

// Of those outside brackets and literals, or NULL.
static const separator *weakest_separator(ag_str text) {
  size_t weakest = AG_COUNT(separators);
  for (size_t at = 0; at < text.size; at = skip(text, at)) {
    bool may_start = role_at(text, at) == MAY_SEPARATE;
    for (size_t i = 0; may_start && i < weakest; i++)
      if (stands_at(text, at, separators[i].text))
        weakest = i;
  }
  return weakest < AG_COUNT(separators) ? &separators[weakest] : NULL;
}

// `tail` counts the bytes that will follow on the same line.
static bool fits(size_t column, ag_str text, size_t tail) {
  return column + text.size + tail <= LAYOUT_WIDTH;
}

static void lay_out(page *to, ag_str text, size_t tail);

static void lay_out_pieces(page *to, ag_str text, const separator *between, size_t tail) {
  const size_t margin = to->column;
  bool may_share = false;
  for (bool is_first = true; text.size; is_first = false) {
    size_t end = find(text, between->text);
    ag_str piece = end ? ag_str_slice(text, 0, end - 1) : text;
    size_t piece_tail = end ? 0 : tail;
    if (may_share && fits(to->column + 1, piece, piece_tail))
      put(to, AG_STR(" "));
    else if (!is_first)
      start_line(to, margin);
    may_share = between->fills && fits(to->column, piece, piece_tail);
    lay_out(to, piece, piece_tail);
    text = ag_str_slice(text, end ? end : text.size, text.size);
  }
}

// What stands inside the longest bracket; empty if there is none.
static ag_str longest_bracket(ag_str text) {
  ag_str longest = {text.data, 0};
  for (size_t at = 0, end; at < text.size; at = end) {
    end = skip(text, at);
    if (role_at(text, at) == OPENS && end - at > longest.size + 2)
      longest = ag_str_slice(text, at + 1, end - 1);
  }
  return longest;
}

static void lay_out_bracket(page *to, ag_str text, size_t tail) {
  ag_str inside = longest_bracket(text);
  size_t begin = (size_t)(inside.data - text.data);
  ag_str after = ag_str_slice(text, begin + inside.size, text.size);
  size_t hanging = to->margin + HANGING_INDENT;
  put(to, ag_str_slice(text, 0, begin));
  // Calls that are nested in their first arguments would otherwise climb to the right.
  size_t first = find(inside, AG_STR(", "));
  bool is_crowded = to->column > LAYOUT_WIDTH / 2 || to->column + first > LAYOUT_WIDTH;
  if (inside.size && is_crowded && to->column > hanging + HANGING_INDENT)
    start_line(to, hanging);
  if (inside.size)
    lay_out(to, inside, after.size + tail);
  put(to, after);
}

static void lay_out(page *to, ag_str text, size_t tail) {
  if (fits(to->column, text, tail)) {
    put(to, text);
    return;
  }
  const separator *between = weakest_separator(text);
  if (between)
    lay_out_pieces(to, text, between, tail);
  else
    lay_out_bracket(to, text, tail);
}

// The size of "return " or of an assignment's left side, after which the rest lines up; or 0.
static size_t lead_size(ag_str statement) {
  const ag_str keyword = AG_STR("return ");
  return ag_str_starts_with(statement, keyword) ? keyword.size : find(statement, AG_STR(" = "));
}

void layout_statement(ag_buffer *out, ag_str statement, size_t column) {
  page to = {.out = out, .column = column, .margin = column};
  size_t lead = lead_size(statement);
  ag_str rest = ag_str_slice(statement, lead, statement.size);
  if (column + lead > LAYOUT_WIDTH / 3 && lead > sizeof "return") {
    put(&to, ag_str_slice(statement, 0, lead - 1));
    start_line(&to, column + HANGING_INDENT);
  } else {
    put(&to, ag_str_slice(statement, 0, lead));
  }
  lay_out(&to, rest, 0);
}
