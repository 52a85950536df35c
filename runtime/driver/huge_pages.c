// Asking for huge pages.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): madvise is not in POSIX

#include "driver/huge_pages.h"

#include <stdlib.h>
#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { HUGE_PAGE = 2 << 20 };

static void *reallocate(void *user, void *block, size_t size) {
  (void)user;
  if (size == 0) {
    free(block);
    return NULL;
  }
#ifdef MADV_HUGEPAGE
  if (!block && size >= HUGE_PAGE && posix_memalign(&block, HUGE_PAGE, size) == 0) {
    madvise(block, size, MADV_HUGEPAGE);
    return block;
  }
#endif
  return realloc(block, size);
}

const ag_allocator ag_huge_page_allocator = {reallocate, NULL};

// With these settings the block is part of the heap, and stays so when it is freed.
void ag_put_heap_in_huge_pages(void) {
#ifdef __GLIBC__
  enum { MOST_THRESHOLD = (4 << 20) * sizeof(long) };
  mallopt(M_MMAP_THRESHOLD, MOST_THRESHOLD);
  mallopt(M_TRIM_THRESHOLD, 2 * MOST_THRESHOLD);
  free(reallocate(NULL, NULL, MOST_THRESHOLD - 2 * HUGE_PAGE));
#endif
}
