// The two bounds of a condition with unknowns. Where a condition grows with an unknown, the bound
// takes it as true or as false, and each negation swaps them. Where it does not (under a
// comparison, in a relation's filter), the smallest condition around it is unknown as a whole.
#include "predicate/pass/unknown.h"

#include "predicate/pool.h"

// Whether making the operand truer can only make `node` truer, or for PRED_NOT falser.
static bool is_monotone(const pred *node, size_t index) {
  switch (node->kind) {
  case PRED_NOT:
  case PRED_AND:
  case PRED_OR: return true;
  case PRED_LET:
  case PRED_BUDGET:
  case PRED_ALL:
  case PRED_ALL_PIECES:
  case PRED_SOME:
  case PRED_FOCUS: return index + 1 == node->count;
  default: return false;
  }
}

// Whether it has an unknown other than pred_dynamic.
static bool has_gap(const pred *node) {
  for (size_t i = 0; node->has_unknown && i < node->count; i++)
    if (has_gap(node->operands[i]))
      return true;
  return node->kind == PRED_UNKNOWN && node->count == 0;
}

static bool is_wholly_unknown(const pred *node) {
  for (size_t i = 0; i < node->count; i++)
    if (!is_monotone(node, i) && has_gap(node->operands[i]))
      return true;
  return node->kind == PRED_UNKNOWN;
}

static const pred *bound(pred_pool *pool, const pred *node, bool upper) {
  if (!node->has_unknown)
    return node;
  pred_memo *memo = pred_memo_of(pool, node);
  const pred **result = upper ? &memo->possibly : &memo->certainly;
  if (*result)
    return *result;
  if (node->kind == PRED_FOCUS && node->operands[0]->has_unknown) // it only explains
    return *result = bound(pool, pred_body(node), upper);
  if (is_wholly_unknown(node))
    return *result = pred_bool(pool, upper);
  const pred **operands = NEW_ARRAY(pred_pool_arena(pool), const pred *, node->count);
  for (size_t i = 0; i < node->count; i++)
    operands[i] =
        bound(pool, node->operands[i], !is_monotone(node, i) || upper != (node->kind == PRED_NOT));
  return *result = pred_with_operands(pool, node, operands);
}

const pred *pred_possibly(pred_pool *pool, const pred *condition) {
  return bound(pool, condition, true);
}

const pred *pred_certainly(pred_pool *pool, const pred *condition) {
  return bound(pool, condition, false);
}

static void collect_gaps(pred_pool *pool, const pred *node, size_t visit, pred_list *found) {
  pred_memo *memo = pred_memo_of(pool, node);
  if (!node->has_unknown || memo->visit == visit)
    return;
  memo->visit = visit;
  if (node->kind == PRED_UNKNOWN && node->gap)
    LIST_PUSH(pred_pool_arena(pool), found, node);
  for (size_t i = 0; i < node->count; i++)
    collect_gaps(pool, node->operands[i], visit, found);
}

pred_list pred_gaps(pred_pool *pool, const pred *node) {
  pred_list found = {0};
  collect_gaps(pool, node, pred_next_number(pool), &found);
  return found;
}
