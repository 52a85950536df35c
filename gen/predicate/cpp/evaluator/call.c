// Calls. Lambdas are run here, and the library says what a name or a member stands for.
#include "predicate/cpp/evaluator/evaluate.h"

#include "predicate/cpp/evaluator/label.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

static const cpred_node bare_name = {.kind = CPRED_NAME};
static const cpp_value no_classes = {
    .kind = CPP_CLASSES, .syntax = &bare_name, .frame = &cpp_builtin_frame};

static const cpp_value *classes_of(pred_translator *self, const cpred_node *name,
                                   const cpp_frame *frame) {
  const cpred_node *first = name->items.head;
  if (!first)
    return &no_classes;
  bool passes_on = !frame->text && ag_str_equal(first->text, AG_STR("T"));
  return passes_on ? cpp_variable(frame, first->text)
                   : CPP_NEW(self, .kind = CPP_CLASSES, .syntax = name, .frame = frame);
}

// ---- Lambdas

// Lambdas at one depth take the same variable, so that what they have in common is one node.
static const pred *parameter_of(pred_translator *self, pred_sort sort) {
  size_t index = 2 * self->lambdas + (sort == PRED_SORT_TYPE);
  while (self->parameters.count <= index)
    LIST_PUSH(&self->arena, &self->parameters, NULL);
  const pred **variable = &self->parameters.items[index];
  return *variable ? *variable : (*variable = pred_variable(self->pool, sort));
}

const cpp_value *cpp_test_on(pred_translator *self, cpp_test *test, const void *data,
                             const cpp_value *argument) {
  if ((argument->kind != CPP_ATTR && argument->kind != CPP_TYPE) || argument->node->count == 0)
    return cpp_of(self, test(self, data, argument));
  const pred *variable = parameter_of(self, argument->node->sort);
  self->lambdas++;
  const pred *body = test(self, data, cpp_with_type(self, cpp_of(self, variable), argument->type));
  self->lambdas--;
  if (!translator_admit(self, body))
    return cpp_undefined(self);
  return cpp_guard(self, cpp_of(self, pred_let(self->pool, argument->node, variable, body)),
                   argument->valid, argument->opaque);
}

const pred *cpp_test_function(pred_translator *self, const void *function,
                              const cpp_value *argument) {
  return cpp_settle(self, cpp_call_function(self, function, &argument, 1));
}

const cpp_value *cpp_call_function(pred_translator *self, const cpp_value *function,
                                   const cpp_value *const *arguments, size_t count) {
  if (function->kind == CPP_UNKNOWN)
    return function;
  if (function->kind != CPP_FUNCTION)
    return cpp_unknown(self, AG_STR(""), "what is called is not a function");
  const cpred_node *lambda = function->syntax;
  const cpp_frame *frame = function->frame;
  if (lambda->kind == CPRED_NAME)
    return cpp_call_name(self, lambda, frame, arguments, count);
  if (lambda->items.count != count)
    return cpp_unknown(self, AG_STR(""), "a lambda gets the wrong number of arguments");
  for (const cpred_node *each = lambda->items.head; each; each = each->next)
    frame = cpp_bind(self, frame, each->text,
                     cpp_convert(self, *arguments++, each->first, function->frame));
  return cpp_run_lambda(self, lambda, frame);
}

const cpp_value *cpp_snippet(pred_translator *self, const char *source,
                             const cpp_value *const *arguments, size_t count) {
  const cpp_value *function = CPP_NEW(self, .kind = CPP_FUNCTION, .frame = &cpp_builtin_frame,
                                      .syntax = cpp_builtin_syntax(self, source));
  return cpp_call_function(self, function, arguments, count);
}

// Whether it is a lambda of the shape by which ODS tests an element type.
static bool returns_junction(const cpred_node *callee) {
  const cpred_node *first = callee->kind == CPRED_LAMBDA ? callee->first->items.head : NULL;
  return first && first->kind == CPRED_RETURN && !callee->second &&
         (first->first->kind == CPRED_AND || first->first->kind == CPRED_OR);
}

// ---- Members and names

const cpp_value *cpp_call_member(pred_translator *self, ag_str name,
                                 const cpp_value *const *arguments, size_t count) {
  return cpp_apply(self, self->library->member, (cpp_call){arguments, count, &no_classes, &name});
}

const cpp_value *cpp_call_name(pred_translator *self, const cpred_node *name,
                               const cpp_frame *frame, const cpp_value *const *arguments,
                               size_t count) {
  if (!translator_enter(self))
    return cpp_undefined(self);
  cpp_stand_at(self, name, frame);
  const cpp_value *result = self->library->function(
      self, name, frame, (cpp_call){arguments, count, classes_of(self, name, frame), NULL});
  translator_leave(self);
  return result;
}

// The first of `values` is the object or the function. It is NULL if a name is called.
static const cpp_value *make_call(pred_translator *self, const cpred_node *call,
                                  const cpp_frame *frame, const cpp_value *const *values) {
  const cpred_node *callee = call->first;
  size_t count = call->items.count;
  if (!values[0])
    return cpp_call_name(self, callee, frame, values + 1, count);
  if (callee->kind == CPRED_MEMBER) {
    cpp_stand_at(self, callee->second, frame);
    const cpp_value *classes = classes_of(self, callee->second, frame);
    return cpp_apply(self, self->library->member,
                     (cpp_call){values, count + 1, classes, &callee->second->text});
  }
  cpp_stand_at(self, call, frame);
  if (count == 1 && returns_junction(callee))
    return cpp_test_on(self, cpp_test_function, values[0], values[1]);
  return cpp_call_function(self, values[0], values + 1, count);
}

const cpp_value *cpp_evaluate_call(pred_translator *self, const cpred_node *call,
                                   const cpp_frame *frame) {
  const cpred_node *callee = call->first;
  bool is_name = callee->kind == CPRED_NAME && !cpp_variable(frame, callee->text);
  const cpp_value *result =
      is_name && frame->text ? self->library->vocabulary(self, call, frame) : NULL;
  if (result)
    return result;

  const cpp_value **values = NEW_ARRAY(&self->scratch, const cpp_value *, call->items.count + 1);
  size_t count = 0;
  if (!is_name)
    values[0] =
        (callee->kind == CPRED_MEMBER ? cpp_evaluate_object : cpp_evaluate)(self, callee, frame);
  for (const cpred_node *each = call->items.head; each; each = each->next)
    values[++count] = cpp_evaluate(self, each, frame);
  return cpp_label(self, call, frame, values, make_call(self, call, frame, values));
}
