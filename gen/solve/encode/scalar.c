// CEL's conditions, comparisons, arithmetic and tests of strings, as in runtime/verify/datum/.
#include "solve/encode/datum.h"

#include "solve/ir/equal.h"
#include "solve/logic/double.h"

#include <attrgen/str.h>

#define A (args->at[0].datum)
#define B (args->at[1].datum)

static lit is_bool(circuit *c, const datum *a) {
  return either(c, a->is[IS_TRUE], a->is[IS_FALSE]);
}

static lit are(circuit *c, datum_kind kind, const datum *a, const datum *b) {
  return both(c, a->is[kind], b->is[kind]);
}

// ---- Into CEL and out of it

static term make(circuit *c, const call *args) {
  datum_kind kind = (datum_kind)args->detail;
  return DATUM(kind == IS_TRUE  ? datum_bool(c, args->at[0].truth)
               : kind >= IS_INT ? datum_of(c, kind, args->at[0])
                                : datum_plain(c, kind));
}

static term held(circuit *c, const call *args) {
  term nothing = args->sort == PRED_SORT_STRING ? STRING(text_constant(c, AG_STR("")))
                 : args->detail < IS_STRING     ? NUMBER(word_constant(c, 0))
                                                : CELL(cell_absent(c, args->sort));
  lit is_held = A->is[args->detail];
  return is_held == NO ? nothing : term_choice(c, is_held, A->as[args->detail], nothing);
}

static term is_kind(circuit *c, const call *args) {
  (void)c;
  return TRUTH(A->is[args->detail]);
}

static term may_be(circuit *c, const call *args) {
  return TRUTH(either(c, A->is[args->detail], A->is[IS_UNKNOWN]));
}

static term goes_on(circuit *c, const call *args) { return TRUTH(flip(datum_is_error(c, A))); }

static term tested(circuit *c, const call *args) {
  static const char *const names[IS_LIST] = {
      [IS_INT] = "INT",   [IS_DOUBLE] = "DOUBLE", [IS_STRING] = "STRING", [IS_TYPE] = "TYPE",
      [IS_ATTR] = "ATTR", [IS_OP] = "OP",         [IS_REGION] = "REGION", [IS_BLOCK] = "BLOCK"};
  ag_str name = args->at[1].node->text;
  ag_str_strip_prefix(&name, AG_STR("AG_DATUM_"));
  for (datum_kind kind = IS_INT; kind < IS_LIST; kind++)
    if (ag_str_equal(name, ag_str_of(names[kind])))
      return DATUM(datum_choice(c, A->is[kind], args->at[2].datum, datum_refuse(c, A, NULL)));
  return term_not_known(c, args);
}

// ---- Conditions

static term refuse(circuit *c, const call *args) { return DATUM(datum_refuse(c, A, NULL)); }

static term negation(circuit *c, const call *args) {
  return DATUM(datum_condition(c, datum_may_fail(c, A), datum_may_hold(c, A), A));
}

static term junction(circuit *c, const call *args) {
  lit (*all)(circuit *, lit, lit) = args->detail ? both : either;
  lit (*any)(circuit *, lit, lit) = args->detail ? either : both;
  lit is_condition = either(c, datum_may_hold(c, A), datum_may_fail(c, A));
  lit is_absent = choice(c, is_condition, B->is[IS_ABSENT], A->is[IS_ABSENT]);
  return DATUM(datum_condition(c, all(c, datum_may_hold(c, A), datum_may_hold(c, B)),
                               any(c, datum_may_fail(c, A), datum_may_fail(c, B)),
                               &(datum){.is[IS_ABSENT] = is_absent}));
}

const datum *datum_is_there(circuit *c, const datum *a) {
  return datum_condition(c, flip(datum_is_error(c, a)), a->is[IS_ABSENT], datum_plain(c, IS_FAULT));
}

static term is_there(circuit *c, const call *args) { return DATUM(datum_is_there(c, A)); }

static term has(circuit *c, const call *args) {
  return DATUM(
      datum_choice(c, datum_spreads(c, A), datum_refuse(c, A, NULL), datum_is_there(c, B)));
}

static term or_value(circuit *c, const call *args) {
  return DATUM(datum_choice(c, A->is[IS_ABSENT], B, A));
}

// ---- Comparisons

typedef struct {
  lit applies, less, equal;
} order;

