// Simplifying "and" and "or". Three steps do it, the same for both:
//
//   merge    s == "A" || s == "B"               becomes  s in {"A", "B"}, and kind tests likewise
//   factor   (g && a) || (g && b)               becomes  g && (a || b), then merges a with b
//   assume   is_string(x) && (is_array(x) || a) becomes  is_string(x) && a
//
// Every step is sound with unknowns, which is why "a || !a" is not among them.
#include "predicate/pass/junction.h"

#include <stdlib.h>

// Bounds that keep the work linear. Passing one only leaves a predicate less simple.
enum { MOST_ROUNDS = 8, MOST_FACTS = 8, ASSUMED_DEPTH = 3 };

typedef struct {
  pred_pool *pool;
  pred_kind kind;
  int rounds; // of factoring and assuming that led to this junction
} junction;

static const pred *simplify(const junction *self, pred_list operands);

static pred_kind dual(pred_kind kind) { return kind == PRED_AND ? PRED_OR : PRED_AND; }

static void push(const junction *self, pred_list *list, const pred *node) {
  LIST_PUSH(pred_pool_arena(self->pool), list, node);
}

// A node seen as a junction of `kind`: its operands if it is one, or else itself alone.
static size_t part_count(const pred *node, pred_kind kind) {
  return node->kind == kind ? node->count : 1;
}

static const pred *part(const pred *node, pred_kind kind, size_t index) {
  return node->kind == kind ? node->operands[index] : node;
}

static const pred *atom_of(const pred *literal) {
  return literal->kind == PRED_NOT ? literal->operands[0] : literal;
}

// The kinds for which a kind test, negated or not, holds.
static pred_kinds kinds_of(const pred *literal) {
  return literal->kind == PRED_NOT ? ~atom_of(literal)->kinds : literal->kinds;
}

const pred *pred_kind_test(pred_pool *pool, const pred *value, pred_kinds kinds) {
  if (kinds & PRED_KINDS(0))
    return pred_not(pool, pred_kind_test(pool, value, ~kinds));
  return kinds ? pred_is(pool, value, kinds) : pred_bool(pool, false);
}

// Grouping: operands with the same key become one, in the place of the first.

typedef const pred *key_function(const junction *self, const pred *operand); // NULL: no group
typedef const pred *combiner(const junction *self, pred_list group);

typedef struct {
  size_t key, place;
} member;

static int by_key(const void *left, const void *right) {
  const member *a = left;
  const member *b = right;
  if (a->key != b->key)
    return a->key < b->key ? -1 : 1;
  return a->place < b->place ? -1 : 1;
}

// Takes out the NULLs, and the levels of junctions of our own kind.
static pred_list flatten(const junction *self, pred_list operands) {
  pred_list flat = {0};
  for (size_t i = 0; i < operands.count; i++)
    for (size_t j = 0; operands.items[i] && j < part_count(operands.items[i], self->kind); j++)
      push(self, &flat, part(operands.items[i], self->kind, j));
  return flat;
}

static pred_list regroup(const junction *self, pred_list operands, key_function *key_of,
                         combiner *combine) {
  member *members = NEW_ARRAY(pred_pool_arena(self->pool), member, operands.count);
  size_t count = 0;
  for (size_t i = 0; i < operands.count; i++) {
    const pred *key = key_of(self, operands.items[i]);
    if (key)
      members[count++] = (member){key->id, i};
  }
  qsort(members, count, sizeof *members, by_key);
  bool changed = false;
  for (size_t first = 0, end; first < count; first = end) {
    for (end = first + 1; end < count && members[end].key == members[first].key;)
      end++;
    if (end - first == 1)
      continue;
    pred_list group = {0};
    for (size_t i = first; i < end; i++) {
      push(self, &group, operands.items[members[i].place]);
      operands.items[members[i].place] = NULL;
    }
    operands.items[members[first].place] = combine(self, group);
    changed = true;
  }
  return changed ? flatten(self, operands) : operands;
}

// Merging.

// The value that a kind test or a set test is about. Sets merge where that takes their union.
static const pred *tested_value(const junction *self, const pred *literal) {
  const pred *atom = atom_of(literal);
  bool unites = (atom == literal) == (self->kind == PRED_OR);
  return atom->kind == PRED_IS || (atom->kind == PRED_ONE_OF && unites) ? atom->operands[0] : NULL;
}

static const pred *merge_kinds(const junction *self, const pred *value, pred_list tests) {
  pred_kinds kinds = kinds_of(tests.items[0]);
  for (size_t i = 1; i < tests.count; i++) {
    pred_kinds more = kinds_of(tests.items[i]);
    kinds = self->kind == PRED_AND ? kinds & more : kinds | more;
  }
  return pred_kind_test(self->pool, value, kinds);
}

