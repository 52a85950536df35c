// The simplifier: one pass from the leaves up. It moves each negation down to a single test, so
// that predicate/pass/junction.c meets a chain in one form however the user spelt it.
#include "predicate/pass/simplify.h"

#include "predicate/pass/junction.h"
#include "predicate/pool.h"

static const pred *negate(pred_pool *pool, const pred *node);

// The rules for junctions are symmetric, so the dual of a simplified one is simplified.
static const pred *negate_junction(pred_pool *pool, const pred *node) {
  const pred **operands = NEW_ARRAY(pred_pool_arena(pool), const pred *, node->count);
  for (size_t i = 0; i < node->count; i++)
    operands[i] = negate(pool, node->operands[i]);
  return pred_junction(pool, node->kind == PRED_AND ? PRED_OR : PRED_AND, operands, node->count);
}

// The opposite of a simplified condition.
static const pred *negate(pred_pool *pool, const pred *node) {
  if (node->kind == PRED_NOT)
    return node->operands[0];
  if (node->kind == PRED_COMPARE && node->operands[0]->sort == PRED_SORT_INT) // floats have NaN
    return pred_compare(pool, pred_opposite(node->comparison), node->operands[0],
                        node->operands[1]);
  if (!pred_is_junction(node))
    return pred_not(pool, node);
  pred_memo *memo = pred_memo_of(pool, node);
  if (!memo->negated)
    memo->negated = negate_junction(pool, node);
  return memo->negated;
}

// Going down a nest of junctions first makes one set of it, rather than one at each level.
static void gather(pred_pool *pool, pred_kind kind, const pred *node, pred_list *operands) {
  while (node->kind == PRED_FOCUS)
    node = pred_body(node);
  if (node->kind != kind) {
    const pred *simplified = pred_simplify(pool, node);
    LIST_PUSH(pred_pool_arena(pool), operands, simplified);
    return;
  }
  for (size_t i = 0; i < node->count; i++)
    gather(pool, kind, node->operands[i], operands);
}

static const pred *simplify_one_of(pred_pool *pool, const pred *node) {
  const pred *string = node->operands[0];
  const pred *set = node->operands[1];
  if (string->kind != PRED_STRING && set->count > 0)
    return node;
  for (size_t i = 0; i < set->count; i++)
    if (set->operands[i] == string)
      return pred_bool(pool, true);
  return pred_bool(pool, false);
}

// How often `node` evaluates `variable`, up to 2. A use in the body of a binder counts as that.
static unsigned count_uses(const pred *node, const pred *variable) {
  if (node == variable || !pred_mentions(node, variable))
    return node == variable;
  unsigned uses = pred_is_binder(node) && pred_mentions(pred_body(node), variable);
  for (size_t i = 0; i < node->count && uses < 2; i++)
    uses += count_uses(node->operands[i], variable);
  return uses < 2 ? uses : 2;
}

// A LET stays where it saves computing its value again, and it becomes a function that others
// share.
static const pred *simplify_let(pred_pool *pool, const pred *node) {
  const pred *value = node->operands[0];
  const pred *body = pred_body(node);
  if (!pred_mentions(body, pred_bound(node)))
    return body;
  const pred *test = body->kind == PRED_NOT ? body->operands[0] : body;
  bool is_one_test =
      !pred_is_junction(test) && !test->binders && !value->binders && value->size < 16;
  if (value->sort == PRED_SORT_DATUM || body->sort == PRED_SORT_DATUM)
    is_one_test = count_uses(body, pred_bound(node)) == 1;
  if (value->count > 0 && !is_one_test)
    return node;
  return pred_simplify(pool, pred_substitute(pool, body, pred_bound(node), value));
}

// `node` has simplified operands.
static const pred *simplify_top(pred_pool *pool, const pred *node) {
  const pred *const *operands = node->operands;
  switch (node->kind) {
  case PRED_NOT: return negate(pool, operands[0]);
  case PRED_IS: return pred_kind_test(pool, operands[0], node->kinds);
  case PRED_ONE_OF: return simplify_one_of(pool, node);
  case PRED_LET: return simplify_let(pool, node);
  case PRED_BUDGET: return pred_mentions(operands[1], operands[0]) ? node : operands[1];
  case PRED_SELECT: return operands[1] == operands[2] ? operands[1] : node;
  case PRED_SOME: return pred_is_false(pred_body(node)) ? pred_body(node) : node;
  case PRED_COMPARE:
    if (operands[0] != operands[1] || operands[0]->sort != PRED_SORT_INT || node->has_unknown)
      return node;
    return pred_compare(pool, node->comparison, pred_int(pool, 0), pred_int(pool, 0));
  case PRED_ALL:
  case PRED_ALL_PIECES: {
    bool never_runs = operands[0]->kind == PRED_INT && operands[0]->number <= 0;
    return never_runs || pred_is_true(pred_body(node)) ? pred_bool(pool, true) : node;
  }
  default: return node;
  }
}

static const pred *simplify(pred_pool *pool, const pred *node) {
  if (node->kind == PRED_FOCUS)
    return pred_simplify(pool, pred_body(node));
  if (pred_is_junction(node)) {
    pred_list operands = {0};
    gather(pool, node->kind, node, &operands);
    return pred_simplify_junction(pool, node->kind, operands);
  }
  const pred **operands = NEW_ARRAY(pred_pool_arena(pool), const pred *, node->count);
  for (size_t i = 0; i < node->count; i++)
    operands[i] = pred_simplify(pool, node->operands[i]);
  const pred *rebuilt = pred_with_operands(pool, node, operands);
  return rebuilt->kind == node->kind ? simplify_top(pool, rebuilt) : rebuilt;
}

const pred *pred_simplify(pred_pool *pool, const pred *node) {
  if (node->count == 0 || node->kind == PRED_SET)
    return node;
  pred_memo *memo = pred_memo_of(pool, node);
  if (!memo->simplified)
    memo->simplified = simplify(pool, node);
  return memo->simplified;
}
