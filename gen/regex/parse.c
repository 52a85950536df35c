// Parses a regular expression by recursive descent, stopping at the first error.
#include "regex/parser.h"

#include <attrgen/str.h>

// Each class as pairs of first and last byte. <ctype.h> would depend on the locale.
static const struct {
  const char *name;
  unsigned char ranges[8];
  size_t size;
} character_classes[] = {
    {"alnum", {'0', '9', 'A', 'Z', 'a', 'z'}, 6},
    {"alpha", {'A', 'Z', 'a', 'z'}, 4},
    {"blank", {'\t', '\t', ' ', ' '}, 4},
    {"cntrl", {0, 31, 127, 127}, 4},
    {"digit", {'0', '9'}, 2},
    {"graph", {'!', '~'}, 2},
    {"lower", {'a', 'z'}, 2},
    {"print", {' ', '~'}, 2},
    {"punct", {'!', '/', ':', '@', '[', '`', '{', '~'}, 8},
    {"space", {'\t', '\r', ' ', ' '}, 4},
    {"upper", {'A', 'Z'}, 2},
    {"xdigit", {'0', '9', 'A', 'F', 'a', 'f'}, 6},
};

static void warn(parser *p, size_t offset, const char *text) {
  if (!p->result->warning.text)
    p->result->warning = (regex_remark){text, offset};
}

// Reads "[:name:]", "[.name.]" or "[=name=]".
static ag_str parse_bracketed_name(parser *p) {
  size_t start = p->at;
  int mark = peek_at(p, 1);
  for (p->at += 2; peek(p) != END_OF_PATTERN; p->at++)
    if (peek(p) == mark && peek_at(p, 1) == ']') {
      p->at += 2;
      return (ag_str){p->pattern.data + start + 2, p->at - start - 4};
    }
  fail(p, start, "this '[' is never closed");
  return AG_STR("");
}

void regex_parse_character_class(parser *p, byte_set *set) {
  size_t start = p->at;
  ag_str name = parse_bracketed_name(p);
  for (size_t i = 0; i < AG_COUNT(character_classes); i++) {
    if (!ag_str_equal(name, ag_str_of(character_classes[i].name)))
      continue;
    for (size_t k = 0; k < character_classes[i].size; k += 2)
      add_range(set, character_classes[i].ranges[k], character_classes[i].ranges[k + 1]);
    return;
  }
  fail(p, start,
       "unknown character class; there are alnum, alpha, blank, cntrl, digit, graph, lower, "
       "print, punct, space, upper and xdigit");
}

static bool at_bracketed(const parser *p, const char *marks) {
  return peek(p) == '[' && is_among(peek_at(p, 1), marks);
}

static int parse_bracket_byte(parser *p) {
  size_t start = p->at;
  if (at_bracketed(p, ".=")) {
    ag_str name = parse_bracketed_name(p);
    if (name.size == 1)
      return (unsigned char)name.data[0];
    fail(p, start, "a collating element must be a single byte");
    return 0;
  }
  if (peek(p) == '\\' && is_among(peek_at(p, 1), "dDsSwW]-"))
    warn(p, start, "between brackets a backslash stands for itself and escapes nothing");
  if (peek(p) > 127)
    warn(p, start,
         "brackets hold bytes, and this character has several; write it as a choice with '|'");
  return (unsigned char)p->pattern.data[p->at++];
}

static int parse_range_end(parser *p, int first, size_t start) {
  if (at_bracketed(p, ":="))
    fail(p, start, "a range cannot end in a class");
  int last = parse_bracket_byte(p);
  if (last < first)
    fail(p, start, "this range runs backwards");
  return last;
}

