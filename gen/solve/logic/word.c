// Arithmetic as gates, by the methods taught in school. Constant bits cost nothing, so a narrow or
// constant operand gives a small circuit.
#include "solve/logic/word.h"

enum { TOP = WORD_BITS - 1 };

const word *word_of_bits(circuit *c, const word *bits) {
  static const char topic;
  void **known = effort_memo(&c->work, &topic, bits, sizeof *bits);
  if (!*known)
    *known = memory_copy(&c->work.arena, bits, sizeof *bits);
  return *known;
}

static word bits_of(int64_t value) {
  word out;
  for (int i = 0; i < WORD_BITS; i++)
    out.bit[i] = (uint64_t)value >> i & 1;
  return out;
}

const word *word_constant(circuit *c, int64_t value) {
  void **known = effort_memo(&c->work, c, &value, sizeof value);
  if (!*known) {
    word out = bits_of(value);
    *known = (void *)word_of_bits(c, &out);
  }
  return *known;
}

const word *word_any_bits(circuit *c, unsigned width, const char *obstacle) {
  word out = {{NO}};
  for (unsigned i = 0; i < width; i++)
    out.bit[i] = circuit_opaque(c, obstacle);
  return word_of_bits(c, &out);
}

const word *word_input(circuit *c, unsigned width, const char *obstacle) {
  if (!c->is_small || width <= SMALL_BITS)
    return word_any_bits(c, width, obstacle);
  word out = *word_any_bits(c, SMALL_BITS + (width == WORD_BITS), obstacle);
  for (int i = SMALL_BITS; i < WORD_BITS; i++)
    out.bit[i] = out.bit[SMALL_BITS];
  return word_of_bits(c, &out);
}

const word *word_kept_small(circuit *c, const word *a) {
  word out = *a;
  for (int i = SMALL_BITS; c->is_small && i < TOP; i++) {
    circuit_fact(c, YES, agree(c, a->bit[i], word_sign(a)));
    out.bit[i] = word_sign(a);
  }
  return word_of_bits(c, &out);
}

// Whether both have at `i` what they have at `other`, as in the sign bits of small numbers.
static bool repeats(const word *a, const word *b, int i, int other) {
  return other >= 0 && other <= TOP && a->bit[i] == a->bit[other] && b->bit[i] == b->bit[other];
}

void word_wish_small(circuit *c, wish_rank rank, const word *a) {
  uint64_t noise = c->noise;
  c->noise = 0; // a high bit is never worth varying
  circuit_wish(c, rank, flip(word_sign(a)));
  for (int i = TOP - 1; i >= 0; i--) {
    c->noise = i == 1 ? noise : c->noise;
    circuit_wish(c, rank, agree(c, word_sign(a), a->bit[i]));
  }
}

bool word_is_constant(const word *a) {
  lit all = NO;
  for (int i = 0; i < WORD_BITS; i++)
    all |= a->bit[i];
  return all <= YES;
}

int64_t word_value(const circuit *c, const word *a) {
  uint64_t value = 0;
  for (int i = 0; i < WORD_BITS; i++)
    value |= (uint64_t)(a->bit[i] <= YES ? a->bit[i] : holds(c, a->bit[i])) << i;
  return (int64_t)value;
}

const char *word_doubt(circuit *c, const word *a) {
  const char *doubt = NULL;
  for (int i = 0; i < WORD_BITS && !doubt; i++)
    doubt = circuit_doubt(c, a->bit[i]);
  return doubt;
}

// ---- Comparisons

// From the top down, so that comparisons with small constants share most of their gates.
lit word_equal(circuit *c, const word *a, const word *b) {
  lit all = YES;
  for (int i = TOP; i >= 0 && all != NO; i--)
    if (a->bit[i] != b->bit[i] && !repeats(a, b, i, i + 1))
      all = both(c, all, agree(c, a->bit[i], b->bit[i]));
  return all;
}

