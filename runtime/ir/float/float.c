// MLIR's float formats, and rounding from one to another in integer arithmetic, so that neither the
// host's rounding mode nor its own float types matter. A double is taken to be an f64.
#include "ir/float/float.h"

#include <attrgen/str.h>
#include <float.h>
#include <string.h>

// Which encodings are not numbers.
typedef enum {
  IEEE,            // the top exponent: infinities and NaNs
  NAN_IS_ALL_ONES, // and there is no infinity
  NAN_IS_MINUS_ZERO,
  ALL_FINITE
} specials;

typedef struct {
  ag_str name;
  uint32_t width;
  int fraction_bits, bias;
  specials specials;
} format;

static const format formats[] = {
    [AG_FLOAT_NONE] = {AG_STR_INIT(""), 0, 0, 0, ALL_FINITE},
    [AG_FLOAT_F4E2M1FN] = {AG_STR_INIT("f4E2M1FN"), 4, 1, 1, ALL_FINITE},
    [AG_FLOAT_F6E2M3FN] = {AG_STR_INIT("f6E2M3FN"), 6, 3, 1, ALL_FINITE},
    [AG_FLOAT_F6E3M2FN] = {AG_STR_INIT("f6E3M2FN"), 6, 2, 3, ALL_FINITE},
    [AG_FLOAT_F8E3M4] = {AG_STR_INIT("f8E3M4"), 8, 4, 3, IEEE},
    [AG_FLOAT_F8E4M3] = {AG_STR_INIT("f8E4M3"), 8, 3, 7, IEEE},
    [AG_FLOAT_F8E4M3FN] = {AG_STR_INIT("f8E4M3FN"), 8, 3, 7, NAN_IS_ALL_ONES},
    [AG_FLOAT_F8E4M3FNUZ] = {AG_STR_INIT("f8E4M3FNUZ"), 8, 3, 8, NAN_IS_MINUS_ZERO},
    [AG_FLOAT_F8E4M3B11FNUZ] = {AG_STR_INIT("f8E4M3B11FNUZ"), 8, 3, 11, NAN_IS_MINUS_ZERO},
    [AG_FLOAT_F8E5M2] = {AG_STR_INIT("f8E5M2"), 8, 2, 15, IEEE},
    [AG_FLOAT_F8E5M2FNUZ] = {AG_STR_INIT("f8E5M2FNUZ"), 8, 2, 16, NAN_IS_MINUS_ZERO},
    [AG_FLOAT_F8E8M0FNU] = {AG_STR_INIT("f8E8M0FNU"), 8, 0, 127, NAN_IS_ALL_ONES},
    [AG_FLOAT_BF16] = {AG_STR_INIT("bf16"), 16, 7, 127, IEEE},
    [AG_FLOAT_F16] = {AG_STR_INIT("f16"), 16, 10, 15, IEEE},
    [AG_FLOAT_TF32] = {AG_STR_INIT("tf32"), 19, 10, 127, IEEE},
    [AG_FLOAT_F32] = {AG_STR_INIT("f32"), 32, 23, 127, IEEE},
    [AG_FLOAT_F64] = {AG_STR_INIT("f64"), 64, 52, 1023, IEEE},
    [AG_FLOAT_F80] = {AG_STR_INIT("f80"), 80, 63, 16383, IEEE},
    [AG_FLOAT_F128] = {AG_STR_INIT("f128"), 128, 112, 16383, IEEE},
    [AG_FLOAT_DOUBLE_PAIR] = {AG_STR_INIT(""), 128, 105, 1023, IEEE},
};

enum { WIDE_TOP_EXPONENT = 0x7FFF };
#define TOP_BIT (UINT64_C(1) << 63)

ag_str ag_float_name(ag_float_kind kind) { return formats[kind].name; }
uint32_t ag_float_width(ag_float_kind kind) { return formats[kind].width; }
int ag_float_precision(ag_float_kind kind) { return formats[kind].fraction_bits + 1; }

