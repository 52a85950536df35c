// Walks a condition that is known to have the wrong value, down to the parts that gave it that
// value.
#include "predicate/pass/explain.h"

#include "predicate/pass/simplify.h"
#include "predicate/primitive.h"

typedef struct {
  pred_pool *pool;
  size_t steps;
} planner;

// Simplified conditions that hold where a plan is, the latest first.
typedef struct fact {
  const pred *test;
  const struct fact *earlier;
} fact;

enum { FACTS_RECALLED = 16 };

// Where in the condition a plan is.
typedef struct {
  const fact *facts;
  bool wanted;       // the node should have been this, and was the opposite
  bool in_attribute; // an attribute is at fault, so no other op can be
  unsigned nesting;  // of the C blocks around
} position;

static const explain_step *plan(planner *p, const pred *node, position at);

static position inside(position at) {
  at.nesting++;
  return at;
}

static unsigned roles_of(const explain_step *step) { return step ? step->roles : 0; }

static const explain_step *add_step(planner *p, explain_step step) {
  p->steps++;
  step.roles |= roles_of(step.next) | roles_of(step.other);
  return memory_copy(pred_pool_arena(p->pool), &step, sizeof step);
}

static const explain_step *add_note(planner *p, pred_role role, const pred *value,
                                    const explain_step *next) {
  return add_step(
      p, (explain_step){
             .kind = EXPLAIN_NOTE, .role = role, .node = value, .next = next, .roles = 1U << role});
}

// The condition that `node` is `value`.
static const pred *test_for(planner *p, const pred *node, bool value) {
  return pred_simplify(p->pool, value ? node : pred_not(p->pool, node));
}

// What a focus can put into a message. The key of an entry only goes into a note, and a value of
// which nothing but its presence is asked fails only by having none.
static unsigned roles_given(planner *p, const pred *focus, position at) {
  const pred *value = focus->operands[0];
  if (focus->role == PRED_ROLE_INDEX && value->sort != PRED_SORT_INT)
    return 0;
  if (focus->role == PRED_ROLE_VALUE && at.wanted && value->sort == PRED_SORT_ATTR &&
      pred_simplify(p->pool, focus) == pred_present(p->pool, value))
    return 0;
  return 1U << focus->role;
}

static const explain_step *plan_focus(planner *p, const pred *focus, position at) {
  if (focus->role == PRED_ROLE_DEVICE && !at.wanted)
    return NULL;
  if (focus->role == PRED_ROLE_ATTRIBUTE && at.in_attribute) // a constraint that looks at another
    return NULL;
  at.in_attribute |= focus->role == PRED_ROLE_ATTRIBUTE;
  return add_step(p, (explain_step){.kind = EXPLAIN_NOTE,
                                    .role = focus->role,
                                    .node = pred_simplify(p->pool, focus->operands[0]),
                                    .next = plan(p, pred_body(focus), at),
                                    .roles = roles_given(p, focus, at)});
}

static position knowing(planner *p, position at, const pred *test) {
  at.facts = memory_copy(pred_pool_arena(p->pool), &(fact){test, at.facts}, sizeof(fact));
  return at;
}

static bool is_known(position at, const pred *test) {
  for (int i = 0; i < FACTS_RECALLED && at.facts; i++, at.facts = at.facts->earlier)
    if (at.facts->test == test)
      return true;
  return false;
}

// `step`, taken only if the operands from `first` up to `end` are all as wanted.
static const explain_step *guard(planner *p, const pred *node, size_t first, size_t end,
                                 const explain_step *step, position at) {
  if (!step || first == end)
    return step;
  const pred *earlier = pred_junction(p->pool, node->kind, node->operands + first, end - first);
  const pred *test = test_for(p, earlier, at.wanted);
  if (is_known(at, test))
    return step;
  if (step->kind == EXPLAIN_BRANCH && !step->other) { // two guards in a row read better as one
    test = pred_simplify(p->pool, pred_and(p->pool, test, step->node));
    step = step->next;
  }
  return add_step(p, (explain_step){.kind = EXPLAIN_BRANCH, .node = test, .next = step});
}