static const pred *merge_sets(const junction *self, const pred *string, pred_list tests) {
  pred_list cases = {0};
  for (size_t i = 0; i < tests.count; i++) {
    const pred *set = atom_of(tests.items[i])->operands[1];
    for (size_t j = 0; j < set->count; j++)
      push(self, &cases, set->operands[j]);
  }
  const pred *test =
      pred_one_of(self->pool, string, pred_set(self->pool, cases.items, cases.count));
  return self->kind == PRED_OR ? test : pred_not(self->pool, test);
}

static const pred *merge(const junction *self, pred_list tests) {
  const pred *atom = atom_of(tests.items[0]);
  return (atom->kind == PRED_IS ? merge_kinds : merge_sets)(self, atom->operands[0], tests);
}

// Factoring, which also drops repeats and absorbs: a || (a && b) is a && (true || b).

static const pred *first_part(const junction *self, const pred *operand) {
  return part(operand, dual(self->kind), 0);
}

static bool all_share_part(pred_list group, pred_kind kind, size_t index) {
  for (size_t i = 0; i < group.count; i++)
    if (index >= part_count(group.items[i], kind) ||
        part(group.items[i], kind, index) != part(group.items[0], kind, index))
      return false;
  return true;
}

static const pred *factor(const junction *self, pred_list group) {
  junction inner = {self->pool, self->kind, self->rounds + 1};
  junction outer = {self->pool, dual(self->kind), self->rounds + 1};
  pred_list common = {0};
  while (all_share_part(group, outer.kind, common.count))
    push(self, &common, part(group.items[0], outer.kind, common.count));
  for (size_t i = 0; i < group.count; i++) {
    const pred *whole = group.items[i];
    size_t rest = part_count(whole, outer.kind) - common.count;
    group.items[i] =
        pred_junction(self->pool, outer.kind, rest ? whole->operands + common.count : NULL, rest);
  }
  push(self, &common, simplify(&inner, group));
  return simplify(&outer, common);
}

// Assuming: an operand is reached only with the kinds that the tests before it let through.

typedef struct {
  struct {
    const pred *value;
    pred_kinds kinds;
  } items[MOST_FACTS];
  size_t count;
} facts;

static const pred *assume_of_test(pred_pool *pool, const facts *known, const pred *test) {
  for (size_t i = 0; i < known->count; i++) {
    pred_kinds passing = known->items[i].kinds & kinds_of(test);
    if (known->items[i].value == atom_of(test)->operands[0] &&
        (passing == 0 || passing == known->items[i].kinds))
      return pred_bool(pool, passing != 0);
  }
  return test;
}

static const pred *assume(const junction *self, const facts *known, const pred *node, int depth) {
  if (atom_of(node)->kind == PRED_IS)
    return assume_of_test(self->pool, known, node);
  // A user's function keeps its own guards, since a later factoring may move it ahead of ours.
  if ((node->kind != PRED_AND && node->kind != PRED_OR) || depth == 0 || node->has_user)
    return node;
  pred_list operands = {0};
  bool changed = false;
  for (size_t i = 0; i < node->count; i++) {
    push(self, &operands, assume(self, known, node->operands[i], depth - 1));
    changed |= operands.items[i] != node->operands[i];
  }
  junction inner = {self->pool, node->kind, self->rounds + 1};
  return changed ? simplify(&inner, operands) : node;
}

static bool assume_earlier_tests(const junction *self, pred_list operands) {
  facts known = {.count = 0};
  bool changed = false;
  for (size_t i = 0; i < operands.count; i++) {
    const pred *before = operands.items[i];
    const pred *operand = known.count ? assume(self, &known, before, ASSUMED_DEPTH) : before;
    changed |= operand != before;
    operands.items[i] = operand;
    if (atom_of(operand)->kind == PRED_IS && known.count < MOST_FACTS) {
      known.items[known.count].value = atom_of(operand)->operands[0];
      known.items[known.count++].kinds =
          self->kind == PRED_AND ? kinds_of(operand) : ~kinds_of(operand);
    }
  }
  return changed;
}

static const pred *simplify(const junction *self, pred_list operands) {
  operands = regroup(self, flatten(self, operands), tested_value, merge);
  if (self->rounds < MOST_ROUNDS) {
    if (assume_earlier_tests(self, operands))
      return simplify(&(junction){self->pool, self->kind, self->rounds + 1}, operands);
    operands = regroup(self, operands, first_part, factor);
  }
  const pred *deciding = pred_bool(self->pool, self->kind == PRED_OR);
  for (size_t i = 0; i < operands.count; i++)
    if (operands.items[i] == deciding)
      return deciding;
  return pred_junction(self->pool, self->kind, operands.items, operands.count);
}

const pred *pred_simplify_junction(pred_pool *pool, pred_kind kind, pred_list operands) {
  return simplify(&(junction){pool, kind, 0}, operands);
}
