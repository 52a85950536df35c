// Finding a string in a fixed set. For cases of up to 32 bytes the comparison has no branch, since
// on varied input a wrong guess costs more than all the rest.
#include "base/inline.h"
#include "base/set_hash.h"

#include <attrgen/str.h>

// Compilers make this one load.
static inline uint32_t word_at(const char *at) {
  const unsigned char *bytes = (const unsigned char *)at;
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
         (uint32_t)bytes[3] << 24;
}

// `offset`, or that of the last word if `size` bytes, at least a word's, end before it does.
static inline size_t within(size_t size, size_t offset) {
  size_t last = size - AG_SET_WORD_SIZE;
  return offset < last ? offset : last;
}

// A text of up to three bytes as a word.
static inline uint32_t short_word(ag_str text) {
  const unsigned char *bytes = (const unsigned char *)text.data;
  size_t middle = text.size / 2, last = text.size - 1;
  if (text.size == 0)
    return 0;
  return bytes[0] | (uint32_t)bytes[middle] << 8 * middle | (uint32_t)bytes[last] << 8 * last;
}

static uint32_t word_of(ag_str text, size_t offset) {
  return text.size < AG_SET_WORD_SIZE ? short_word(text)
                                      : word_at(text.data + within(text.size, offset));
}

uint64_t ag_set_hash(ag_str text, size_t width, uint64_t factor) {
  uint64_t hash = (uint64_t)text.size << 32;
  for (size_t offset = 0; offset < width; offset += AG_SET_WORD_SIZE)
    hash = (hash + word_of(text, offset)) * factor;
  for (size_t offset = 0; width == 0 && offset < text.size; offset += AG_SET_WORD_SIZE)
    hash = (hash ^ hash >> 32 ^ word_of(text, offset)) * factor;
  return hash;
}

static inline uint32_t candidate_for(const ag_set *set, uint64_t hash) {
  uint64_t slot = hash >> set->shift;
  if (set->displacements)
    slot ^= set->displacements[hash >> set->bucket_shift & set->bucket_mask];
  return set->slots[slot];
}

// A row is the case, a NUL or more, and its size.
static inline const char *row_at(const ag_set *set, size_t width, size_t index) {
  return (const char *)set->cases + index * (width + 2);
}

static inline size_t size_in(const char *row, size_t width) { return (uint8_t)row[width + 1]; }

ag_str ag_set_case(size_t index, const ag_set *set) {
  if (index >= set->count)
    return AG_STR("");
  if (set->width == 0)
    return ((const ag_str *)set->cases)[index];
  const char *row = row_at(set, set->width, index);
  return (ag_str){row, size_in(row, set->width)};
}

int ag_set_find_long(ag_str text, const ag_set *set) {
  if (text.size > set->longest)
    return -1;
  uint32_t found = candidate_for(set, ag_set_hash(text, 0, set->factor));
  return ag_str_equal(text, ag_set_case(found, set)) ? (int)found : -1;
}

// A text shorter than a word stands for each of its words, and a row is padded as it is.
static int find_short(ag_str text, const ag_set *set, size_t width) {
  uint32_t word = short_word(text);
  uint64_t hash = (uint64_t)text.size << 32;
  for (size_t offset = 0; offset < width; offset += AG_SET_WORD_SIZE)
    hash = (hash + word) * set->factor;
  uint32_t found = candidate_for(set, hash);
  const char *row = row_at(set, width, found);
  return (int)found | -(((text.size ^ size_in(row, width)) | (word ^ word_at(row))) != 0);
}

// `width` is a constant, so the loops unroll.
static AG_ALWAYS_INLINE int find(ag_str text, const ag_set *set, size_t width) {
  if (text.size < AG_SET_WORD_SIZE)
    return find_short(text, set, width);
  uint64_t hash = (uint64_t)text.size << 32;
#pragma GCC unroll 8
  for (size_t offset = 0; offset < width; offset += AG_SET_WORD_SIZE)
    hash = (hash + word_at(text.data + within(text.size, offset))) * set->factor;
  uint32_t found = candidate_for(set, hash);
  const char *row = row_at(set, width, found);
  size_t difference = text.size ^ size_in(row, width);
#pragma GCC unroll 8
  for (size_t offset = 0; offset < width; offset += AG_SET_WORD_SIZE) {
    size_t at = within(text.size, offset);
    difference |= word_at(text.data + at) ^ word_at(row + at);
  }
  return (int)found | -(difference != 0);
}

int ag_set_find_4(ag_str text, const ag_set *set) { return find(text, set, 4); }
int ag_set_find_8(ag_str text, const ag_set *set) { return find(text, set, 8); }
int ag_set_find_12(ag_str text, const ag_set *set) { return find(text, set, 12); }
int ag_set_find_16(ag_str text, const ag_set *set) { return find(text, set, 16); }
int ag_set_find_20(ag_str text, const ag_set *set) { return find(text, set, 20); }
int ag_set_find_24(ag_str text, const ag_set *set) { return find(text, set, 24); }
int ag_set_find_28(ag_str text, const ag_set *set) { return find(text, set, 28); }
int ag_set_find_32(ag_str text, const ag_set *set) { return find(text, set, 32); }