static void add_case(circuit *c, order *all, lit applies, lit less, lit equal) {
  *all = (order){either(c, all->applies, applies), choice(c, applies, less, all->less),
                 choice(c, applies, equal, all->equal)};
}

// Its bits say whether the int is less than the double, equal to it, and greater.
static const word *order_mixed(circuit *c, const word *integer, const word *real) {
  const word *converted = word_double_of_int(c, integer, integer);
  word bits = {{word_double_less(c, converted, real)}};
  bits.bit[1] = word_double_equal(c, converted, real);
  bits.bit[2] = word_double_less(c, real, converted);
  return word_of_bits(c, &bits);
}

static void add_numbers(circuit *c, order *all, const datum *a, datum_kind left, const datum *b,
                        datum_kind right) {
  lit applies = both(c, a->is[left], b->is[right]);
  if (applies == NO)
    return;
  const word *x = a->as[left].number;
  const word *y = b->as[right].number;
  if (left != right) {
    bool is_turned = left == IS_DOUBLE;
    const word *bits = word_when(c, applies, 3, order_mixed, is_turned ? y : x, is_turned ? x : y);
    add_case(c, all, applies, bits->bit[is_turned ? 2 : 0], bits->bit[1]);
    return;
  }
  lit less = (left == IS_INT ? term_less : word_double_less)(c, x, y);
  add_case(c, all, applies, less, (left == IS_INT ? term_equal : word_double_equal)(c, x, y));
}

static lit sorts_before(circuit *c, solve_text *a, solve_text *b, lit are_equal) {
  ag_str bound;
  if (text_get_constant(a, &bound))
    return text_in(c, b, language_after(&c->work, bound));
  if (text_get_constant(b, &bound))
    return flip(either(c, are_equal, text_in(c, a, language_after(&c->work, bound))));
  return both(c, flip(are_equal), circuit_opaque(c, "it compares the order of two strings"));
}

static order compare(circuit *c, const datum *a, const datum *b, bool needs_order) {
  order all = {NO, NO, NO};
  for (datum_kind left = IS_INT; left <= IS_DOUBLE; left++)
    for (datum_kind right = IS_INT; right <= IS_DOUBLE; right++)
      add_numbers(c, &all, a, left, b, right);
  add_case(c, &all, both(c, is_bool(c, a), is_bool(c, b)), both(c, a->is[IS_FALSE], b->is[IS_TRUE]),
           agree(c, a->is[IS_TRUE], b->is[IS_TRUE]));
  if (are(c, IS_STRING, a, b) != NO) {
    solve_text *x = a->as[IS_STRING].string;
    solve_text *y = b->as[IS_STRING].string;
    lit equal = text_equal(c, x, y);
    add_case(c, &all, are(c, IS_STRING, a, b), needs_order ? sorts_before(c, x, y, equal) : NO,
             equal);
  }
  return all;
}

const datum *datum_order(circuit *c, const datum *a, bool or_equal, const datum *b) {
  order all = compare(c, a, b, true);
  return datum_choice(c, all.applies, datum_bool(c, either(c, all.less, or_equal ? all.equal : NO)),
                      datum_refuse(c, a, b));
}

static term ordered(circuit *c, const call *args) {
  return DATUM(datum_order(c, A, args->detail, B));
}

const datum *datum_equal(circuit *c, const datum *a, const datum *b) {
  lit same = compare(c, a, b, false).equal;
  lit is_beyond = are(c, IS_MAP, a, b);
  for (datum_kind kind = IS_TYPE; kind <= IS_BLOCK; kind++) {
    lit applies = are(c, kind, a, b);
    if (applies != NO && (kind <= IS_ATTR || a->as[kind].cell == b->as[kind].cell))
      same = choice(c, applies, cell_same(c, a->as[kind].cell, b->as[kind].cell), same);
    else
      is_beyond = either(c, is_beyond, applies);
  }
  is_beyond = either(c, is_beyond, both(c, a->is[IS_ATTR], b->is[IS_STRING]));
  is_beyond = either(c, is_beyond, both(c, a->is[IS_STRING], b->is[IS_ATTR]));
  const datum *result = datum_choice(c, either(c, datum_spreads(c, a), datum_spreads(c, b)),
                                     datum_refuse(c, a, b), datum_bool(c, same));
  lit are_lists = are(c, IS_LIST, a, b);
  result = DATUM_IF(c, are_lists, datum_match_lists(c, a, b, datum_equal), result);
  if (is_beyond == NO)
    return result;
  static const char obstacle[] = "it compares maps, ops, or an enum with a string";
  circuit_wish(c, WISH_EXACT, flip(is_beyond));
  lit may_hold = circuit_opaque(c, obstacle);
  const datum *any = datum_condition(c, may_hold, circuit_opaque(c, obstacle), datum_some_error(c));
  return datum_choice(c, is_beyond, any, result);
}

