// What the actions of format/scanner.l and format/parser.y call.
#ifndef GRAMMAR_FORMAT_BUILD_H
#define GRAMMAR_FORMAT_BUILD_H

#include "grammar/format.h"

// The state of one parse.
typedef struct format_builder {
  ag_arena *arena;
  ag_str text;
  format_span token; // the one scanned last
  unsigned open;     // parentheses
  format_node *result;
  format_error error; // the first
} format_builder;

void format_fail(format_builder *builder, format_span span, const char *message, ...)
    AG_PRINTF(3, 4);

// The token scanned last, without its first `before` and its last `after` bytes.
ag_str format_token_text(const format_builder *builder, size_t before, size_t after);

// The same for a literal. One that is not a single token of MLIR's fails the parse.
ag_str format_literal_text(format_builder *builder);

format_node *format_new(format_builder *builder, format_kind kind, format_span span, ag_str text,
                        format_list items);

format_list format_append(format_list list, format_node *node);

#endif