ag_float_kind ag_float_kind_named(ag_str name) {
  for (size_t kind = AG_FLOAT_F128; kind > AG_FLOAT_NONE; kind--)
    if (formats[kind].name.size == name.size && ag_str_equal(formats[kind].name, name))
      return (ag_float_kind)kind;
  return AG_FLOAT_NONE;
}

// A value of any format. A NUMBER is significand * 2^(exponent - 63), with the top bit set; its
// lowest bit also stands for any that did not fit. A NaN has its payload below the top bit.
typedef struct {
  enum { ZERO, NUMBER, INFINITE, NOT_A_NUMBER } sort;
  bool negative;
  int exponent;
  uint64_t significand;
} unpacked;

static unpacked number(bool negative, int exponent, uint64_t significand) {
  if (significand == 0)
    return (unpacked){ZERO, negative, 0, 0};
  for (; !(significand & TOP_BIT); significand <<= 1)
    exponent--;
  return (unpacked){NUMBER, negative, exponent, significand};
}

static unpacked special(bool negative, uint64_t payload) {
  return (unpacked){payload ? NOT_A_NUMBER : INFINITE, negative, 0, payload};
}

// f8E8M0FNU is an exponent alone: it has no sign, no zero and no subnormals.
static bool is_scale(const format *form) { return form->fraction_bits == 0; }

static uint64_t sign_bit(const format *form) {
  return is_scale(form) ? 0 : UINT64_C(1) << (form->width - 1);
}

static uint64_t all_ones(const format *form) { return is_scale(form) ? 0xFF : sign_bit(form) - 1; }

static uint64_t top_exponent(const format *form) {
  return all_ones(form) >> form->fraction_bits << form->fraction_bits;
}

static unpacked unpack_narrow(const format *form, uint64_t bits) {
  bool negative = bits & sign_bit(form);
  uint64_t magnitude = bits & all_ones(form);
  uint64_t fraction = magnitude << (63 - form->fraction_bits) & ~TOP_BIT;
  int biased = (int)(magnitude >> form->fraction_bits);
  if (form->specials == IEEE && magnitude >= top_exponent(form))
    return special(negative, fraction);
  if ((form->specials == NAN_IS_ALL_ONES && magnitude == all_ones(form)) ||
      (form->specials == NAN_IS_MINUS_ZERO && negative && magnitude == 0))
    return special(negative, TOP_BIT >> 1);
  if (biased == 0 && !is_scale(form))
    return number(negative, 1 - form->bias, fraction);
  return number(negative, biased - form->bias, TOP_BIT | fraction);
}

static unpacked unpack_wide(ag_float_kind kind, ag_float_bits bits) {
  uint64_t head = kind == AG_FLOAT_F80 ? bits.high : bits.high >> 48;
  bool negative = head >> 15 & 1;
  int biased = (int)(head & WIDE_TOP_EXPONENT);
  uint64_t significand = bits.low; // f80 spells its leading bit out
  if (kind == AG_FLOAT_F128)
    significand = (biased ? TOP_BIT : 0) | (bits.high << 15 & ~TOP_BIT) | bits.low >> 49 |
                  (bits.low << 15 != 0);
  if (biased && !(significand & TOP_BIT))
    return special(negative, TOP_BIT >> 1);
  if (biased == WIDE_TOP_EXPONENT)
    return special(negative, significand & ~TOP_BIT);
  return number(negative, (biased ? biased : 1) - formats[kind].bias, significand);
}

static uint64_t shifted_to_nearest(uint64_t value, int shift) {
  if (shift >= 64)
    return shift == 64 && value > TOP_BIT;
  uint64_t kept = value >> shift;
  uint64_t dropped = value << (64 - shift);
  return kept + (dropped > TOP_BIT || (dropped == TOP_BIT && kept & 1));
}

