// CEL's lists, maps and loops. A list is a count and a way to compute the element at any index, so
// nothing is stored and no length is special.
#include "solve/encode/datum.h"

#include <string.h>

#define A (args->at[0].datum)
#define B (args->at[1].datum)

// What the closures of this file need. Each uses some of it.
typedef struct {
  const sequence *items, *others;
  const datum *value;
  const word *number;
  datum_comparison *compare;
  uint32_t kinds; // a bit for each datum_kind
  char sign;
} frame;

#define FRAME(c, ...) LASTING(c, frame, __VA_ARGS__)
#define ONLY(kind) (UINT32_C(1) << IS_##kind)
#define ERRORS (ONLY(ABSENT) | ONLY(FAULT))

static const word *plus(circuit *c, const word *a, int64_t b) {
  return word_add(c, a, word_constant(c, b));
}

static lit is_collection(circuit *c, const datum *a) {
  return either(c, a->is[IS_LIST], a->is[IS_MAP]);
}

static const sequence *computed(circuit *c, const word *count,
                                const datum *(*at)(circuit *, const void *, const word *),
                                const frame *context) {
  return LASTING(c, sequence, count, at, .context = context);
}

// The elements of `a`, or none if it is no list.
static const sequence *elements_of(circuit *c, const datum *a) {
  sequence items = *a->list;
  items.count = word_if(c, a->is[IS_LIST], items.count);
  return items.count == a->list->count ? a->list
                                       : memory_copy(&c->work.arena, &items, sizeof items);
}

// ---- Reading

const word *datum_count(circuit *c, const datum *a) {
  const word *of_map = a->map ? word_if(c, a->is[IS_MAP], a->map->count) : word_constant(c, 0);
  return a->list ? word_choice(c, a->is[IS_LIST], a->list->count, of_map) : of_map;
}

enum { ITEM, ITEM_KEY, ITEM_VALUE };

static const datum *read(circuit *c, const datum *a, const word *index, int what) {
  const datum *result = datum_plain(c, IS_UNKNOWN);
  lit is_there = word_below(c, index, datum_count(c, a));
  if (what == ITEM_KEY)
    result = datum_choice(c, a->is[IS_MAP], result, datum_int(c, index));
  else if (a->list)
    result =
        datum_choice(c, both(c, is_there, a->is[IS_LIST]), sequence_at(c, a->list, index), result);
  lit is_entry = both(c, is_there, a->is[IS_MAP]);
  if (what == ITEM_VALUE)
    return DATUM_IF(c, is_entry, sequence_at(c, a->map, index), result);
  return DATUM_IF(c, is_entry,
                  datum_of(c, IS_STRING, STRING(a->map->key_at(c, a->map->context, index))),
                  result);
}

static term item(circuit *c, const call *args) {
  return DATUM(read(c, A, args->at[1].number, args->detail));
}

static term count(circuit *c, const call *args) { return NUMBER(datum_count(c, A)); }

static term size(circuit *c, const call *args) {
  const datum *result = datum_choice(c, is_collection(c, A), datum_int(c, datum_count(c, A)),
                                     datum_refuse(c, A, NULL));
  return DATUM(DATUM_IF(c, A->is[IS_STRING],
                        datum_int(c, text_length(c, A->as[IS_STRING].string, true)), result));
}

static const datum *look_up(circuit *c, const datum *a, const datum *key) {
  const datum *result = datum_refuse(c, a, key);
  lit is_place = both(c, a->is[IS_LIST], key->is[IS_INT]);
  if (is_place != NO) {
    const word *index = key->as[IS_INT].number;
    is_place = both(c, is_place, word_below(c, index, a->list->count));
    result = DATUM_IF(c, is_place, sequence_at(c, a->list, index), result);
  }
  lit is_name = both(c, a->is[IS_MAP], key->is[IS_STRING]);
  return DATUM_IF(c, is_name, a->map->look_up(c, a->map->context, key->as[IS_STRING].string),
                  result);
}

