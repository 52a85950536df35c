// Each operation takes its operands apart, works on their digits as integers, and rounds once.
#include "solve/logic/double.h"

#include <string.h>

enum { TOP = WORD_BITS - 1, FRACTION_BITS = 52, SPARE_BITS = TOP - FRACTION_BITS, BIAS = 1023 };

// How far digits are moved up before a sum. That leaves room below for rounding, and above for a
// carry.
enum { GUARD_BITS = SPARE_BITS - 2 };

#define INFINITE (INT64_C(0x7ff) << FRACTION_BITS)

const word *word_of_double(circuit *c, double value) {
  int64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return word_constant(c, bits);
}

double word_double_value(const circuit *c, const word *a) {
  int64_t bits = word_value(c, a);
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static lit is_number(circuit *c, const word *a) {
  return word_at_most(c, word_without_sign(c, a), INFINITE);
}

static lit is_infinite(circuit *c, const word *a) {
  return word_is(c, word_without_sign(c, a), INFINITE);
}

static lit is_zero(circuit *c, const word *a) { return word_is(c, word_without_sign(c, a), 0); }

static lit are_zeros(circuit *c, const word *a, const word *b) {
  lit is_first = is_zero(c, a);
  return both(c, is_first, is_zero(c, b));
}

lit word_double_equal(circuit *c, const word *a, const word *b) {
  lit are_same = word_equal(c, a, b);
  are_same = both(c, are_same, is_number(c, a));
  return either(c, are_same, are_zeros(c, a, b));
}

lit word_double_less(circuit *c, const word *a, const word *b) {
  lit rises = word_less(c, a, b);
  lit falls = word_less(c, b, a);
  lit less = choice(c, both(c, word_sign(a), word_sign(b)), falls, rises);
  less = both(c, less, is_number(c, a));
  less = both(c, less, is_number(c, b));
  return both(c, less, flip(are_zeros(c, a, b)));
}

// ---- Digits and exponents

// `digits` times two to the `exponent`. The lowest digit also stands for any that were dropped.
typedef struct {
  const word *digits, *exponent;
} scaled;

static const word *plus(circuit *c, const word *a, int64_t b) {
  return word_add(c, a, word_constant(c, b));
}

static const word *up(circuit *c, const word *a, int places) {
  return word_shift_left(c, a, word_constant(c, places));
}

static const word *down(circuit *c, const word *a, int places) {
  return word_unsigned_shift_right(c, a, word_constant(c, places));
}

static const word *dropping(circuit *c, const word *digits, const word *count) {
  count = word_choice(c, word_at_most(c, count, TOP), count, word_constant(c, TOP));
  count = word_and(c, count, word_constant(c, TOP));
  lit is_exact = word_is(c, word_unsigned_truncate(c, digits, count), 0);
  const word *kept = word_unsigned_shift_right(c, digits, count);
  return word_or(c, kept, word_of_lit(c, flip(is_exact)));
}

static scaled unpack(circuit *c, const word *a) {
  const word *field = down(c, word_without_sign(c, a), FRACTION_BITS);
  lit is_tiny = word_is(c, field, 0);
  word digits = *word_unsigned_truncate(c, a, word_constant(c, FRACTION_BITS));
  digits.bit[FRACTION_BITS] = flip(is_tiny);
  field = word_or(c, field, word_of_lit(c, is_tiny));
  return (scaled){word_of_bits(c, &digits), plus(c, field, -BIAS - FRACTION_BITS)};
}

// The same number with its first digit in the top bit.
static scaled normal(circuit *c, scaled a) {
  word places = {{NO}};
  for (int i = 5; i >= 0; i--) {
    places.bit[i] = word_is(c, down(c, a.digits, WORD_BITS - (1 << i)), 0);
    a.digits = word_choice(c, places.bit[i], up(c, a.digits, 1 << i), a.digits);
  }
  return (scaled){a.digits, word_subtract(c, a.exponent, word_of_bits(c, &places))};
}

// The nearest double. A carry out of the fraction raises the exponent, as it should.
static const word *pack(circuit *c, scaled a) {
  lit is_nothing = word_is(c, a.digits, 0);
  a = normal(c, a);
  const word *field = plus(c, a.exponent, TOP + BIAS - 1); // the first digit adds the 1
  const word *lack = word_if(c, word_sign(field), word_magnitude(c, field));
  const word *digits = dropping(c, a.digits, lack);
  lit is_tie = word_is(c, up(c, digits, FRACTION_BITS + 2), 0);
  lit rounds_up = both(c, digits->bit[SPARE_BITS - 1], implies(c, is_tie, digits->bit[SPARE_BITS]));
  const word *bits = up(c, word_if(c, flip(word_sign(field)), field), FRACTION_BITS);
  bits = word_add(c, bits, down(c, digits, SPARE_BITS));
  bits = word_add(c, bits, word_of_lit(c, rounds_up));
  bits = word_choice(c, word_at_most(c, field, 2 * BIAS - 1), bits, word_constant(c, INFINITE));
  return word_if(c, flip(is_nothing), bits);
}

static const word *with_sign(circuit *c, const word *a, lit sign) {
  word out = *a;
  out.bit[TOP] = sign;
  return word_of_bits(c, &out);
}

typedef struct {
  lit sign, is_infinite, is_undefined;
  scaled size;
} outcome;

static const word *conclude(circuit *c, const word *a, const word *b, outcome made) {
  const word *bits = pack(c, made.size);
  bits =
      with_sign(c, word_choice(c, made.is_infinite, word_constant(c, INFINITE), bits), made.sign);
  lit is_defined = both(c, flip(made.is_undefined), is_number(c, a));
  is_defined = both(c, is_defined, is_number(c, b));
  const word *none = word_constant(c, INFINITE | INT64_C(1) << (FRACTION_BITS - 1));
  return word_choice(c, is_defined, bits,
                     with_sign(c, none, circuit_opaque(c, "it depends on the sign of a NaN")));
}

// ---- Arithmetic

const word *word_double_of_int(circuit *c, const word *a, const word *b) {
  (void)b;
  return with_sign(c, pack(c, (scaled){word_magnitude(c, a), word_constant(c, 0)}), word_sign(a));
}

const word *word_double_add(circuit *c, const word *a, const word *b) {
  lit is_swapped = word_below(c, word_without_sign(c, a), word_without_sign(c, b));
  const word *large = word_choice(c, is_swapped, b, a);
  const word *small = word_choice(c, is_swapped, a, b);
  scaled x = unpack(c, large), y = unpack(c, small);
  x.digits = up(c, x.digits, GUARD_BITS);
  y.digits = dropping(c, up(c, y.digits, GUARD_BITS), word_subtract(c, x.exponent, y.exponent));
  lit are_opposed = differ(c, word_sign(a), word_sign(b));
  const word *difference = word_subtract(c, x.digits, y.digits);
  x.digits = word_choice(c, are_opposed, difference, word_add(c, x.digits, y.digits));
  x.exponent = plus(c, x.exponent, -GUARD_BITS);
  outcome made = {.is_infinite = is_infinite(c, large), .size = x};
  made.is_undefined = both(c, are_opposed, is_infinite(c, small));
  made.sign = both(c, word_sign(large), flip(both(c, are_opposed, word_is(c, x.digits, 0))));
  return conclude(c, a, b, made);
}

const word *word_double_subtract(circuit *c, const word *a, const word *b) {
  return word_double_add(c, a, with_sign(c, b, flip(word_sign(b))));
}

const word *word_double_multiply(circuit *c, const word *a, const word *b) {
  if (word_is_constant(a) && !word_is_constant(b))
    return word_double_multiply(c, b, a);
  scaled x = normal(c, unpack(c, a)), y = normal(c, unpack(c, b));
  const word *row = down(c, x.digits, SPARE_BITS - GUARD_BITS), *total = word_constant(c, 0);
  for (int i = SPARE_BITS; i < WORD_BITS; i++) {
    total = dropping(c, total, word_constant(c, 1));
    total = word_add(c, total, word_if(c, y.digits->bit[i], row));
  }
  const word *exponent = word_add(c, x.exponent, y.exponent);
  outcome made = {.size = {total, plus(c, exponent, TOP + SPARE_BITS - GUARD_BITS)}};
  made.sign = differ(c, word_sign(a), word_sign(b));
  made.is_infinite = is_infinite(c, a);
  made.is_infinite = either(c, made.is_infinite, is_infinite(c, b));
  made.is_undefined = both(c, made.is_infinite, word_is(c, total, 0));
  return conclude(c, a, b, made);
}

const word *word_double_divide(circuit *c, const word *a, const word *b) {
  enum { PLACES = FRACTION_BITS + 4 };
  scaled x = normal(c, unpack(c, a)), y = normal(c, unpack(c, b));
  const word *rest = down(c, x.digits, SPARE_BITS), *divisor = down(c, y.digits, SPARE_BITS);
  word quotient = {{NO}};
  for (int i = PLACES; i >= 0; i--) {
    const word *less = word_subtract(c, rest, divisor);
    quotient.bit[i] = flip(word_sign(less));
    rest = word_choice(c, quotient.bit[i], less, rest);
    rest = up(c, word_unsigned_truncate(c, rest, word_constant(c, FRACTION_BITS + 1)), 1);
  }
  quotient.bit[0] = either(c, quotient.bit[0], flip(word_is(c, rest, 0)));
  lit is_vanishing = is_infinite(c, b);
  outcome made = {.size.digits = word_if(c, flip(is_vanishing), word_of_bits(c, &quotient))};
  made.size.exponent = plus(c, word_subtract(c, x.exponent, y.exponent), -PLACES);
  made.sign = differ(c, word_sign(a), word_sign(b));
  made.is_infinite = is_infinite(c, a);
  made.is_undefined = both(c, made.is_infinite, is_vanishing);
  made.is_undefined = either(c, made.is_undefined, are_zeros(c, a, b));
  made.is_infinite = either(c, made.is_infinite, is_zero(c, b));
  return conclude(c, a, b, made);
}
