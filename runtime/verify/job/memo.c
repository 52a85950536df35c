// The pages of a memo.
#include "verify/job/memo.h"

void *ag_memo_add(ag_memo *memo, ag_arena *arena, uint32_t limit, uint32_t index, size_t size) {
  if (!memo->pages)
    memo->pages = ag_arena_array(arena, limit / AG_MEMO_PAGE + 1, sizeof *memo->pages);
  if (!memo->pages)
    return NULL;
  char **page = &memo->pages[index / AG_MEMO_PAGE];
  if (!*page)
    *page = ag_arena_array(arena, limit < AG_MEMO_PAGE ? limit : AG_MEMO_PAGE, size);
  return ag_memo_find(memo, index, size);
}
