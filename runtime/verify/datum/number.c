// Arithmetic.
#include "base/link.h"
#include "verify/datum/datum.h"

AG_IF_LINKED(ag_datum_compute_reals);
AG_IF_LINKED(ag_datum_double);

static ag_datum unless_overflow(bool overflows, int64_t value) {
  return overflows ? ag_datum_error(AG_ERROR_OVERFLOW) : ag_datum_int(value);
}

static ag_datum compute_ints(int64_t a, char sign, int64_t b) {
  bool is_least_by_minus_one = a == INT64_MIN && b == -1;
  switch (sign) {
  case '+': return unless_overflow(b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b, ag_int_add(a, b));
  case '-':
    return unless_overflow(b < 0 ? a > INT64_MAX + b : a < INT64_MIN + b, ag_int_subtract(a, b));
  case '*': {
    int64_t product = ag_int_multiply(a, b);
    return unless_overflow(is_least_by_minus_one || (b && ag_int_divide(product, b) != a), product);
  }
  default:
    if (b == 0)
      return ag_datum_error(AG_ERROR_DIVISION);
    return unless_overflow(is_least_by_minus_one,
                           sign == '/' ? ag_int_divide(a, b) : ag_int_remainder(a, b));
  }
}

ag_datum ag_datum_compute(ag_datum a, char sign, ag_datum b) {
  if (ag_datum_are_ints(a, b))
    return compute_ints(a.as.integer, sign, b.as.integer);
  if (!ag_datum_is(a, AG_DATUM_DOUBLE) || !ag_datum_is(b, AG_DATUM_DOUBLE) || sign == '%')
    return AG_DATUM_REFUSE("arithmetic", a, b);
  return ag_datum_compute_reals(a, sign, b);
}

ag_datum ag_datum_negate(ag_datum a) {
  if (ag_datum_is(a, AG_DATUM_INT))
    return compute_ints(0, '-', a.as.integer);
  return ag_datum_is(a, AG_DATUM_DOUBLE) ? ag_datum_double(-a.as.real) : AG_DATUM_REFUSE("'-'", a);
}

ag_datum ag_datum_abs(ag_datum a) {
  if (!ag_datum_is_number(a))
    return AG_DATUM_REFUSE("math.abs", a);
  bool has_sign = ag_datum_is(a, AG_DATUM_INT) ? a.as.integer < 0 : ag_float_has_sign(a.as.real);
  return has_sign ? ag_datum_negate(a) : a;
}

// A NaN spreads.
ag_datum ag_datum_choose(ag_datum a, char sign, ag_datum b) {
  if (!ag_datum_is_number(a) || !ag_datum_is_number(b))
    return AG_DATUM_REFUSE(sign == '<' ? "math.least" : "math.greatest", a, b);
  int order = sign == '<' ? 1 : -1;
  return ag_datum_compare(a, b) == order || ag_datum_compare(b, b) == AG_UNORDERED ? b : a;
}
