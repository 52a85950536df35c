// The key and the hash of <attrgen/set.h>, which the generator needs too.
#ifndef AG_BASE_SET_HASH_H
#define AG_BASE_SET_HASH_H

#include <attrgen/set.h>

enum { AG_SET_MOST_KEY_SIZE = AG_SET_MOST_WIDTH / AG_SET_WORD_SIZE + 1 };

// In words.
static inline size_t ag_set_key_size(size_t width) { return width / AG_SET_WORD_SIZE + 1; }

void ag_set_key(ag_str text, size_t width, uint64_t key[]);

// The hash takes in each word of the key by `hash = (hash + word) * factor`. If `width` is 0, it
// mixes all bytes of the text, more slowly and more thoroughly.
uint64_t ag_set_hash(ag_str text, size_t width, uint64_t factor);

#endif
