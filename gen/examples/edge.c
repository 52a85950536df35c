// A walk down to each test, which rebuilds the condition around the changed test on its way back.
#include "examples/edge.h"

#include "predicate/cel/value/operation.h"
#include "predicate/primitive.h"

enum { MOST_EDGES = 16, MOST_VISITS = 500 };

typedef struct {
  pred_pool *pool;
  edge_list found;
  size_t visits;
} finder;

// `more` is true more often than the test, and `less` less often.
static void add_bound(finder *self, bool is_wanted, const pred *more, const pred *less) {
  LIST_PUSH(pred_pool_arena(self->pool), &self->found,
            (edge){is_wanted ? more : less, is_wanted ? less : more, true});
}

// `comparison` with `step` added to its right side. It is of two ints, or a call on two datums.
static const pred *moved(finder *self, const pred *comparison, int64_t step) {
  const pred *right = comparison->operands[1], *by = pred_int(self->pool, step);
  if (right->sort == PRED_SORT_INT)
    right = primitive_call(self->pool, PRIMITIVE(ag_int_add), (const pred *const[]){right, by}, 2);
  else
    right = PRED_CALL_OF(self->pool, &CEL_OPERATION(add)->primitive, right,
                         PRED_CALL_OF(self->pool, CEL_PRIMITIVE(datum_int), by));
  return pred_with_operands(self->pool, comparison,
                            (const pred *const[]){comparison->operands[0], right});
}

// `test` is the comparison itself, or a call on it.
static const pred *test_moved(finder *self, const pred *test, int64_t step) {
  if (test->kind == PRED_COMPARE)
    return moved(self, test, step);
  return pred_with_operands(self->pool, test,
                            (const pred *const[]){moved(self, test->operands[0], step)});
}

// `rises` says whether the test becomes true as its right side grows.
static void add_order(finder *self, const pred *test, bool is_wanted, bool rises) {
  add_bound(self, is_wanted, test_moved(self, test, rises ? 1 : -1),
            test_moved(self, test, rises ? -1 : 1));
}

// `is_equal` says whether the test is true of equal sides. It has edges only if they must be equal.
static void add_equality(finder *self, const pred *test, bool is_wanted, bool is_equal) {
  for (int64_t step = -1; step <= 1 && is_wanted == is_equal; step += 2) {
    const pred *wider =
        (is_equal ? pred_or : pred_and)(self->pool, test, test_moved(self, test, step));
    add_bound(self, true, wider, NULL);
  }
}

// A float has no neighbour worth showing, so the bound itself is the example.
static void add_float_order(finder *self, const pred *test, bool is_wanted) {
  static const pred_comparison twins[] = {[PRED_LESS] = PRED_LESS_OR_EQUAL,
                                          [PRED_LESS_OR_EQUAL] = PRED_LESS,
                                          [PRED_GREATER] = PRED_GREATER_OR_EQUAL,
                                          [PRED_GREATER_OR_EQUAL] = PRED_GREATER};
  const pred *twin =
      pred_compare(self->pool, twins[test->comparison], test->operands[0], test->operands[1]);
  bool is_strict = test->comparison == PRED_LESS || test->comparison == PRED_GREATER;
  add_bound(self, is_wanted, is_strict ? twin : NULL, is_strict ? NULL : twin);
}

// Whether the number stands for a kind of type, such as i32, and so has no neighbours.
static bool is_a_kind(const pred *number) {
  return pred_is_call(number, PRIMITIVE(ag_builtin_width)) ||
         pred_is_call(number, PRIMITIVE(ag_builtin_kind)) ||
         pred_is_call(number, &CEL_OPERATION(width)->primitive);
}

static void add_comparison(finder *self, const pred *test, bool is_wanted) {
  pred_comparison how = test->comparison;
  bool is_equality = how == PRED_EQUAL || how == PRED_NOT_EQUAL;
  if (test->operands[0]->kind == PRED_NAME || test->operands[1]->kind == PRED_NAME)
    return; // a constant of the runtime's enums has no neighbours
  if (test->operands[0]->sort == PRED_SORT_FLOAT) {
    if (!is_equality)
      add_float_order(self, test, is_wanted);
  } else if (!is_equality) {
    add_order(self, test, is_wanted, how == PRED_LESS || how == PRED_LESS_OR_EQUAL);
  } else if (!is_a_kind(test->operands[0])) {
    add_equality(self, test, is_wanted, how == PRED_EQUAL);
  }
}