static lit compare(circuit *c, const word *a, const word *b, bool is_signed) {
  lit less = NO;
  lit equal = YES;
  for (int i = TOP; i >= 0 && equal != NO; i--) {
    if (a->bit[i] == b->bit[i] || repeats(a, b, i, i + 1))
      continue;
    lit differs = differ(c, a->bit[i], b->bit[i]);
    lit is_lower = both(c, differs, is_signed && i == TOP ? a->bit[i] : b->bit[i]);
    less = either(c, less, both(c, equal, is_lower));
    equal = both(c, equal, flip(differs));
  }
  return less;
}

lit word_less(circuit *c, const word *a, const word *b) { return compare(c, a, b, true); }
lit word_below(circuit *c, const word *a, const word *b) { return compare(c, a, b, false); }

lit word_is(circuit *c, const word *a, int64_t value) {
  word b = bits_of(value);
  return word_equal(c, a, &b);
}

lit word_at_most(circuit *c, const word *a, int64_t value) {
  word b = bits_of(value);
  return flip(word_less(c, &b, a));
}

// `mask` has 2 to the power `width` bits.
static lit look_up(circuit *c, const word *a, uint64_t mask, int width) {
  if (width == 0 || mask == 0)
    return lit_of(mask & 1);
  int half = 1 << (width - 1);
  lit top = a->bit[width - 1];
  lit high = top == NO ? NO : look_up(c, a, mask >> half, width - 1);
  lit low = top == YES ? NO : look_up(c, a, mask & ((UINT64_C(1) << half) - 1), width - 1);
  return choice(c, top, high, low);
}

lit word_is_among(circuit *c, const word *a, uint64_t mask) { return look_up(c, a, mask, 6); }

// ---- Bit by bit

static word chosen(circuit *c, lit condition, const word *then, const word *otherwise) {
  word out;
  for (int i = 0; i < WORD_BITS; i++)
    out.bit[i] = i > 0 && repeats(then, otherwise, i, i - 1)
                     ? out.bit[i - 1]
                     : choice(c, condition, then->bit[i], otherwise->bit[i]);
  return out;
}

const word *word_choice(circuit *c, lit condition, const word *then, const word *otherwise) {
  word out = chosen(c, condition, then, otherwise);
  return word_of_bits(c, &out);
}

const word *word_if(circuit *c, lit condition, const word *then) {
  return word_choice(c, condition, then, &(word){{NO}});
}

static const word *each_bit(circuit *c, lit (*gate)(circuit *, lit, lit), const word *a,
                            const word *b) {
  word out;
  for (int i = 0; i < WORD_BITS; i++)
    out.bit[i] = gate(c, a->bit[i], b->bit[i]);
  return word_of_bits(c, &out);
}

const word *word_and(circuit *c, const word *a, const word *b) { return each_bit(c, both, a, b); }
const word *word_or(circuit *c, const word *a, const word *b) { return each_bit(c, either, a, b); }
const word *word_xor(circuit *c, const word *a, const word *b) { return each_bit(c, differ, a, b); }

// To the left, or by a negative distance to the right.
static word shifted(const word *a, int distance, lit fill) {
  word out;
  for (int i = 0; i < WORD_BITS; i++)
    out.bit[i] = i - distance < 0 || i - distance > TOP ? fill : a->bit[i - distance];
  return out;
}

static const word *shift(circuit *c, const word *a, const word *distance, int direction, lit fill) {
  word out = *a;
  for (int i = 0; i < 6; i++) {
    word moved = shifted(&out, direction * (1 << i), fill);
    out = chosen(c, distance->bit[i], &moved, &out);
  }
  return word_if(c, word_below(c, distance, word_constant(c, WORD_BITS)), &out);
}

