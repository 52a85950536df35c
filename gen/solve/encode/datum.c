// Making datums and choosing between them.
#include "solve/encode/datum.h"

static const char beyond[] = "it uses CEL in a way that the solver does not know";

static const datum *keep(circuit *c, const datum *made) {
  effort_spend(&c->work, sizeof *made / 4);
  return memory_copy(&c->work.arena, made, sizeof *made);
}

const datum *datum_plain(circuit *c, datum_kind kind) {
  void **known = MEMO(&c->work, beyond, kind);
  datum made = {0};
  made.is[kind] = YES;
  return *known ? *known : (*known = (void *)keep(c, &made));
}

const datum *datum_of(circuit *c, datum_kind kind, term value) {
  datum made = {0};
  made.is[kind] = value.cell ? value.cell->present : YES;
  made.is[IS_ABSENT] = flip(made.is[kind]);
  made.as[kind] = value;
  return keep(c, &made);
}

const datum *datum_bool(circuit *c, lit value) {
  return keep(c, &(datum){.is = {[IS_TRUE] = value, [IS_FALSE] = flip(value)}});
}

const datum *datum_int(circuit *c, const word *value) { return datum_of(c, IS_INT, NUMBER(value)); }

const datum *datum_list(circuit *c, sequence items) {
  return keep(
      c, &(datum){.is[IS_LIST] = YES, .list = memory_copy(&c->work.arena, &items, sizeof items)});
}

const datum *datum_map(circuit *c, sequence values) {
  return keep(
      c, &(datum){.is[IS_MAP] = YES, .map = memory_copy(&c->work.arena, &values, sizeof values)});
}

const datum *sequence_at(circuit *c, const sequence *items, const word *index) {
  void **known = MEMO(&c->work, items, KEY(index));
  return *known ? *known : (*known = (void *)items->at(c, items->context, index));
}

// ---- Anything

static const datum *opaque_at(circuit *c, const void *obstacle, const word *index) {
  (void)index;
  return datum_opaque(c, obstacle);
}

static solve_text *opaque_key(circuit *c, const void *obstacle, const word *index) {
  (void)index;
  return text_input(c, obstacle);
}

static const datum *opaque_under(circuit *c, const void *obstacle, solve_text *key) {
  (void)key;
  return datum_opaque(c, obstacle);
}

const datum *datum_opaque(circuit *c, const char *obstacle) {
  static const pred_sort sorts[IS_LIST] = {
      [IS_INT] = PRED_SORT_INT,       [IS_DOUBLE] = PRED_SORT_FLOAT, [IS_STRING] = PRED_SORT_STRING,
      [IS_TYPE] = PRED_SORT_TYPE,     [IS_ATTR] = PRED_SORT_ATTR,    [IS_OP] = PRED_SORT_OP,
      [IS_REGION] = PRED_SORT_REGION, [IS_BLOCK] = PRED_SORT_BLOCK};
  datum made = {0};
  lit is_other = YES;
  for (datum_kind kind = 0; kind < DATUM_KINDS; kind++) {
    bool is_mark = kind == IS_OMITTED || kind == IS_UNDECIDED;
    made.is[kind] =
        is_mark ? NO : both(c, is_other, kind == IS_MAP ? YES : circuit_opaque(c, obstacle));
    is_other = both(c, is_other, flip(made.is[kind]));
    if (kind >= IS_INT && kind < IS_LIST)
      made.as[kind] = kind >= IS_TYPE ? CELL(cell_new(c, sorts[kind], YES, obstacle))
                                      : term_opaque(c, sorts[kind], obstacle);
  }
  const word *count = word_input(c, 32, obstacle);
  word_wish_small(c, WISH_FEW, count);
  made.list = made.map = LASTING(c, sequence, count, opaque_at, obstacle, opaque_key, opaque_under);
  return keep(c, &made);
}

const datum *datum_unless(circuit *c, lit when, const datum *exact) {
  circuit_wish(c, WISH_EXACT, flip(when));
  return DATUM_IF(c, when, datum_opaque(c, beyond), exact);
}

const datum *datum_some_error(circuit *c) {
  return datum_choice(c, circuit_opaque(c, beyond), datum_plain(c, IS_ABSENT),
                      datum_plain(c, IS_FAULT));
}