static void parse_bracket_item(parser *p, byte_set *set) {
  size_t start = p->at;
  if (at_bracketed(p, ":")) {
    regex_parse_character_class(p, set);
  } else {
    bool may_start_range = !at_bracketed(p, "=");
    int first = parse_bracket_byte(p);
    bool is_range = may_start_range && at_range(p) && take(p, '-');
    add_range(set, first, is_range ? parse_range_end(p, first, start) : first);
  }
  if (at_range(p))
    fail(p, p->at, "a range cannot start here; put a literal '-' first or last");
}

static void parse_brackets(parser *p, byte_set *set) {
  size_t start = p->at++;
  bool is_negated = take(p, '^');
  bool starts_with_colon = peek(p) == ':';
  do {
    if (peek(p) == END_OF_PATTERN)
      fail(p, start, "this '[' is never closed");
    else
      parse_bracket_item(p, set);
  } while (!failed(p) && !take(p, ']'));
  if (starts_with_colon && p->at - start > 4 && p->pattern.data[p->at - 2] == ':')
    warn(p, start, "a character class needs two pairs of brackets, as in [[:digit:]]");
  for (size_t i = 0; is_negated && i < sizeof set->bits; i++)
    set->bits[i] = (uint8_t)~set->bits[i];
}

// Why a backslash cannot stand before `byte`, or NULL if it can.
static const char *escape_problem(int byte) {
  switch (byte) {
  case END_OF_PATTERN: return "the pattern ends in a backslash";
  case 'd': return "POSIX has no \\d; write [0-9]";
  case 'D': return "POSIX has no \\D; write [^0-9]";
  case 's': return "POSIX has no \\s; write [[:space:]]";
  case 'S': return "POSIX has no \\S; write [^[:space:]]";
  case 'w': return "POSIX has no \\w; write [[:alnum:]_]";
  case 'W': return "POSIX has no \\W; write [^[:alnum:]_]";
  case '<': return "POSIX gives \\< no meaning; write [[:<:]] for the start of a word";
  case '>': return "POSIX gives \\> no meaning; write [[:>:]] for the end of a word";
  case 'b': return "POSIX gives \\b no meaning; write [[:<:]] before a word, and [[:>:]] after it";
  default: break;
  }
  if (is_digit(byte))
    return "an extended regular expression has no back-references";
  return is_letter(byte) || is_among(byte, "`'") ? "POSIX gives this escape no meaning" : NULL;
}

static void parse_literal(parser *p, byte_set *set) {
  if (peek(p) == ')')
    warn(p, p->at, "this ')' closes no group, so it stands for itself");
  if (take(p, '\\') && escape_problem(peek(p))) {
    fail(p, p->at - 1, escape_problem(peek(p)));
    return;
  }
  add_range(set, peek(p), peek(p));
  p->at++;
}

static void deepen(parser *p, regex_node *node) {
  if (++node->height > REGEX_MAX_DEPTH)
    fail(p, node->offset, "repetitions nest more than " REGEX_TEXT(REGEX_MAX_DEPTH) " deep");
}

regex_node *regex_parse_group(parser *p, size_t start) {
  if (++p->open_groups > REGEX_MAX_DEPTH)
    fail(p, start, "groups nest more than " REGEX_TEXT(REGEX_MAX_DEPTH) " deep");
  regex_node *group = regex_parse_choice(p);
  p->open_groups--;
  if (!take(p, ')'))
    fail(p, start, "this '(' is never closed");
  return group;
}

static regex_node *take_word_edge(parser *p) {
  ag_str rest = ag_str_slice(p->pattern, p->at, p->pattern.size);
  bool is_start = ag_str_strip_prefix(&rest, AG_STR("[[:<:]]"));
  if (!is_start && !ag_str_strip_prefix(&rest, AG_STR("[[:>:]]")))
    return NULL;
  regex_node *edge = new_word_edge(p, is_start ? REGEX_WORD_START : REGEX_WORD_END);
  p->at = p->pattern.size - rest.size;
  return edge;
}

