// Arithmetic, and conversions to and from numbers.
#include "verify/datum/datum.h"

#include "base/ascii.h"
#include "base/words.h"
#include "ir/float/float.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ag_datum ag_datum_double(double value) { return (ag_datum){AG_DATUM_DOUBLE, {.real = value}}; }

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
  double x = a.as.real;
  double y = b.as.real;
  return ag_datum_double(sign == '+' ? x + y : sign == '-' ? x - y : sign == '*' ? x * y : x / y);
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

// ---- Conversions

ag_datum ag_datum_to_bool(ag_datum a) {
  if (!ag_datum_is(a, AG_DATUM_STRING))
    return ag_datum_is_bool(a) ? a : AG_DATUM_REFUSE("bool()", a);
  bool is_true = ag_is_any_of(ag_datum_as_string(a), "1 t T true True TRUE");
  return is_true || ag_is_any_of(ag_datum_as_string(a), "0 f F false False FALSE")
             ? ag_datum_bool(is_true)
             : ag_datum_error(AG_ERROR_CONVERSION);
}

// Drops a sign, and says whether it was a minus.
static bool take_sign(ag_str *text) {
  return !ag_str_strip_prefix(text, AG_STR("+")) && ag_str_strip_prefix(text, AG_STR("-"));
}

static size_t take_digits(ag_str *text) {
  size_t count = 0;
  while (count < text->size && ag_is_digit(text->data[count]))
    count++;
  *text = ag_str_slice(*text, count, text->size);
  return count;
}

static ag_datum parse_int(ag_str text) {
  char sign = take_sign(&text) ? '-' : '+';
  ag_str rest = text;
  if (take_digits(&rest) == 0 || rest.size > 0)
    return ag_datum_error(AG_ERROR_CONVERSION);
  ag_datum value = ag_datum_int(0);
  for (size_t i = 0; i < text.size; i++)
    value = ag_datum_compute(ag_datum_multiply(value, ag_datum_int(10)), sign,
                             ag_datum_int(text.data[i] - '0'));
  return value;
}

ag_datum ag_datum_to_int(ag_datum a) {
  switch (ag_datum_kind_of(a)) {
  case AG_DATUM_INT: return a;
  case AG_DATUM_STRING: return parse_int(ag_datum_as_string(a));
  case AG_DATUM_DOUBLE:
    return a.as.real > (double)INT64_MIN && a.as.real < -(double)INT64_MIN
               ? ag_datum_int((int64_t)a.as.real)
               : ag_datum_error(AG_ERROR_OVERFLOW);
  default: return AG_DATUM_REFUSE("int()", a);
  }
}

static bool is_decimal(ag_str text) {
  size_t digits = take_digits(&text);
  if (ag_str_strip_prefix(&text, AG_STR(".")))
    digits += take_digits(&text);
  if (ag_str_strip_prefix(&text, AG_STR("e")) || ag_str_strip_prefix(&text, AG_STR("E"))) {
    take_sign(&text);
    if (take_digits(&text) == 0)
      return false;
  }
  return digits > 0 && text.size == 0;
}

static ag_datum parse_double(ag_str text) {
  double sign = take_sign(&text) ? -1 : 1;
  if (ag_is_any_of(text, "inf Inf infinity Infinity"))
    return ag_datum_double(sign * (double)INFINITY);
  if (ag_is_any_of(text, "nan NaN"))
    return ag_datum_double((double)NAN);
  return is_decimal(text) ? ag_datum_double(sign * ag_float_parse(text))
                          : ag_datum_error(AG_ERROR_CONVERSION);
}

ag_datum ag_datum_to_double(ag_datum a) {
  switch (ag_datum_kind_of(a)) {
  case AG_DATUM_DOUBLE: return a;
  case AG_DATUM_INT: return ag_datum_double((double)a.as.integer);
  case AG_DATUM_STRING: return parse_double(ag_datum_as_string(a));
  default: return AG_DATUM_REFUSE("double()", a);
  }
}

// What "%.*e" or "%.*f" writes, with a full stop for the locale's decimal point.
static ag_str print_real(char text[AG_DOUBLE_TEXT_SIZE], bool has_exponent, int decimals,
                         double value) {
  snprintf(text, AG_DOUBLE_TEXT_SIZE, has_exponent ? "%.*e" : "%.*f", decimals, value);
  char *point = text + strspn(text, "-0123456789");
  if (decimals > 0) {
    const char *fraction = point + strcspn(point, "0123456789");
    memmove(point + 1, fraction, strlen(fraction) + 1);
    *point = '.';
  }
  return ag_str_of(text);
}

ag_str ag_datum_format_double(double value, char text[AG_DOUBLE_TEXT_SIZE]) {
  if (!isfinite(value))
    return ag_str_of(isnan(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf");
  int decimals = 0;
  while (ag_float_parse(print_real(text, true, decimals, value)) != value && decimals < 16)
    decimals++;
  int exponent = (int)strtol(strchr(text, 'e') + 1, NULL, 10);
  if (exponent < -4 || exponent >= 6)
    return ag_str_of(text);
  return print_real(text, false, decimals > exponent ? decimals - exponent : 0, value);
}
