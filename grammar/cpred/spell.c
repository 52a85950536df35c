// Writes C++ back from its syntax tree, without what only a compiler needs: namespaces, casts,
// template arguments and the bodies of lambdas.
#include "grammar/cpred.h"

#include <attrgen/str.h>

#include <inttypes.h>

static void spell(ag_buffer *out, const cpred_node *node);

static ag_str plain_name(ag_str name) {
  if (!ag_str_strip_prefix(&name, AG_STR("$_")))
    ag_str_strip_prefix(&name, AG_STR("$"));
  size_t start = name.size;
  while (start > 0 && name.data[start - 1] != ':')
    start--;
  return ag_str_slice(name, start, name.size);
}

// What a cast is applied to. An operand or result stands for its type, and an optional for what it
// holds.
static const cpred_node *essence(const cpred_node *node) {
  if (node->kind == CPRED_UNARY && node->operation == '*' && cpred_is_part(node->first))
    node = node->first;
  while (node->kind == CPRED_CALL) {
    const cpred_node *callee = node->first;
    bool is_member = callee->kind == CPRED_MEMBER;
    if ((!is_member && callee->kind != CPRED_NAME) || node->items.count != !is_member)
      break;
    const cpred_node *inner = is_member ? callee->first : node->items.head;
    ag_str name = plain_name((is_member ? callee->second : callee)->text);
    bool is_cast =
        ag_str_contains(name, AG_STR("cast")) && (is_member ? callee->second : callee)->items.count;
    is_cast |= !is_member && ag_str_ends_with(name, AG_STR("_t"));
    if (!is_cast && !(is_member && cpred_is_part(inner) && ag_str_equal(name, AG_STR("getType"))))
      break;
    node = inner;
  }
  return node;
}

static void spell_operand(ag_buffer *out, const cpred_node *node) {
  cpred_kind kind = essence(node)->kind;
  bool is_loose = kind >= CPRED_BINARY && kind <= CPRED_CONDITIONAL;
  ag_buffer_add_text(out, is_loose ? "(" : "");
  spell(out, node);
  ag_buffer_add_text(out, is_loose ? ")" : "");
}

static void spell_items(ag_buffer *out, const cpred_node *node, const char *separator,
                        void (*each)(ag_buffer *, const cpred_node *)) {
  for (const cpred_node *item = node->items.head; item; item = item->next) {
    each(out, item);
    ag_buffer_add_text(out, item->next ? separator : "");
  }
}

static void spell_binary(ag_buffer *out, const cpred_node *node) {
  static const char *const signs[] = {"==", "!=", "<=", ">=", "<<", ">>"};
  bool is_chain = node->first->kind == CPRED_BINARY && node->first->operation == node->operation;
  (is_chain ? spell : spell_operand)(out, node->first);
  if (node->operation < CPRED_EQUAL)
    ag_buffer_format(out, " %c ", node->operation);
  else
    ag_buffer_format(out, " %s ", signs[node->operation - CPRED_EQUAL]);
  spell_operand(out, node->second);
}

static void spell_postfix(ag_buffer *out, const cpred_node *node) {
  spell_operand(out, node->first);
  if (node->kind == CPRED_CALL) {
    ag_buffer_add_char(out, '(');
    spell_items(out, node, ", ", spell);
    ag_buffer_add_char(out, ')');
    return;
  }
  ag_buffer_add_text(out, node->kind == CPRED_INDEX        ? "["
                          : node->operation == CPRED_ARROW ? "->"
                                                           : ".");
  spell(out, node->second);
  ag_buffer_add_text(out, node->kind == CPRED_INDEX ? "]" : "");
}

static void spell(ag_buffer *out, const cpred_node *node) {
  node = essence(node);
  switch (node->kind) {
  case CPRED_INTEGER: ag_buffer_format(out, "%" PRIu64, node->integer.value); break;
  case CPRED_REAL: ag_buffer_format(out, "%g", node->real.value); break;
  case CPRED_STRING: ag_buffer_format(out, "\"%.*s\"", AG_STR_ARGS(node->text)); break;
  case CPRED_NAME: ag_buffer_add(out, plain_name(node->text)); break;
  case CPRED_BINARY: spell_binary(out, node); break;
  case CPRED_AND: spell_items(out, node, " && ", spell_operand); break;
  case CPRED_OR: spell_items(out, node, " || ", spell_operand); break;
  case CPRED_CALL:
  case CPRED_MEMBER:
  case CPRED_INDEX: spell_postfix(out, node); break;
  case CPRED_UNARY:
    ag_buffer_add_char(out, (char)node->operation);
    spell_operand(out, node->first);
    break;
  case CPRED_CONDITIONAL:
    spell_operand(out, node->first);
    ag_buffer_add_text(out, " ? ");
    spell_operand(out, node->second);
    ag_buffer_add_text(out, " : ");
    spell_operand(out, node->third);
    break;
  case CPRED_LIST:
    ag_buffer_add_char(out, '{');
    spell_items(out, node, ", ", spell);
    ag_buffer_add_char(out, '}');
    break;
  default: ag_buffer_add_text(out, "...");
  }
}

ag_str cpred_spell(ag_arena *arena, const cpred_node *expression) {
  ag_buffer text = {.allocator = &memory_or_exit};
  spell(&text, expression);
  return memory_take(arena, &text);
}
