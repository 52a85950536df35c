// Random attributes and predicates of the toy world, and an interpreter for them.
#include "toy.h"

#include "../unit.h"

const pred_primitive toy_string = {"string", PRED_SORT_STRING, false};
const pred_primitive toy_number = {"number", PRED_SORT_INT, false};
const pred_primitive toy_count = {"count", PRED_SORT_INT, false};
const pred_primitive toy_item = {"item", PRED_SORT_ATTR, false};

static const toy_attr absent;

const toy_attr *toy_random_attr(ag_arena *arena, uint64_t *seed, int depth) {
  toy_attr *attr = NEW(arena, toy_attr);
  attr->kind = (int)unit_random(seed, TOY_KINDS);
  attr->word = (int)unit_random(seed, TOY_WORDS);
  attr->number = (int)unit_random(seed, TOY_NUMBERS);
  attr->count = depth ? (int)unit_random(seed, TOY_ITEMS + 1) : 0;
  for (int i = 0; i < attr->count; i++)
    attr->items[i] = toy_random_attr(arena, seed, depth - 1);
  return attr;
}

// The attributes that a condition may speak of, innermost first.
typedef struct scope {
  const pred *attr;
  const struct scope *outer;
} scope;

static const pred *random_set(pred_pool *pool, uint64_t *seed) {
  const pred *cases[3];
  size_t count = unit_random(seed, AG_COUNT(cases) + 1);
  for (size_t i = 0; i < count; i++)
    cases[i] = pred_string(pool, (ag_str){&"ABCD"[unit_random(seed, TOY_WORDS)], 1});
  return pred_set(pool, cases, count);
}

static const pred *random_test(pred_pool *pool, uint64_t *seed, const scope *in) {
  while (in->outer && unit_random(seed, 3) == 0)
    in = in->outer;
  const pred *number = PRED_CALL_OF(pool, &toy_number, in->attr);
  pred_comparison comparison = (pred_comparison)unit_random(seed, PRED_LESS_OR_EQUAL + 1);
  const pred *limit = pred_int(pool, (int64_t)unit_random(seed, TOY_NUMBERS));
  switch (unit_random(seed, 12)) {
  case 0: return pred_bool(pool, unit_random(seed, 2));
  case 1: return pred_present(pool, in->attr);
  case 2: return pred_compare(pool, comparison, number, number);
  case 3:
  case 4: return pred_compare(pool, comparison, number, limit);
  case 5:
  case 6:
  case 7:
    return pred_one_of(pool, PRED_CALL_OF(pool, &toy_string, in->attr), random_set(pool, seed));
  default: return pred_is(pool, in->attr, unit_random(seed, 1 << (TOY_KINDS - 1)) << 1);
  }
}

static const pred *random_condition(pred_pool *pool, uint64_t *seed, int depth, const scope *in);

// A condition on the item at `index`.
static const pred *random_let(pred_pool *pool, uint64_t *seed, int depth, const scope *in,
                              const pred *index) {
  scope inner = {pred_variable(pool, PRED_SORT_ATTR), in};
  const pred *body = random_condition(pool, seed, depth, &inner);
  return pred_let(pool, PRED_CALL_OF(pool, &toy_item, in->attr, index), inner.attr, body);
}

static const pred *random_condition(pred_pool *pool, uint64_t *seed, int depth, const scope *in) {
  size_t choice = depth-- ? unit_random(seed, 12) : 0;
  if (choice < 2)
    return random_test(pool, seed, in);
  if (choice == 2)
    return random_let(pool, seed, depth, in, pred_int(pool, 0));
  if (choice == 3) {
    const pred *index = pred_variable(pool, PRED_SORT_INT);
    const pred *body = random_let(pool, seed, depth, in, index);
    return pred_all(pool, PRED_CALL_OF(pool, &toy_count, in->attr), index, body);
  }
  const pred *parts[3];
  for (size_t i = 0; i < AG_COUNT(parts); i++)
    parts[i] = random_condition(pool, seed, depth, in);
  switch (choice) {
  case 4: return pred_not(pool, parts[0]);
  case 5: return pred_focus(pool, PRED_ROLE_VALUE, in->attr, parts[0]);
  case 6: return pred_select(pool, parts[0], parts[1], parts[2]);
  case 7: {
    const pred *number = PRED_CALL_OF(pool, &toy_number, in->attr);
    const pred *one = pred_int(pool, 1);
    return pred_compare(pool, PRED_GREATER, pred_select(pool, parts[0], number, one), one);
  }
  default: return pred_junction(pool, choice % 2 ? PRED_AND : PRED_OR, parts, choice / 2 - 2);
  }
}

