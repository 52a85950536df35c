// Making the parts of cells, from one table.
#include "solve/ir/cell.h"

#include "solve/ir/equal.h"
#include "solve/ir/facts.h"

#define AFFINE (ATTRS(AFFINE_MAP) | ATTRS(INTEGER_SET))
#define DIALECTS (ATTRS(DIALECT) | TYPES(DIALECT))
#define TYPED                                                                                      \
  (ATTRS(INTEGER) | ATTRS(FLOAT) | ATTRS(STRING) | ATTRS(DENSE_ARRAY) | SHAPED_ATTRS |             \
   ATTRS(DIALECT) | OTHERS(VALUE))
#define ANY (~UINT64_C(0))

static const struct { // NOLINT(clang-analyzer-optin.performance.Padding): rows read best so
  uint64_t kinds;
  unsigned bits;  // of a number
  pred_sort sort; // of a cell
  slot length;    // of a list
  uint64_t optional_in;
  bool is_count, is_of_relatives, is_ornament;
} slots[SLOT_TOTAL] = {
    [SLOT_KIND] = {ANY, .bits = 5},
    [SLOT_IDENTITY] = {ANY, .bits = 20},
    [SLOT_COUNT] = {COUNTED | AFFINE, 63, .is_count = true},
    [SLOT_NUMBER] = {ATTRS(INTEGER), .bits = 64},
    [SLOT_IS_HUGE] = {ATTRS(INTEGER), .bits = 1},
    [SLOT_REAL] = {ATTRS(FLOAT), .bits = 64},
    [SLOT_NAME_COUNT] = {ATTRS(SYMBOL_REF), 32, .is_count = true},
    [SLOT_MAP_DIMENSIONS] = {AFFINE, 32, .is_count = true},
    [SLOT_MAP_SYMBOLS] = {AFFINE, 32, .is_count = true},
    [SLOT_IS_PROPERTY] = {ANY, .bits = 1},
    [SLOT_WIDTH] = {TYPES(INTEGER), .bits = 24},
    [SLOT_SIGN] = {TYPES(INTEGER), .bits = 2},
    [SLOT_FLOAT_KIND] = {TYPES(FLOAT), .bits = 5},
    [SLOT_RANK] = {RANKED, 32, .is_count = true},
    [SLOT_ELEMENT_COUNT] = {SHAPED, .bits = WORD_BITS},
    [SLOT_MEMBER_COUNT] = {TYPES(TUPLE), 32, .is_count = true},
    [SLOT_INPUT_COUNT] = {TYPES(FUNCTION), 32, .is_count = true},
    [SLOT_OUTPUT_COUNT] = {TYPES(FUNCTION), 32, .is_count = true},
    [SLOT_SIZE] = {OTHERS(INT), .bits = 64},
    [SLOT_IS_SCALABLE] = {OTHERS(INT), .bits = 1},
    [SLOT_OPERAND_COUNT] = {OTHERS(OP), 32, .is_count = true},
    [SLOT_RESULT_COUNT] = {OTHERS(OP), 32, .is_count = true},
    [SLOT_REGION_COUNT] = {OTHERS(OP), 32, .is_count = true},
    [SLOT_SUCCESSOR_COUNT] = {OTHERS(OP), 32, .is_count = true},
    [SLOT_BLOCK_COUNT] = {OTHERS(REGION), 32, .is_count = true},
    [SLOT_ARGUMENT_COUNT] = {OTHERS(BLOCK), 32, .is_count = true},
    [SLOT_OP_COUNT] = {OTHERS(BLOCK), 32, .is_count = true},
    [SLOT_DEPTH] = {OTHERS(OP), 32, .is_count = true, .is_of_relatives = true},
    [SLOT_IS_AT_HOME] = {OTHERS(OP), 1, .is_of_relatives = true},
    [SLOT_IS_RESULT] = {OTHERS(VALUE), 1, .is_of_relatives = true},
    [SLOT_RELATIVE_COUNT] = {OTHERS(STATIC), 32, .is_count = true},

    [SLOT_STRING] = {.kinds = ATTRS(STRING)},
    [SLOT_DIALECT] = {.kinds = DIALECTS},
    [SLOT_MNEMONIC] = {.kinds = DIALECTS},
    [SLOT_BODY] = {.kinds = DIALECTS},
    [SLOT_OP_NAME] = {.kinds = OTHERS(OP)},

    [SLOT_TYPE] = {TYPED, .sort = PRED_SORT_TYPE, .optional_in = ATTRS(DIALECT)},
    [SLOT_HELD_TYPE] = {ATTRS(TYPE), .sort = PRED_SORT_TYPE},
    [SLOT_HIDDEN_ELEMENT_TYPE] = {DENSE, .sort = PRED_SORT_TYPE},
    [SLOT_ELEMENT_TYPE] = {SHAPED | TYPES(COMPLEX), .sort = PRED_SORT_TYPE},
    [SLOT_ENCODING] = {TYPES(RANKED_TENSOR), .sort = PRED_SORT_ATTR, .optional_in = ANY,
                       .is_ornament = true},
    [SLOT_LAYOUT] = {TYPES(MEMREF), .sort = PRED_SORT_ATTR, .optional_in = ANY,
                     .is_ornament = true},
    [SLOT_SPACE] = {MEMREFS, .sort = PRED_SORT_ATTR, .optional_in = ANY, .is_ornament = true},
    [SLOT_PARENT] = {OTHERS(OP), .sort = PRED_SORT_OP, .optional_in = ANY, .is_of_relatives = true},
    [SLOT_PRODUCER] = {OTHERS(VALUE), .sort = PRED_SORT_OP, .is_of_relatives = true},

    [SLOT_ENTRY] = {ATTRS(DICTIONARY), .sort = PRED_SORT_ATTR, .optional_in = ANY},
    [SLOT_ATTRIBUTE] = {OTHERS(OP), .sort = PRED_SORT_ATTR, .optional_in = ANY},
    [SLOT_PARAMETER] = {DIALECTS, .sort = PRED_SORT_ATTR, .optional_in = ANY},
    [SLOT_SYMBOL] = {OTHERS(OP), .sort = PRED_SORT_OP, .optional_in = ANY, .is_of_relatives = true},
    [SLOT_RELATIVES] = {OTHERS(OP), .sort = PRED_SORT_STATIC, .is_of_relatives = true},

    [SLOT_ITEMS] = {ATTRS(ARRAY), .sort = PRED_SORT_ATTR, SLOT_COUNT},
    [SLOT_KEYS] = {ATTRS(DICTIONARY), .sort = PRED_SORT_ATTR, SLOT_COUNT},
    [SLOT_VALUES] = {ATTRS(DICTIONARY), .sort = PRED_SORT_ATTR, SLOT_COUNT},
    [SLOT_ELEMENTS] = {DENSE | ATTRS(DENSE_ARRAY), .sort = PRED_SORT_ATTR, SLOT_COUNT},
    [SLOT_NAMES] = {ATTRS(SYMBOL_REF), .sort = PRED_SORT_ATTR, SLOT_NAME_COUNT},
    [SLOT_MAP_RESULTS] = {AFFINE, .sort = PRED_SORT_INT, SLOT_COUNT},
    [SLOT_DIMENSIONS] = {RANKED, .sort = PRED_SORT_INT, SLOT_RANK},
    [SLOT_MEMBERS] = {TYPES(TUPLE), .sort = PRED_SORT_TYPE, SLOT_MEMBER_COUNT},
    [SLOT_INPUTS] = {TYPES(FUNCTION), .sort = PRED_SORT_TYPE, SLOT_INPUT_COUNT},
    [SLOT_OUTPUTS] = {TYPES(FUNCTION), .sort = PRED_SORT_TYPE, SLOT_OUTPUT_COUNT},
    [SLOT_OPERANDS] = {OTHERS(OP), .sort = PRED_SORT_VALUE, SLOT_OPERAND_COUNT},
    [SLOT_RESULTS] = {OTHERS(OP), .sort = PRED_SORT_VALUE, SLOT_RESULT_COUNT},
    [SLOT_REGIONS] = {OTHERS(OP), .sort = PRED_SORT_REGION, SLOT_REGION_COUNT},
    [SLOT_SUCCESSORS] = {OTHERS(OP), .sort = PRED_SORT_BLOCK, SLOT_SUCCESSOR_COUNT},
    [SLOT_BLOCKS] = {OTHERS(REGION), .sort = PRED_SORT_BLOCK, SLOT_BLOCK_COUNT},
    [SLOT_ARGUMENTS] = {OTHERS(BLOCK), .sort = PRED_SORT_VALUE, SLOT_ARGUMENT_COUNT},
    [SLOT_OPS] = {OTHERS(BLOCK), .sort = PRED_SORT_OP, SLOT_OP_COUNT},
    [SLOT_RELATIVE] = {OTHERS(STATIC), .sort = PRED_SORT_OP, SLOT_RELATIVE_COUNT},
};

