// A fact here must hold of all IR that the reader accepts, or a proof could be wrong. What only a
// witness must satisfy belongs to solve/witness/.
#include "solve/ir/facts.h"

#include "ir/float/float.h"
#include "solve/ir/equal.h"
#include "solve/logic/double.h"

#define NUMBERS (TYPES(INTEGER) | TYPES(FLOAT))
#define VECTOR_ELEMENTS (NUMBERS | TYPES(INDEX) | TYPES(DIALECT))
#define TENSOR_ELEMENTS (VECTOR_ELEMENTS | TYPES(COMPLEX) | TYPES(VECTOR))

// ---- Computed from parts

const word *word_unless(circuit *c, lit when, const char *obstacle, const word *exact) {
  if (when == NO)
    return exact;
  circuit_wish(c, WISH_EXACT, flip(when));
  return word_choice(c, when, word_input(c, WORD_BITS, obstacle), exact);
}

// Remembers one word for each cell and `topic`.
static const word *once(circuit *c, const char *topic, cell *self,
                        const word *(*compute)(circuit *, cell *)) {
  void **known = MEMO(&c->work, topic, KEY(self));
  if (*known)
    return *known;
  if (!self->then)
    return *known = (void *)compute(c, self);
  const word *then = once(c, topic, self->then, compute);
  return *known = (void *)word_choice(c, self->condition, then,
                                      once(c, topic, self->otherwise, compute));
}

static const word *width_of(circuit *c, cell *type) {
  word bits = *cell_number(c, type, SLOT_WIDTH);
  const word *kind = cell_number(c, type, SLOT_FLOAT_KIND);
  for (int bit = 0; bit < 8; bit++) {
    uint64_t kinds = 0;
    for (ag_float_kind k = AG_FLOAT_NONE + 1; k <= AG_FLOAT_F128; k++)
      kinds |= (uint64_t)(ag_float_width(k) >> bit & 1) << k;
    bits.bit[bit] = either(c, bits.bit[bit], word_is_among(c, kind, kinds));
  }
  return word_of_bits(c, &bits);
}

const word *type_width(circuit *c, cell *type) {
  static const char topic;
  return once(c, &topic, type, width_of);
}

lit type_is_bool(circuit *c, cell *type) {
  lit is_one_bit = word_is(c, cell_number(c, type, SLOT_WIDTH), 1);
  return both(c, is_one_bit, word_is(c, cell_number(c, type, SLOT_SIGN), AG_SIGNLESS));
}

static const word *size_at(circuit *c, const void *type, const word *index) {
  return cell_number(c, cell_at(c, (cell *)type, SLOT_DIMENSIONS, index), SLOT_SIZE);
}

static loop_state times_size(circuit *c, const void *type, loop_state before, const word *index) {
  return (loop_state){.number = word_multiply(c, before.number, size_at(c, type, index))};
}

static const word *element_count_of(circuit *c, cell *type) {
  const word *product = loop_fold(c, cell_number(c, type, SLOT_RANK),
                                  (loop_state){.number = word_constant(c, 1)}, times_size, type)
                            .number;
  return word_if(c, cell_is(c, type, SHAPED), product);
}

static lit is_static_at(circuit *c, const void *type, const word *index) {
  return flip(word_sign(size_at(c, type, index)));
}

static const word *static_shape_of(circuit *c, cell *type) {
  lit are_static = loop_all(c, cell_number(c, type, SLOT_RANK), is_static_at, type);
  return word_of_lit(c, both(c, cell_is(c, type, RANKED), are_static));
}

lit type_has_static_shape(circuit *c, cell *type) {
  static const char topic;
  return once(c, &topic, type, static_shape_of)->bit[0];
}

cell *type_element_or_self(circuit *c, cell *type) {
  lit is_shaped = cell_is(c, type, SHAPED);
  return cell_choice(c, is_shaped, cell_child(c, type, SLOT_ELEMENT_TYPE), type);
}

static const word *integer_width(circuit *c, cell *attr) {
  cell *type = cell_child(c, attr, SLOT_TYPE);
  const word *width = cell_number(c, type, SLOT_WIDTH);
  return word_choice(c, cell_is(c, type, TYPES(INDEX)), word_constant(c, WORD_BITS), width);
}

