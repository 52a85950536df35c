// The memory and the budget of one search. Whatever finds the budget spent jumps out of the search,
// so nothing else needs to be able to fail, and nothing may own memory outside `arena`.
#ifndef SOLVE_LOGIC_EFFORT_H
#define SOLVE_LOGIC_EFFORT_H

#include "grammar/memory.h"

#include <setjmp.h>

typedef struct effort {
  ag_arena arena;
  uint64_t steps; // that are left
  jmp_buf exit;
  struct effort_entry **buckets;
  size_t bucket_count, entry_count;
} effort;

_Noreturn void effort_give_up(effort *self);

static inline void effort_spend(effort *self, uint64_t steps) {
  if (steps > self->steps)
    effort_give_up(self);
  self->steps -= steps;
}

// The place where the search remembers something under these bytes, which starts as NULL and never
// moves. `topic` is any address that keeps one caller's keys apart from another's.
void **effort_memo(effort *self, const void *topic, const void *key, size_t size);

// The same under a few pointers and numbers.
#define MEMO(self, topic, ...)                                                                     \
  effort_memo(self, topic, (const uintptr_t[]){__VA_ARGS__},                                       \
              sizeof((const uintptr_t[]){__VA_ARGS__}))
#define KEY(pointer) ((uintptr_t)(pointer))

#endif
