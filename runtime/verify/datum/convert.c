// Conversions to bools and numbers.
#include "base/ascii.h"
#include "base/words.h"
#include "ir/float/float.h"
#include "verify/datum/datum.h"

#include <math.h>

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