static const word *unsigned_value_of(circuit *c, cell *attr) {
  const word *number = cell_number(c, attr, SLOT_NUMBER);
  const word *width = integer_width(c, attr);
  lit saturates = both(c, word_sign(number), flip(word_at_most(c, width, WORD_BITS)));
  const word *value =
      word_choice(c, saturates, word_constant(c, -1), word_unsigned_truncate(c, number, width));
  return word_unless(c, cell_flag(c, attr, SLOT_IS_HUGE), "it needs a number of over 64 bits",
                     value);
}

const word *attr_unsigned_value(circuit *c, cell *attr) {
  static const char topic;
  return once(c, &topic, attr, unsigned_value_of);
}

const word *attr_get_integer(circuit *c, cell *attr, lit *fits) {
  const word *number = cell_number(c, attr, SLOT_NUMBER);
  cell *type = cell_child(c, attr, SLOT_TYPE);
  lit is_unsigned = type_is_bool(c, type);
  is_unsigned = either(c, is_unsigned, word_is(c, cell_number(c, type, SLOT_SIGN), AG_UNSIGNED));
  const word *value = number;
  if (sat_settled(c->clauses, is_unsigned) != NO)
    value = word_choice(c, is_unsigned, word_unsigned_truncate(c, number, integer_width(c, attr)),
                        number);
  *fits = flip(either(c, cell_flag(c, attr, SLOT_IS_HUGE), both(c, is_unsigned, word_sign(value))));
  *fits = both(c, *fits, cell_is(c, attr, ATTRS(INTEGER)));
  return word_kept_small(c, value);
}

static const word *float_value_of(circuit *c, cell *attr) {
  const word *real = cell_number(c, attr, SLOT_REAL);
  const word *kind = cell_number(c, cell_child(c, attr, SLOT_TYPE), SLOT_FLOAT_KIND);
  lit is_wide = word_is_among(c, kind, 1 << AG_FLOAT_NONE | 1 << AG_FLOAT_F80 | 1 << AG_FLOAT_F128);
  return word_unless(c, both(c, cell_is(c, attr, ATTRS(FLOAT)), is_wide),
                     "it needs a float of over 64 bits", real);
}

const word *attr_float_value(circuit *c, cell *attr) {
  static const char topic;
  return once(c, &topic, attr, float_value_of);
}

static cell *dense_element_type(circuit *c, cell *dense) {
  cell *type = cell_child(c, dense, SLOT_TYPE);
  cell *element = type_element_or_self(c, type);
  cell *hidden = cell_child(c, dense, SLOT_HIDDEN_ELEMENT_TYPE);
  return cell_choice(c, cell_is(c, type, TYPES(DIALECT)), hidden, element);
}

bool facts_derive(circuit *c, cell *owner, part *made) {
  slot origin = owner->origin ? owner->origin->place : SLOT_TOTAL;
  if (made->place == SLOT_TYPE && origin == SLOT_ELEMENTS)
    made->child = cell_choice(c, owner->present, dense_element_type(c, owner->owner),
                              cell_absent(c, PRED_SORT_TYPE));
  if (made->place == SLOT_ELEMENT_COUNT)
    made->number = element_count_of(c, owner);
  if (made->place == SLOT_DEPTH && origin == SLOT_PARENT)
    made->number =
        word_if(c, owner->present,
                word_subtract(c, cell_number(c, owner->owner, SLOT_DEPTH), word_constant(c, 1)));
  return made->child || made->number;
}

// ---- Numbers

static void wish_for(circuit *c, const word *number, const int *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    circuit_wish(c, WISH_FEW, word_is(c, number, values[i]));
  word_wish_small(c, WISH_SMALL, number);
}