// One wrong operand is enough, so the first is to blame. The operands are looked at from the last,
// since each one's step leads to those of the later ones.
static const explain_step *plan_first(planner *p, const pred *node, position at) {
  const explain_step **steps =
      NEW_ARRAY(pred_pool_arena(p->pool), const explain_step *, node->count);
  position here = inside(at);
  for (size_t i = 0; i < node->count; i++) {
    steps[i] = plan(p, node->operands[i], here);
    here = knowing(p, here, test_for(p, node->operands[i], at.wanted));
    if (i > 0 && steps[i - 1] && !steps[i])
      here.nesting++; // a guard starts here
  }
  const explain_step *rest = NULL;
  size_t end = node->count;
  for (size_t i = node->count; i-- > 0;) {
    if (!steps[i])
      continue;
    rest = i + 1 == node->count
               ? steps[i]
               : add_step(p, (explain_step){.kind = EXPLAIN_BRANCH,
                                            .node = test_for(p, node->operands[i], !at.wanted),
                                            .next = steps[i],
                                            .other = guard(p, node, i + 1, end, rest, at)});
    end = i;
  }
  return guard(p, node, 0, end, rest, at);
}

// Whether `operand` failed because something that it rules out is the case, as the first half of
// "not A, or B" does. That only says why B was asked for.
static bool is_premise(const pred *operand, position at) {
  bool is_negated = !at.wanted;
  for (; operand->kind == PRED_NOT; operand = operand->operands[0])
    is_negated = !is_negated;
  return is_negated && operand->kind != PRED_SOME && operand->kind != PRED_ALL;
}

static const explain_step *plan_alternatives(planner *p, const pred *node, bool premises,
                                             position at) {
  LIST(const explain_step *) steps = {0};
  for (size_t i = 0; i < node->count; i++) {
    const pred *operand = node->operands[i];
    const explain_step *step = is_premise(operand, at) == premises ? plan(p, operand, at) : NULL;
    if (step)
      LIST_PUSH(pred_pool_arena(p->pool), &steps, step);
  }
  if (steps.count == 1)
    return steps.items[0];
  const explain_step *rest = NULL;
  while (steps.count > 0)
    rest = add_step(p, (explain_step){.kind = EXPLAIN_FURTHEST,
                                      .next = steps.items[--steps.count],
                                      .other = rest});
  return rest;
}

// Every operand is wrong.
static const explain_step *plan_furthest(planner *p, const pred *node, position at) {
  const explain_step *step = plan_alternatives(p, node, false, inside(at));
  return step ? step : plan_alternatives(p, node, true, inside(at));
}

// `binder`, simplified and with nothing in its body.
static const pred *head_of(planner *p, const pred *binder) {
  const pred *operands[4] = {NULL};
  for (size_t i = 0; i + 1 < binder->count; i++)
    operands[i] = pred_simplify(p->pool, binder->operands[i]);
  operands[binder->count - 1] = pred_bool(p->pool, true);
  return pred_with_operands(p->pool, binder, operands);
}

static bool mentions(const explain_step *step, const pred *variable) {
  for (; step; step = step->other)
    if ((step->node && pred_mentions(step->node, variable)) ||
        (step->test && pred_mentions(step->test, variable)) || mentions(step->next, variable))
      return true;
  return false;
}

static const explain_step *plan_let(planner *p, const pred *let, position at) {
  if (let->operands[0]->kind == PRED_VARIABLE) // which needs no second name
    return plan(p, pred_substitute(p->pool, pred_body(let), pred_bound(let), let->operands[0]), at);
  const explain_step *next = plan(p, pred_body(let), at);
  if (!mentions(next, pred_bound(let)))
    return next;
  return add_step(p, (explain_step){.kind = EXPLAIN_LET, .node = head_of(p, let), .next = next});
}

