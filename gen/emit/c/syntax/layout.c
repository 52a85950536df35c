// Line breaking. Text that does not fit is split at its weakest operator outside any bracket, and
// the pieces line up. If there is none, the same is tried inside its longest bracket. The recursion
// is as deep as the brackets, which emit/c/predicate/expression.c keeps shallow.
#include "emit/c/syntax/layout.h"

#include "grammar/memory.h"

#include <attrgen/str.h>

#include <string.h>

enum { HANGING_INDENT = 4 };

// Weakest first, and then what is no separator.
typedef enum {
  SEMICOLON,
  COMMA,
  COLON,
  QUESTION,
  OR,
  AND,
  BAR,
  EQUAL,
  UNEQUAL,
  AT_MOST,
  AT_LEAST,
  LESS,
  GREATER,
  PLUS,
  ASSIGNMENT,
  BRACKET,
  NOTHING
} mark_kind;

// Whether the pieces between such separators share a line when they fit.
static bool fills(mark_kind kind) { return kind == COMMA || kind >= BAR; }

// A separator or an opening bracket.
typedef struct {
  mark_kind kind;
  size_t at;   // the space at which the line can break, or the bracket
  size_t end;  // after that space, or after the closing bracket
  size_t next; // the first mark from `end` on
} mark;

// Some of the statement, and the marks in it.
typedef struct {
  size_t begin, end, first, last;
} stretch;

typedef struct {
  ag_str statement;
  LIST(mark) marks;
  ag_buffer *out;
  size_t column; // where the next byte goes
  size_t margin; // how far the current line is indented
} page;

// ---- Finding the marks

// The separator that ends with the space at `at`.
static mark_kind separator_at(const char *text, size_t at) {
  static const struct {
    char first, second;
  } pairs[] = {[COLON] = {' ', ':'},     [QUESTION] = {' ', '?'}, [OR] = {'|', '|'},
               [AND] = {'&', '&'},       [BAR] = {' ', '|'},      [EQUAL] = {'=', '='},
               [UNEQUAL] = {'!', '='},   [AT_MOST] = {'<', '='},  [AT_LEAST] = {'>', '='},
               [LESS] = {' ', '<'},      [GREATER] = {' ', '>'},  [PLUS] = {' ', '+'},
               [ASSIGNMENT] = {' ', '='}};
  if (at < 2)
    return NOTHING;
  if (text[at - 1] == ',' || text[at - 1] == ';')
    return text[at - 1] == ',' ? COMMA : SEMICOLON;
  bool is_short = text[at - 2] == ' ' || (at > 2 && text[at - 3] == ' ');
  for (mark_kind kind = ASSIGNMENT; is_short && kind >= COLON; kind--)
    if (pairs[kind].second == text[at - 1] && pairs[kind].first == text[at - 2])
      return kind;
  return NOTHING;
}

static void add_mark(page *to, mark_kind kind, size_t at, size_t next) {
  if (to->marks.count == to->marks.capacity)
    ag_grow(&memory_or_exit, &to->marks.items, &to->marks.capacity, to->marks.count + 64,
            sizeof(mark));
  to->marks.items[to->marks.count++] = (mark){kind, at, at + 1, next};
}

// Adds the marks from `at` on, and returns the offset of the bracket or NUL that ends them.
static size_t find_marks(page *to, size_t at) {
  enum { PLAIN, MAY_SEPARATE, QUOTES, OPENS, CLOSES };
  static const uint8_t roles[256] = {
      [' '] = MAY_SEPARATE, ['"'] = QUOTES, ['\''] = QUOTES, ['('] = OPENS,  ['{'] = OPENS,
      ['['] = OPENS,        [')'] = CLOSES, ['}'] = CLOSES,  [']'] = CLOSES, ['\0'] = CLOSES};
  const char *text = to->statement.data;
  for (;; at++) {
    while (roles[(uint8_t)text[at]] == PLAIN)
      at++;
    size_t index = to->marks.count;
    switch (roles[(uint8_t)text[at]]) {
    case CLOSES: return at;
    case QUOTES:
      for (char quote = text[at++]; text[at] != quote; at += text[at] == '\\' ? 2 : 1)
        if (at >= to->statement.size)
          return to->statement.size;
      break;
    case OPENS:
      add_mark(to, BRACKET, at, 0);
      at = find_marks(to, at + 1);
      at -= text[at] == '\0';
      to->marks.items[index].end = at + 1;
      to->marks.items[index].next = to->marks.count;
      break;
    default: {
      mark_kind kind = separator_at(text, at);
      if (kind != NOTHING)
        add_mark(to, kind, at, index + 1);
    }
    }
  }
}