static term subscript(circuit *c, const call *args) { return DATUM(look_up(c, A, B)); }

// ---- Loops

static lit is_among(circuit *c, const datum *a, uint32_t kinds) {
  lit any = NO;
  for (datum_kind kind = 0; kind < DATUM_KINDS; kind++)
    any = either(c, any, kinds >> kind & 1 ? a->is[kind] : NO);
  return any;
}

static lit is_among_at(circuit *c, const void *context, const word *index) {
  const frame *self = context;
  return is_among(c, sequence_at(c, self->items, index), self->kinds);
}

static lit all_are(circuit *c, const sequence *items, uint32_t kinds) {
  return loop_all(c, items->count, is_among_at, FRAME(c, items, .kinds = kinds));
}

static lit some_is(circuit *c, const sequence *items, uint32_t kinds) {
  return flip(all_are(c, items, ~kinds));
}

// `error`, unless the first operand already is one.
static const datum *error_after(circuit *c, const datum *first) {
  return datum_choice(c, datum_is_error(c, first), first, datum_some_error(c));
}

// ag_reduce_all, or with `is_any` ag_reduce_any.
static const datum *quantify(circuit *c, const datum *first, const sequence *items, bool is_any) {
  uint32_t neutral = (is_any ? ONLY(FALSE) : ONLY(TRUE)) | ONLY(UNKNOWN);
  uint32_t deciding = (is_any ? ONLY(TRUE) : ONLY(FALSE)) | ONLY(UNKNOWN);
  lit may_stay = both(c, is_among(c, first, neutral), all_are(c, items, neutral));
  lit may_turn = either(c, is_among(c, first, deciding), some_is(c, items, deciding));
  return datum_condition(c, is_any ? may_turn : may_stay, is_any ? may_stay : may_turn,
                         error_after(c, first));
}

static const datum *match(circuit *c, const datum *first, const sequence *items) {
  lit has_error = either(c, datum_is_error(c, first), some_is(c, items, ERRORS));
  return datum_choice(c, has_error, error_after(c, first), quantify(c, first, items, false));
}

// The flags are whether it has overflowed, and whether it has met a number that is no int.
static loop_state take(circuit *c, const void *context, loop_state before, const word *index) {
  const frame *self = context;
  const datum *next = sequence_at(c, self->items, index);
  lit counts = flip(is_among(c, next, ONLY(OMITTED) | ONLY(UNDECIDED) | ERRORS));
  if (self->sign == '#')
    return (loop_state){.number = word_add(c, before.number, word_of_lit(c, counts))};
  before.flags[1] = either(c, before.flags[1], both(c, counts, flip(next->is[IS_INT])));
  const datum *total = datum_compute(c, datum_int(c, before.number), self->sign, next);
  before.flags[0] = either(c, before.flags[0], both(c, next->is[IS_INT], flip(total->is[IS_INT])));
  if (total->is[IS_INT] != NO)
    before.number = word_choice(c, total->is[IS_INT], total->as[IS_INT].number, before.number);
  return before;
}

// What becomes of `result` if the items hold an error, or an element that a filter might drop.
static const datum *unless_spoilt(circuit *c, const datum *first, const sequence *items,
                                  const datum *result) {
  lit is_unknown = either(c, first->is[IS_UNKNOWN], some_is(c, items, ONLY(UNDECIDED)));
  result = datum_choice(c, is_unknown, datum_plain(c, IS_UNKNOWN), result);
  lit has_error = either(c, datum_is_error(c, first), some_is(c, items, ERRORS));
  return datum_choice(c, has_error, error_after(c, first), result);
}

