// Doubles. A program that has no float type and no double in a check does not link this.
#include "base/link.h"
#include "ir/float/float.h"
#include "verify/datum/datum.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

AG_LINKABLE(reals);

ag_datum ag_datum_double(double value) { return (ag_datum){AG_DATUM_DOUBLE, {.real = value}}; }

ag_datum ag_datum_compute_reals(ag_datum a, char sign, ag_datum b) {
  double x = a.as.real;
  double y = b.as.real;
  return ag_datum_double(sign == '+' ? x + y : sign == '-' ? x - y : sign == '*' ? x * y : x / y);
}

static double real_of(ag_datum number) {
  return ag_datum_is(number, AG_DATUM_INT) ? (double)number.as.integer : number.as.real;
}

int ag_datum_compare_reals(ag_datum a, ag_datum b) { return AG_COMPARE(real_of(a), real_of(b)); }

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
