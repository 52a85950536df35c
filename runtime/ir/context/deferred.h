// What a context keeps about the ops whose links are not written at once; see ir/op/uses.h.
#ifndef AG_IR_CONTEXT_DEFERRED_H
#define AG_IR_CONTEXT_DEFERRED_H

#include "base/arena.h"
#include "base/lock.h"

#include <attrgen/context.h>
#include <stdatomic.h>

typedef struct {
  bool is_open;            // new ops are among them
  uint32_t op_count;       // they are the first ops of the context
  ag_arena arena;          // holds them and nothing else
  AG_VECTOR(ag_op *) runs; // the first of each run of them that lie side by side
  const char *run_end;     // of the last run
  size_t link_words;       // the size of all their links, in pointers
  // By serial number, where the links of each op end. The links follow in the same block, all of
  // which is unwritten until `are_linked`.
  void **link_ends;
  atomic_bool are_linked;
  ag_lock lock; // guards the linking
} ag_deferred_ops;

#endif