static const datum *total(circuit *c, const datum *first, const sequence *items, char sign) {
  if (first->is[IS_INT] == NO)
    return first;
  loop_state end = loop_fold(c, items->count, (loop_state){.number = first->as[IS_INT].number},
                             take, FRAME(c, items, .sign = sign));
  const datum *result =
      datum_choice(c, end.flags[0], datum_plain(c, IS_FAULT), datum_int(c, end.number));
  if (sign == '#')
    return unless_spoilt(c, first, items, result);
  // With a dynamic size, it is unknown unless it has overflowed before. Doubles are opaque.
  lit has_other =
      some_is(c, items, ~(ONLY(INT) | ONLY(OMITTED) | ONLY(UNDECIDED) | ONLY(UNKNOWN) | ERRORS));
  lit has_unknown = either(c, end.flags[1], some_is(c, items, ONLY(UNDECIDED)));
  result = unless_spoilt(c, first, items,
                         datum_choice(c, end.flags[1], datum_plain(c, IS_UNKNOWN), result));
  return datum_unless(c, either(c, has_other, both(c, has_unknown, end.flags[0])), result);
}

// The number is how many kept elements are still to pass. Once the flag says that the one sought is
// found, it is that one's index.
static loop_state seek(circuit *c, const void *context, loop_state before, const word *index) {
  const frame *self = context;
  lit is_kept =
      both(c, flip(before.flags[0]), flip(sequence_at(c, self->items, index)->is[IS_OMITTED]));
  lit is_found = both(c, is_kept, word_is(c, before.number, 0));
  const word *left = word_subtract(c, before.number, word_of_lit(c, is_kept));
  return (loop_state){word_choice(c, is_found, index, left),
                      {either(c, before.flags[0], is_found)}};
}

static const datum *kept_at(circuit *c, const void *context, const word *index) {
  const frame *self = context;
  loop_state end = loop_fold(c, self->items->count, (loop_state){.number = index}, seek, self);
  return sequence_at(c, self->items, end.number);
}

static const datum *collect(circuit *c, const datum *first, const sequence *items, bool may_omit) {
  const sequence *kept = items;
  if (may_omit) {
    const frame *context = FRAME(c, items, .sign = '#');
    loop_state none = {.number = word_constant(c, 0)};
    kept = computed(c, loop_fold(c, items->count, none, take, context).number, kept_at, context);
  }
  return unless_spoilt(c, first, items, datum_list(c, *kept));
}

const datum *datum_reduce(circuit *c, const char *step, const datum *first, const sequence *items,
                          bool may_omit) {
  step += strlen("ag_reduce_");
  if (strcmp(step, "all") == 0 || strcmp(step, "any") == 0)
    return quantify(c, first, items, strcmp(step, "any") == 0);
  if (strcmp(step, "match") == 0)
    return match(c, first, items);
  if (strcmp(step, "list") == 0)
    return collect(c, first, items, may_omit);
  if (strcmp(step, "count") == 0)
    return total(c, first, items, '#');
  if (strcmp(step, "sum") == 0 || strcmp(step, "product") == 0)
    return total(c, first, items, *step == 's' ? '+' : '*');
  return datum_unless(c, YES, NULL);
}

static term visit(circuit *c, const call *args) {
  return DATUM(datum_choice(c, is_collection(c, A), A, datum_refuse(c, A, NULL)));
}

// A list that is being made starts as true, since `collect` needs only to know that it has begun.
static term start(circuit *c, const call *args) {
  const datum *first = args->count > 1 ? B : datum_bool(c, YES);
  return DATUM(datum_choice(c, is_collection(c, A), first, datum_refuse(c, A, NULL)));
}

static const datum *begin_match(circuit *c, const datum *a, const datum *b) {
  lit fits = both(c, b->is[IS_LIST], word_equal(c, datum_count(c, a), datum_count(c, b)));
  return datum_choice(c, either(c, datum_spreads(c, a), datum_spreads(c, b)), datum_refuse(c, a, b),
                      datum_bool(c, fits));
}

static term start_match(circuit *c, const call *args) { return DATUM(begin_match(c, A, B)); }

static term omit(circuit *c, const call *args) {
  const datum *mark =
      datum_choice(c, A->is[IS_FALSE], datum_plain(c, IS_OMITTED), datum_plain(c, IS_UNDECIDED));
  return DATUM(datum_choice(c, datum_may_fail(c, A), mark, datum_refuse(c, A, NULL)));
}

