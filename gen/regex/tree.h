// The syntax tree of a regular expression, between its parser and its compiler.
#ifndef REGEX_TREE_H
#define REGEX_TREE_H

#include "regex/regex.h"

#define REGEX_UNBOUNDED (REGEX_MAX_COUNT + 1)

// A limit as a string literal, for messages.
#define REGEX_TEXT(limit) REGEX_QUOTE(limit)
#define REGEX_QUOTE(tokens) #tokens

typedef struct {
  uint8_t bits[32];
} byte_set;

static inline bool byte_set_has(const byte_set *set, unsigned byte) {
  return (set->bits[byte / 8] >> (byte % 8)) & 1;
}

typedef enum {
  REGEX_BYTE, // one of `bytes`
  REGEX_START,
  REGEX_END,
  REGEX_WORD_START, // with those of a word in `bytes`
  REGEX_WORD_END,
  REGEX_SEQUENCE,
  REGEX_CHOICE,
  REGEX_REPEAT, // its one child, from `least` to `most` times
} regex_kind;

// Children are linked from last to first, the order in which the compiler needs them.
typedef struct regex_node {
  regex_kind kind;
  size_t offset;
  unsigned height; // the repetitions on the longest path down
  const struct regex_node *last_child, *previous;
  byte_set bytes;
  unsigned least, most;
} regex_node;

static inline bool regex_is_word_edge(const regex_node *node) {
  return node->kind == REGEX_WORD_START || node->kind == REGEX_WORD_END;
}

// Returns NULL after setting `result->error`. May set `result->warning` too. A search is
// as for regex_compile_search.
const regex_node *regex_parse(ag_arena *arena, ag_str pattern, bool is_search,
                              regex_result *result);

#endif
