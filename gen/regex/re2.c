// The atoms of RE2's syntax, which CEL uses. They match characters, so each set of them becomes a
// choice between sequences of UTF-8 bytes.
#include "regex/parser.h"

#include "base/ascii.h"
#include "base/utf8.h"

#include <attrgen/str.h>
#include <stdlib.h>

enum { LAST_CODE = 0x10ffff, FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff };

typedef struct {
  uint32_t first, last;
} range;

typedef LIST(range) range_list;

static bool take_text(parser *p, const char *text) {
  ag_str rest = ag_str_slice(p->pattern, p->at, p->pattern.size);
  bool is_there = ag_str_strip_prefix(&rest, ag_str_of(text));
  p->at = p->pattern.size - rest.size;
  return is_there;
}

// ---- Sets of characters

static void add_characters(parser *p, range_list *set, uint32_t first, uint32_t last) {
  LIST_PUSH(p->arena, set, (range){first, last});
  if (p->ignores_case && last > 127)
    fail(p, p->at - 1, "(?i) ignores the case of ASCII letters only");
  for (uint32_t code = first; p->ignores_case && code <= last && code < 128; code++)
    if (ag_is_letter((char)code))
      LIST_PUSH(p->arena, set, (range){code ^ 32, code ^ 32});
}

static int by_first(const void *a, const void *b) {
  uint32_t left = ((const range *)a)->first;
  uint32_t right = ((const range *)b)->first;
  return (left > right) - (left < right);
}

// Adds the characters that are not in `others`.
static void add_complement(parser *p, range_list *set, range_list others) {
  if (others.count > 1)
    qsort(others.items, others.count, sizeof *others.items, by_first);
  uint32_t next = 0;
  for (size_t i = 0; i < others.count; i++) {
    if (others.items[i].first > next)
      LIST_PUSH(p->arena, set, (range){next, others.items[i].first - 1});
    next = others.items[i].last >= next ? others.items[i].last + 1 : next;
  }
  if (next <= LAST_CODE)
    LIST_PUSH(p->arena, set, (range){next, LAST_CODE});
}

// The last character from `first` on such that their encodings are every combination of some bytes.
static uint32_t end_of_block(uint32_t first, uint32_t last) {
  static const uint32_t ends[] = {0x7f, 0x7ff, FIRST_SURROGATE - 1, LAST_SURROGATE, 0xffff};
  for (size_t i = 0; i < AG_COUNT(ends); i++)
    last = first <= ends[i] && last > ends[i] ? ends[i] : last;
  for (uint32_t low = 0x3f; last > 0x7f && low < LAST_CODE; low = low << 6 | 0x3f) {
    if ((first | low) >= last)
      break;
    if (first & low)
      return first | low;
    if ((last & low) != low)
      last = (last & ~low) - 1;
  }
  return last;
}

static regex_node *node_of(parser *p, range_list set) {
  regex_node *choice = new_node(p, REGEX_CHOICE);
  regex_node *ascii = new_node(p, REGEX_BYTE);
  for (size_t i = 0; i < set.count; i++)
    for (uint32_t first = set.items[i].first, last = 0; first <= set.items[i].last;
         first = last + 1) {
      last = end_of_block(first, set.items[i].last);
      char from[AG_UTF8_MAX_SIZE];
      char to[AG_UTF8_MAX_SIZE];
      size_t size = ag_utf8_encode(first, from).size;
      if (size == 1)
        add_range(&ascii->bytes, (int)first, (int)last);
      if (ag_utf8_encode(last, to).size < 2)
        continue;
      regex_node *sequence = new_node(p, REGEX_SEQUENCE);
      for (size_t k = 0; k < size; k++) {
        regex_node *byte = new_node(p, REGEX_BYTE);
        add_range(&byte->bytes, (unsigned char)from[k], (unsigned char)to[k]);
        adopt(sequence, byte);
      }
      adopt(choice, sequence);
    }
  if (!choice->last_child)
    return ascii;
  adopt(choice, ascii);
  return choice;
}

// ---- Escapes

// Reads \d, \s, \w or their capitals, if one comes next.
static bool take_class(parser *p, range_list *set) {
  int letter = peek_at(p, 1);
  if (peek(p) != '\\' || !is_among(letter, "dDsSwW"))
    return false;
  p->at += 2;
  const char *pairs = (letter | 32) == 'd'   ? "09"
                      : (letter | 32) == 's' ? "\t\n\f\r  "
                                             : "09AZ__az";
  range_list members = {0};
  for (; *pairs; pairs += 2)
    LIST_PUSH(p->arena, letter & 32 ? set : &members,
              (range){(uint32_t)pairs[0], (uint32_t)pairs[1]});
  if (members.count > 0)
    add_complement(p, set, members);
  return true;
}

static uint32_t parse_digits(parser *p, unsigned base, size_t least, size_t most) {
  uint32_t code = 0;
  size_t count = 0;
  for (; count < most && is_among(peek(p), base == 8 ? "01234567" : "0123456789abcdefABCDEF");
       count++)
    code = code * base + ag_digit_value(p->pattern.data[p->at++]);
  return count < least ? LAST_CODE + 1 : code;
}

