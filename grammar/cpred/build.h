// What the actions of cpred/scanner.l and cpred/parser.y call.
#ifndef GRAMMAR_CPRED_BUILD_H
#define GRAMMAR_CPRED_BUILD_H

#include "grammar/cpred.h"

// The state of one parse.
typedef struct cpred_builder {
  ag_arena *arena;
  ag_str text;
  cpred_span token;        // the one scanned last
  int previous;            // the kind of the token before it
  unsigned open_templates; // while there are any, a '>' closes one
  cpred_node *result;
  cpred_error error; // the first
} cpred_builder;

void cpred_fail(cpred_builder *builder, size_t offset, ag_str message);
void cpred_fail_at_limit(cpred_builder *builder, size_t offset, ag_str message);

cpred_node *cpred_new(cpred_builder *builder, cpred_kind kind, cpred_span span, cpred_node *first,
                      cpred_node *second, cpred_node *third);
cpred_node *cpred_new_items(cpred_builder *builder, cpred_kind kind, cpred_span span,
                            cpred_node *first, cpred_list items);
cpred_node *cpred_new_operation(cpred_builder *builder, cpred_span span, int operation,
                                cpred_node *first, cpred_node *second);
// The type of `element name[]`, or NULL if its items need no conversion.
cpred_node *cpred_array_of(cpred_builder *builder, cpred_node *element);
cpred_node *cpred_new_declaration(cpred_builder *builder, cpred_span span, cpred_node *type,
                                  const cpred_node *name, cpred_node *value);

// `left && right` or `left || right`, merged with either side that is the same operator.
cpred_node *cpred_new_chain(cpred_builder *builder, cpred_kind kind, cpred_span span,
                            cpred_node *left, cpred_node *right);

// `outer<...>::inner`. It keeps the template arguments of `outer`.
cpred_node *cpred_nest_name(cpred_builder *builder, cpred_node *outer, const cpred_node *inner);

cpred_list cpred_append(cpred_list list, cpred_node *node);

// The node of the token scanned last. A literal that is out of range fails the parse.
cpred_node *cpred_scan_name(cpred_builder *builder);
cpred_node *cpred_scan_integer(cpred_builder *builder);
cpred_node *cpred_scan_real(cpred_builder *builder);
cpred_node *cpred_scan_string(cpred_builder *builder);
cpred_node *cpred_scan_character(cpred_builder *builder);

// Whether the '<' scanned last opens template arguments. C++ decides by what the name before it
// means; we go by what follows.
bool cpred_opens_template(const cpred_builder *builder);

#endif