uint64_t slot_kinds(slot place) { return slots[place].kinds; }
slot slot_of_length(slot list) { return slots[list].length; }

// ---- Cells

cell *cell_new(circuit *c, pred_sort sort, lit present, const char *obstacle) {
  effort_spend(&c->work, 64);
  return LASTING(c, cell, sort, present, .obstacle = obstacle);
}

cell *cell_absent(circuit *c, pred_sort sort) {
  void **known = MEMO(&c->work, slots, sort);
  return *known ? *known : (*known = cell_new(c, sort, NO, NULL));
}

static void add_part(circuit *c, cell *self, const part *made) {
  *MEMO(&c->work, self, made->place, KEY(made->key)) = (void *)made;
  LIST_PUSH(&c->work.arena, &self->parts, made);
}

static cell *of_kind(circuit *c, pred_sort sort, int kind) {
  cell *self = cell_new(c, sort, YES, NULL);
  add_part(c, self, LASTING(c, part, SLOT_KIND, .number = word_constant(c, kind)));
  return self;
}

cell *cell_of_string(circuit *c, solve_text *string) {
  cell *self = of_kind(c, PRED_SORT_ATTR, AG_ATTR_STRING);
  add_part(c, self, LASTING(c, part, SLOT_STRING, .string = string));
  add_part(c, self, LASTING(c, part, SLOT_TYPE, .child = of_kind(c, PRED_SORT_TYPE, AG_TYPE_NONE)));
  return self;
}