#define WISH_FOR(c, number, ...)                                                                   \
  wish_for(c, number, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

static void state_kind(circuit *c, cell *owner, const word *kind) {
  circuit_fact(c, owner->present, flip(word_is(c, kind, 0)));
  circuit_fact(c, YES, word_at_most(c, kind, cell_last_kind(c, owner)));
  if (owner->sort == PRED_SORT_ATTR)
    WISH_FOR(c, kind, AG_ATTR_INTEGER, AG_ATTR_STRING, AG_ATTR_UNIT);
  else
    WISH_FOR(c, kind, AG_TYPE_NULL, AG_TYPE_INTEGER, AG_TYPE_FLOAT, AG_TYPE_RANKED_TENSOR);
}

static void state_real(circuit *c, const word *real) {
  enum { FRACTION_BITS = 52 };
  const word *one = word_of_double(c, 1);
  circuit_wish(c, WISH_SMALL, word_is(c, real, 0));
  for (int i = 0; i < FRACTION_BITS - 8; i++)
    circuit_wish(c, WISH_SMALL, flip(real->bit[i]));
  for (int i = WORD_BITS - 1; i >= FRACTION_BITS - 8; i--)
    circuit_wish(
        c, WISH_SMALL,
        agree(c, real->bit[i], i < 62 && i >= FRACTION_BITS ? flip(real->bit[62]) : one->bit[i]));
}

static void state_size(circuit *c, cell *owner, const word *size) {
  if (owner->origin->place == SLOT_MAP_RESULTS) {
    const word *dimensions = cell_number(c, owner->owner, SLOT_MAP_DIMENSIONS);
    circuit_fact(c, owner->present,
                 either(c, word_is(c, size, -1), word_below(c, size, dimensions)));
  } else {
    circuit_fact(c, word_sign(size), word_is(c, size, AG_DYNAMIC));
    circuit_fact(c, both(c, owner->present, cell_is(c, owner->owner, TYPES(VECTOR))),
                 flip(word_at_most(c, size, 0)));
    circuit_wish(c, WISH_SMALL, flip(word_is(c, size, 0)));
  }
  word_wish_small(c, WISH_SMALL, size);
}

static lit is_small_at(circuit *c, const void *type, const word *index) {
  return word_below(c, size_at(c, type, index), word_constant(c, 1 << 15));
}

// Tying a count to a shape takes a multiplier, so it waits until a solution has such an attribute.
// The count saturates and the product wraps, so they are tied only where neither can.
static void check_count(circuit *c, void *subject) {
  cell *attr = subject;
  lit is_shaped = cell_is(c, attr, SHAPED_ATTRS);
  void **known = MEMO(&c->work, attr, SLOT_TOTAL);
  if (!holds(c, is_shaped))
    return;
  cell *type = cell_child(c, attr, SLOT_TYPE);
  if (!*known) {
    const word *rank = cell_number(c, type, SLOT_RANK);
    lit fits = both(c, word_at_most(c, rank, 4), loop_all(c, rank, is_small_at, type));
    fits = implies(c, is_shaped, both(c, cell_is(c, type, RANKED), fits));
    lit agrees =
        word_equal(c, cell_number(c, attr, SLOT_COUNT), cell_number(c, type, SLOT_ELEMENT_COUNT));
    circuit_fact(c, both(c, is_shaped, fits), agrees);
    *known = (void *)word_of_lit(c, fits);
  }
  circuit_need(c, ((const word *)*known)->bit[0], "it needs elements of a very large shape");
}

static void state_number(circuit *c, cell *owner, slot place, const word *number) {
  lit exists = cell_is(c, owner, slot_kinds(place));
  switch (place) {
  case SLOT_KIND: state_kind(c, owner, number); break;
  case SLOT_COUNT: circuit_oblige(c, check_count, owner); break;
  case SLOT_NUMBER:
    circuit_fact(c, YES, word_equal(c, number, word_truncate(c, number, integer_width(c, owner))));
    word_wish_small(c, WISH_SMALL, number);
    break;
  case SLOT_IS_HUGE: {
    const word *value = cell_number(c, owner, SLOT_NUMBER);
    lit is_extreme = either(c, word_is(c, value, INT64_MAX), word_is(c, value, INT64_MIN));
    lit is_wide = flip(word_at_most(c, integer_width(c, owner), WORD_BITS));
    circuit_fact(c, number->bit[0], both(c, is_extreme, is_wide));
    circuit_wish(c, WISH_WRITABLE, flip(number->bit[0]));
    break;
  }
  case SLOT_REAL: state_real(c, number); break;
  case SLOT_NAME_COUNT: circuit_fact(c, exists, flip(word_is(c, number, 0))); break;
  case SLOT_WIDTH: WISH_FOR(c, number, 32, 64, 16, 8, 1, 128); break;
  case SLOT_SIGN:
    circuit_fact(c, YES, word_at_most(c, number, AG_UNSIGNED));
    WISH_FOR(c, number, AG_SIGNLESS);
    break;
  case SLOT_FLOAT_KIND:
    circuit_fact(c, exists, word_is_among(c, number, (2 << AG_FLOAT_F128) - 2));
    WISH_FOR(c, number, AG_FLOAT_F32, AG_FLOAT_F64, AG_FLOAT_F16);
    break;
  case SLOT_SIZE: state_size(c, owner, number); break;
  case SLOT_IS_SCALABLE:
    circuit_fact(c, number->bit[0], cell_is(c, owner->owner, TYPES(VECTOR)));
    WISH_FOR(c, number, 0);
    break;
  case SLOT_IS_PROPERTY: WISH_FOR(c, number, 0); break;
  default: break;
  }
}

// ---- Cells

// Where the owner is of these kinds, this part of it is of those.
static const struct {
  slot place;
  uint64_t owners, kinds;
} nesting[] = {
    {SLOT_TYPE, ATTRS(INTEGER), TYPES(INTEGER) | TYPES(INDEX)},
    {SLOT_TYPE, ATTRS(FLOAT), TYPES(FLOAT) | TYPES(DIALECT)},
    {SLOT_TYPE, ATTRS(DENSE_ARRAY), NUMBERS | TYPES(INDEX) | TYPES(DIALECT)},
    {SLOT_TYPE, DENSE | ATTRS(SPARSE_ELEMENTS), RANKED | TYPES(DIALECT)},
    {SLOT_TYPE, ATTRS(DENSE_RESOURCE), SHAPED | TYPES(DIALECT)},
    {SLOT_TYPE, ATTRS(DIALECT), ~TYPES(NONE)},
    {SLOT_ELEMENT_TYPE, TYPES(COMPLEX), NUMBERS | TYPES(DIALECT)},
    {SLOT_ELEMENT_TYPE, TYPES(VECTOR), VECTOR_ELEMENTS},
    {SLOT_ELEMENT_TYPE, TENSORS, TENSOR_ELEMENTS},
    {SLOT_ELEMENT_TYPE, MEMREFS, TENSOR_ELEMENTS | MEMREFS},
    {SLOT_LAYOUT, MEMREFS, ATTRS(AFFINE_MAP) | ATTRS(STRIDED_LAYOUT) | ATTRS(DIALECT)},
    {SLOT_SPACE, MEMREFS, ATTRS(INTEGER) | ATTRS(STRING) | ATTRS(DICTIONARY) | ATTRS(DIALECT)},
    {SLOT_KEYS, ATTRS(DICTIONARY), ATTRS(STRING)},
    {SLOT_NAMES, ATTRS(SYMBOL_REF), ATTRS(STRING)},
    {SLOT_ELEMENTS, ATTRS(DENSE_STRINGS), ATTRS(STRING)},
};

typedef struct {
  cell *dictionary;
  const part *entry;
} lookup;

static lit is_other_key(circuit *c, const void *context, const word *index) {
  const lookup *self = context;
  solve_text *key = cell_text(c, cell_at(c, self->dictionary, SLOT_KEYS, index), SLOT_STRING);
  return flip(text_equal(c, key, (solve_text *)self->entry->key));
}

static lit agrees_with_entry(circuit *c, const void *context, const word *index) {
  const lookup *self = context;
  lit is_other = is_other_key(c, context, index);
  cell *value = cell_at(c, self->dictionary, SLOT_VALUES, index);
  return either(c, is_other, cell_same(c, value, self->entry->child));
}

static void state_entry(circuit *c, cell *dictionary, const part *entry) {
  const lookup *context = LASTING(c, lookup, dictionary, entry);
  const word *count = cell_number(c, dictionary, SLOT_COUNT);
  circuit_fact(c, entry->child->present, flip(loop_all(c, count, is_other_key, context)));
  circuit_fact(c, YES, loop_all(c, count, agrees_with_entry, context));
}

// A complex number, or one of a dialect's type, stands as a unit.
static void state_element(circuit *c, cell *dense, cell *element) {
  cell *type = cell_child(c, element, SLOT_TYPE);
  lit is_number = both(c, element->present, flip(cell_is(c, dense, ATTRS(DENSE_STRINGS))));
  lit is_integer = cell_is(c, type, TYPES(INTEGER) | TYPES(INDEX));
  circuit_fact(c, is_number, cell_is(c, element, ATTRS(INTEGER) | ATTRS(FLOAT) | ATTRS(UNIT)));
  circuit_fact(c, is_number, agree(c, is_integer, cell_is(c, element, ATTRS(INTEGER))));
  circuit_fact(c, both(c, is_number, flip(cell_is(c, type, TYPES(DIALECT)))),
               agree(c, cell_is(c, type, TYPES(FLOAT)), cell_is(c, element, ATTRS(FLOAT))));
}

// Keys are sorted. That is stated for the keys of each solution that has them out of order.
static void check_key(circuit *c, void *subject) {
  cell *key = subject;
  if (!holds(c, key->present))
    return;
  cell *before = cell_nth(c, key->owner, SLOT_KEYS, word_value(c, key->origin->key) - 1);
  solve_text *ours = cell_text(c, key, SLOT_STRING);
  solve_text *theirs = cell_text(c, before, SLOT_STRING);
  ag_str bound = text_value(c, theirs);
  language *later = language_after(&c->work, bound);
  if (language_has(&c->work, later, text_value(c, ours)))
    return;
  lit reaches_bound = text_is(c, theirs, bound);
  reaches_bound = either(c, reaches_bound, text_in(c, theirs, later));
  circuit_fact(c, both(c, key->present, reaches_bound), text_in(c, ours, later));
}

static void state_child(circuit *c, cell *owner, const part *made) {
  cell *child = made->child;
  for (size_t i = 0; i < AG_COUNT(nesting); i++) {
    lit applies = nesting[i].place == made->place ? cell_is(c, owner, nesting[i].owners) : NO;
    if (applies != NO)
      circuit_fact(c, both(c, child->present, applies), cell_is(c, child, nesting[i].kinds));
  }
  if (made->place == SLOT_KEYS || made->place == SLOT_NAMES)
    circuit_fact(c, child->present, cell_is(c, cell_child(c, child, SLOT_TYPE), TYPES(NONE)));
  switch (made->place) {
  case SLOT_TYPE:
    if (owner->sort == PRED_SORT_ATTR)
      circuit_wish(c, WISH_PLAIN,
                   implies(c, cell_is(c, owner, ATTRS(STRING)), cell_is(c, child, TYPES(NONE))));
    break;
  case SLOT_PARENT:
    circuit_fact(c, YES,
                 differ(c, child->present, word_is(c, cell_number(c, owner, SLOT_DEPTH), 0)));
    break;
  case SLOT_SYMBOL: {
    cell *name = cell_named(c, child, SLOT_ATTRIBUTE, AG_STR("sym_name"));
    circuit_fact(c, child->present, cell_is(c, name, ATTRS(STRING)));
    circuit_fact(c, child->present,
                 text_equal(c, cell_text(c, name, SLOT_STRING), (solve_text *)made->key));
    break;
  }
  case SLOT_ITEMS:
    if (owner->item_kinds)
      cell_narrow(c, child, owner->item_kinds, false);
    break;
  case SLOT_ENTRY: state_entry(c, owner, made); break;
  case SLOT_ELEMENTS: state_element(c, owner, child); break;
  case SLOT_KEYS:
    circuit_fact(c, child->present, flip(text_is(c, cell_text(c, child, SLOT_STRING), AG_STR(""))));
    if (word_is_constant(made->key) && word_value(c, made->key) > 0)
      circuit_oblige(c, check_key, child);
    break;
  default: break;
  }
}

void facts_state(circuit *c, cell *owner, const part *made) {
  if (made->number)
    state_number(c, owner, made->place, made->number);
  else if (made->child)
    state_child(c, owner, made);
}