// ---- Choices

typedef struct {
  lit condition;
  const sequence *then, *otherwise;
} fork;

static const datum *chosen_at(circuit *c, const void *context, const word *index) {
  const fork *self = context;
  const datum *then = sequence_at(c, self->then, index);
  return datum_choice(c, self->condition, then, sequence_at(c, self->otherwise, index));
}

static solve_text *chosen_key(circuit *c, const void *context, const word *index) {
  const fork *self = context;
  solve_text *then = self->then->key_at(c, self->then->context, index);
  return text_choice(c, self->condition, then,
                     self->otherwise->key_at(c, self->otherwise->context, index));
}

static const datum *chosen_under(circuit *c, const void *context, solve_text *key) {
  const fork *self = context;
  const datum *then = self->then->look_up(c, self->then->context, key);
  return datum_choice(c, self->condition, then,
                      self->otherwise->look_up(c, self->otherwise->context, key));
}

static const sequence *choose_sequence(circuit *c, lit condition, const sequence *then,
                                       const sequence *otherwise) {
  if (!then || !otherwise || then == otherwise)
    return then ? then : otherwise;
  return LASTING(c, sequence, word_choice(c, condition, then->count, otherwise->count), chosen_at,
                 LASTING(c, fork, condition, then, otherwise), chosen_key, chosen_under);
}

const datum *datum_choice(circuit *c, lit condition, const datum *then, const datum *otherwise) {
  if (condition <= YES || then == otherwise)
    return condition ? then : otherwise;
  datum made = {0};
  for (datum_kind kind = 0; kind < DATUM_KINDS; kind++) {
    made.is[kind] = choice(c, condition, then->is[kind], otherwise->is[kind]);
    if (kind < IS_INT || kind >= IS_LIST)
      continue;
    if (then->is[kind] != NO && otherwise->is[kind] != NO)
      made.as[kind] = term_choice(c, condition, then->as[kind], otherwise->as[kind]);
    else
      made.as[kind] = (then->is[kind] == NO ? otherwise : then)->as[kind];
  }
  made.list = choose_sequence(c, condition, then->list, otherwise->list);
  made.map = choose_sequence(c, condition, then->map, otherwise->map);
  return keep(c, &made);
}

// ---- Errors and conditions

lit datum_is_error(circuit *c, const datum *a) {
  return either(c, a->is[IS_ABSENT], a->is[IS_FAULT]);
}

lit datum_spreads(circuit *c, const datum *a) {
  return either(c, datum_is_error(c, a), a->is[IS_UNKNOWN]);
}

lit datum_may_hold(circuit *c, const datum *a) {
  return either(c, a->is[IS_TRUE], a->is[IS_UNKNOWN]);
}

lit datum_may_fail(circuit *c, const datum *a) {
  return either(c, a->is[IS_FALSE], a->is[IS_UNKNOWN]);
}

const datum *datum_condition(circuit *c, lit may_hold, lit may_fail, const datum *error) {
  lit is_error = flip(either(c, may_hold, may_fail));
  lit is_absent = both(c, is_error, error->is[IS_ABSENT]);
  return keep(c, &(datum){.is = {[IS_ABSENT] = is_absent,
                                 [IS_FAULT] = both(c, is_error, flip(is_absent)),
                                 [IS_TRUE] = both(c, may_hold, flip(may_fail)),
                                 [IS_FALSE] = both(c, may_fail, flip(may_hold)),
                                 [IS_UNKNOWN] = both(c, may_hold, may_fail)}});
}

const datum *datum_refuse(circuit *c, const datum *a, const datum *b) {
  b = b ? b : a;
  lit has_error = either(c, datum_is_error(c, a), datum_is_error(c, b));
  lit is_unknown = both(c, flip(has_error), either(c, a->is[IS_UNKNOWN], b->is[IS_UNKNOWN]));
  lit is_absent = choice(c, datum_is_error(c, a), a->is[IS_ABSENT], b->is[IS_ABSENT]);
  return datum_condition(c, is_unknown, is_unknown, &(datum){.is[IS_ABSENT] = is_absent});
}
