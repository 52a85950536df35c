// Seeded hashing for tables in memory. Both factors of every multiplication depend on the seed, so
// keys that collide cannot be prepared without knowing it. Values differ between machines and runs:
// no output may depend on them.
#ifndef AG_BASE_HASH_H
#define AG_BASE_HASH_H

#include "base/config.h"

#include <attrgen/base.h>
#include <string.h>

// A seed that an input cannot foresee, from the clock and the address of `owner`. A
// freestanding build has no clock; there the caller's memory bounds what collisions can cost.
uint64_t ag_hash_seed(const void *owner);

// The two halves of the 128-bit product, folded together.
static inline uint64_t ag_hash_fold(uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
  __extension__ unsigned __int128 product = (unsigned __int128)a * b;
  return (uint64_t)product ^ (uint64_t)(product >> 64);
#else
  uint64_t high = (a >> 32) * (b >> 32) + ((a >> 32) * (uint32_t)b >> 32) +
                  ((b >> 32) * (uint32_t)a >> 32); // lacks a carry, which a hash can do without
  return a * b ^ high;
#endif
}

// `hash` with one more word mixed in. Start from a seed.
static inline uint64_t ag_hash_word(uint64_t hash, uint64_t word) {
  return ag_hash_fold(hash ^ word, (hash ^ 0x9e3779b97f4a7c15u) | 1);
}

static inline uint64_t ag_hash_load(const char *bytes, size_t size) {
  uint64_t word = 0;
  memcpy(&word, bytes, size);
  return word;
}

static inline uint64_t ag_hash_16(uint64_t hash, uint64_t key, const char *at) {
  return ag_hash_fold(ag_hash_load(at, 8) ^ key, ag_hash_load(at + 8, 8) ^ hash);
}

// A slow ag_hash_text that takes little code.
uint64_t ag_hash_bytes(uint64_t hash, ag_str text);

// `hash` with the bytes of `text` and their number mixed in. Start from a seed.
static inline uint64_t ag_hash_text(uint64_t hash, ag_str text) {
  if (AG_FREESTANDING)
    return ag_hash_bytes(hash, text);
  const uint64_t key = hash * 0x9e3779b97f4a7c15u;
  const char *at = text.data;
  size_t size = text.size;
  uint64_t first = 0;
  uint64_t last = 0;
  if (size > 16) {
    for (; size > 16; at += 16, size -= 16)
      hash = ag_hash_16(hash, key, at);
    at -= 16 - size; // the last sixteen bytes, some of them again
    size = 16;
  }
  if (size >= 8) {
    first = ag_hash_load(at, 8);
    last = ag_hash_load(at + size - 8, 8);
  } else if (size >= 4) {
    first = ag_hash_load(at, 4);
    last = ag_hash_load(at + size - 4, 4);
  } else if (size > 0) {
    first = (uint64_t)(uint8_t)at[0] << 16 | (uint64_t)(uint8_t)at[size / 2] << 8;
    last = (uint8_t)at[size - 1];
  }
  return ag_hash_fold(ag_hash_fold(first ^ key, last ^ hash) ^ text.size, 0xd6e8feb86659fd93u);
}

// The same job for data that may be long, such as weights. Four chains of multiplications run side
// by side.
static inline uint64_t ag_hash_data(uint64_t hash, ag_str data) {
  if (AG_FREESTANDING || data.size < 256)
    return ag_hash_text(hash, data);
  const uint64_t key = hash * 0x9e3779b97f4a7c15u;
  uint64_t a = hash, b = hash, c = hash, d = hash;
  for (; data.size >= 64; data.data += 64, data.size -= 64) {
    a = ag_hash_16(a, key, data.data);
    b = ag_hash_16(b, key, data.data + 16);
    c = ag_hash_16(c, key, data.data + 32);
    d = ag_hash_16(d, key, data.data + 48);
  }
  const uint64_t chains[] = {a, b, c, d};
  return ag_hash_text(ag_hash_text(hash, (ag_str){(const char *)chains, sizeof chains}), data);
}

#endif
