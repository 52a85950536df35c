// What the flex scanners of strings share.
#ifndef GRAMMAR_SCANNING_H
#define GRAMMAR_SCANNING_H

#include "grammar/memory.h"

#include <string.h>

// flex scans in place, and wants this many NULs at the end.
enum { SCANNING_PADDING = 2 };

static inline char *scanning_copy(ag_arena *arena, ag_str text) {
  char *copy = NEW_ARRAY(arena, char, text.size + SCANNING_PADDING);
  return text.size ? memcpy(copy, text.data, text.size) : copy;
}

#endif
