// What the actions of cel/scanner.l and cel/parser.y call.
#ifndef GRAMMAR_CEL_BUILD_H
#define GRAMMAR_CEL_BUILD_H

#include "grammar/cel.h"

// The state of one parse.
typedef struct cel_builder {
  ag_arena *arena;
  ag_str text;
  cel_span token; // the one scanned last
  const cel_node *result;
  cel_error error; // the first
} cel_builder;

void cel_fail(cel_builder *builder, cel_span span, const char *format, ...) AG_PRINTF(3, 4);
void cel_fail_at_limit(cel_builder *builder, cel_span span);

// A node whose text is what stands at `focus`.
cel_node *cel_new(cel_builder *builder, cel_syntax kind, cel_span span, cel_span focus);

// Each adds operands to `node`, and returns it.
cel_node *cel_add(cel_builder *builder, cel_node *node, const cel_node *operand);
cel_node *cel_add_all(cel_builder *builder, cel_node *node, cel_nodes operands);

// A name or a call of one. It fails the parse if CEL reserves the name.
cel_node *cel_new_name(cel_builder *builder, cel_syntax kind, cel_span span, cel_span name);

// The operator at `sign`, where `right` is NULL for a prefix. A minus becomes part of a literal.
cel_node *cel_new_operator(cel_builder *builder, cel_span span, cel_span sign, cel_node *left,
                           const cel_node *right);

// `left && right` or `left || right`, merged with `left` if that is the same operator.
cel_node *cel_new_chain(cel_builder *builder, cel_span span, cel_span sign, cel_node *left,
                        const cel_node *right);

// The node of the token scanned last.
cel_node *cel_scan_bool(cel_builder *builder, bool value);
cel_node *cel_scan_int(cel_builder *builder);
cel_node *cel_scan_double(cel_builder *builder);
cel_node *cel_scan_string(cel_builder *builder);

#endif
