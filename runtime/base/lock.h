// A lock for work that is done once, by the first thread that needs it. All zero is a free lock.
#ifndef AG_BASE_LOCK_H
#define AG_BASE_LOCK_H

#include "base/config.h"

#include <stdatomic.h>
#include <stdbool.h>
#if !AG_FREESTANDING
#include <time.h>
#endif

typedef struct {
  atomic_bool is_taken;
} ag_lock;

// A thread that waits sleeps, so that the holder gets the processor whatever their priorities.
static inline void ag_lock_take(ag_lock *lock) {
  while (atomic_exchange_explicit(&lock->is_taken, true, memory_order_acquire)) {
#if !AG_FREESTANDING
    nanosleep(&(struct timespec){.tv_nsec = 10000}, NULL);
#endif
  }
}

static inline void ag_lock_release(ag_lock *lock) {
  atomic_store_explicit(&lock->is_taken, false, memory_order_release);
}

#endif
