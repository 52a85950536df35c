// Writing a float as MLIR does: six digits if they read back, else all the digits that the type
// needs if that text has a point, else the encoding in hexadecimal.
//
// An f80 or f128 that no double equals is written in hexadecimal too. MLIR writes it in decimal,
// and then cannot read it back.
#include "ir/float/float.h"
#include "ir/float/natural.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SHORT_DIGITS = 6, MOST_PADDING = 3 };

// LLVM's stand-in for log2(10). It decides where digits are cut off, so no better one will do.
enum { BITS = 196, PER_DIGITS = 59 };

// The number 0.digits * 10^point. The last digit is not 0, unless it is the only one.
typedef struct {
  char digits[AG_FLOAT_TEXT_SIZE];
  int count, point;
} decimal;

// Sets `whole` so that the magnitude of the value is whole * 10^result.
static int expand(double value, ag_natural *whole) {
  uint64_t bits = ag_float_encode(AG_FLOAT_F64, value).low;
  int biased = (int)(bits >> 52 & 0x7FF);
  uint64_t significand = (bits & ((UINT64_C(1) << 52) - 1)) | (uint64_t)(biased != 0) << 52;
  int exponent = significand ? (biased ? biased : 1) - 1075 : 0;
  for (; significand && significand % 2 == 0; significand /= 2)
    exponent++;
  whole->count = 0;
  ag_natural_push(whole, significand);
  ag_natural_multiply(whole, exponent < 0 ? 5 : 2, (unsigned)(exponent < 0 ? -exponent : exponent));
  return exponent < 0 ? exponent : 0;
}

static void round_half_up(decimal *number, int precision) {
  bool up = number->count > precision && number->digits[precision] >= '5';
  if (number->count > precision)
    number->count = precision;
  while (up && number->count > 0 && number->digits[number->count - 1] == '9')
    number->count--;
  if (up && number->count == 0)
    *number = (decimal){"1", 1, number->point + 1};
  else if (up)
    number->digits[number->count - 1]++;
  while (number->count > 1 && number->digits[number->count - 1] == '0')
    number->count--;
}

// LLVM first cuts off about the digits that it does not need, and only then rounds.
static decimal to_decimal(double value, int precision) {
  ag_natural whole;
  int exponent = expand(value, &whole);
  int spare_bits =
      (int)ag_natural_bit_count(&whole) - (precision * BITS + PER_DIGITS - 1) / PER_DIGITS;
  int cut = spare_bits > 0 ? spare_bits * PER_DIGITS / BITS : 0;
  ag_natural_divide(&whole, 10, (unsigned)cut);
  char room[AG_FLOAT_TEXT_SIZE];
  ag_str digits = ag_natural_take_digits(&whole, room + sizeof room);
  decimal number = {.count = (int)digits.size, .point = exponent + cut + (int)digits.size};
  memcpy(number.digits, digits.data, digits.size);
  round_half_up(&number, precision);
  return number;
}

// The digits from `first` up to `end`, with 0 for those that lie outside the number.
static char *add_digits(char *out, const decimal *number, int first, int end) {
  for (int i = first; i < end; i++)
    *out++ = (char)(i >= 0 && i < number->count ? number->digits[i] : '0');
  return out;
}

// The digits from `first` up to `end`, with a point before digit `point`.
static char *add_with_point(char *out, const decimal *number, int first, int point, int end) {
  out = add_digits(out, number, first, point);
  *out++ = '.';
  return add_digits(out, number, point, end);
}

static char *add_exponent(char *out, char letter, int exponent, int least_digits) {
  int magnitude = exponent < 0 ? -exponent : exponent;
  *out++ = letter;
  *out++ = exponent < 0 ? '-' : '+';
  if (magnitude >= 100)
    *out++ = (char)('0' + magnitude / 100);
  if (magnitude >= 10 || least_digits > 1)
    *out++ = (char)('0' + magnitude / 10 % 10);
  *out++ = (char)('0' + magnitude % 10);
  return out;
}

static char *add_short_form(char *out, const decimal *number) {
  return add_exponent(add_with_point(out, number, 0, 1, SHORT_DIGITS + 1), 'e', number->point - 1,
                      2);
}

// NULL if it would have no point.
static char *add_long_form(char *out, const decimal *number, int precision) {
  int padding = number->point - number->count;
  bool is_scientific = padding >= 0 ? padding > MOST_PADDING || number->point > precision
                                    : 1 - number->point > MOST_PADDING;
  if (is_scientific)
    return add_exponent(add_with_point(out, number, 0, 1, number->count > 1 ? number->count : 2),
                        'E', number->point - 1, 1);
  if (padding >= 0)
    return NULL;
  return add_with_point(out, number, number->point > 0 ? 0 : number->point - 1, number->point,
                        number->count);
}

static bool encodes_as(ag_float_kind kind, double value, ag_float_bits bits) {
  ag_float_bits encoded = ag_float_encode(kind, value);
  return encoded.low == bits.low && encoded.high == bits.high;
}

static bool reads_back(ag_float_kind kind, ag_float_bits bits, const char *text, const char *end) {
  return end && encodes_as(kind, ag_float_parse((ag_str){text, (size_t)(end - text)}), bits);
}

// The end of the text, or NULL if no decimal form will do.
static char *write_decimal(ag_float_kind kind, ag_float_bits bits, char *text) {
  double value = ag_float_decode(kind, bits);
  if (!isfinite(value) || !encodes_as(kind, value, bits))
    return NULL;
  char *start = text;
  if (signbit(value))
    *start++ = '-';
  int precision = 2 + ag_float_precision(kind) * PER_DIGITS / BITS;
  // MLIR tries the six digits at the type's own precision, at which they must be all there is.
  if (kind <= AG_FLOAT_F64 || to_decimal(value, precision).count <= SHORT_DIGITS) {
    decimal number = to_decimal(value, SHORT_DIGITS);
    char *end = add_short_form(start, &number);
    if (reads_back(kind, bits, text, end))
      return end;
  }
  decimal number = to_decimal(value, precision);
  char *end = add_long_form(start, &number, precision);
  return reads_back(kind, bits, text, end) ? end : NULL;
}

size_t ag_float_format(ag_float_kind kind, ag_float_bits bits, char text[AG_FLOAT_TEXT_SIZE]) {
  char *end = write_decimal(kind, bits, text);
  if (end) {
    *end = '\0';
    return (size_t)(end - text);
  }
  if (bits.high)
    return (size_t)snprintf(text, AG_FLOAT_TEXT_SIZE, "0x%llX%016llX",
                            (unsigned long long)bits.high, (unsigned long long)bits.low);
  return (size_t)snprintf(text, AG_FLOAT_TEXT_SIZE, "0x%llX", (unsigned long long)bits.low);
}