// ---- Comparing elements

static const datum *compared_at(circuit *c, const void *context, const word *index) {
  const frame *self = context;
  const datum *ours = sequence_at(c, self->items, index);
  if (self->value)
    return self->compare(c, self->value, ours);
  return self->compare(c, ours,
                       sequence_at(c, self->others, self->sign ? plus(c, index, 1) : index));
}

// The runtime stops at the first pair that differs, so a later error may go unseen.
const datum *datum_match_lists(circuit *c, const datum *a, const datum *b,
                               datum_comparison *compare) {
  lit fit = both(c, both(c, a->is[IS_LIST], b->is[IS_LIST]),
                 word_equal(c, a->list->count, b->list->count));
  const word *count = word_is_constant(b->list->count) ? b->list->count : a->list->count;
  const sequence *pairs = computed(c, word_is_constant(count) ? count : word_if(c, fit, count),
                                   compared_at, FRAME(c, a->list, b->list, .compare = compare));
  const datum *all = quantify(c, datum_bool(c, YES), pairs, false);
  lit is_unsure = both(c, all->is[IS_FALSE], some_is(c, pairs, ERRORS));
  lit meets_error = both(c, is_unsure, circuit_opaque(c, "it compares lists that hold errors"));
  all = datum_choice(c, either(c, meets_error, both(c, flip(is_unsure), some_is(c, pairs, ERRORS))),
                     datum_some_error(c), all);
  return datum_choice(c, fit, all, datum_bool(c, NO));
}

static term is_in(circuit *c, const call *args) {
  const datum *result = datum_refuse(c, A, B);
  lit is_plain = flip(datum_spreads(c, A));
  if (B->is[IS_LIST] != NO) {
    const sequence *items = elements_of(c, B);
    const sequence *tests =
        computed(c, items->count, compared_at, FRAME(c, items, .value = A, .compare = datum_equal));
    result = datum_choice(c, both(c, is_plain, B->is[IS_LIST]),
                          quantify(c, datum_bool(c, NO), tests, true), result);
  }
  lit is_lookup = both(c, is_plain, B->is[IS_MAP]);
  return DATUM(DATUM_IF(c, is_lookup, datum_is_there(c, look_up(c, B, A)), result));
}

static const datum *at_most(circuit *c, const datum *a, const datum *b) {
  return datum_order(c, a, true, b);
}

static term is_sorted(circuit *c, const call *args) {
  if (A->is[IS_LIST] == NO)
    return DATUM(datum_refuse(c, A, NULL));
  const sequence *items = elements_of(c, A);
  const sequence *pairs = computed(c, plus(c, items->count, -1), compared_at,
                                   FRAME(c, items, items, .compare = at_most, .sign = '<'));
  return DATUM(datum_choice(c, A->is[IS_LIST], match(c, datum_bool(c, YES), pairs),
                            datum_refuse(c, A, NULL)));
}

// The flag says that the number is the index of an equal element.
static loop_state find_equal(circuit *c, const void *context, loop_state before,
                             const word *index) {
  lit is_equal = sequence_at(c, context, index)->is[IS_TRUE];
  return (loop_state){
      word_choice(c, both(c, flip(before.flags[0]), is_equal), index, before.number),
      {either(c, before.flags[0], is_equal)}};
}

// It is known for the whole of a list, if each comparison is true or false.
static term index_of(circuit *c, const call *args) {
  const datum *from = args->at[2].datum;
  if (A->is[IS_LIST] == NO || from->is[IS_INT] != YES)
    return term_not_known(c, args);
  const sequence *items = elements_of(c, A);
  const sequence *tests =
      computed(c, items->count, compared_at, FRAME(c, items, .value = B, .compare = datum_equal));
  loop_state none = {.number = word_constant(c, -1)};
  const datum *result = datum_int(c, loop_fold(c, items->count, none, find_equal, tests).number);
  lit is_known = both(c, A->is[IS_LIST], word_is(c, from->as[IS_INT].number, 0));
  is_known = both(c, is_known, flip(datum_spreads(c, B)));
  is_known = both(c, is_known, all_are(c, tests, ONLY(TRUE) | ONLY(FALSE)));
  return DATUM(datum_unless(c, flip(is_known), result));
}

