// The syntax of an assemblyFormat, whether of an op, an attribute or a type. Nothing here knows
// what a variable or a directive means.
#ifndef GRAMMAR_FORMAT_H
#define GRAMMAR_FORMAT_H

#include "grammar/memory.h"

// Groups and directives inside one another.
enum { FORMAT_MAX_DEPTH = 64 };

typedef enum format_kind {
  FORMAT_LITERAL,   // `text`, without its backquotes
  FORMAT_VARIABLE,  // $`text`
  FORMAT_CODE,      // "`text`": C++ that a custom directive takes as an argument
  FORMAT_SEQUENCE,  // `items`, one after the other
  FORMAT_GROUP,     // (then)? or (then):(else)?; `items` are one or two sequences
  FORMAT_DIRECTIVE, // `text` or `text`(`items`); each argument, or clause of oilist, is a sequence
  FORMAT_CUSTOM,    // custom<`text`>(`items`), also sequences
} format_kind;

// Offsets into the text that was parsed.
typedef struct format_span {
  size_t begin, end;
} format_span;

typedef struct format_node format_node;

// Nodes linked through `next`.
typedef struct format_list {
  format_node *head, *tail;
  size_t count;
} format_list;

struct format_node {
  format_kind kind;
  bool is_anchor; // a '^' follows it
  format_span span;
  ag_str text;
  format_list items;
  format_node *next;
};

typedef struct format_error {
  ag_str message;
  format_span span;
} format_error;

// The sequence that `text` is, in `arena`, or NULL with `*error` set. It points into `text`.
const format_node *format_parse(ag_arena *arena, ag_str text, format_error *error);

#endif
