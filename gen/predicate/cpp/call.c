// Finds out what a call is a call of.
#include "predicate/cpp/call.h"

#include "predicate/cpp/bound.h"
#include "predicate/cpp/classes.h"
#include "predicate/cpp/convert.h"
#include "predicate/cpp/evaluate.h"
#include "predicate/cpp/op.h"
#include "predicate/cpp/overload.h"
#include "predicate/cpp/parameter.h"
#include "predicate/cpp/statement.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

ag_str cpp_bindable(ag_str name) {
  ag_str_strip_prefix(&name, AG_STR("::"));
  return name;
}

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

const cpp_value *cpp_test_on(pred_translator *self, cpp_test *test, const void *data,
                             const cpp_value *argument) {
  if ((argument->kind != CPP_ATTR && argument->kind != CPP_TYPE) || argument->node->count == 0)
    return cpp_of(self, test(self, data, argument));
  const pred *variable = pred_variable(self->pool, argument->node->sort);
  const pred *body = test(self, data, cpp_with_type(self, cpp_of(self, variable), argument->type));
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

// ---- Members

typedef struct {
  ag_str name;
  const cpp_value *classes;
} member_use;

// NULL if the object has no such member.
static const cpp_value *find_member(pred_translator *self, ag_str name, const cpp_call *call) {
  const cpp_value *result = cpp_op_member(self, name, call);
  const cpp_name *type = call->arguments[0]->type;
  bool is_builtin = type && type->row;
  if (!result && is_builtin)
    result = cpp_call_builtin_member(self, name, call);
  if (!result && call->count == 1)
    result = cpp_parameter_getter(self, call->arguments[0], name);
  if (!result && !is_builtin)
    result = cpp_call_builtin_member(self, name, call);
  return result;
}

// What can be iterated has the members of a range too.
static const cpp_value *find_range_member(pred_translator *self, ag_str name,
                                          const cpp_call *call) {
  const cpp_value *range = cpp_call_builtin_member(self, AG_STR("operator ArrayRef"),
                                                   &(cpp_call){call->arguments, 1, NULL});
  if (!range || range->kind != CPP_RANGE)
    return NULL;
  const cpp_value **arguments =
      memory_copy(&self->scratch, (const void *)call->arguments, call->count * sizeof range);
  arguments[0] = range;
  return cpp_call_builtin_member(self, name, &(cpp_call){arguments, call->count, call->classes});
}

static const cpp_value *unknown_member(pred_translator *self, ag_str name, const cpp_call *call) {
  const cpp_value *object = call->arguments[0];
  ag_str type = cpp_describe(self->names, object);
  ag_str full = memory_format(&self->scratch, "%.*s::%.*s", AG_STR_ARGS(type), AG_STR_ARGS(name));
  if (object->kind == CPP_ATTR && !object->type &&
      cpp_has_member(cpp_find(self->names, AG_STR("Type"), AG_STR("")), name))
    return cpp_mistake(self,
                       memory_format(&self->scratch,
                                     "'%.*s' is a member of a type, but is used on an attribute",
                                     AG_STR_ARGS(name)));
  bool is_bindable = call->count == 1 && cpp_can_bind(object);
  cpp_name *bound = is_bindable ? cpp_find(self->names, full, AG_STR("")) : NULL;
  if (bound && bound->bindings.count)
    return cpp_is(self, object, bound);
  return cpp_unknown(self, is_bindable ? full : AG_STR(""), "unknown C++ member '%s'", full.data);
}

static const cpp_value *member(pred_translator *self, const void *data,
                               const cpp_value *const *operands, size_t count) {
  const member_use *use = data;
  if (operands[0]->kind == CPP_NULL || operands[0]->kind == CPP_PATTERN)
    return cpp_unreadable(self, operands[0]);
  cpp_call call = {operands, count, use->classes};
  const cpp_value *result = find_member(self, use->name, &call);
  if (!result)
    result = find_range_member(self, use->name, &call);
  return result ? result : unknown_member(self, use->name, &call);
}

const cpp_value *cpp_call_member(pred_translator *self, ag_str name,
                                 const cpp_value *const *arguments, size_t count) {
  return cpp_apply(self, member, &(member_use){name, &no_classes}, arguments, count);
}

// ---- Names

typedef struct {
  const cpred_node *syntax;
  const cpp_frame *frame;
  cpp_name *name;
} name_use;

static const cpp_value *call_primitive(pred_translator *self, const pred_primitive *primitive,
                                       const cpp_value *const *arguments, size_t count) {
  const pred **nodes = NEW_ARRAY(&self->scratch, const pred *, count);
  for (size_t i = 0; i < count; i++) {
    if (!cpp_has_node(arguments[i]))
      return cpp_unreadable(self, arguments[i]);
    nodes[i] = arguments[i]->node;
  }
  return cpp_of(self, primitive_call(self->pool, primitive, nodes, count));
}

// What a bound function is about when it gets these arguments, or NULL.
static const cpp_value *tested_by_binding(pred_translator *self, const cpp_name *name,
                                          const cpp_value *const *arguments, size_t count) {
  if (count == 0 && (name->kind == CPP_UNKNOWN || name->kind == CPP_OP))
    return cpp_of(self, pred_subject(self->pool, PRED_SORT_OP));
  if (count == 1 && arguments[0]->kind == CPP_VALUE)
    return call_primitive(self, PRIMITIVE(ag_value_type), arguments, 1);
  return count == 1 && cpp_can_bind(arguments[0]) ? arguments[0] : NULL;
}

static const cpp_value *call_known(pred_translator *self, const void *data,
                                   const cpp_value *const *operands, size_t count) {
  const name_use *use = data;
  cpp_name *name = use->name;
  if (name->primitive)
    return call_primitive(self, name->primitive, operands, count);
  bool is_bound = name->bindings.count && use->frame->text && !name->row;
  const cpp_value *tested = is_bound ? tested_by_binding(self, name, operands, count) : NULL;
  if (tested)
    return cpp_is(self, tested, name);
  cpp_call call = {operands, count, classes_of(self, use->syntax, use->frame)};
  const cpp_value *result = cpp_call_overloads(self, name->overloads, name->text, false, &call);
  if (!result)
    result = cpp_construct(self, use->syntax, use->frame, operands, count);
  return result ? result
                : cpp_unknown(self, AG_STR(""), "unknown arguments for the C++ function '%.*s'",
                              AG_STR_ARGS(name->text));
}

static const cpp_value *make(pred_translator *self, const void *data,
                             const cpp_value *const *operands, size_t count) {
  return cpp_make(self, ((const name_use *)data)->name, operands, count);
}

// The class of a call of `Class::get`, or NULL.
static cpp_name *made_class(pred_translator *self, ag_str text, const cpp_frame *frame) {
  ag_str last, outer = cpp_split_name(text, &last);
  return outer.size && ag_str_equal(last, AG_STR("get")) ? cpp_resolve(self, outer, frame) : NULL;
}

// A name that nothing declares may be a member of the op. Like all others it is unknown before its
// arguments are, since a binding would have to start with it.
static const cpp_value *call_undeclared(pred_translator *self, const name_use *use,
                                        const cpp_value *const *arguments, size_t count) {
  ag_str text = use->syntax->text;
  name_use made = {.name = made_class(self, text, use->frame)};
  if (made.name)
    return cpp_apply(self, make, &made, arguments, count);
  const cpp_value **all = NEW_ARRAY(&self->scratch, const cpp_value *, count + 1);
  all[0] = cpp_this(self);
  for (size_t i = 0; i < count; i++)
    all[i + 1] = arguments[i];
  if (all[0]->kind == CPP_OP && cpp_op_has_member(self, text))
    return cpp_apply(self, member, &(member_use){text, classes_of(self, use->syntax, use->frame)},
                     all, count + 1);
  text = cpp_bindable(text);
  return cpp_unknown(self, count <= 1 ? text : AG_STR(""), "unknown C++ function '%.*s'",
                     AG_STR_ARGS(text));
}

const cpp_value *cpp_call_name(pred_translator *self, const cpred_node *name,
                               const cpp_frame *frame, const cpp_value *const *arguments,
                               size_t count) {
  if (!translator_enter(self))
    return cpp_undefined(self);
  cpp_stand_at(self, name, frame);
  name_use use = {name, frame, cpp_resolve(self, name->text, frame)};
  const cpp_value *result = use.name ? cpp_apply(self, call_known, &use, arguments, count)
                                     : call_undeclared(self, &use, arguments, count);
  translator_leave(self);
  return result;
}

// ---- Syntax

const cpp_value *cpp_evaluate_call(pred_translator *self, const cpred_node *call,
                                   const cpp_frame *frame) {
  const cpred_node *callee = call->first;
  bool is_name = callee->kind == CPRED_NAME && !cpp_variable(frame, callee->text);
  const cpp_value *result = is_name && frame->text ? cpp_call_vocabulary(self, call, frame) : NULL;
  if (result)
    return result;

  // The first is the object or the function, if there is one.
  const cpp_value **values = NEW_ARRAY(&self->scratch, const cpp_value *, call->items.count + 1);
  size_t count = 0;
  if (!is_name)
    values[0] = cpp_evaluate(self, callee->kind == CPRED_MEMBER ? callee->first : callee, frame);
  for (const cpred_node *each = call->items.head; each; each = each->next)
    values[++count] = cpp_evaluate(self, each, frame);
  if (is_name)
    return cpp_call_name(self, callee, frame, values + 1, count);
  if (callee->kind == CPRED_MEMBER) {
    cpp_stand_at(self, callee->second, frame);
    member_use use = {callee->second->text, classes_of(self, callee->second, frame)};
    return cpp_apply(self, member, &use, values, count + 1);
  }
  cpp_stand_at(self, call, frame);
  if (count == 1 && returns_junction(callee))
    return cpp_test_on(self, cpp_test_function, values[0], values[1]);
  return cpp_call_function(self, values[0], values + 1, count);
}
