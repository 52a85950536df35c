// The solver's circuits for doubles give what the processor does. Constant operands fold, so no
// search is needed to read a result.
#include "../unit.h"

#include "solve/logic/double.h"

#include <math.h>
#include <string.h>

// Bits with long runs, and exponents that are extreme or close together, where rounding is hard.
static double awkward(uint64_t *seed) {
  static const uint64_t exponents[] = {0,    0,    1,    2,    54,   511,  970, 1022,
                                       1023, 1023, 1024, 1076, 1535, 2046, 2047};
  uint64_t bits = 0;
  for (size_t flips = unit_random(seed, 3) ? unit_random(seed, 4) : 40; flips > 0; flips--)
    bits ^= (UINT64_C(1) << unit_random(seed, 53)) - 1;
  bits |= exponents[unit_random(seed, AG_COUNT(exponents))] << 52;
  bits |= (uint64_t)unit_random(seed, 2) << 63;
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static void expect(circuit *c, const word *made, double wanted, double a, char sign, double b) {
  bool agrees =
      isnan(wanted) ? isnan(word_double_value(c, made)) : made == word_of_double(c, wanted);
  ck_assert_msg(agrees, "%a %c %a is %a, not %a", a, sign, b, wanted, word_double_value(c, made));
}

START_TEST(round_as_the_processor_does) {
  uint64_t seed = 1;
  for (int i = 0; i < 1000; i++) {
    circuit c = {.work = {.arena.allocator = &memory_or_exit, .steps = UINT64_MAX}};
    circuit_start(&c);
    double a = awkward(&seed), b = awkward(&seed);
    const word *x = word_of_double(&c, a), *y = word_of_double(&c, b);
    expect(&c, word_double_add(&c, x, y), a + b, a, '+', b);
    expect(&c, word_double_subtract(&c, x, y), a - b, a, '-', b);
    expect(&c, word_double_multiply(&c, x, y), a * b, a, '*', b);
    expect(&c, word_double_divide(&c, x, y), a / b, a, '/', b);
    const word *integer = word_shift_right(&c, x, word_constant(&c, i % 3 ? 0 : i % 64));
    expect(&c, word_double_of_int(&c, integer, integer), (double)word_value(&c, integer), a, 'i',
           0);
    ag_arena_free(&c.work.arena);
  }
}
END_TEST

UNIT_SUITE("doubles", round_as_the_processor_does)