// Without a budget, two lists or two maps cannot be compared.
static term equal(circuit *c, const call *args) {
  lit is_refused = args->detail ? NO : either(c, are(c, IS_LIST, A, B), are(c, IS_MAP, A, B));
  return DATUM(datum_choice(c, is_refused, datum_plain(c, IS_FAULT), datum_equal(c, A, B)));
}

// ---- Arithmetic

static const word *compute_ints(circuit *c, const word *a, char sign, const word *b, lit *fails) {
  if (sign == '*')
    return word_checked_multiply(c, a, b, fails);
  if (sign == '/' || sign == '%') {
    *fails = either(c, word_is(c, b, 0), both(c, word_is(c, a, INT64_MIN), word_is(c, b, -1)));
    return (sign == '/' ? word_divide : word_remainder)(c, a, b);
  }
  const word *result = (sign == '+' ? word_add : word_subtract)(c, a, b);
  lit may_overflow = agree(c, word_sign(a), word_sign(b)) ^ (sign == '-');
  *fails = both(c, may_overflow, differ(c, word_sign(a), word_sign(result)));
  return result;
}

const datum *datum_compute(circuit *c, const datum *a, char sign, const datum *b) {
  const datum *result = datum_refuse(c, a, b);
  lit are_ints = are(c, IS_INT, a, b);
  if (are_ints != NO) {
    lit fails;
    const word *value = compute_ints(c, a->as[IS_INT].number, sign, b->as[IS_INT].number, &fails);
    result = datum_choice(c, both(c, are_ints, flip(fails)), datum_int(c, value), result);
  }
  lit are_doubles = sign == '%' ? NO : are(c, IS_DOUBLE, a, b);
  if (are_doubles == NO)
    return result;
  word_operation *operation = sign == '+'   ? word_double_add
                              : sign == '-' ? word_double_subtract
                              : sign == '*' ? word_double_multiply
                                            : word_double_divide;
  const word *real = word_when(c, are_doubles, WORD_BITS, operation, a->as[IS_DOUBLE].number,
                               b->as[IS_DOUBLE].number);
  return datum_choice(c, are_doubles, datum_of(c, IS_DOUBLE, NUMBER(real)), result);
}

static term compute(circuit *c, const call *args) {
  return DATUM(datum_compute(c, A, (char)args->detail, B));
}

// `detail`: only if it is negative.
static term negate(circuit *c, const call *args) {
  const datum *result = datum_refuse(c, A, NULL);
  if (A->is[IS_INT] != NO) {
    const datum *negated = datum_compute(c, datum_int(c, word_constant(c, 0)), '-', A);
    lit applies = args->detail ? word_sign(A->as[IS_INT].number) : YES;
    result = datum_choice(c, A->is[IS_INT], datum_choice(c, applies, negated, A), result);
  }
  if (A->is[IS_DOUBLE] != NO) {
    word bits = *A->as[IS_DOUBLE].number;
    bits.bit[WORD_BITS - 1] = args->detail ? NO : flip(word_sign(&bits));
    const datum *real = datum_of(c, IS_DOUBLE, NUMBER(word_of_bits(c, &bits)));
    result = datum_choice(c, A->is[IS_DOUBLE], real, result);
  }
  return DATUM(result);
}

// `detail`: the greater.
static term extreme(circuit *c, const call *args) {
  lit are_numbers = both(c, either(c, A->is[IS_INT], A->is[IS_DOUBLE]),
                         either(c, B->is[IS_INT], B->is[IS_DOUBLE]));
  lit is_beaten = args->detail ? compare(c, A, B, true).less : compare(c, B, A, true).less;
  if (B->is[IS_DOUBLE] != NO) {
    lit is_number = word_double_equal(c, B->as[IS_DOUBLE].number, B->as[IS_DOUBLE].number);
    is_beaten = either(c, is_beaten, both(c, B->is[IS_DOUBLE], flip(is_number)));
  }
  return DATUM(
      datum_choice(c, are_numbers, datum_choice(c, is_beaten, B, A), datum_refuse(c, A, B)));
}