static uint32_t parse_escape(parser *p) {
  static const char letters[] = "afnrtv";
  size_t start = p->at++;
  int letter = peek(p);
  uint32_t code = LAST_CODE + 1;
  if (take_text(p, "x{")) {
    code = parse_digits(p, 16, 1, 6);
    code = take(p, '}') ? code : LAST_CODE + 1;
  } else if (take(p, 'x')) {
    code = parse_digits(p, 16, 2, 2);
  } else if (is_digit(letter)) {
    code = parse_digits(p, 8, letter == '0' ? 1 : 2, 3);
  } else if (is_among(letter, letters) && take(p, letter)) {
    code = (uint32_t) "\a\f\n\r\t\v"[strchr(letters, letter) - letters];
  } else if (letter >= 0 && letter < 128 && !is_letter(letter) && take(p, letter)) {
    code = (uint32_t)letter;
  }
  if (code <= LAST_CODE)
    return code;
  fail(p, start,
       is_among(letter, "pPBQC") ? "checks do not have RE2's \\p, \\P, \\B, \\Q and \\C"
       : is_digit(letter)        ? "RE2 has no back-references"
                                 : "this escape is not valid");
  return 0;
}

static uint32_t parse_character(parser *p) {
  if (peek(p) == '\\')
    return parse_escape(p);
  uint32_t code = 0;
  size_t size = ag_utf8_decode(ag_str_slice(p->pattern, p->at, p->pattern.size), &code);
  if (size == 0)
    fail(p, p->at, "this is not UTF-8");
  p->at += size;
  return code;
}

// ---- Atoms

static void parse_bracket_item(parser *p, range_list *set) {
  size_t start = p->at;
  if (peek(p) == '[' && peek_at(p, 1) == ':') {
    byte_set bytes = {0};
    regex_parse_character_class(p, &bytes);
    for (uint32_t code = 0; code < 128; code++)
      if (byte_set_has(&bytes, code))
        add_characters(p, set, code, code);
  } else if (!take_class(p, set)) {
    uint32_t first = parse_character(p);
    uint32_t last = at_range(p) && take(p, '-') ? parse_character(p) : first;
    if (last < first)
      fail(p, start, "this range runs backwards");
    add_characters(p, set, first, last);
  }
}

static void parse_brackets(parser *p, range_list *set) {
  size_t start = p->at++;
  bool is_negated = take(p, '^');
  range_list members = {0};
  do {
    if (peek(p) == END_OF_PATTERN)
      fail(p, start, "this '[' is never closed");
    else
      parse_bracket_item(p, is_negated ? &members : set);
  } while (!failed(p) && !take(p, ']'));
  if (is_negated)
    add_complement(p, set, members);
}

// Reads the i and s of "(?is)" or "(?is:".
static void parse_flags(parser *p) {
  for (; is_among(peek(p), "is"); p->at++)
    *(peek(p) == 'i' ? &p->ignores_case : &p->dot_matches_newline) = true;
}

static regex_node *parse_group(parser *p) {
  size_t start = p->at++;
  parser outer = *p;
  if (take_text(p, "?P<") || take_text(p, "?<")) {
    while (peek(p) > 0 && ag_is_word_byte((char)peek(p)))
      p->at++;
    if (!take(p, '>'))
      fail(p, start, "expected the group's name and '>'; RE2 does not look behind");
  } else if (take(p, '?')) {
    parse_flags(p);
    if (take(p, ')')) // the flags hold until the enclosing group ends
      return new_node(p, REGEX_SEQUENCE);
    if (!take(p, ':'))
      fail(p, start, "after '(?' checks have only ':', a name, and the flags i and s");
  }
  regex_node *group = regex_parse_group(p, start);
  p->ignores_case = outer.ignores_case;
  p->dot_matches_newline = outer.dot_matches_newline;
  return group;
}

static regex_node *word_edge(parser *p) {
  regex_node *either = new_node(p, REGEX_CHOICE);
  adopt(either, new_word_edge(p, REGEX_WORD_START));
  adopt(either, new_word_edge(p, REGEX_WORD_END));
  return either;
}

regex_node *regex_parse_re2_atom(parser *p) {
  if (peek(p) == '(')
    return parse_group(p);
  if (take(p, '^') || take_text(p, "\\A"))
    return new_node(p, REGEX_START);
  if (take(p, '$') || take_text(p, "\\z"))
    return new_node(p, REGEX_END);
  if (take_text(p, "\\b"))
    return word_edge(p);
  range_list set = {0};
  if (peek(p) == ')') {
    fail(p, p->at, "this ')' closes no group");
  } else if (take(p, '.')) {
    add_complement(p, &set,
                   (range_list){.items = &(range){'\n', '\n'}, .count = !p->dot_matches_newline});
  } else if (peek(p) == '[') {
    parse_brackets(p, &set);
  } else if (at_repetition(p)) {
    fail(p, p->at, NOTHING_TO_REPEAT);
  } else if (!take_class(p, &set)) {
    uint32_t code = parse_character(p);
    add_characters(p, &set, code, code);
  }
  return node_of(p, set);
}

static regex_node *anything(parser *p) {
  regex_node *byte = new_node(p, REGEX_BYTE);
  add_range(&byte->bytes, 0, 255);
  regex_node *repeat = new_node(p, REGEX_REPEAT);
  repeat->most = REGEX_UNBOUNDED;
  adopt(repeat, byte);
  return repeat;
}

regex_node *regex_parse_re2_search(parser *p) {
  regex_node *search = new_node(p, REGEX_SEQUENCE);
  adopt(search, anything(p));
  adopt(search, regex_parse_choice(p));
  adopt(search, anything(p));
  return search;
}
