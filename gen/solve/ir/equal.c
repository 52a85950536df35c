// Two cells are the same if their identities are, which makes equality transitive. Each solution is
// then held to the rest: the same cells agree in every part that was read of either, and cells that
// agree in all parts are the same.
#include "solve/ir/equal.h"

// These say nothing about the value of an attribute or a type.
static bool is_content(slot place) {
  return place > SLOT_IDENTITY && place != SLOT_IS_PROPERTY && place != SLOT_HIDDEN_ELEMENT_TYPE &&
         place != SLOT_ELEMENT_COUNT && place != SLOT_ENTRY && place != SLOT_PARAMETER;
}

static void link_parts(circuit *c, lit when, cell *from, cell *to) {
  for (size_t i = 0; i < from->parts.count; i++) {
    part ours = *from->parts.items[i];
    bool is_there = holds(c, cell_is(c, from, slot_kinds(ours.place)));
    if (!is_there || ours.place == SLOT_IS_PROPERTY || ours.place == SLOT_IS_AT_HOME)
      continue;
    part theirs = cell_part(c, to, ours.place, ours.key);
    if (ours.number)
      circuit_fact(c, when, word_equal(c, ours.number, theirs.number));
    else if (ours.string)
      text_link(c, when, ours.string, theirs.string);
    else
      cell_link(c, when, ours.child, theirs.child);
  }
}

// Narrows `*when` to the choices that this solution makes.
static cell *follow(circuit *c, lit *when, cell *self) {
  while (self->then) {
    bool is_first = holds(c, self->condition);
    *when = both(c, *when, is_first ? self->condition : flip(self->condition));
    self = is_first ? self->then : self->otherwise;
  }
  return self;
}

void cell_link(circuit *c, lit when, cell *a, cell *b) {
  a = follow(c, &when, a);
  b = follow(c, &when, b);
  void **last = MEMO(&c->work, a, KEY(b), when, 0);
  if (a == b || (*last && *(uint64_t *)*last == c->round))
    return;
  *last = memory_copy(&c->work.arena, &c->round, sizeof c->round);
  circuit_fact(c, when, agree(c, a->present, b->present));
  if (holds(c, a->present) && holds(c, b->present)) {
    link_parts(c, when, a, b);
    link_parts(c, when, b, a);
  }
}

typedef struct {
  cell *a, *b;
  slot list;
  lit holds;
} pair;

static lit parts_agree(circuit *c, cell *a, cell *b, uint64_t kind);

static lit items_agree(circuit *c, const void *context, const word *index) {
  const pair *self = context;
  cell *ours = cell_at(c, self->a, self->list, index);
  cell *theirs = cell_at(c, self->b, self->list, index);
  return ours->sort == PRED_SORT_INT ? parts_agree(c, ours, theirs, OTHERS(INT))
                                     : cell_same(c, ours, theirs);
}

static lit part_agrees(circuit *c, cell *a, cell *b, slot place) {
  if (place >= SLOT_FIRST_LIST)
    return loop_all(c, cell_number(c, a, slot_of_length(place)), items_agree,
                    LASTING(c, pair, a, b, .list = place));
  part ours = cell_part(c, a, place, NULL);
  part theirs = cell_part(c, b, place, NULL);
  return ours.number   ? word_equal(c, ours.number, theirs.number)
         : ours.string ? text_equal(c, ours.string, theirs.string)
                       : cell_same(c, ours.child, theirs.child);
}

static lit parts_agree(circuit *c, cell *a, cell *b, uint64_t kind) {
  lit all = YES;
  for (size_t i = 0; i < a->parts.count; i++)
    if (a->parts.items[i]->place == SLOT_PARAMETER) {
      part ours = *a->parts.items[i];
      all = both(c, all, cell_same(c, ours.child, cell_part(c, b, ours.place, ours.key).child));
    }
  for (slot place = 0; place < SLOT_TOTAL; place++)
    if (is_content(place) && slot_kinds(place) & kind)
      all = both(c, all, part_agrees(c, a, b, place));
  return all;
}

// Whether its parts say all that there is to a cell of this kind.
static lit is_told_by_parts(circuit *c, cell *self, uint64_t kind) {
  uint64_t told = ATTRS(UNIT) | ATTRS(STRING) | ATTRS(TYPE) | ATTRS(SYMBOL_REF) | ATTRS(ARRAY) |
                  ATTRS(DICTIONARY) | ATTRS(DENSE_ARRAY);
  if (kind == ATTRS(INTEGER))
    return flip(cell_flag(c, self, SLOT_IS_HUGE));
  if (kind == ATTRS(FLOAT))
    return word_is_among(c, cell_number(c, cell_child(c, self, SLOT_TYPE), SLOT_FLOAT_KIND),
                         1 << AG_FLOAT_F32 | 1 << AG_FLOAT_F64);
  return lit_of(self->sort == PRED_SORT_TYPE ? kind != TYPES(DIALECT) : kind & told);
}

static void check_pair(circuit *c, void *subject) {
  pair *self = subject;
  if (holds(c, self->holds)) {
    cell_link(c, self->holds, self->a, self->b);
    return;
  }
  int64_t number = word_value(c, cell_number(c, self->a, SLOT_KIND));
  uint64_t kind = UINT64_C(1) << (number + (self->a->sort == PRED_SORT_TYPE ? FIRST_TYPE_KIND : 0));
  if (number == 0 || number != word_value(c, cell_number(c, self->b, SLOT_KIND)))
    return;
  void **known = MEMO(&c->work, self, (uintptr_t)number);
  if (!*known) {
    lit are_alike = both(c, cell_is(c, self->a, kind), cell_is(c, self->b, kind));
    *known = (void *)word_of_lit(c, both(c, are_alike, parts_agree(c, self->a, self->b, kind)));
  }
  lit look_same = ((const word *)*known)->bit[0];
  circuit_fact(c, both(c, look_same, is_told_by_parts(c, self->a, kind)), self->holds);
  circuit_need(c, implies(c, look_same, self->holds), "it needs two values that are nearly alike");
}

lit cell_same(circuit *c, cell *a, cell *b) {
  static const char topic;
  if (a == b || a->present == NO || b->present == NO)
    return a == b ? YES : flip(either(c, a->present, b->present));
  if (a->then) {
    lit then = cell_same(c, a->then, b);
    return choice(c, a->condition, then, cell_same(c, a->otherwise, b));
  }
  if (b->then)
    return cell_same(c, b, a);
  void **known = MEMO(&c->work, &topic, KEY(a), KEY(b));
  if (!*known) {
    const word *kind = cell_number(c, a, SLOT_KIND);
    lit same = word_equal(c, kind, cell_number(c, b, SLOT_KIND));
    const word *identity = cell_number(c, a, SLOT_IDENTITY);
    same = both(c, same, word_equal(c, identity, cell_number(c, b, SLOT_IDENTITY)));
    circuit_wish(c, WISH_SMALL, same);
    circuit_oblige(c, check_pair, *known = LASTING(c, pair, a, b, .holds = same));
    *MEMO(&c->work, &topic, KEY(b), KEY(a)) = *known;
  }
  return ((pair *)*known)->holds;
}