const word *word_shift_left(circuit *c, const word *a, const word *b) {
  return shift(c, a, b, 1, NO);
}
const word *word_shift_right(circuit *c, const word *a, const word *b) {
  return shift(c, a, b, -1, word_sign(a));
}
const word *word_unsigned_shift_right(circuit *c, const word *a, const word *b) {
  return shift(c, a, b, -1, NO);
}

// Whether a number of `width` bits has the bit numbered `place`.
static lit has_bit(circuit *c, const word *width, int place) {
  word number = bits_of(place);
  return word_below(c, &number, width);
}

const word *word_unsigned_truncate(circuit *c, const word *a, const word *b) {
  word out;
  for (int i = 0; i < WORD_BITS; i++)
    out.bit[i] = a->bit[i] == NO ? NO : both(c, a->bit[i], has_bit(c, b, i));
  return word_of_bits(c, &out);
}

const word *word_truncate(circuit *c, const word *a, const word *b) {
  word out;
  for (int i = 0; i < WORD_BITS; i++)
    out.bit[i] = i > 0 && repeats(a, a, i, i - 1)
                     ? out.bit[i - 1]
                     : choice(c, has_bit(c, b, i), a->bit[i], i ? out.bit[i - 1] : NO);
  return word_of_bits(c, &out);
}

// ---- Sums and products

// Adds `b` to `*a`, or subtracts it if `minus` holds. Returns the last carry. A column that is like
// the one before it passes on the carry that it gets.
static lit accumulate(circuit *c, word *a, lit minus, const word *b) {
  const word first = *a;
  lit carry = minus;
  effort_spend(&c->work, WORD_BITS);
  for (int i = 0; i < WORD_BITS; i++) {
    if (repeats(&first, b, i, i - 1) && repeats(&first, b, i, i - 2)) {
      a->bit[i] = a->bit[i - 1];
      continue;
    }
    lit odd = differ(c, first.bit[i], differ(c, minus, b->bit[i]));
    a->bit[i] = differ(c, odd, carry);
    carry = repeats(&first, b, i, i - 1) ? carry : choice(c, odd, carry, first.bit[i]);
  }
  return carry;
}

static const word *sum(circuit *c, word a, lit minus, const word *b) {
  accumulate(c, &a, minus, b);
  return word_of_bits(c, &a);
}

// Putting operands in one order gives a + b and b + a one circuit. A constant goes second.
static bool comes_first(const word *a, const word *b) {
  if (word_is_constant(a) != word_is_constant(b))
    return word_is_constant(b);
  int i = 0;
  while (i < TOP && a->bit[i] == b->bit[i])
    i++;
  return a->bit[i] <= b->bit[i];
}

const word *word_add(circuit *c, const word *a, const word *b) {
  return comes_first(a, b) ? sum(c, *a, NO, b) : sum(c, *b, NO, a);
}

const word *word_subtract(circuit *c, const word *a, const word *b) { return sum(c, *a, YES, b); }

static const word *negated_if(circuit *c, lit condition, const word *a) {
  return sum(c, (word){{NO}}, condition, a);
}

const word *word_magnitude(circuit *c, const word *a) { return negated_if(c, word_sign(a), a); }

const word *word_bit_count(circuit *c, const word *a) {
  word total = {{NO}};
  for (int i = 0; i < WORD_BITS; i++) {
    accumulate(c, &total, NO, &(word){{a->bit[i]}});
    total.bit[7] = NO;
  }
  return word_of_bits(c, &total);
}

static const word *product(circuit *c, const word *a, const word *b, lit *overflows) {
  if (!comes_first(a, b))
    return product(c, b, a, overflows);
  word total = {{NO}};
  lit is_lost = NO; // whether shifting `a` has lost a bit
  for (int i = 0; i < WORD_BITS; i++) {
    word moved = shifted(a, i, NO);
    word row = chosen(c, b->bit[i], &moved, &(word){{NO}});
    lit carry = b->bit[i] == NO ? NO : accumulate(c, &total, NO, &row);
    if (overflows) {
      *overflows = either(c, *overflows, either(c, carry, both(c, b->bit[i], is_lost)));
      is_lost = either(c, is_lost, a->bit[TOP - i]);
    }
  }
  return word_of_bits(c, &total);
}

