// Runs the CEL parser and builds its nodes.
#include "grammar/cel/build.h"

#include "base/words.h"

#include "grammar/cel_parser.h"
#include "grammar/cel_scanner.h"
#include "grammar/scanning.h"

void cel_fail(cel_builder *builder, cel_span span, const char *format, ...) {
  if (builder->error.message.size > 0)
    return;
  va_list arguments;
  va_start(arguments, format);
  builder->error = (cel_error){memory_format_list(builder->arena, format, arguments), span};
  va_end(arguments);
}

void cel_fail_at_limit(cel_builder *builder, cel_span span) {
  cel_fail(builder, span, "the expression nests more than %d deep", CEL_MAX_DEPTH);
}

cel_node *cel_new(cel_builder *builder, cel_syntax kind, cel_span span, cel_span focus) {
  cel_node *node = NEW(builder->arena, cel_node);
  *node = (cel_node){.kind = kind,
                     .span = span,
                     .focus = focus,
                     .depth = 1,
                     .text = ag_str_slice(builder->text, focus.begin, focus.end)};
  return node;
}

cel_node *cel_add(cel_builder *builder, cel_node *node, const cel_node *operand) {
  LIST_PUSH(builder->arena, &node->operands, operand);
  if (operand->depth >= node->depth)
    node->depth = operand->depth + 1;
  if (node->depth > CEL_MAX_DEPTH)
    cel_fail_at_limit(builder, node->focus);
  return node;
}

cel_node *cel_add_all(cel_builder *builder, cel_node *node, cel_nodes operands) {
  for (size_t i = 0; i < operands.count; i++)
    cel_add(builder, node, operands.items[i]);
  return node;
}

cel_node *cel_new_name(cel_builder *builder, cel_syntax kind, cel_span span, cel_span name) {
  static const char reserved[] =
      "as break const continue else for function if import let loop package namespace return var void while";
  cel_node *node = cel_new(builder, kind, span, name);
  if (ag_is_any_of(node->text, reserved))
    cel_fail(builder, name, "CEL reserves the word '%.*s'; an op's own name can be written op.%.*s",
             AG_STR_ARGS(node->text), AG_STR_ARGS(node->text));
  return node;
}

cel_node *cel_new_operator(cel_builder *builder, cel_span span, cel_span sign, cel_node *left,
                           const cel_node *right) {
  bool is_minus = !right && builder->text.data[sign.begin] == '-';
  if (is_minus && left->kind == CEL_INT_LITERAL && !left->is_negative &&
      left->span.end == span.end) {
    left->is_negative = true;
    left->span = left->focus = span;
    return left;
  }
  cel_node *node = cel_add(builder, cel_new(builder, CEL_OPERATOR, span, sign), left);
  return right ? cel_add(builder, node, right) : node;
}

cel_node *cel_new_chain(cel_builder *builder, cel_span span, cel_span sign, cel_node *left,
                        const cel_node *right) {
  if (left->kind != CEL_OPERATOR ||
      !ag_str_equal(left->text, ag_str_slice(builder->text, sign.begin, sign.end)))
    return cel_new_operator(builder, span, sign, left, right);
  left->span = span;
  return cel_add(builder, left, right);
}

const cel_node *cel_parse(ag_arena *arena, ag_str text, cel_error *error) {
  cel_builder builder = {.arena = arena, .text = text};
  yyscan_t scanner = NULL;
  cel_yylex_init_extra(&builder, &scanner);
  cel_yy_scan_buffer(scanning_copy(arena, text), text.size + SCANNING_PADDING, scanner);
  cel_yyparse(scanner, &builder);
  cel_yylex_destroy(scanner);
  *error = builder.error;
  return error->message.size ? NULL : builder.result;
}
