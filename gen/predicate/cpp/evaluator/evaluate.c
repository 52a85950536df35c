// Expressions: literals, names and operators. Calls are in call.c.
#include "predicate/cpp/evaluator/evaluate.h"

#include "predicate/cpp/evaluator/label.h"
#include "predicate/cpp/value/arithmetic.h"
#include "predicate/cpp/value/enums.h"

#include <attrgen/str.h>
#include <string.h>

const cpp_frame cpp_builtin_frame = {0};

const cpp_frame *cpp_bind(pred_translator *self, const cpp_frame *frame, ag_str name,
                          const cpp_value *value) {
  cpp_frame *inner = ag_arena_allocate(&self->scratch, sizeof *inner);
  *inner = (cpp_frame){name, value, frame, frame->text};
  return inner;
}

const cpp_value *cpp_variable(const cpp_frame *frame, ag_str name) {
  if (name.data[0] == ':')
    return NULL;
  for (; frame; frame = frame->outer)
    if (frame->name.size == name.size && memcmp(frame->name.data, name.data, name.size) == 0)
      return frame->value;
  return NULL;
}

static const cpp_value *evaluate_list(pred_translator *self, const cpred_node *node,
                                      const cpp_frame *frame) {
  const cpp_value **items = NEW_ARRAY(&self->scratch, const cpp_value *, node->items.count);
  size_t count = 0;
  for (const cpred_node *item = node->items.head; item; item = item->next)
    items[count++] = cpp_evaluate(self, item, frame);
  return CPP_NEW(self, .kind = CPP_LIST, .items = items, .count = count);
}

static const cpp_value *evaluate_junction(pred_translator *self, const cpred_node *node,
                                          const cpp_frame *frame) {
  pred_kind kind = node->kind == CPRED_AND ? PRED_AND : PRED_OR;
  const pred *deciding = kind == PRED_AND ? self->no : self->yes;
  const pred **operands = NEW_ARRAY(&self->scratch, const pred *, node->items.count);
  size_t count = 0;
  for (const cpred_node *item = node->items.head; item; item = item->next) {
    operands[count] = cpp_settle(self, cpp_evaluate(self, item, frame));
    if (operands[count++] == deciding)
      return cpp_of(self, deciding);
  }
  return cpp_of(self, pred_junction(self->pool, kind, operands, count));
}

static const cpp_value *evaluate_conditional(pred_translator *self, const cpred_node *node,
                                             const cpp_frame *frame) {
  const pred *condition = cpp_settle(self, cpp_evaluate(self, node->first, frame));
  if (condition->kind == PRED_BOOL)
    return cpp_evaluate(self, condition->number ? node->second : node->third, frame);
  const cpp_value *then = cpp_evaluate(self, node->second, frame);
  const cpp_value *otherwise = cpp_evaluate(self, node->third, frame);
  cpp_balance(self, &then, &otherwise);
  return cpp_merge(self, condition, then, otherwise);
}

// A handle and a pointer to it are all one here.
static const cpp_value *dereference(pred_translator *self, const cpp_call *call) {
  const cpp_value *held = call->arguments[0]->kind == CPP_OBJECT
                              ? cpp_call_builtin_member(self, AG_STR("operator*"), call)
                              : NULL;
  return held ? held : call->arguments[0];
}

const cpp_value *cpp_evaluate_object(pred_translator *self, const cpred_node *member,
                                     const cpp_frame *frame) {
  const cpp_value *object = cpp_evaluate(self, member->first, frame);
  return member->operation == CPRED_ARROW ? cpp_apply(self, dereference, CPP_ON(NULL, object))
                                          : object;
}

static const cpp_value *unary(pred_translator *self, const cpp_call *call) {
  const cpp_value *operand = call->arguments[0];
  int operation = ((const cpred_node *)call->data)->operation;
  switch (operation) {
  case '!': return cpp_not(self, operand);
  case '*': return dereference(self, call);
  case '&': return operand;
  default: return cpp_unary_arithmetic(self, operation, operand);
  }
}

// The order of objects, all of which follows from their `operator<` and `operator>`. NULL if they
// have none.
static const cpp_value *order(pred_translator *self, int operation, const cpp_value *left,
                              const cpp_value *right) {
  bool is_strict = operation == '<' || operation == '>';
  if (!is_strict && operation != CPRED_LESS_EQUAL && operation != CPRED_GREATER_EQUAL)
    return NULL;
  bool swaps = left->kind != CPP_OBJECT;
  bool asks_less = (operation == '<' || operation == CPRED_GREATER_EQUAL) != swaps;
  const cpp_value *result =
      cpp_call_builtin_member(self, asks_less ? AG_STR("operator<") : AG_STR("operator>"),
                              &CPP_ON(NULL, swaps ? right : left, swaps ? left : right));
  return result && !is_strict ? cpp_not(self, result) : result;
}

// Whether the operator takes its operands as truths.
static bool is_logic(int operation, const cpp_value *left, const cpp_value *right) {
  return left->kind == CPP_BOOL && right->kind == CPP_BOOL &&
         (operation == CPRED_EQUAL || operation == CPRED_NOT_EQUAL || operation == '&' ||
          operation == '|' || operation == '^');
}

