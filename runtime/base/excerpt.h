// A diagnostic as a person reads it: a heading, the source line and a caret. The generator and the
// verifier share this one look. Nothing in a name, a message or a line can steer the terminal.
#ifndef AG_BASE_EXCERPT_H
#define AG_BASE_EXCERPT_H

#include "base/buffer.h"

#include <stdio.h>

typedef enum ag_excerpt_kind {
  AG_EXCERPT_ERROR,
  AG_EXCERPT_WARNING,
  AG_EXCERPT_NOTE
} ag_excerpt_kind;

typedef struct ag_excerpt {
  ag_excerpt_kind kind;
  ag_str file;         // empty: no position
  size_t line, column; // from 1, the column in bytes; 0: not known
  ag_str message;
  ag_str tag;         // shown in brackets after the message, unless empty
  ag_str source_line; // empty: no excerpt. It ends at its first line break, if it holds one.
  size_t length;      // bytes to underline from the column on; 0: only a caret
} ag_excerpt;

// Adds "FILE:LINE:COLUMN: KIND: MESSAGE [TAG]" and the line, trimmed around the caret if it is
// long.
void ag_excerpt_add(ag_buffer *out, const ag_excerpt *excerpt, bool colour);

// Adds `text` with control characters and bytes that are not UTF-8 written as \XX.
void ag_excerpt_add_printable(ag_buffer *out, ag_str text);

// Whether `stream` is a terminal that shows colour and NO_COLOR does not forbid it.
bool ag_excerpt_wants_colour(FILE *stream);

#endif
