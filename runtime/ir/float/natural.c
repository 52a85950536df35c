// Schoolbook arithmetic, with one limb as the other operand.
#include "ir/float/natural.h"

void ag_natural_push(ag_natural *number, uint64_t word) {
  number->limbs[number->count++] = (uint32_t)word;
  number->limbs[number->count++] = (uint32_t)(word >> 32);
}

static size_t used_limbs(const ag_natural *number) {
  size_t count = number->count;
  while (count > 0 && number->limbs[count - 1] == 0)
    count--;
  return count;
}

size_t ag_natural_bit_count(const ag_natural *number) {
  size_t count = used_limbs(number);
  if (count == 0)
    return 0;
  size_t bits = (count - 1) * 32;
  for (uint32_t top = number->limbs[count - 1]; top; top >>= 1)
    bits++;
  return bits;
}

// The largest power of `base` that fits a limb and `*exponent`, which it lowers to match.
static uint32_t take_power(uint32_t base, unsigned *exponent) {
  uint64_t power = 1;
  for (; *exponent > 0 && power * base <= UINT32_MAX; --*exponent)
    power *= base;
  return (uint32_t)power;
}

void ag_natural_multiply(ag_natural *number, uint32_t base, unsigned exponent) {
  while (exponent > 0) {
    uint64_t factor = take_power(base, &exponent);
    uint64_t carry = 0;
    for (size_t i = 0; i < number->count; i++) {
      carry += number->limbs[i] * factor;
      number->limbs[i] = (uint32_t)carry;
      carry >>= 32;
    }
    if (carry)
      number->limbs[number->count++] = (uint32_t)carry;
  }
}

// Returns the remainder.
static uint32_t divide(ag_natural *number, uint32_t divisor) {
  uint64_t rest = 0;
  for (size_t i = number->count; i-- > 0;) {
    rest = rest << 32 | number->limbs[i];
    number->limbs[i] = (uint32_t)(rest / divisor);
    rest %= divisor;
  }
  number->count = used_limbs(number);
  return (uint32_t)rest;
}

void ag_natural_divide(ag_natural *number, uint32_t base, unsigned exponent) {
  while (exponent > 0)
    divide(number, take_power(base, &exponent));
}

ag_str ag_natural_take_digits(ag_natural *number, char *end) {
  char *first = end;
  do {
    uint32_t group = divide(number, 1000000000);
    int digits = 0;
    do {
      *--first = (char)('0' + group % 10);
      group /= 10;
    } while (++digits < 9 && (group > 0 || number->count > 0));
  } while (number->count > 0);
  return (ag_str){first, (size_t)(end - first)};
}
