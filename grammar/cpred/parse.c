// Runs the predicate parser and builds its nodes.
#include "grammar/cpred/build.h"

#include <attrgen/str.h>

#include "grammar/cpred_parser.h"
#include "grammar/cpred_scanner.h"
#include "grammar/scanning.h"

#include <string.h>

void cpred_fail(cpred_builder *builder, size_t offset, ag_str message) {
  if (builder->error.message.size == 0)
    builder->error = (cpred_error){.message = message, .offset = offset};
}

void cpred_fail_at_limit(cpred_builder *builder, size_t offset, ag_str message) {
  if (builder->error.past_limit)
    return;
  builder->error = (cpred_error){.message = message, .offset = offset, .past_limit = true};
}

static void raise_above(cpred_builder *builder, cpred_node *node, unsigned depth) {
  if (depth >= node->depth)
    node->depth = depth + 1;
  if (node->depth > CPRED_MAX_DEPTH)
    cpred_fail_at_limit(
        builder, node->span.begin,
        memory_format(builder->arena, "the C++ nests more than %d deep", CPRED_MAX_DEPTH));
}

cpred_node *cpred_new(cpred_builder *builder, cpred_kind kind, cpred_span span, cpred_node *first,
                      cpred_node *second, cpred_node *third) {
  cpred_node *node = NEW(builder->arena, cpred_node);
  *node = (cpred_node){
      .kind = kind, .depth = 1, .span = span, .first = first, .second = second, .third = third};
  const cpred_node *children[] = {first, second, third};
  for (size_t i = 0; i < 3; i++)
    if (children[i])
      raise_above(builder, node, children[i]->depth);
  return node;
}

cpred_node *cpred_new_items(cpred_builder *builder, cpred_kind kind, cpred_span span,
                            cpred_node *first, cpred_list items) {
  cpred_node *node = cpred_new(builder, kind, span, first, NULL, NULL);
  node->items = items;
  raise_above(builder, node, items.depth);
  return node;
}

cpred_node *cpred_new_operation(cpred_builder *builder, cpred_span span, int operation,
                                cpred_node *first, cpred_node *second) {
  cpred_kind kind = second ? CPRED_BINARY : CPRED_UNARY;
  // TableGen prints the least int as this, which C++ does not read as one signed literal.
  ag_str operand = ag_str_slice(builder->text, first->span.begin, first->span.end);
  if (!second && operation == '-' && ag_str_equal(operand, AG_STR("9223372036854775808")))
    first->integer.is_unsigned = false;
  cpred_node *node = cpred_new(builder, kind, span, first, second, NULL);
  node->operation = operation;
  return node;
}

cpred_node *cpred_array_of(cpred_builder *builder, cpred_node *element) {
  if (ag_str_equal(element->text, AG_STR("char"))) // a type has lost its '*', and these are strings
    return NULL;
  cpred_list items = cpred_append((cpred_list){0}, element);
  cpred_node *node = cpred_new_items(builder, CPRED_NAME, element->span, NULL, items);
  node->text = AG_STR("::llvm::ArrayRef");
  return node;
}

cpred_node *cpred_new_declaration(cpred_builder *builder, cpred_span span, cpred_node *type,
                                  const cpred_node *name, cpred_node *value) {
  cpred_node *node = cpred_new(builder, CPRED_DECLARATION, span, type, value, NULL);
  if (name)
    node->text = name->text;
  return node;
}

static cpred_list join(cpred_list left, cpred_list right) {
  if (left.count == 0)
    return right;
  left.tail->next = right.head;
  unsigned depth = left.depth > right.depth ? left.depth : right.depth;
  return (cpred_list){left.head, right.tail, left.count + right.count, depth};
}

static cpred_list list_of(cpred_node *node) { return (cpred_list){node, node, 1, node->depth}; }

cpred_list cpred_append(cpred_list list, cpred_node *node) { return join(list, list_of(node)); }

cpred_node *cpred_new_chain(cpred_builder *builder, cpred_kind kind, cpred_span span,
                            cpred_node *left, cpred_node *right) {
  cpred_list tail = right->kind == kind ? right->items : list_of(right);
  if (left->kind != kind)
    return cpred_new_items(builder, kind, span, NULL, join(list_of(left), tail));
  left->items = join(left->items, tail);
  left->span = span;
  raise_above(builder, left, tail.depth);
  return left;
}

cpred_node *cpred_nest_name(cpred_builder *builder, cpred_node *outer, const cpred_node *inner) {
  size_t size = outer->text.size + inner->text.size;
  char *text = NEW_ARRAY(builder->arena, char, size);
  memcpy(text, outer->text.data, outer->text.size);
  memcpy(text + outer->text.size, inner->text.data, inner->text.size);
  outer->text = (ag_str){text, size};
  outer->span.end = inner->span.end;
  return outer;
}

const cpred_node *cpred_parse(ag_arena *arena, ag_str text, cpred_error *error) {
  cpred_builder builder = {.arena = arena, .text = text};
  yyscan_t scanner = NULL;
  cpred_yylex_init_extra(&builder, &scanner);
  cpred_yy_scan_buffer(scanning_copy(arena, text), text.size + SCANNING_PADDING, scanner);
  if (cpred_yyparse(scanner, &builder) == 2)
    cpred_fail_at_limit(
        &builder, builder.token.begin,
        memory_format(arena, "the C++ has more than %d brackets and operators open at once",
                      CPRED_MAX_OPEN));
  cpred_yylex_destroy(scanner);
  *error = builder.error;
  return error->message.size ? NULL : builder.result;
}
