// Numbers of up to eight bytes, least significant first, at any alignment and on any host.
#ifndef AG_BASE_ENDIAN_H
#define AG_BASE_ENDIAN_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t ag_load_little_endian(const void *bytes, size_t size) {
  uint64_t word = 0;
  while (size-- > 0)
    word = word << 8 | ((const uint8_t *)bytes)[size];
  return word;
}

static inline void ag_store_little_endian(void *bytes, size_t size, uint64_t word) {
  for (size_t i = 0; i < size; i++, word >>= 8)
    ((uint8_t *)bytes)[i] = (uint8_t)word;
}

#endif
