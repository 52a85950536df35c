// The user's cache folder, as a map from keys to lists of strings. Nothing here reports or fails:
// what cannot be read is not found, and what cannot be written is not kept.
#ifndef CLI_COMPILE_CACHE_H
#define CLI_COMPILE_CACHE_H

#include "grammar/memory.h"

// When the entries take more than this, those that were used longest ago are removed.
enum { CACHE_MAX_BYTES = 256 << 20, CACHE_MAX_ENTRIES = 1000 };

typedef LIST(ag_str) cache_entry;

// The strings under `key`, in the arena and each with a NUL after it. Empty if there are none.
cache_entry cache_get(ag_arena *arena, ag_str key);

void cache_put(ag_arena *arena, ag_str key, cache_entry entry);

#endif
