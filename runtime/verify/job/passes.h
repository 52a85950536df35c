// Which attributes and types have passed one constraint: a bit for each node of the context. It
// serves the path that nearly every op takes, where a memo's pages would cost another load.
#ifndef AG_VERIFY_JOB_PASSES_H
#define AG_VERIFY_JOB_PASSES_H

#include "verify/job/job.h"

typedef uint32_t ag_passes;

// `passes` may be NULL.
static inline bool ag_passes_have(const ag_passes *passes, uint32_t node) {
  return AG_USUALLY(passes != NULL) && AG_USUALLY(passes[node / 32] >> node % 32 & 1);
}

static inline void ag_passes_add(ag_passes *passes, uint32_t node) {
  passes[node / 32] |= (ag_passes)1 << node % 32;
}

// New passes, which have every node or none. A job may look at little of a large context, so it is
// given NULL until it has asked so often that doing without has cost it as much as making them.
ag_passes *ag_passes_ask(ag_job *job, bool have_all);

#endif
