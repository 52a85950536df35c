// Checking the dialects' attributes and types that no format has looked at: those of a context that
// was not given the formats, malformed ones that a program built, and those that nothing declares.
#ifndef AG_VERIFY_VALUES_H
#define AG_VERIFY_VALUES_H

#include "verify/job/job.h"

// Notes in the job whether its context has such a value in a dialect that has a def.
void ag_values_prepare(ag_job *job, const ag_rules *const sets[], size_t count);

// Checks the op's attributes, and the types of its results and of its blocks' arguments.
void ag_values_check(ag_job *job, const ag_op *op, const ag_check *declaration_or_null);

#endif