// The encoding of a NUMBER without its sign, as if exponents had no upper bound.
static uint64_t rounded_magnitude(const format *form, unpacked value) {
  int biased = value.exponent + form->bias;
  if (biased > (int)(all_ones(form) >> form->fraction_bits))
    return UINT64_MAX;
  if (is_scale(form) && biased < 0)
    return 0;
  int subnormal_shift = biased < 1 && !is_scale(form) ? 1 - biased : 0;
  uint64_t kept = shifted_to_nearest(value.significand, 63 - form->fraction_bits + subnormal_shift);
  // The leading bit of `kept` adds 1 to the exponent, or 2 if rounding carried.
  return subnormal_shift ? kept : ((uint64_t)(biased - 1) << form->fraction_bits) + kept;
}

static uint64_t largest_magnitude(const format *form) {
  if (form->specials == IEEE)
    return top_exponent(form) - 1;
  return all_ones(form) - (form->specials == NAN_IS_ALL_ONES);
}

static uint64_t pack_narrow(const format *form, unpacked value) {
  uint64_t sign = value.negative ? sign_bit(form) : 0;
  if (value.sort == NOT_A_NUMBER && form->specials == IEEE)
    return sign | top_exponent(form) |
           (value.significand | TOP_BIT >> 1) >> (63 - form->fraction_bits);
  uint64_t magnitude = value.sort == ZERO     ? 0
                       : value.sort == NUMBER ? rounded_magnitude(form, value)
                                              : UINT64_MAX;
  if (is_scale(form) && value.negative && value.sort != ZERO)
    return all_ones(form);
  if (magnitude <= largest_magnitude(form))
    return magnitude == 0 && form->specials == NAN_IS_MINUS_ZERO ? 0 : sign | magnitude;
  if (form->specials == IEEE)
    return sign | top_exponent(form);
  return form->specials == NAN_IS_MINUS_ZERO ? sign_bit(form) : sign | all_ones(form);
}

// Takes only what a double can hold, all of which is normal here.
static ag_float_bits pack_wide(ag_float_kind kind, unpacked value) {
  uint64_t head = value.negative ? WIDE_TOP_EXPONENT + 1 : 0;
  uint64_t significand = value.significand;
  if (value.sort == NUMBER)
    head |= (uint64_t)(value.exponent + formats[kind].bias);
  else if (value.sort != ZERO) {
    head |= WIDE_TOP_EXPONENT;
    significand |= value.sort == INFINITE ? TOP_BIT : TOP_BIT | TOP_BIT >> 1;
  }
  if (kind == AG_FLOAT_F80)
    return (ag_float_bits){significand, head};
  return (ag_float_bits){significand << 49, head << 48 | (significand & ~TOP_BIT) >> 15};
}

ag_float_bits ag_float_encode(ag_float_kind kind, double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  if (kind == AG_FLOAT_F64 || kind == AG_FLOAT_DOUBLE_PAIR)
    return (ag_float_bits){bits, 0};
  unpacked parts = unpack_narrow(&formats[AG_FLOAT_F64], bits);
  if (kind > AG_FLOAT_F64)
    return pack_wide(kind, parts);
  return (ag_float_bits){pack_narrow(&formats[kind], parts), 0};
}

static double double_of(uint64_t bits) {
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

double ag_float_decode(ag_float_kind kind, ag_float_bits bits) {
  if (kind == AG_FLOAT_DOUBLE_PAIR)
    return bits.high ? double_of(bits.low) + double_of(bits.high) : double_of(bits.low);
  if (kind != AG_FLOAT_F64)
    bits.low = pack_narrow(&formats[AG_FLOAT_F64], kind > AG_FLOAT_F64
                                                       ? unpack_wide(kind, bits)
                                                       : unpack_narrow(&formats[kind], bits.low));
  return double_of(bits.low);
}

double ag_float_decode_in_class(ag_float_kind kind, ag_float_bits bits) {
  double value = ag_float_decode(kind, bits);
  if ((kind != AG_FLOAT_F80 && kind != AG_FLOAT_F128) ||
      (value != 0 && value >= -DBL_MAX && value <= DBL_MAX))
    return value;
  unpacked exact = unpack_wide(kind, bits);
  double edge = value == 0 ? DBL_TRUE_MIN : DBL_MAX;
  return exact.sort != NUMBER ? value : exact.negative ? -edge : edge;
}
