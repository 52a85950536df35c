// Ops are twins if they have one name, the same attributes in the same order, and the same types of
// operands and of results; and if both or neither have an extra part. Most ops of a model are twins
// of an earlier one, and a local check (see AG_CONSTRAINT_LOCAL) gives all twins one verdict.
#ifndef AG_VERIFY_TWINS_H
#define AG_VERIFY_TWINS_H

#include "verify/job/job.h"

// Where a job keeps a faultless op for its twins to find.
typedef struct {
  struct ag_twin_bucket *bucket; // NULL if the op is not to be kept
  uint32_t hash;
} ag_twin_place;

// Whether a twin of `op` is kept. If not, `*place` is set for ag_twins_keep.
bool ag_twins_find(ag_job *job, const ag_op *op, ag_twin_place *place);

// Keeps an op in which nothing was found, and may forget an older one.
void ag_twins_keep(ag_twin_place place, const ag_op *op);

#endif