static regex_node *parse_atom(parser *p) {
  if (peek(p) == '(')
    return regex_parse_group(p, p->at++);
  regex_node *atom = take_word_edge(p);
  if (atom)
    return atom;
  atom = new_node(p, REGEX_BYTE);
  if (take(p, '^'))
    atom->kind = REGEX_START;
  else if (take(p, '$'))
    atom->kind = REGEX_END;
  else if (take(p, '.'))
    add_range(&atom->bytes, 0, 255);
  else if (peek(p) == '[')
    parse_brackets(p, &atom->bytes);
  else if (at_repetition(p))
    fail(p, p->at, NOTHING_TO_REPEAT);
  else
    parse_literal(p, &atom->bytes);
  return atom;
}

static unsigned parse_count(parser *p, unsigned if_absent) {
  size_t start = p->at;
  unsigned count = 0;
  for (; is_digit(peek(p)) && count <= REGEX_MAX_COUNT; p->at++)
    count = count * 10 + (unsigned)(peek(p) - '0');
  if (count > REGEX_MAX_COUNT)
    fail(p, start, "a count may be at most " REGEX_TEXT(REGEX_MAX_COUNT));
  return p->at == start ? if_absent : count;
}

static void parse_bounds(parser *p, regex_node *repeat) {
  bool is_empty = peek(p) == '}';
  repeat->least = parse_count(p, 0);
  repeat->most = take(p, ',') ? parse_count(p, REGEX_UNBOUNDED) : repeat->least;
  if (is_empty || !take(p, '}'))
    fail(p, repeat->offset, "expected {n}, {n,} or {n,m}; a backslash makes '{' literal");
  if (repeat->least > repeat->most)
    fail(p, repeat->offset, "the first count is greater than the second");
}

static regex_node *parse_repetition(parser *p, regex_node *operand) {
  regex_node *repeat = new_node(p, REGEX_REPEAT);
  if ((unsigned char)p->pattern.data[p->at - 1] > 127)
    warn(p, p->at, "this repeats only the last byte of the character; put that in parentheses");
  int symbol = peek(p);
  p->at++;
  repeat->least = symbol == '+';
  repeat->most = symbol == '?' ? 1 : REGEX_UNBOUNDED;
  if (symbol == '{')
    parse_bounds(p, repeat);
  adopt(repeat, operand);
  deepen(p, repeat);
  if (p->is_re2) // a lazy repetition matches the same strings
    take(p, '?');
  return repeat;
}

static regex_node *parse_piece(parser *p) {
  regex_node *piece = p->is_re2 ? regex_parse_re2_atom(p) : parse_atom(p);
  if (piece->kind == REGEX_START || piece->kind == REGEX_END)
    return piece;
  while (!failed(p) && at_repetition(p))
    piece = parse_repetition(p, piece);
  return piece;
}

static bool at_end_of_sequence(const parser *p) {
  return failed(p) || peek(p) == END_OF_PATTERN || peek(p) == '|' ||
         (peek(p) == ')' && p->open_groups > 0);
}

regex_node *regex_parse_choice(parser *p) {
  regex_node *choice = new_node(p, REGEX_CHOICE);
  do {
    regex_node *sequence = new_node(p, REGEX_SEQUENCE);
    while (!at_end_of_sequence(p))
      adopt(sequence, parse_piece(p));
    adopt(choice, sequence);
  } while (!failed(p) && take(p, '|'));
  return choice;
}

const regex_node *regex_parse(ag_arena *arena, ag_str pattern, bool is_search,
                              regex_result *result) {
  parser p = {.arena = arena, .pattern = pattern, .result = result, .is_re2 = is_search};
  if (pattern.size > REGEX_MAX_NODES)
    fail(&p, REGEX_MAX_NODES, "a pattern may have at most " REGEX_TEXT(REGEX_MAX_NODES) " bytes");
  const regex_node *root = is_search ? regex_parse_re2_search(&p) : regex_parse_choice(&p);
  return failed(&p) ? NULL : root;
}