// ---- From a list to a value

static term sum(circuit *c, const call *args) {
  const datum *neutral = datum_int(c, word_constant(c, args->detail == '*'));
  return DATUM(DATUM_IF(c, A->is[IS_LIST], total(c, neutral, elements_of(c, A), (char)args->detail),
                        datum_refuse(c, A, NULL)));
}

static loop_state take_extreme(circuit *c, const void *context, loop_state before,
                               const word *index) {
  const frame *self = context;
  const datum *next = sequence_at(c, self->items, index);
  if (next->is[IS_INT] == NO)
    return before;
  const word *value = next->as[IS_INT].number;
  lit wins =
      self->sign == '<' ? word_less(c, value, before.number) : word_less(c, before.number, value);
  return (loop_state){.number = word_choice(c, wins, value, before.number)};
}

// It is known for lists of ints.
static term extreme(circuit *c, const call *args) {
  const datum *result =
      datum_choice(c, either(c, A->is[IS_INT], A->is[IS_DOUBLE]), A, datum_refuse(c, A, NULL));
  if (A->is[IS_LIST] == NO)
    return DATUM(result);
  const sequence *items = elements_of(c, A);
  loop_state worst = {.number = word_constant(c, args->detail == '<' ? INT64_MAX : INT64_MIN)};
  const word *best =
      loop_fold(c, items->count, worst, take_extreme, FRAME(c, items, .sign = (char)args->detail))
          .number;
  const datum *of_ints =
      datum_choice(c, word_is(c, items->count, 0), datum_plain(c, IS_FAULT), datum_int(c, best));
  result = datum_choice(c, A->is[IS_LIST], of_ints, result);
  return DATUM(datum_unless(c, some_is(c, items, ~ONLY(INT)), result));
}

static const datum *known(circuit *c, const datum *a);

static const datum *known_at(circuit *c, const void *context, const word *index) {
  return known(c, read(c, ((const frame *)context)->value, index, ITEM_VALUE));
}

static const datum *known(circuit *c, const datum *a) {
  const datum *result = datum_condition(c, flip(datum_spreads(c, a)), a->is[IS_UNKNOWN], a);
  if (is_collection(c, a) == NO)
    return result;
  const sequence *parts = computed(c, datum_count(c, a), known_at, FRAME(c, .value = a));
  result =
      datum_choice(c, is_collection(c, a), datum_bool(c, all_are(c, parts, ONLY(TRUE))), result);
  return datum_unless(c, some_is(c, parts, ERRORS), result);
}

static term is_known(circuit *c, const call *args) { return DATUM(known(c, A)); }

// ---- Making lists

typedef struct {
  const term *items;
  size_t count;
} literal;

static const datum *literal_at(circuit *c, const void *context, const word *index) {
  const literal *self = context;
  const datum *result = datum_plain(c, IS_UNKNOWN);
  for (size_t i = self->count; i-- > 0;) {
    const datum *next = self->items[i].datum;
    result =
        datum_choice(c, i + 1 == self->count ? YES : word_is(c, index, (int64_t)i), next, result);
  }
  return result;
}

static term list(circuit *c, const call *args) {
  const literal *items = LASTING(c, literal, args->at + 1, args->count - 1);
  const datum *result = datum_list(c, (sequence){args->at[0].number, literal_at, .context = items});
  for (size_t i = args->count; i-- > 1;)
    result = datum_choice(c, datum_is_error(c, args->at[i].datum),
                          datum_refuse(c, args->at[i].datum, NULL), result);
  return DATUM(result);
}

