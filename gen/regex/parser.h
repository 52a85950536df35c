// What the parsers of the two syntaxes share. parse.c has the structure of both and the atoms of
// POSIX, and re2.c the atoms of RE2.
#ifndef REGEX_PARSER_H
#define REGEX_PARSER_H

#include "base/ascii.h"
#include "grammar/memory.h"
#include "regex/tree.h"

#include <string.h>

enum { END_OF_PATTERN = -1 };

typedef struct {
  ag_arena *arena;
  ag_str pattern;
  size_t at;
  unsigned open_groups;
  regex_result *result;
  bool is_re2, ignores_case, dot_matches_newline;
} parser;

static inline int peek_at(const parser *p, size_t ahead) {
  return p->at + ahead < p->pattern.size ? (unsigned char)p->pattern.data[p->at + ahead]
                                         : END_OF_PATTERN;
}

static inline int peek(const parser *p) { return peek_at(p, 0); }

static inline bool take(parser *p, int byte) {
  if (peek(p) != byte)
    return false;
  p->at++;
  return true;
}

static inline bool is_among(int byte, const char *bytes) { return byte > 0 && strchr(bytes, byte); }
static inline bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
static inline bool is_letter(int byte) { return (byte | 32) >= 'a' && (byte | 32) <= 'z'; }
static inline bool failed(const parser *p) { return p->result->error.text != NULL; }

static inline void fail(parser *p, size_t offset, const char *text) {
  if (!failed(p))
    p->result->error = (regex_remark){text, offset};
}

static inline regex_node *new_node(parser *p, regex_kind kind) {
  regex_node *node = NEW(p->arena, regex_node);
  node->kind = kind;
  node->offset = p->at;
  return node;
}

static inline void adopt(regex_node *parent, regex_node *child) {
  child->previous = parent->last_child;
  parent->last_child = child;
  if (child->height > parent->height)
    parent->height = child->height;
}

static inline void add_range(byte_set *set, int first, int last) {
  for (int byte = first; byte <= last; byte++)
    set->bits[byte / 8] |= (uint8_t)(1U << (byte % 8));
}

static inline bool at_range(const parser *p) {
  return peek(p) == '-' && peek_at(p, 1) != ']' && peek_at(p, 1) != END_OF_PATTERN;
}

// In RE2 a '{' that starts no count is literal.
static inline bool at_repetition(const parser *p) {
  return is_among(peek(p), "*+?") || (peek(p) == '{' && (!p->is_re2 || is_digit(peek_at(p, 1))));
}

#define NOTHING_TO_REPEAT "there is nothing here to repeat; a backslash makes the character literal"

static inline regex_node *new_word_edge(parser *p, regex_kind kind) {
  regex_node *edge = new_node(p, kind);
  for (int byte = 0; byte < 128; byte++)
    if (ag_is_word_byte((char)byte))
      add_range(&edge->bytes, byte, byte);
  return edge;
}

// Reads "[:name:]", and adds the bytes of that class.
void regex_parse_character_class(parser *p, byte_set *set);

// Reads alternatives up to the end of the pattern or of the open group.
regex_node *regex_parse_choice(parser *p);

// Reads a group whose '(' stands at `start`, from after what opens it.
regex_node *regex_parse_group(parser *p, size_t start);

regex_node *regex_parse_re2_atom(parser *p);

// Reads the whole pattern, and lets anything stand before and after a match.
regex_node *regex_parse_re2_search(parser *p);

#endif
