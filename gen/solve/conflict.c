// The cause of a conflict is found by hiding tests from the solver, and showing it ever more.
#include "solve/conflict.h"

#include "predicate/pass/unknown.h"
#include "predicate/pool.h"
#include "solve/plain.h"
#include "solve/solve.h"

enum { MOST_NODES = 20000 };

static bool is_impossible(pred_pool *pool, const pred *condition) {
  pred_memo *memo = pred_memo_of(pool, condition);
  if (!memo->is_searched)
    memo->is_impossible =
        !solve_is_plainly_possible(condition) && solve_is_impossible(pool, condition);
  memo->is_searched = true;
  return memo->is_impossible;
}

// Something of the node's sort of which nothing is known but that it is always the same.
static const pred *hidden(pred_pool *pool, const pred *node) {
  return pred_user_value(pool, memory_format(pred_pool_arena(pool), "%zu", node->id), node->sort,
                         NULL, 0);
}

static const pred *blur(pred_pool *pool, const pred *node, solve_conflict most, size_t *left) {
  const pred *const *operands = node->operands;
  if (*left < node->count)
    return hidden(pool, node);
  *left -= node->count;
  switch (node->kind) {
  case PRED_BOOL: return node;
  case PRED_FOCUS: return blur(pool, pred_body(node), most, left);
  case PRED_LET:
    if (operands[0]->binders || node->size > *left)
      return hidden(pool, node);
    *left -= node->size / 8;
    return blur(pool, pred_substitute(pool, pred_body(node), pred_bound(node), operands[0]), most,
                left);
  case PRED_SOME: // its condition is about other ops, so it counts only if it fails on its own
    return is_impossible(pool, blur(pool, pred_body(node), most, left)) ? pred_bool(pool, false)
                                                                        : hidden(pool, node);
  case PRED_NOT:
  case PRED_AND:
  case PRED_OR: {
    const pred **blurred = NEW_ARRAY(pred_pool_arena(pool), const pred *, node->count);
    for (size_t i = 0; i < node->count; i++)
      blurred[i] = blur(pool, operands[i], most, left);
    return pred_with_operands(pool, node, blurred);
  }
  default: break;
  }
  bool is_shown = node->kind == PRED_IS ? most >= SOLVE_CONFLICT_OF_KINDS
                  : node->kind == PRED_COMPARE
                      ? most >= SOLVE_CONFLICT_OF_BOUNDS && operands[1]->kind == PRED_INT
                      : node->kind == PRED_ONE_OF && most >= SOLVE_CONFLICT_OF_STRINGS;
  if (!is_shown)
    return hidden(pool, node);
  const pred *const shown[] = {hidden(pool, operands[0]), operands[node->count - 1]};
  return pred_with_operands(pool, node, shown);
}

// A condition that implies `node`: it keeps only the first branch of each "or".
static const pred *narrowed(pred_pool *pool, const pred *node, size_t *left) {
  bool has_body = node->kind == PRED_FOCUS || node->kind == PRED_LET || node->kind == PRED_ALL;
  if (*left < node->count || !(has_body || pred_is_junction(node)))
    return node;
  *left -= node->count;
  if (node->kind == PRED_OR || node->kind == PRED_FOCUS)
    return narrowed(pool, node->kind == PRED_OR ? node->operands[0] : pred_body(node), left);
  const pred **operands =
      memory_copy(pred_pool_arena(pool), node->operands, node->count * sizeof *operands);
  for (size_t i = has_body ? node->count - 1 : 0; i < node->count; i++)
    operands[i] = narrowed(pool, operands[i], left);
  return pred_with_operands(pool, node, operands);
}

// Nearly every constraint of every file can hold. Most are long lists of choices, and the first of
// those shows it, which many constraints share.
static bool is_refuted_by(pred_pool *pool, const pred *condition, solve_conflict most) {
  if (solve_is_plainly_possible(condition))
    return false;
  for (int is_whole = 0; is_whole < 2; is_whole++) {
    size_t left = MOST_NODES;
    const pred *tried = is_whole ? condition : narrowed(pool, condition, &left);
    if (!is_impossible(pool,
                       most == SOLVE_CONFLICT_OF_MEANING ? tried : blur(pool, tried, most, &left)))
      return false;
  }
  return true;
}

solve_conflict solve_find_conflict(pred_pool *pool, const pred *condition, solve_conflict most) {
  condition = pred_possibly(pool, condition);
  if (!is_refuted_by(pool, condition, most))
    return SOLVE_NO_CONFLICT;
  solve_conflict conflict = SOLVE_CONFLICT_OF_LOGIC;
  while (conflict < most && !is_refuted_by(pool, condition, conflict))
    conflict++;
  return conflict;
}

bool solve_has_plain_conflict(pred_pool *pool, const pred *condition) {
  return is_refuted_by(pool, pred_possibly(pool, condition), SOLVE_PLAIN_CONFLICT);
}