static const datum *own_index(circuit *c, const void *context, const word *index) {
  (void)context;
  return datum_int(c, index);
}

static term range(circuit *c, const call *args) {
  if (A->is[IS_INT] == NO)
    return DATUM(datum_refuse(c, A, NULL));
  const word *length = A->as[IS_INT].number;
  lit fits = both(c, A->is[IS_INT], word_below(c, length, word_constant(c, INT64_C(1) << 32)));
  return DATUM(datum_choice(c, fits, datum_list(c, (sequence){length, .at = own_index}),
                            datum_refuse(c, A, NULL)));
}

static const datum *shifted_at(circuit *c, const void *context, const word *index) {
  const frame *self = context;
  return sequence_at(c, self->items,
                     (self->sign == '-' ? word_subtract : word_add)(c, self->number, index));
}

static term slice(circuit *c, const call *args) {
  const datum *end = args->at[2].datum;
  const datum *first =
      datum_choice(c, datum_is_error(c, A), A, datum_choice(c, datum_spreads(c, B), B, A));
  const datum *result = datum_refuse(c, first, end);
  lit applies = both(c, A->is[IS_LIST], both(c, B->is[IS_INT], end->is[IS_INT]));
  if (applies == NO)
    return DATUM(result);
  const word *from = B->as[IS_INT].number;
  const word *to = end->as[IS_INT].number;
  lit fits = flip(either(c, word_below(c, A->list->count, to), word_below(c, to, from)));
  const sequence *items =
      computed(c, word_subtract(c, to, from), shifted_at, FRAME(c, A->list, .number = from));
  return DATUM(datum_choice(c, both(c, applies, fits), datum_list(c, *items), result));
}

static term reverse(circuit *c, const call *args) {
  if (A->is[IS_LIST] == NO)
    return DATUM(datum_refuse(c, A, NULL));
  const frame *context = FRAME(c, A->list, .number = plus(c, A->list->count, -1), .sign = '-');
  const datum *reversed = datum_list(c, *computed(c, A->list->count, shifted_at, context));
  return DATUM(datum_choice(c, A->is[IS_LIST], reversed, datum_refuse(c, A, NULL)));
}

static const datum *joined_at(circuit *c, const void *context, const word *index) {
  const frame *self = context;
  const datum *first = sequence_at(c, self->items, index);
  return datum_choice(c, word_less(c, index, self->items->count), first,
                      sequence_at(c, self->others, word_subtract(c, index, self->items->count)));
}

static term concatenate(circuit *c, const call *args) {
  const datum *result = datum_compute(c, A, '+', B);
  lit are_lists = both(c, A->is[IS_LIST], B->is[IS_LIST]);
  result = DATUM_IF(c, are_lists,
                    datum_list(c, *computed(c, word_add(c, A->list->count, B->list->count),
                                            joined_at, FRAME(c, A->list, .others = B->list))),
                    result);
  return DATUM(datum_unless(c, both(c, A->is[IS_STRING], B->is[IS_STRING]), result));
}

// The element, or a mark if it equals one before it.
static const datum *new_at(circuit *c, const void *context, const word *index) {
  const sequence *items = ((const frame *)context)->items;
  const datum *next = sequence_at(c, items, index);
  const sequence *tests =
      computed(c, index, compared_at, FRAME(c, items, .value = next, .compare = datum_equal));
  return datum_choice(c, some_is(c, tests, ONLY(TRUE)), datum_plain(c, IS_OMITTED), next);
}

// It is known for lists of ints, bools, strings and types.
static term distinct(circuit *c, const call *args) {
  if (A->is[IS_LIST] == NO)
    return DATUM(datum_refuse(c, A, NULL));
  const sequence *items = elements_of(c, A);
  const datum *kept = collect(c, datum_bool(c, YES),
                              computed(c, items->count, new_at, FRAME(c, .items = items)), true);
  uint32_t plain = ONLY(INT) | ONLY(TRUE) | ONLY(FALSE) | ONLY(STRING) | ONLY(TYPE);
  return DATUM(datum_unless(c, some_is(c, items, ~plain),
                            datum_choice(c, A->is[IS_LIST], kept, datum_refuse(c, A, NULL))));
}

