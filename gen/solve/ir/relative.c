// Relations as lists of ops.
#include "solve/ir/relative.h"

#include "solve/ir/equal.h"

#include <string.h>

static const char other_ops[] = "it depends on other ops";

bool relation_is(const pred *relation, const char *name) {
  return strcmp(relation->relation->name, name) == 0;
}

cell *cell_holder(const cell *self, pred_sort sort) {
  for (; self->origin; self = self->owner) {
    slot place = self->origin->place;
    if (place != SLOT_OPS && place != SLOT_BLOCKS && place != SLOT_REGIONS)
      return NULL;
    if (self->owner->sort == sort)
      return self->owner;
  }
  return NULL;
}

// ---- Parents

// The op in which a witness puts `op`, or NULL. `*is_there` is whether it is in fact there.
static cell *home_of(circuit *c, cell *op, lit *is_there) {
  cell *holder = cell_holder(op, PRED_SORT_OP);
  slot place = op->origin ? op->origin->place : SLOT_TOTAL;
  *is_there = op->present;
  if (holder || (place != SLOT_RELATIVE && place != SLOT_PRODUCER) || !op->owner->owner)
    return holder;
  cell *anchor = op->owner->owner;
  const pred *relation = place == SLOT_RELATIVE ? op->owner->origin->key : NULL;
  if (anchor->sort != PRED_SORT_OP || (relation && relation_is(relation, "callee")))
    return NULL;
  *is_there = cell_flag(c, op, SLOT_IS_AT_HOME);
  circuit_wish(c, WISH_WRITABLE, agree(c, *is_there, op->present));
  return relation && relation_is(relation, "descendant") ? anchor : op_parent(c, anchor);
}

cell *op_parent(circuit *c, cell *op) {
  if (op->then) {
    cell *then = op_parent(c, op->then);
    return cell_choice(c, op->condition, then, op_parent(c, op->otherwise));
  }
  lit is_there = NO;
  cell *home = home_of(c, op, &is_there);
  bool is_sure = home && is_there == op->present;
  cell *own = is_sure ? cell_absent(c, PRED_SORT_OP) : cell_child(c, op, SLOT_PARENT);
  return home ? cell_choice(c, is_there, home, own) : own;
}

// How many ancestors it has.
static const word *op_depth(circuit *c, cell *op) {
  if (op->then) {
    const word *then = op_depth(c, op->then);
    return word_choice(c, op->condition, then, op_depth(c, op->otherwise));
  }
  lit is_there = NO;
  cell *home = home_of(c, op, &is_there);
  bool is_sure = home && is_there == op->present;
  const word *own = is_sure ? word_constant(c, 0) : cell_number(c, op, SLOT_DEPTH);
  if (!home)
    return own;
  const word *below = word_add(c, op_depth(c, home), word_of_lit(c, home->present));
  return word_choice(c, is_there, below, own);
}

cell *value_defining_op(circuit *c, cell *value) {
  if (value->then) {
    cell *then = value_defining_op(c, value->then);
    return cell_choice(c, value->condition, then, value_defining_op(c, value->otherwise));
  }
  cell *none = cell_absent(c, PRED_SORT_OP);
  slot place = value->origin ? value->origin->place : SLOT_TOTAL;
  if (place == SLOT_RESULTS || place == SLOT_ARGUMENTS)
    return place == SLOT_RESULTS ? cell_choice(c, value->present, value->owner, none) : none;
  lit is_result = cell_flag(c, value, SLOT_IS_RESULT);
  circuit_wish(c, WISH_WRITABLE, agree(c, is_result, value->present));
  return cell_choice(c, is_result, cell_child(c, value, SLOT_PRODUCER), none);
}

// ---- Lists of relatives

typedef struct {
  cell *op;
  const pred *relation, *condition;
  op_test *test;
} walk;

static const word *count_of(circuit *c, const walk *self);
static cell *relative_at(circuit *c, const walk *self, const word *index);

static const walk *base_of(circuit *c, const walk *self) {
  return LASTING(c, walk, self->op, self->relation->operands[0], self->relation->operands[1],
                 self->test);
}

static lit fails_at(circuit *c, const void *context, const word *index) {
  const walk *self = context;
  return flip(self->test(c, self->condition, relative_at(c, self, index)));
}

static loop_state count_until(circuit *c, const void *context, loop_state before,
                              const word *index) {
  lit goes_on = both(c, before.flags[0], fails_at(c, context, index));
  const word *next = word_add(c, index, word_constant(c, 1));
  return (loop_state){word_choice(c, goes_on, next, before.number), {goes_on}};
}

// How many ops of the base come before the first that passes the filter.
static const word *filter_position(circuit *c, const walk *self) {
  void **known = MEMO(&c->work, other_ops, KEY(self->op), KEY(self->relation->operands[0]),
                      KEY(self->relation->operands[1]));
  if (!*known) {
    const walk *base = base_of(c, self);
    const word *count = count_of(c, base);
    const word *position =
        loop_fold(c, count, (loop_state){word_constant(c, 0), {YES}}, count_until, base).number;
    circuit_fact(c, YES, flip(word_below(c, count, position)));
    circuit_fact(c, YES,
                 agree(c, word_equal(c, position, count), loop_all(c, count, fails_at, base)));
    *known = (void *)position;
  }
  return *known;
}

