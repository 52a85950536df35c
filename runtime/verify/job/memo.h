// An array indexed by the ids of names, attributes or ops, all zero at first. Its pages come into
// being as they are written, so a run pays for the part of the IR that it looks at and no more.
#ifndef AG_VERIFY_JOB_MEMO_H
#define AG_VERIFY_JOB_MEMO_H

#include "base/arena.h"

enum { AG_MEMO_PAGE = 512 }; // items

// A zeroed memo is empty. Every call on one memo gives the same item `size` and `limit`.
typedef struct ag_memo {
  char **pages;
} ag_memo;

// The item at `index`, or NULL if nothing near it was written.
static inline void *ag_memo_find(const ag_memo *memo, uint32_t index, size_t size) {
  char *page = memo->pages ? memo->pages[index / AG_MEMO_PAGE] : NULL;
  return page ? page + index % AG_MEMO_PAGE * size : NULL;
}

// The item at `index`, which is below `limit`. It never moves. NULL when memory ran out.
void *ag_memo_add(ag_memo *memo, ag_arena *arena, uint32_t limit, uint32_t index, size_t size);

#endif