static const explain_step *plan_loop(planner *p, const pred *loop, position at) {
  const explain_step *next = at.wanted ? plan(p, pred_body(loop), inside(inside(at))) : NULL;
  if (!next)
    return NULL;
  bool counts = loop->kind == PRED_ALL_PIECES && loop->operands[1]->text.size > 0;
  return add_step(p, (explain_step){.kind = EXPLAIN_FIND,
                                    .node = head_of(p, loop),
                                    .test = pred_simplify(p->pool, pred_body(loop)),
                                    .counts_pieces = counts,
                                    .next = next,
                                    .roles = counts ? 1U << PRED_ROLE_INDEX : 0});
}

// An op that should not have been found is to blame. Where none was found, only a relation of at
// most one op has a culprit.
static const explain_step *plan_related(planner *p, const pred *some, position at) {
  const pred *relation = some->operands[1];
  bool is_single = relation->relation->is_single;
  if (at.in_attribute || (at.wanted && !is_single))
    return NULL;
  if (!is_single)
    relation = pred_relation(p->pool, &pred_relation_first, some->operands + 1, 2);
  const pred *culprit = pred_first(p->pool, some->operands[0], relation);
  at.facts = NULL; // they are about another op
  return add_step(p, (explain_step){.kind = EXPLAIN_RELATED,
                                    .node = pred_simplify(p->pool, culprit),
                                    .next = plan(p, pred_body(some), inside(at))});
}

// Only an attribute's own text gets a suggestion: TPU is no misspelling of the device type GPU.
static const explain_step *plan_suggestion(planner *p, const pred *one_of, position at) {
  const pred *text = one_of->operands[0];
  if (!at.wanted || text->kind != PRED_CALL || text->count != 1 ||
      text->operands[0]->sort != PRED_SORT_ATTR)
    return NULL;
  return add_step(p, (explain_step){.kind = EXPLAIN_SUGGEST, .node = one_of});
}

static bool is_fixed_item(const pred *node) {
  return node->kind == PRED_CALL && node->primitive == PRIMITIVE(ag_builtin_item) &&
         node->operands[1]->kind == PRED_INT;
}

// The item at a fixed position that `test` is about, as in IntArrayNthElemEq, or NULL.
static const pred *item_under_test(const pred *test) {
  while (!is_fixed_item(test)) {
    if (test->count == 0 || (test->count > 1 && test->operands[1]->variable_count > 0))
      return NULL;
    test = test->operands[0];
  }
  return test;
}

static const explain_step *plan_test(planner *p, const pred *test, position at) {
  const explain_step *suggestion = test->kind == PRED_ONE_OF ? plan_suggestion(p, test, at) : NULL;
  const pred *item = at.in_attribute ? item_under_test(test) : NULL;
  if (!item)
    return suggestion;
  const explain_step *value = add_note(p, PRED_ROLE_VALUE, item, suggestion);
  return add_note(p, PRED_ROLE_INDEX, item->operands[1], value);
}

static const explain_step *plan(planner *p, const pred *node, position at) {
  if (at.nesting > EXPLAIN_MAX_NESTING || p->steps > EXPLAIN_MAX_STEPS)
    return NULL;
  if (!node->has_focus && !node->needs_run) // all that is left to find is a set, in any spelling
    node = pred_simplify(p->pool, node);
  switch (node->kind) {
  case PRED_NOT: at.wanted = !at.wanted; return plan(p, node->operands[0], at);
  case PRED_AND: return at.wanted ? plan_first(p, node, at) : plan_furthest(p, node, at);
  case PRED_OR: return at.wanted ? plan_furthest(p, node, at) : plan_first(p, node, at);
  case PRED_FOCUS: return plan_focus(p, node, at);
  case PRED_LET: return plan_let(p, node, at);
  case PRED_ALL:
  case PRED_ALL_PIECES: return plan_loop(p, node, at);
  case PRED_SOME: return plan_related(p, node, at);
  default: return plan_test(p, node, at);
  }
}

const explain_step *explain_plan(pred_pool *pool, const pred *condition) {
  bool in_attribute = pred_mentions(condition, pred_subject(pool, PRED_SORT_ATTR));
  return plan(&(planner){pool, 0}, condition,
              (position){.wanted = true, .in_attribute = in_attribute});
}
