// The hash of <attrgen/set.h>, which the generator needs too.
#ifndef AG_BASE_SET_HASH_H
#define AG_BASE_SET_HASH_H

#include <attrgen/set.h>

// The hash starts as the size of the text, times 2^32. It takes in each word within `width` by
//     hash = (hash + word) * factor,
// or, if `width` is 0, each word of the text by
//     hash = (hash ^ hash >> 32 ^ word) * factor.
uint64_t ag_set_hash(ag_str text, size_t width, uint64_t factor);

#endif