static const cpp_value *binary(pred_translator *self, const cpp_call *call) {
  const cpred_node *node = call->data;
  const cpp_value *left = call->arguments[0], *right = call->arguments[1];
  if (node->kind == CPRED_INDEX)
    return cpp_call_member(self, AG_STR("operator[]"), call->arguments, call->count);
  if (!is_logic(node->operation, left, right)) {
    cpp_warn_if_test(self, left);
    cpp_warn_if_test(self, right);
  }
  if (node->operation == CPRED_EQUAL)
    return cpp_equal(self, left, right);
  if (node->operation == CPRED_NOT_EQUAL)
    return cpp_not(self, cpp_equal(self, left, right));
  bool has_object = left->kind == CPP_OBJECT || right->kind == CPP_OBJECT;
  const cpp_value *result = has_object ? order(self, node->operation, left, right) : NULL;
  return result ? result : cpp_arithmetic(self, node->operation, left, right);
}

static const cpp_value *evaluate_operator(pred_translator *self, const cpred_node *node,
                                          const cpp_frame *frame, cpp_native *operation) {
  const cpp_value *operands[2] = {node->kind == CPRED_MEMBER
                                      ? cpp_evaluate_object(self, node, frame)
                                      : cpp_evaluate(self, node->first, frame)};
  if (operation == binary)
    operands[1] = cpp_evaluate(self, node->second, frame);
  cpp_stand_at(self, node, frame);
  const cpp_value *result =
      cpp_apply(self, operation, (cpp_call){operands, operation == binary ? 2 : 1, NULL, node});
  return node->kind == CPRED_BINARY ? cpp_label(self, node, frame, operands, result) : result;
}

static const cpp_value *evaluate_leaf(pred_translator *self, const cpred_node *node,
                                      const cpp_frame *frame) {
  switch (node->kind) {
  case CPRED_INTEGER:
    return CPP_NEW(self, .kind = CPP_INT, .width = node->integer.is_long ? 64 : 32,
                   .is_unsigned = node->integer.is_unsigned,
                   .node = pred_int(self->pool, (int64_t)node->integer.value));
  case CPRED_REAL:
    return CPP_NEW(self, .kind = CPP_FLOAT, .width = node->real.is_single ? 32 : 64,
                   .node = pred_float(self->pool, node->real.value));
  case CPRED_STRING: return cpp_of(self, pred_string(self->pool, node->text));
  case CPRED_NAME: {
    if (frame->text && ag_str_equal(node->text, AG_STR(FLAT_OPERAND))) {
      const flat_piece *piece = flat_piece_at((flat_place){frame->text, node->span.begin});
      if (piece->is_operand)
        return cpp_of(self, self->condition_of_operand(self, piece, frame));
    }
    const cpp_value *value = cpp_variable(frame, node->text);
    return value ? value
                 : cpp_label(self, node, frame, NULL, self->library->name(self, node, frame));
  }
  default: return CPP_NEW(self, .kind = CPP_FUNCTION, .syntax = node, .frame = frame);
  }
}

const cpp_value *cpp_evaluate(pred_translator *self, const cpred_node *expression,
                              const cpp_frame *frame) {
  if (!translator_enter(self))
    return cpp_undefined(self);
  const cpp_value *value;
  switch (expression->kind) {
  case CPRED_UNARY: value = evaluate_operator(self, expression, frame, unary); break;
  case CPRED_BINARY:
  case CPRED_INDEX: value = evaluate_operator(self, expression, frame, binary); break;
  case CPRED_MEMBER:
    value = evaluate_operator(self, expression, frame, self->library->field);
    break;
  case CPRED_AND:
  case CPRED_OR: value = evaluate_junction(self, expression, frame); break;
  case CPRED_CONDITIONAL: value = evaluate_conditional(self, expression, frame); break;
  case CPRED_CALL: value = cpp_evaluate_call(self, expression, frame); break;
  case CPRED_LIST: value = evaluate_list(self, expression, frame); break;
  default: value = evaluate_leaf(self, expression, frame); break;
  }
  translator_leave(self);
  return value;
}

const cpp_value *cpp_evaluate_text(pred_translator *self, const flat_text *text,
                                   const cpp_value *subject) {
  return cpp_evaluate_in(self, text, (cpp_frame){AG_STR("$_self"), .value = subject});
}

const cpp_value *cpp_evaluate_in(pred_translator *self, const flat_text *text, cpp_frame start) {
  flat_place outer = self->place;
  cpp_frame *frame = memory_copy(&self->scratch, &start, sizeof start);
  if (!text->is_builtin) {
    self->place = (flat_place){text, 0};
    frame->text = text;
  }
  const cpp_value *value = text->syntax
                               ? cpp_evaluate(self, text->syntax, frame)
                               : cpp_unknown(self, AG_STR(""), "%.*s", AG_STR_ARGS(text->problem));
  self->place = outer;
  return value;
}