// A conversion is known if it changes nothing, or makes a double of an int.
static term convert(circuit *c, const call *args) {
  lit is_known = args->detail == IS_TRUE ? is_bool(c, A) : A->is[args->detail];
  const datum *result = A;
  if (args->detail == IS_DOUBLE && A->is[IS_INT] != NO) {
    const word *number = A->as[IS_INT].number;
    number = word_when(c, A->is[IS_INT], WORD_BITS, word_double_of_int, number, number);
    result = datum_choice(c, A->is[IS_INT], datum_of(c, IS_DOUBLE, NUMBER(number)), A);
    is_known = either(c, is_known, A->is[IS_INT]);
  }
  return DATUM(datum_unless(c, flip(either(c, is_known, datum_spreads(c, A))), result));
}

// ---- Strings

static term test_strings(circuit *c, const call *args) {
  lit applies = are(c, IS_STRING, A, B);
  if (applies == NO)
    return DATUM(datum_refuse(c, A, B));
  const term strings[] = {A->as[IS_STRING], B->as[IS_STRING]};
  term verdict = term_with_constant(c, &(call){strings, 2, PRED_SORT_BOOL, args->detail});
  return DATUM(datum_choice(c, applies, datum_bool(c, verdict.truth), datum_refuse(c, A, B)));
}

const meaning scalar_meanings[] = {
    {"ag_datum_absent", make, IS_ABSENT},
    {"ag_datum_unknown", make, IS_UNKNOWN},
    {"ag_datum_bool", make, IS_TRUE},
    {"ag_datum_int", make, IS_INT},
    {"ag_datum_double", make, IS_DOUBLE},
    {"ag_datum_string", make, IS_STRING},
    {"ag_datum_type", make, IS_TYPE},
    {"ag_datum_op", make, IS_OP},
    {"ag_datum_region", make, IS_REGION},
    {"ag_datum_block", make, IS_BLOCK},
    {"ag_datum_as_int", held, IS_INT},
    {"ag_datum_as_double", held, IS_DOUBLE},
    {"ag_datum_as_string", held, IS_STRING},
    {"ag_datum_as_type", held, IS_TYPE},
    {"ag_datum_as_attr", held, IS_ATTR},
    {"ag_datum_as_op", held, IS_OP},
    {"ag_datum_as_region", held, IS_REGION},
    {"ag_datum_is_true", is_kind, IS_TRUE},
    {"ag_datum_is_false", is_kind, IS_FALSE},
    {"ag_datum_may_hold", may_be, IS_TRUE},
    {"ag_datum_may_fail", may_be, IS_FALSE},
    {"ag_datum_goes_on", goes_on, 0},
    {"ag_datum_tested", tested, 0},
    {"ag_datum_undecided", refuse, 0},
    {"ag_datum_not", negation, 0},
    {"ag_datum_and", junction, true},
    {"ag_datum_or", junction, false},
    {"ag_datum_is_there", is_there, 0},
    {"ag_datum_has", has, 0},
    {"ag_datum_or_value", or_value, 0},
    {"ag_datum_less", ordered, false},
    {"ag_datum_at_most", ordered, true},
    {"ag_datum_equal", equal, true},
    {"ag_datum_equal_scalar", equal, false},
    {"ag_datum_add", compute, '+'},
    {"ag_datum_subtract", compute, '-'},
    {"ag_datum_multiply", compute, '*'},
    {"ag_datum_divide", compute, '/'},
    {"ag_datum_remainder", compute, '%'},
    {"ag_datum_negate", negate, false},
    {"ag_datum_abs", negate, true},
    {"ag_datum_least", extreme, false},
    {"ag_datum_greatest", extreme, true},
    {"ag_datum_to_bool", convert, IS_TRUE},
    {"ag_datum_to_int", convert, IS_INT},
    {"ag_datum_to_double", convert, IS_DOUBLE},
    {"ag_datum_starts_with", test_strings, STARTS},
    {"ag_datum_ends_with", test_strings, ENDS},
    {"ag_datum_contains", test_strings, CONTAINS},
    {0},
};
