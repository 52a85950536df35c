// The allocator over a fixed buffer. The blocks in use form a list in order of address, and a new
// one takes the first gap that is large enough. So free memory needs no record, and no merging.
#include <attrgen/base.h>

#include <stdalign.h>
#include <string.h>

typedef struct block {
  alignas(max_align_t) struct block *next;
  size_t size; // with this header
} block;

// It stands at the start of the buffer, as a block that is never freed.
typedef struct {
  block first;
  char *start, *end; // of the buffer
  char *peak;        // the furthest that a block has reached
} pool;

static char *end_of(block *used) { return (char *)used + used->size; }

static size_t gap_after(const pool *self, block *used) {
  return (size_t)((used->next ? (char *)used->next : self->end) - end_of(used));
}

// Takes `old` out of the list, and returns the block before it.
static block *unlink_block(pool *self, const block *old) {
  block *before = &self->first;
  while (before->next != old)
    before = before->next;
  before->next = old->next;
  return before;
}

// A block that is resized is first taken out, so that it can grow into the gaps on both its sides.
static void *reallocate(void *user, void *bytes, size_t size) {
  pool *self = user;
  if (!self || size > SIZE_MAX / 2)
    return NULL;
  block *old = bytes ? (block *)bytes - 1 : NULL;
  block *before_old = old ? unlink_block(self, old) : NULL;
  if (size == 0)
    return NULL;
  size = (size + 2 * sizeof(block) - 1) / sizeof(block) * sizeof(block);
  block *before = &self->first;
  while (before && gap_after(self, before) < size)
    before = before->next;
  if (!before) {
    if (before_old)
      before_old->next = old;
    return NULL;
  }
  block *added = (block *)(void *)end_of(before);
  if (old)
    memmove(added, old, old->size < size ? old->size : size);
  *added = (block){before->next, size};
  before->next = added;
  self->peak = end_of(added) > self->peak ? end_of(added) : self->peak;
  return added + 1;
}

ag_allocator ag_fixed_allocator(void *buffer, size_t size) {
  size_t padding = (0 - (uintptr_t)buffer) % alignof(pool);
  if (!buffer || size < padding + sizeof(pool))
    return (ag_allocator){reallocate, NULL};
  char *start = buffer;
  pool *self = (pool *)(void *)(start + padding);
  *self = (pool){{NULL, sizeof *self}, start, start + size, (char *)(self + 1)};
  return (ag_allocator){reallocate, self};
}

size_t ag_fixed_allocator_peak(const ag_allocator *allocator) {
  const pool *self = allocator && allocator->reallocate == reallocate ? allocator->user : NULL;
  return self ? (size_t)(self->peak - self->start) : 0;
}
