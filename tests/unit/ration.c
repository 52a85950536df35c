// An allocator that fails one chosen request.
#include "ration.h"

#include <check.h>
#include <stdlib.h>

static void *reallocate(void *user, void *block, size_t size) {
  unit_ration *memory = user;
  if (size == 0) {
    memory->live_blocks -= block != NULL;
    free(block);
    return NULL;
  }
  if (++memory->requests == memory->failing)
    return NULL;
  memory->live_blocks += block == NULL;
  return realloc(block, size);
}

bool unit_ration_failed(const unit_ration *memory) { return memory->requests >= memory->failing; }

bool unit_ration_next(unit_ration *memory) {
  if (memory->live_blocks != 0)
    ck_abort_msg("%zu blocks leak when request %zu fails", memory->live_blocks, memory->failing);
  if (!unit_ration_failed(memory))
    return false;
  *memory = (unit_ration){{reallocate, memory}, .failing = memory->failing + 1};
  return true;
}