static const word *int_at(circuit *c, const sequence *items, const word *index) {
  const datum *item = sequence_at(c, items, index);
  return item->is[IS_INT] == NO ? word_constant(c, 0) : item->as[IS_INT].number;
}

static loop_state count_earlier(circuit *c, const void *context, loop_state before,
                                const word *index) {
  const frame *self = context;
  const word *ours = int_at(c, self->items, self->number);
  const word *theirs = int_at(c, self->items, index);
  lit is_earlier = word_less(c, index, self->number);
  is_earlier = both(c, is_earlier, word_equal(c, theirs, ours));
  is_earlier = either(c, is_earlier, word_less(c, theirs, ours));
  return (loop_state){.number = word_add(c, before.number, word_of_lit(c, is_earlier))};
}

// Where sorting puts the element.
static const datum *rank_at(circuit *c, const void *context, const word *index) {
  const sequence *items = ((const frame *)context)->items;
  loop_state none = {.number = word_constant(c, 0)};
  return datum_int(
      c, loop_fold(c, items->count, none, count_earlier, FRAME(c, items, .number = index)).number);
}

static loop_state take_ranked(circuit *c, const void *context, loop_state before,
                              const word *index) {
  const frame *self = context;
  lit is_sought = word_equal(c, int_at(c, self->others, index), self->number);
  return (loop_state){.number =
                          word_choice(c, is_sought, int_at(c, self->items, index), before.number)};
}

static const datum *sorted_at(circuit *c, const void *context, const word *index) {
  const frame *self = context;
  loop_state none = {.number = word_constant(c, 0)};
  const frame *sought = FRAME(c, self->items, self->others, .number = index);
  return datum_int(c, loop_fold(c, self->items->count, none, take_ranked, sought).number);
}

// It is known for lists of ints.
static term sort(circuit *c, const call *args) {
  if (A->is[IS_LIST] == NO)
    return DATUM(datum_refuse(c, A, NULL));
  const sequence *items = elements_of(c, A);
  const sequence *ranks = computed(c, items->count, rank_at, FRAME(c, .items = items));
  const sequence *sorted = computed(c, items->count, sorted_at, FRAME(c, items, .others = ranks));
  const datum *result =
      datum_choice(c, A->is[IS_LIST], datum_list(c, *sorted), datum_refuse(c, A, NULL));
  return DATUM(datum_unless(c, some_is(c, items, ~ONLY(INT)), result));
}

const meaning list_meanings[] = {
    {"ag_datum_count", count, 0},
    {"ag_datum_size", size, 0},
    {"ag_datum_item", item, ITEM},
    {"ag_datum_item_key", item, ITEM_KEY},
    {"ag_datum_item_value", item, ITEM_VALUE},
    {"ag_datum_index", subscript, 0},
    {"ag_datum_visit", visit, 0},
    {"ag_datum_start", start, 0},
    {"ag_datum_start_list", start, 0},
    {"ag_datum_start_match", start_match, 0},
    {"ag_datum_omit", omit, 0},
    {"ag_datum_in", is_in, 0},
    {"ag_datum_index_of", index_of, 0},
    {"ag_datum_is_sorted", is_sorted, 0},
    {"ag_datum_sum", sum, '+'},
    {"ag_datum_product", sum, '*'},
    {"ag_datum_min", extreme, '<'},
    {"ag_datum_max", extreme, '>'},
    {"ag_datum_known", is_known, 0},
    {"ag_datum_list", list, 0},
    {"ag_datum_range", range, 0},
    {"ag_datum_slice", slice, 0},
    {"ag_datum_reverse", reverse, 0},
    {"ag_datum_concatenate", concatenate, 0},
    {"ag_datum_sort", sort, 0},
    {"ag_datum_distinct", distinct, 0},
    {0},
};
