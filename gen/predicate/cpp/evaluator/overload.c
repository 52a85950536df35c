// Picks the row of the builtin table that fits a call, and evaluates its definition.
#include "predicate/cpp/evaluator/evaluate.h"

#include <assert.h>
#include <attrgen/str.h>
#include <string.h>

static const cpred_node *parse(pred_translator *self, ag_str source) {
  cpred_error error;
  const cpred_node *syntax = cpred_parse(&self->arena, source, &error);
  assert(syntax);
  return syntax;
}

const cpred_node *cpp_builtin_syntax(pred_translator *self, const char *source) {
  void **known = ag_map_at(&self->snippets, ag_str_of(source));
  if (!*known)
    *known = (void *)parse(self, ag_str_of(source));
  return *known;
}

static const cpred_node *lambda_of(pred_translator *self, cpp_overload *overload) {
  const cpp_function *row = overload->row;
  if (!overload->lambda)
    overload->lambda = parse(self, memory_format(&self->arena, "[](%s) { return %s; }",
                                                 row->parameters ? row->parameters : "",
                                                 row->definition ? row->definition : "0"));
  return overload->lambda;
}

// NULL if the arguments do not fit.
static const cpp_value *try_overload(pred_translator *self, cpp_overload *overload, bool is_member,
                                     const cpp_call *call) {
  const cpred_node *lambda = lambda_of(self, overload);
  if (lambda->items.count + is_member != call->count)
    return NULL;
  const cpp_frame *frame = &cpp_builtin_frame;
  const cpp_value **converted = NEW_ARRAY(&self->scratch, const cpp_value *, call->count);
  size_t index = 0;
  if (is_member)
    converted[index++] = call->arguments[0];
  for (const cpred_node *each = lambda->items.head; each; each = each->next, index++) {
    converted[index] = cpp_try_convert(self, call->arguments[index], each->first, frame);
    if (!converted[index])
      return NULL;
  }
  if (overload->row->native)
    return cpp_apply(self, overload->row->native,
                     (cpp_call){converted, call->count, call->classes, NULL});

  frame = cpp_bind(self, frame, AG_STR("T"), call->classes);
  index = 0;
  if (is_member)
    frame = cpp_bind(self, frame, AG_STR("self"), converted[index++]);
  for (const cpred_node *each = lambda->items.head; each; each = each->next)
    frame = cpp_bind(self, frame, each->text, converted[index++]);
  return cpp_evaluate(self, lambda->first->items.head->first, frame);
}

const cpp_value *cpp_call_overloads(pred_translator *self, cpp_overload *overloads, ag_str name,
                                    bool is_member, const cpp_call *call) {
  for (cpp_overload *each = overloads; each; each = each->next) {
    if (each->name.size != name.size || memcmp(each->name.data, name.data, name.size) != 0)
      continue;
    const cpp_value *result = try_overload(self, each, is_member, call);
    if (result)
      return result;
  }
  return NULL;
}

const cpp_value *cpp_call_builtin_member(pred_translator *self, ag_str name, const cpp_call *call) {
  if (call->arguments[0]->kind == CPP_PATTERN || call->arguments[0]->kind == CPP_NULL)
    return NULL;
  const cpp_value *result = NULL;
  for (const cpp_name *type = cpp_class_of(self->names, call->arguments[0]); type && !result;
       type = type->base)
    result = cpp_call_overloads(self, type->members, name, true, call);
  return result;
}
