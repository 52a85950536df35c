// The syntax of CEL, the Common Expression Language.
#ifndef GRAMMAR_CEL_H
#define GRAMMAR_CEL_H

#include "grammar/memory.h"

// The most levels that a tree may have. Each operator of a chain is one, except for && and ||.
enum { CEL_MAX_DEPTH = 250 };

// Bytes of the parsed text.
typedef struct cel_span {
  size_t begin, end;
} cel_span;

// Each kind with its operands and the fields that it uses.
typedef enum cel_syntax {
  CEL_BOOL_LITERAL,   // magnitude: 0 or 1
  CEL_INT_LITERAL,    // magnitude, which saturates, and is_negative
  CEL_DOUBLE_LITERAL, // real
  CEL_STRING_LITERAL, // text
  CEL_LIST_LITERAL,   // (item...)
  CEL_MAP_LITERAL,    // (key, value, key, value...)
  CEL_NAME,           // text, is_rooted
  CEL_SELECTION,      // (owner), text
  CEL_CALL,           // (argument...), text
  CEL_METHOD,         // (receiver, argument...), text
  CEL_OPERATOR,       // (operand...), text: as written, or "[]" or "?:"
} cel_syntax;

typedef struct cel_node cel_node;
typedef LIST(const cel_node *) cel_nodes;

struct cel_node {
  cel_syntax kind;
  cel_span span;
  cel_span focus; // the name or operator, where a caret belongs
  unsigned depth;
  cel_nodes operands;
  ag_str text;
  uint64_t magnitude;
  double real;
  bool is_negative;
  bool is_rooted; // written `.name`, so that no macro's variable hides it
};

typedef struct cel_error {
  ag_str message;
  cel_span span;
} cel_error;

// The tree of `text`, in `arena`; or NULL, with the first error in `*error`.
const cel_node *cel_parse(ag_arena *arena, ag_str text, cel_error *error);

#endif
