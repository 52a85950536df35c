// Loading the IR into the cache before the walk gets there.
#ifndef AG_VERIFY_JOB_FETCH_H
#define AG_VERIFY_JOB_FETCH_H

#include "base/config.h"

#include <stdint.h>

// Ops and attributes mostly lie in memory in the order in which a walk first meets them, but too
// unevenly for a processor to notice.
static inline void ag_fetch_ahead(const void *at) {
#if defined __GNUC__ && !AG_FREESTANDING
  enum { DISTANCE = 1536, LINE = 64 };
  for (uintptr_t line = 0; line < 4; line++)
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie outside any object.
    __builtin_prefetch((const void *)((uintptr_t)at + DISTANCE + line * LINE));
#else
  (void)at;
#endif
}

#endif
