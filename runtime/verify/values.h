// Checking the dialects' attributes and types that reading has not dealt with: malformed ones that
// were kept or built, those of a context without the formats, and those that nothing declares.
#ifndef AG_VERIFY_VALUES_H
#define AG_VERIFY_VALUES_H

#include "verify/job/job.h"

// Notes in the job whether its context has such a value.
void ag_values_prepare(ag_job *job, const ag_rules *const sets[], size_t count);

// Checks the op's attributes, and the types of its results and of its blocks' arguments.
void ag_values_check(ag_job *job, const ag_op *op, const ag_check *declaration_or_null);

// Then reports the malformed values that a reader has met elsewhere, such as in an unused alias.
void ag_values_check_rest(ag_job *job, const ag_op *root);

#endif
