// Reading a decimal literal. strtod does the rounding, but is never shown a decimal point, which is
// the one thing that a locale would change.
#include "base/ascii.h"
#include "ir/float/float.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

// No double, nor the midpoint between two, has more significant digits than 768.
enum { KEPT_DIGITS = 770, EXPONENT_BOUND = 100000, EXACT_DIGITS = 15, EXACT_POWER = 22 };

// The number digits * 10^exponent.
typedef struct {
  char digits[KEPT_DIGITS + sizeof "1e-100000"];
  size_t count;
  int64_t exponent;
} decimal;

static int64_t read_exponent(const char *at, const char *end) {
  int64_t value = 0;
  bool negative = false;
  for (; at < end; at++) {
    negative |= *at == '-';
    if (ag_is_digit(*at) && value < INT64_MAX / 100)
      value = value * 10 + (*at - '0');
  }
  return negative ? -value : value;
}

static void read_decimal(decimal *out, const char *at, const char *end) {
  bool in_fraction = false;
  bool dropped_nonzero = false;
  out->count = 0;
  out->exponent = 0;
  for (; at < end && (ag_is_digit(*at) || *at == '.'); at++) {
    if (*at == '.') {
      in_fraction = true;
      continue;
    }
    out->exponent -= in_fraction;
    if (out->count == KEPT_DIGITS) {
      out->exponent++;
      dropped_nonzero |= *at != '0';
    } else if (out->count > 0 || *at != '0')
      out->digits[out->count++] = *at;
  }
  if (dropped_nonzero) {
    out->digits[out->count++] = '1';
    out->exponent--;
  }
  out->exponent += read_exponent(at, end);
}

// Both operands are exact, so the one operation rounds correctly.
static double small_value(const decimal *number) {
  static const double powers[EXACT_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                 1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  int64_t whole = 0;
  for (size_t i = 0; i < number->count; i++)
    whole = whole * 10 + (number->digits[i] - '0');
  return number->exponent < 0 ? (double)whole / powers[-number->exponent]
                              : (double)whole * powers[number->exponent];
}

static double value_of(decimal *number) {
  if (number->count == 0 || number->exponent < -EXPONENT_BOUND)
    return 0;
  if (FLT_EVAL_METHOD == 0 && number->count <= EXACT_DIGITS && number->exponent >= -EXACT_POWER &&
      number->exponent <= EXACT_POWER)
    return small_value(number);
  snprintf(number->digits + number->count, sizeof number->digits - number->count, "e%d",
           number->exponent > EXPONENT_BOUND ? EXPONENT_BOUND : (int)number->exponent);
  return strtod(number->digits, NULL);
}

double ag_float_parse(ag_str literal) {
  bool negative = literal.size > 0 && literal.data[0] == '-';
  decimal number;
  read_decimal(&number, literal.data + negative, literal.data + literal.size);
  double value = value_of(&number);
  return negative ? -value : value;
}