static bool is_number(const pred *datum) {
  return pred_is_call(datum, CEL_PRIMITIVE(datum_int)) ||
         pred_is_call(datum, &CEL_OPERATION(size)->primitive) ||
         pred_is_call(datum, &CEL_OPERATION(rank)->primitive);
}

static void add_cel_comparison(finder *self, const pred *test, bool is_wanted) {
  bool asks_true = pred_is_call(test, CEL_PRIMITIVE(datum_may_hold));
  if (!asks_true && !pred_is_call(test, CEL_PRIMITIVE(datum_may_fail)))
    return;
  const pred *outcome = test->operands[0];
  if (pred_is_call(outcome, &CEL_OPERATION(less)->primitive) ||
      pred_is_call(outcome, &CEL_OPERATION(at_most)->primitive))
    add_order(self, test, is_wanted, asks_true);
  else if (pred_is_call(outcome, &CEL_OPERATION(equal_scalar)->primitive) &&
           !is_a_kind(outcome->operands[0]) &&
           (is_number(outcome->operands[0]) || is_number(outcome->operands[1])))
    add_equality(self, test, is_wanted, asks_true);
}

// The tests that follow one of the kind rest on it, so leaving it out gives nothing new.
static bool is_worth_leaving_out(const pred *node, size_t index, bool is_wanted) {
  const pred *test = node->operands[index];
  if (node->kind != (is_wanted ? PRED_AND : PRED_OR))
    return is_wanted && (node->kind == PRED_ALL || node->kind == PRED_ALL_PIECES);
  return !(test->kind == PRED_IS && index == 0) &&
         !pred_is_call(test, PRIMITIVE(ag_builtin_has_sign));
}

static const pred *with_operand(finder *self, const pred *node, size_t index, const pred *operand) {
  if (!operand)
    return NULL;
  const pred **operands =
      memory_copy(pred_pool_arena(self->pool), node->operands, node->count * sizeof(pred *));
  operands[index] = operand;
  return pred_with_operands(self->pool, node, operands);
}

static void visit(finder *self, const pred *node, bool is_wanted);

static void visit_operand(finder *self, const pred *node, size_t index, bool is_wanted) {
  size_t first = self->found.count;
  visit(self, node->operands[index], is_wanted);
  if (self->found.count == first && is_worth_leaving_out(node, index, is_wanted))
    LIST_PUSH(pred_pool_arena(self->pool), &self->found,
              (edge){.looser = pred_bool(self->pool, is_wanted)});
  for (size_t i = first; i < self->found.count; i++) {
    edge *next = &self->found.items[i];
    next->looser = with_operand(self, node, index, next->looser);
    next->tighter = with_operand(self, node, index, next->tighter);
  }
}

static bool has_room(finder *self) {
  return self->found.count < MOST_EDGES && ++self->visits < MOST_VISITS;
}

// Adds the edges of `node`, which the whole condition wants to be true or false.
static void visit(finder *self, const pred *node, bool is_wanted) {
  if (!has_room(self))
    return;
  switch (node->kind) {
  case PRED_NOT: visit_operand(self, node, 0, !is_wanted); break;
  case PRED_AND:
  case PRED_OR:
    for (size_t i = 0; i < node->count && has_room(self); i++)
      visit_operand(self, node, i, is_wanted);
    break;
  case PRED_ALL:
  case PRED_ALL_PIECES:
    if (is_wanted)
      LIST_PUSH(pred_pool_arena(self->pool), &self->found,
                (edge){.tighter = with_operand(self, node, node->count - 1,
                                               pred_bool(self->pool, false))});
    visit_operand(self, node, node->count - 1, is_wanted);
    break;
  case PRED_LET:
  case PRED_BUDGET:
  case PRED_SOME: visit_operand(self, node, node->count - 1, is_wanted); break;
  case PRED_COMPARE: add_comparison(self, node, is_wanted); break;
  case PRED_CALL: add_cel_comparison(self, node, is_wanted); break;
  default: break;
  }
}

edge_list edges_of(pred_pool *pool, const pred *condition) {
  finder self = {.pool = pool};
  visit(&self, condition, true);
  return self.found;
}