cell *cell_choice(circuit *c, lit condition, cell *then, cell *otherwise) {
  if (condition <= YES || then == otherwise)
    return condition ? then : otherwise;
  if (then->present == NO && otherwise->present == NO)
    return then;
  void **known = MEMO(&c->work, slots, condition, KEY(then), KEY(otherwise));
  if (!*known)
    *known = LASTING(c, cell, then->sort, choice(c, condition, then->present, otherwise->present),
                     .condition = condition, then, otherwise);
  return *known;
}

cell *cell_chosen(const circuit *c, cell *self) {
  while (self->then)
    self = holds(c, self->condition) ? self->then : self->otherwise;
  return self;
}

int cell_last_kind(const circuit *c, const cell *self) {
  return self->sort == PRED_SORT_TYPE ? AG_TYPE_DIALECT - c->is_plain : AG_ATTR_DIALECT;
}

lit cell_is(circuit *c, cell *self, uint64_t kinds) {
  if (self->sort != PRED_SORT_ATTR && self->sort != PRED_SORT_TYPE)
    return kinds >> (FIRST_OTHER_KIND + self->sort) & 1 ? self->present : NO;
  bool is_type = self->sort == PRED_SORT_TYPE;
  uint64_t all = (UINT64_C(2) << cell_last_kind(c, self)) - 2;
  kinds = kinds >> (is_type ? FIRST_TYPE_KIND : 0) & all;
  if (kinds == all || kinds == 0)
    return kinds ? self->present : NO;
  word kind = *cell_number(c, self, SLOT_KIND);
  // Where the kind is known, all that is about other kinds folds away.
  for (unsigned i = 0; !self->obstacle && !self->then && i < slots[SLOT_KIND].bits; i++)
    kind.bit[i] = sat_settled(c->clauses, kind.bit[i]);
  return word_is_among(c, &kind, kinds);
}

lit cell_may_be(circuit *c, cell *self, uint64_t kinds) {
  if (self->then) {
    lit then = cell_may_be(c, self->then, kinds);
    return choice(c, self->condition, then, cell_may_be(c, self->otherwise, kinds));
  }
  for (uint64_t rest = kinds; rest; rest &= rest - 1)
    if (!sat_rules_out(c->clauses, cell_is(c, self, rest & -rest)))
      return cell_is(c, self, kinds);
  return NO;
}

void cell_narrow(circuit *c, cell *self, uint64_t kinds, bool is_list) {
  if (self->then) {
    cell_narrow(c, self->then, kinds, is_list);
    cell_narrow(c, self->otherwise, kinds, is_list);
  } else if (self->present != NO) {
    circuit_fact(c, self->present, cell_is(c, self, is_list ? ATTRS(ARRAY) : kinds));
    self->item_kinds = is_list ? kinds : 0;
  }
}

// ---- Parts

static part choose_part(circuit *c, const cell *self, slot place, const void *key) {
  part made = cell_part(c, self->then, place, key);
  part otherwise = cell_part(c, self->otherwise, place, key);
  if (made.number)
    made.number = word_choice(c, self->condition, made.number, otherwise.number);
  else if (made.string)
    made.string = text_choice(c, self->condition, made.string, otherwise.string);
  else
    made.child = cell_choice(c, self->condition, made.child, otherwise.child);
  return made;
}

