/* Fixed sets of strings, as generated code lays them out. Programs need none of this; they call a
 * generated _parse function. Any change to a layout or a meaning here changes AG_ABI.
 *
 * A look-up hashes the text's key, picks the only case that it can be, and compares their keys. A
 * key is 64-bit words, which together tell apart all texts of up to `width` bytes: the size, then
 * the first and the last four bytes, then `width / 8 - 1` words spread evenly over what lies
 * between. The words may overlap, so no byte outside the text is read. */
#ifndef ATTRGEN_SET_H
#define ATTRGEN_SET_H

#include <attrgen/base.h>

AG_BEGIN_DECLARATIONS

enum { AG_SET_WORD_SIZE = 8, AG_SET_MOST_WIDTH = 32 };

typedef struct ag_set ag_set;

/* The index of `text` among the cases of `set`, or -1. */
typedef int ag_set_finder(ag_str text, const ag_set *set);

/* There is one for each width, and one for sets that have no keys. */
AG_API ag_set_finder ag_set_find_8, ag_set_find_16, ag_set_find_24, ag_set_find_32,
    ag_set_find_long;

struct ag_set {
  ag_set_finder *find;
  /* An array of `struct { char data[width + 1]; unsigned char size; }`, or of ag_str if `width` is
     0. The width is the size of the longest case, rounded up to whole words. */
  const void *cases;
  const uint64_t *keys; /* of each case in turn, unless `width` is 0 */
  uint32_t count;
  uint8_t width;
  /* The slot is `hash >> shift`. If there are displacements, that is xor-ed with the one at
     `hash >> bucket_shift & bucket_mask`. */
  uint8_t shift, bucket_shift;
  uint32_t bucket_mask;
  uint64_t factor;       /* of the hash */
  const uint32_t *slots; /* for each, the index of the only case that a text in it can be */
  const uint32_t *displacements;
  size_t longest; /* if `width` is 0, the size of the longest case */
};

static inline int ag_set_find(ag_str text, const ag_set *set) { return set->find(text, set); }

/* The case at `index`, with a NUL after it, or an empty string if there is none. */
AG_API ag_str ag_set_case(size_t index, const ag_set *set);

AG_END_DECLARATIONS

#endif
