// Runs statements. Nothing is assigned twice, so a statement is a value too: what it returns, with
// CPP_NOTHING on the paths that go on to the next.
#include "predicate/cpp/evaluator/evaluate.h"

static const cpp_value nothing = {.kind = CPP_NOTHING, .may_be_nothing = true};

// Where a statement runs.
typedef struct {
  const cpp_frame *frame;
  const cpred_node *result_type; // of the lambda, or NULL
} context;

static const cpp_value *run(pred_translator *self, const cpred_node *statement, context at);

// `first`, with `rest` on the paths where it returns nothing.
static const cpp_value *or_else(pred_translator *self, const cpp_value *first,
                                const cpp_value *rest) {
  if (!first->may_be_nothing)
    return first;
  if (first->kind == CPP_NOTHING)
    return cpp_guard(self, rest, first->valid, first->opaque);
  if (!translator_enter(self))
    return cpp_undefined(self);
  const cpp_value *then = or_else(self, first->first, rest);
  const cpp_value *merged = cpp_merge(self, first->node, then, or_else(self, first->second, rest));
  translator_leave(self);
  return cpp_guard(self, merged, first->valid, first->opaque);
}

static const cpp_frame *declare(pred_translator *self, const cpred_node *declaration,
                                const cpp_value *value, const cpp_frame *frame) {
  cpp_stand_at(self, declaration, frame);
  return cpp_bind(self, frame, declaration->text,
                  cpp_convert(self, value, declaration->first, frame));
}

// Runs `statement` and those after it.
static const cpp_value *run_from(pred_translator *self, const cpred_node *statement, context at) {
  if (!translator_enter(self))
    return cpp_undefined(self);
  const cpp_value *result = &nothing;
  if (statement && statement->kind == CPRED_DECLARATION)
    at.frame = declare(self, statement, cpp_evaluate(self, statement->second, at.frame), at.frame);
  else if (statement)
    result = run(self, statement, at);
  if (statement && result->may_be_nothing)
    result = or_else(self, result, run_from(self, statement->next, at));
  translator_leave(self);
  return result;
}

static const cpp_value *run_if(pred_translator *self, const cpred_node *statement, context at) {
  const cpred_node *test = statement->first;
  bool declares = test->kind == CPRED_DECLARATION;
  const cpp_value *value = cpp_evaluate(self, declares ? test->second : test, at.frame);
  if (declares) {
    at.frame = declare(self, test, value, at.frame);
    value = at.frame->value;
  }
  const pred *condition = cpp_settle(self, value);
  const cpp_value *then = run_from(self, statement->second, at);
  return cpp_merge(self, condition, then, run_from(self, statement->third, at));
}

typedef struct {
  const cpred_node *statement;
  context at;
  const pred **returned; // the one constant that the body returns, once that is seen
  bool *is_irregular;    // it returns something else too
} loop;

// The condition under which the body of a loop, which comes to `result`, returns.
static const pred *returns(pred_translator *self, const loop *each, const cpp_value *result) {
  if (result->kind == CPP_CHOICE && !result->opaque && translator_enter(self)) {
    const cpp_value *then = cpp_of(self, returns(self, each, result->first));
    const cpp_value *otherwise = cpp_of(self, returns(self, each, result->second));
    translator_leave(self);
    const pred *leaves = cpp_merge(self, result->node, then, otherwise)->node;
    if (!result->valid)
      return leaves;
    // A body that is undefined returns false if it can, and never true.
    return *each->returned == self->no
               ? translator_or(self, pred_not(self->pool, result->valid), leaves)
               : translator_and(self, result->valid, leaves);
  }
  if (result->kind == CPP_NOTHING)
    return self->no;
  const pred *constant = result->kind == CPP_BOOL ? cpp_settle(self, result) : NULL;
  if (!constant || constant->kind != PRED_BOOL || (*each->returned && *each->returned != constant))
    *each->is_irregular = true;
  else
    *each->returned = constant;
  return self->yes;
}

static const pred *body_returns(pred_translator *self, const void *data, const cpp_value *item) {
  const loop *each = data;
  context at = each->at;
  at.frame = declare(self, each->statement->first, item, at.frame);
  return returns(self, each, run_from(self, each->statement->third, at));
}

// A loop that can only return one constant is a search.
static const cpp_value *run_for(pred_translator *self, const cpred_node *statement, context at) {
  const pred *returned = NULL;
  bool is_irregular = false;
  const cpp_value *range = cpp_evaluate(self, statement->second, at.frame);
  const cpp_value *found = cpp_quantify(self, PRED_OR, range, body_returns,
                                        &(loop){statement, at, &returned, &is_irregular});
  cpp_stand_at(self, statement, at.frame);
  if (is_irregular)
    return cpp_unknown(self, AG_STR(""), "a loop may only return true, or only false");
  if (found->kind != CPP_BOOL)
    return found;
  const cpp_value *result =
      returned ? cpp_merge(self, found->node, cpp_of(self, returned), &nothing) : &nothing;
  return cpp_guard(self, result, found->valid, found->opaque);
}

static const cpp_value *run(pred_translator *self, const cpred_node *statement, context at) {
  switch (statement->kind) {
  case CPRED_BLOCK: return run_from(self, statement->items.head, at);
  case CPRED_IF: return run_if(self, statement, at);
  case CPRED_FOR: return run_for(self, statement, at);
  default:
    return cpp_convert(self, cpp_evaluate(self, statement->first, at.frame), at.result_type,
                       at.frame);
  }
}

const cpp_value *cpp_run_lambda(pred_translator *self, const cpred_node *lambda,
                                const cpp_frame *frame) {
  const cpp_value *result = run(self, lambda->first, (context){frame, lambda->second});
  if (!result->may_be_nothing)
    return result;
  cpp_stand_at(self, lambda, frame);
  return or_else(self, result, cpp_unknown(self, AG_STR(""), "a lambda may end without a return"));
}
