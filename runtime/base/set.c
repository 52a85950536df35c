// Finding a string in a fixed set. For cases of up to 32 bytes the comparison has no branch, since
// on varied input a wrong guess costs more than all the rest.
#include "base/inline.h"
#include "base/set_hash.h"

#include <attrgen/hints.h>
#include <attrgen/str.h>

// Clang unrolls these loops by itself, and does worse when it is asked to.
#if defined __GNUC__ && !defined __clang__ && !defined __OPTIMIZE_SIZE__
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

// Compilers make each of these one load.
static inline uint64_t load_4(const char *at) {
  const unsigned char *bytes = (const unsigned char *)at;
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
         (uint32_t)bytes[3] << 24;
}

static inline uint64_t load_8(const char *at) { return load_4(at) | load_4(at + 4) << 32; }

static inline uint64_t ends_of(ag_str text) {
  const unsigned char *bytes = (const unsigned char *)text.data;
  if (AG_USUALLY(text.size >= 4))
    return load_4(text.data) | load_4(text.data + text.size - 4) << 32;
  if (text.size == 0)
    return 0;
  return bytes[0] | (uint32_t)bytes[text.size / 2] << 8 | (uint32_t)bytes[text.size - 1] << 16;
}

// Choosing where to read needs no branch, as choosing whether to read would. The remainder keeps
// the offset for a short text inside `zeros`.
static inline uint64_t middle_of(ag_str text, size_t index, size_t count) {
  static const char zeros[AG_SET_MOST_WIDTH + 8];
  size_t spare = (text.size - 8) % AG_SET_MOST_WIDTH;
  return load_8((text.size < 8 ? zeros : text.data) + spare * (2 * index + 1) / (2 * count));
}

// Where `width` is a constant, the loops of these unroll.
static AG_ALWAYS_INLINE void make_key(ag_str text, size_t width, uint64_t key[]) {
  size_t middles = ag_set_key_size(width) - 2;
  key[0] = text.size;
  key[1] = ends_of(text);
  UNROLLED
  for (size_t i = 0; i < middles; i++)
    key[2 + i] = middle_of(text, i, middles);
}

static AG_ALWAYS_INLINE uint64_t hash_key(const uint64_t key[], size_t width, uint64_t factor) {
  uint64_t hash = 0;
  UNROLLED
  for (size_t i = 0; i < ag_set_key_size(width); i++)
    hash = (hash + key[i]) * factor;
  return hash;
}

static uint64_t hash_long(ag_str text, uint64_t factor) {
  uint64_t hash = (text.size * factor + ends_of(text)) * factor;
  for (size_t offset = 4; offset + 4 < text.size; offset += 4)
    hash = (hash ^ hash >> 32 ^ load_4(text.data + offset)) * factor;
  return (hash ^ hash >> 32) * factor;
}

void ag_set_key(ag_str text, size_t width, uint64_t key[]) { make_key(text, width, key); }

uint64_t ag_set_hash(ag_str text, size_t width, uint64_t factor) {
  if (width == 0)
    return hash_long(text, factor);
  uint64_t key[AG_SET_MOST_KEY_SIZE];
  ag_set_key(text, width, key);
  return hash_key(key, width, factor);
}

static inline uint32_t candidate_for(const ag_set *set, uint64_t hash) {
  if (AG_USUALLY(!set->displacements))
    return set->slots[hash >> set->shift];
  uint32_t displacement = set->displacements[hash >> set->bucket_shift & set->bucket_mask];
  return set->slots[hash >> set->shift ^ displacement];
}

ag_str ag_set_case(size_t index, const ag_set *set) {
  if (index >= set->count)
    return AG_STR("");
  if (set->width == 0)
    return ((const ag_str *)set->cases)[index];
  const char *row = (const char *)set->cases + index * (set->width + 2U);
  return (ag_str){row, (uint8_t)row[set->width + 1]};
}

int ag_set_find_long(ag_str text, const ag_set *set) {
  if (text.size > set->longest)
    return -1;
  uint32_t found = candidate_for(set, hash_long(text, set->factor));
  return ag_str_equal(text, ag_set_case(found, set)) ? (int)found : -1;
}

static AG_ALWAYS_INLINE int find(ag_str text, const ag_set *set, size_t width) {
  uint64_t key[AG_SET_MOST_KEY_SIZE], difference = 0;
  make_key(text, width, key);
  size_t found = candidate_for(set, hash_key(key, width, set->factor));
  const uint64_t *wanted = set->keys + found * ag_set_key_size(width);
  UNROLLED
  for (size_t i = 0; i < ag_set_key_size(width); i++)
    difference |= key[i] ^ wanted[i];
  return difference ? -1 : (int)found;
}

int ag_set_find_8(ag_str text, const ag_set *set) { return find(text, set, 8); }
int ag_set_find_16(ag_str text, const ag_set *set) { return find(text, set, 16); }
int ag_set_find_24(ag_str text, const ag_set *set) { return find(text, set, 24); }
int ag_set_find_32(ag_str text, const ag_set *set) { return find(text, set, 32); }
