// Decides what equality means from the kinds of the two sides.
#include "predicate/cpp/evaluator/evaluate.h"

#include "predicate/cpp/value/arithmetic.h"
#include "predicate/primitive.h"

// Both have nodes of one sort, which is no number.
static const pred *same(pred_translator *self, const pred *a, const pred *b) {
  if (a->kind == PRED_STRING || b->kind == PRED_STRING)
    return a->kind == PRED_STRING ? cpp_is_text(self, b, a->text) : cpp_is_text(self, a, b->text);
  if (a == b)
    return self->yes;
  const pred_primitive *primitive = a->sort == PRED_SORT_STRING ? PRIMITIVE(ag_str_equal)
                                    : a->sort == PRED_SORT_ATTR ? PRIMITIVE(ag_builtin_same_attr)
                                    : a->sort == PRED_SORT_TYPE ? PRIMITIVE(ag_builtin_same_type)
                                                                : PRIMITIVE(ag_builtin_same);
  // With its operands in a fixed order, "a == b && b == a" says one thing.
  return PRED_CALL_OF(self->pool, primitive, a->id < b->id ? a : b, a->id < b->id ? b : a);
}

// The rules that are not symmetric. NULL if none applies this way round.
static const cpp_value *equal_one_way(pred_translator *self, const cpp_value *a,
                                      const cpp_value *b) {
  if (a->kind == CPP_PATTERN && b->kind == a->type->kind)
    return cpp_call_function(self, a->first, &b, 1);
  if (a->kind == CPP_BOOL && b->kind == CPP_BOOL)
    return cpp_merge(self, a->node, b, cpp_not(self, b));

  if (a->kind == b->kind && cpp_has_node(a))
    return NULL;
  return cpp_call_builtin_member(self, AG_STR("operator=="), &CPP_ON(NULL, a, b));
}

static const cpp_value *equal(pred_translator *self, const cpp_call *call) {
  const cpp_value *a = call->arguments[0], *b = call->arguments[1];
  if (a->kind == CPP_NULL || b->kind == CPP_NULL)
    return cpp_not(self, a->kind == CPP_NULL ? b : a);
  const cpp_value *result = equal_one_way(self, a, b);
  if (!result)
    result = equal_one_way(self, b, a);
  if (result)
    return result;
  if (cpp_is_number(a) && cpp_is_number(b))
    return cpp_arithmetic(self, CPRED_EQUAL, a, b);
  if (a->kind == b->kind && cpp_has_node(a))
    return cpp_of(self, same(self, a->node, b->node));
  ag_str left = cpp_describe(self->names, a), right = cpp_describe(self->names, b);
  return cpp_unknown(self, AG_STR(""), "unknown C++ comparison of '%.*s' with '%.*s'",
                     AG_STR_ARGS(left), AG_STR_ARGS(right));
}

const cpp_value *cpp_equal(pred_translator *self, const cpp_value *left, const cpp_value *right) {
  return cpp_apply(self, equal, CPP_ON(NULL, left, right));
}