// An item at an index that is not constant is a cell of its own, and is made equal to the item that
// the index comes to.
static void check_item(circuit *c, void *subject) {
  cell *item = subject;
  if (!holds(c, item->present))
    return;
  const word *index = item->origin->key;
  int64_t value = word_value(c, index);
  if (value >= 2) // or a wish about the items that are linked might push the index on for ever
    circuit_wish(c, WISH_WRITABLE, implies(c, item->present, word_at_most(c, index, value)));
  const char *doubt = item->obstacle ? NULL : word_doubt(c, index);
  c->obstacle = c->obstacle ? c->obstacle : doubt;
  cell_link(c, word_is(c, index, value), item,
            cell_nth(c, item->owner, item->origin->place, value));
}

static cell *new_child(circuit *c, cell *self, const part *made, lit exists, const char *obstacle) {
  slot place = made->place;
  if (place >= SLOT_FIRST_LIST && exists != NO)
    exists = both(c, exists, word_below(c, made->key, cell_number(c, self, slots[place].length)));
  lit is_optional = both(c, exists, cell_is(c, self, slots[place].optional_in));
  if (is_optional != NO)
    exists = both(c, exists, implies(c, is_optional, circuit_opaque(c, obstacle)));
  if (exists == NO)
    return cell_absent(c, slots[place].sort);
  if (is_optional != NO)
    circuit_wish(c, WISH_FEW, flip(exists));
  cell *child = cell_new(c, slots[place].sort, exists, obstacle);
  child->owner = self;
  child->origin = made;
  if (place >= SLOT_FIRST_LIST && !word_is_constant(made->key)) {
    circuit_oblige(c, check_item, child);
    loop_note_landmark(c, made->key);
  }
  return child;
}

static const word *new_number(circuit *c, const cell *self, slot place, const char *obstacle) {
  if (place == SLOT_REAL)
    return word_any_bits(c, WORD_BITS, obstacle);
  if (place != SLOT_SIZE || self->origin->place != SLOT_DIMENSIONS)
    return word_input(c, slots[place].bits, obstacle);
  word size = *word_input(c, WORD_BITS - 1, obstacle);
  size.bit[WORD_BITS - 1] = circuit_opaque(c, obstacle); // which AG_DYNAMIC has, and no other
  return word_of_bits(c, &size);
}

// Returns whether the part may be there at all.
static bool fill(circuit *c, cell *self, part *made) {
  slot place = made->place;
  lit exists = c->is_plain && slots[place].is_ornament ? NO : cell_is(c, self, slots[place].kinds);
  const char *obstacle = slots[place].is_of_relatives ? "it depends on other ops" : self->obstacle;
  if (place < SLOT_FIRST_STRING) {
    made->number = exists == NO ? word_constant(c, 0) : new_number(c, self, place, obstacle);
    circuit_fact(c, flip(exists), word_is(c, made->number, 0));
    if (slots[place].is_count)
      word_wish_small(c, WISH_FEW, made->number);
  } else if (place < SLOT_FIRST_CELL) {
    solve_text *empty = text_constant(c, AG_STR(""));
    made->string = exists == NO ? empty : text_choice(c, exists, text_input(c, obstacle), empty);
  } else {
    made->child = new_child(c, self, made, exists, obstacle);
    exists = made->child->present;
  }
  return exists != NO;
}

part cell_part(circuit *c, cell *self, slot place, const void *key) {
  const part *known = *MEMO(&c->work, self, place, KEY(key));
  if (known)
    return *known;
  part *made = LASTING(c, part, place, .key = key);
  bool is_new = false;
  if (self->then)
    *made = choose_part(c, self, place, key);
  else if (!facts_derive(c, self, made))
    is_new = fill(c, self, made);
  add_part(c, self, made);
  if (is_new)
    facts_state(c, self, made);
  return *made;
}

const word *cell_number(circuit *c, cell *self, slot place) {
  return cell_part(c, self, place, NULL).number;
}

lit cell_flag(circuit *c, cell *self, slot place) { return cell_number(c, self, place)->bit[0]; }
solve_text *cell_text(circuit *c, cell *self, slot place) {
  return cell_part(c, self, place, NULL).string;
}
cell *cell_child(circuit *c, cell *self, slot place) {
  return cell_part(c, self, place, NULL).child;
}

cell *cell_named(circuit *c, cell *self, slot place, ag_str name) {
  return cell_part(c, self, place, text_constant(c, name)).child;
}

cell *cell_at(circuit *c, cell *self, slot list, const word *index) {
  return cell_part(c, self, list, index).child;
}

cell *cell_nth(circuit *c, cell *self, slot list, int64_t index) {
  return cell_at(c, self, list, word_constant(c, index));
}

bool cell_has_part(const cell *self, slot place) {
  for (size_t i = 0; i < self->parts.count; i++)
    if (self->parts.items[i]->place == place)
      return true;
  return false;
}