const word *word_multiply(circuit *c, const word *a, const word *b) {
  return product(c, a, b, NULL);
}

const word *word_checked_multiply(circuit *c, const word *a, const word *b, lit *overflows) {
  *overflows = NO;
  lit is_negative = differ(c, word_sign(a), word_sign(b));
  const word *left = word_magnitude(c, a);
  const word *size = product(c, left, word_magnitude(c, b), overflows);
  lit is_least = both(c, is_negative, word_is(c, size, INT64_MIN));
  *overflows = either(c, *overflows, both(c, word_sign(size), flip(is_least)));
  return negated_if(c, is_negative, size);
}

static const word *divide(circuit *c, const word *a, const word *b, bool wants_remainder) {
  int width = WORD_BITS; // of `b`, and so of the remainder
  while (width > 0 && b->bit[width - 1] == NO)
    width--;
  word quotient;
  word rest = {{NO}};
  for (int i = TOP; i >= 0; i--) {
    lit is_over = rest.bit[TOP];
    rest = shifted(&rest, 1, a->bit[i]);
    word less = rest;
    quotient.bit[i] = either(c, is_over, accumulate(c, &less, YES, b));
    for (int k = 0; k < WORD_BITS; k++)
      rest.bit[k] = k < width ? choice(c, quotient.bit[i], less.bit[k], rest.bit[k]) : NO;
  }
  return word_if(c, flip(word_is(c, b, 0)), wants_remainder ? &rest : &quotient);
}

const word *word_unsigned_divide(circuit *c, const word *a, const word *b) {
  return divide(c, a, b, false);
}
const word *word_unsigned_remainder(circuit *c, const word *a, const word *b) {
  return divide(c, a, b, true);
}

const word *word_divide(circuit *c, const word *a, const word *b) {
  const word *left = word_magnitude(c, a);
  const word *size = divide(c, left, word_magnitude(c, b), false);
  return negated_if(c, differ(c, word_sign(a), word_sign(b)), size);
}

const word *word_remainder(circuit *c, const word *a, const word *b) {
  const word *left = word_magnitude(c, a);
  return negated_if(c, word_sign(a), divide(c, left, word_magnitude(c, b), true));
}

const word *word_without_sign(circuit *c, const word *a) {
  word out = *a;
  out.bit[TOP] = NO;
  return word_of_bits(c, &out);
}

// ---- Operations that wait until they are needed

typedef struct {
  word_operation *operation;
  const word *a, *b, *result;
  bool is_built;
} promise;

typedef struct {
  promise *of;
  lit when;
} demand;

static void check_demand(circuit *c, void *subject) {
  const demand *self = subject;
  promise *of = self->of;
  if (of->is_built || !holds(c, self->when))
    return;
  of->is_built = true;
  const word *exact = of->operation(c, of->a, of->b);
  for (int i = 0; i < WORD_BITS && of->result->bit[i] != NO; i++)
    circuit_define(c, of->result->bit[i], exact->bit[i]);
}

const word *word_when(circuit *c, lit when, unsigned width, word_operation *operation,
                      const word *a, const word *b) {
  static const char obstacle[] = "it computes with doubles";
  if (word_is_constant(a) && word_is_constant(b))
    return operation(c, a, b);
  void **known = MEMO(&c->work, obstacle, KEY(operation), KEY(a), KEY(b));
  if (!*known)
    *known = LASTING(c, promise, operation, a, b, .result = word_any_bits(c, width, obstacle));
  circuit_wish(c, WISH_EXACT, flip(when));
  circuit_oblige(c, check_demand, LASTING(c, demand, *known, when));
  return ((promise *)*known)->result;
}