const pred *toy_random_condition(pred_pool *pool, uint64_t *seed, int depth) {
  return random_condition(pool, seed, depth, &(scope){pred_subject(pool, PRED_SORT_ATTR), NULL});
}

// A string is the number of its word.
typedef struct {
  int64_t number;
  const toy_attr *attr;
} value;

typedef struct binding {
  const pred *variable; // NULL for the subject, which comes last
  value value;
  const struct binding *outer;
} binding;

static value evaluate(const pred *node, const binding *in);

static int64_t number_at(const pred *node, size_t index, const binding *in) {
  return evaluate(node->operands[index], in).number;
}

static value call(const pred *node, const binding *in) {
  const toy_attr *attr = evaluate(node->operands[0], in).attr;
  if (node->primitive == &toy_item) {
    int64_t index = number_at(node, 1, in);
    return (value){0, index < attr->count ? attr->items[index] : &absent};
  }
  if (node->primitive == &toy_string)
    return (value){attr->word, &absent};
  return (value){node->primitive == &toy_number ? attr->number : attr->count, &absent};
}

static bool compare(pred_comparison comparison, int64_t a, int64_t b) {
  const bool results[] = {a == b, a != b, (a < b), a >= b, (a > b), a <= b};
  return results[comparison];
}

static bool holds_with(const pred *binder, value bound, const binding *in) {
  return evaluate(pred_body(binder), &(binding){pred_bound(binder), bound, in}).number;
}

static bool holds(const pred *node, const binding *in) {
  switch (node->kind) {
  case PRED_NOT: return !number_at(node, 0, in);
  case PRED_FOCUS: return number_at(node, 1, in);
  case PRED_COMPARE:
    return compare(node->comparison, number_at(node, 0, in), number_at(node, 1, in));
  case PRED_IS: return node->kinds & PRED_KINDS(evaluate(node->operands[0], in).attr->kind);
  case PRED_LET: return holds_with(node, evaluate(node->operands[0], in), in);
  case PRED_ONE_OF:
    for (size_t i = 0; i < node->operands[1]->count; i++)
      if (number_at(node->operands[1], i, in) == number_at(node, 0, in))
        return true;
    return false;
  case PRED_ALL:
    for (int64_t i = 0; i < number_at(node, 0, in); i++)
      if (!holds_with(node, (value){i, &absent}, in))
        return false;
    return true;
  case PRED_AND:
  case PRED_OR:
    for (size_t i = 0; i < node->count; i++)
      if (number_at(node, i, in) == (node->kind == PRED_OR))
        return node->kind == PRED_OR;
    return node->kind == PRED_AND;
  default: ck_abort_msg("the toy world has no node of kind %d", node->kind); return false;
  }
}

static value evaluate(const pred *node, const binding *in) {
  switch (node->kind) {
  case PRED_BOOL:
  case PRED_INT: return (value){node->number, &absent};
  case PRED_STRING: return (value){node->text.data[0] - 'A', &absent};
  case PRED_CALL: return call(node, in);
  case PRED_SELECT: return evaluate(node->operands[number_at(node, 0, in) ? 1 : 2], in);
  case PRED_VARIABLE:
    while (in->variable && in->variable != node)
      in = in->outer;
    if (!in->variable && node->number != 0)
      ck_abort_msg("a variable has left its binder");
    return in->value;
  default: return (value){holds(node, in), &absent};
  }
}

bool toy_holds(const pred *condition, const toy_attr *subject) {
  return evaluate(condition, &(binding){NULL, {0, subject}, NULL}).number;
}