static cell *list_of(circuit *c, const walk *self) {
  return cell_part(c, self->op, SLOT_RELATIVES, self->relation).child;
}

static cell *peer_attribute(circuit *c, const walk *self, cell *op, size_t side) {
  return cell_named(c, op, SLOT_ATTRIBUTE, self->relation->operands[side]->text);
}

static const word *count_of(circuit *c, const walk *self) {
  const pred *relation = self->relation;
  if (relation_is(relation, "itself"))
    return word_of_lit(c, self->op->present);
  if (relation_is(relation, "parent"))
    return word_of_lit(c, op_parent(c, self->op)->present);
  if (relation_is(relation, "ancestor"))
    return op_depth(c, self->op);
  if (relation_is(relation, "producer"))
    return cell_number(c, self->op, SLOT_OPERAND_COUNT);
  if (relation_is(relation, "up_to"))
    return filter_position(c, self);
  if (relation_is(relation, "first")) {
    const word *position = filter_position(c, self);
    return word_of_lit(c, word_below(c, position, count_of(c, base_of(c, self))));
  }
  const word *count = cell_number(c, list_of(c, self), SLOT_RELATIVE_COUNT);
  lit has_some = flip(word_is(c, count, 0));
  if (relation_is(relation, "peer"))
    circuit_fact(c, has_some, peer_attribute(c, self, self->op, 0)->present);
  if (relation_is(relation, "user"))
    circuit_fact(c, has_some, flip(word_is(c, cell_number(c, self->op, SLOT_RESULT_COUNT), 0)));
  if (relation_is(relation, "descendant"))
    circuit_fact(c, has_some, flip(word_is(c, cell_number(c, self->op, SLOT_REGION_COUNT), 0)));
  return count;
}

// The ancestor at an index that is not constant is a cell of its own.
typedef struct {
  walk from;
  const word *index;
  cell *op;
} far_ancestor;

static void check_ancestor(circuit *c, void *subject) {
  const far_ancestor *self = subject;
  int64_t index = word_value(c, self->index);
  if (holds(c, self->op->present))
    cell_link(c, word_is(c, self->index, index), self->op,
              relative_at(c, &self->from, word_constant(c, index)));
}

static cell *ancestor_at(circuit *c, const walk *self, const word *index) {
  if (word_is_constant(index)) {
    cell *op = self->op;
    for (int64_t i = 0, last = word_value(c, index); i <= last; i++)
      op = op_parent(c, op);
    return op;
  }
  void **known = MEMO(&c->work, other_ops, KEY(self->op), KEY(index));
  if (!*known) {
    *known = cell_new(c, PRED_SORT_OP, word_below(c, index, op_depth(c, self->op)), other_ops);
    circuit_oblige(c, check_ancestor, LASTING(c, far_ancestor, *self, index, *known));
  }
  return *known;
}

// `index` is in range, or else the result does not matter.
static cell *relative_at(circuit *c, const walk *self, const word *index) {
  const pred *relation = self->relation;
  if (relation_is(relation, "itself"))
    return self->op;
  if (relation_is(relation, "parent"))
    return op_parent(c, self->op);
  if (relation_is(relation, "ancestor"))
    return ancestor_at(c, self, index);
  if (relation_is(relation, "producer"))
    return cell_child(c, cell_at(c, self->op, SLOT_OPERANDS, index), SLOT_PRODUCER);
  if (pred_is_filtered(relation)) {
    bool is_first = relation_is(relation, "first");
    const walk *base = base_of(c, self);
    cell *op = relative_at(c, base, is_first ? filter_position(c, self) : index);
    if (is_first)
      circuit_fact(c, count_of(c, self)->bit[0], self->test(c, base->condition, op));
    return op;
  }
  cell *op = cell_at(c, list_of(c, self), SLOT_RELATIVE, index);
  if (relation_is(relation, "peer")) {
    cell *ours = peer_attribute(c, self, self->op, 0);
    circuit_fact(c, op->present, cell_same(c, ours, peer_attribute(c, self, op, 1)));
  }
  return op;
}

lit relative_some(circuit *c, cell *op, const pred *relation, const pred *condition,
                  op_test *test) {
  const walk *self = LASTING(c, walk, op, relation, condition, test);
  const word *count = count_of(c, self);
  if (relation->relation->is_single)
    return both(c, count->bit[0], flip(fails_at(c, self, word_constant(c, 0))));
  lit some = flip(loop_all(c, count, fails_at, self));
  if (!relation_is(relation, "reachable"))
    return some;
  // Its own list holds the ops that are further than one step away.
  circuit_wish(c, WISH_WRITABLE, word_is(c, count, 0));
  for (size_t i = 0; i < relation->count; i++)
    some = either(c, some, relative_some(c, op, relation->operands[i], condition, test));
  return some;
}

cell *relative_first(circuit *c, cell *op, const pred *relation, op_test *test) {
  const walk *self = LASTING(c, walk, op, relation, NULL, test);
  lit has_none = word_is(c, count_of(c, self), 0);
  cell *first = relative_at(c, self, word_constant(c, 0));
  return cell_choice(c, has_none, cell_absent(c, PRED_SORT_OP), first);
}