// The first such mark outside brackets, or NULL.
static const mark *find(const page *to, stretch text, mark_kind kind) {
  for (size_t i = text.first; i < text.last; i = to->marks.items[i].next)
    if (to->marks.items[i].kind == kind)
      return &to->marks.items[i];
  return NULL;
}

// ---- Laying out

static void put(page *to, size_t begin, size_t end) {
  ag_buffer_add(to->out, (ag_str){to->statement.data + begin, end - begin});
  to->column += end - begin;
}

static void start_line(page *to, size_t margin) {
  ag_buffer_add_char(to->out, '\n');
  ag_buffer_add_repeated(to->out, ' ', margin);
  to->column = to->margin = margin;
}

// `tail` counts the bytes that will follow on the same line.
static bool fits(size_t column, stretch text, size_t tail) {
  return column + (text.end - text.begin) + tail <= LAYOUT_WIDTH;
}

static void lay_out(page *to, stretch text, size_t tail);

static void lay_out_pieces(page *to, stretch text, mark_kind between, size_t tail) {
  const size_t margin = to->column;
  bool may_share = false;
  for (bool is_first = true; text.begin < text.end; is_first = false) {
    const mark *end = find(to, text, between);
    stretch piece = end ? (stretch){text.begin, end->at, text.first, end->next - 1} : text;
    size_t piece_tail = end ? 0 : tail;
    if (may_share && fits(to->column + 1, piece, piece_tail))
      put(to, piece.begin - 1, piece.begin);
    else if (!is_first)
      start_line(to, margin);
    may_share = fills(between) && fits(to->column, piece, piece_tail);
    lay_out(to, piece, piece_tail);
    text.begin = end ? end->end : text.end;
    text.first = end ? end->next : text.last;
  }
}

static void lay_out_bracket(page *to, stretch text, stretch inside, size_t tail) {
  size_t hanging = to->margin + HANGING_INDENT;
  put(to, text.begin, inside.begin);
  // Calls that are nested in their first arguments would otherwise climb to the right.
  const mark *comma = find(to, inside, COMMA);
  size_t first = comma ? comma->end - inside.begin : 0;
  bool is_crowded = to->column > LAYOUT_WIDTH / 2 || to->column + first > LAYOUT_WIDTH;
  if (is_crowded && to->column > hanging + HANGING_INDENT)
    start_line(to, hanging);
  lay_out(to, inside, text.end - inside.end + tail);
  put(to, inside.end, text.end);
}

static void lay_out(page *to, stretch text, size_t tail) {
  mark_kind weakest = ASSIGNMENT;
  stretch longest = {0};
  for (size_t i = text.first; i < text.last && !fits(to->column, text, tail);) {
    const mark *each = &to->marks.items[i];
    weakest = each->kind < weakest ? each->kind : weakest;
    if (each->end - each->at > longest.end - longest.begin + 2)
      longest = (stretch){each->at + 1, each->end - 1, i + 1, each->next};
    i = each->next;
  }
  if (weakest < ASSIGNMENT)
    lay_out_pieces(to, text, weakest, tail);
  else if (longest.end)
    lay_out_bracket(to, text, longest, tail);
  else
    put(to, text.begin, text.end);
}

void layout_statement(ag_buffer *out, ag_str statement, size_t column) {
  page to = {statement, .out = out, .column = column, .margin = column};
  for (size_t at = 0; at < statement.size;)
    at = find_marks(&to, at) + 1;
  // The rest lines up after "return " or an assignment's left side.
  stretch rest = {0, statement.size, 0, to.marks.count};
  const mark *assignment = find(&to, rest, ASSIGNMENT);
  if (ag_str_starts_with(statement, AG_STR("return ")))
    rest.begin = strlen("return ");
  else if (assignment)
    rest = (stretch){assignment->end, rest.end, assignment->next, rest.last};
  if (column + rest.begin > LAYOUT_WIDTH / 3 && rest.begin > strlen("return ")) {
    put(&to, 0, rest.begin - 1);
    start_line(&to, column + HANGING_INDENT);
  } else {
    put(&to, 0, rest.begin);
  }
  lay_out(&to, rest, 0);
  ag_free(&memory_or_exit, to.marks.items);
}
