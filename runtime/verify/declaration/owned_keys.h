// A WarnOfUnknown dialect owns the keys that start with its name, on any op. One that is a near
// miss of a key that the rules know would escape those rules, so it is reported.
#ifndef AG_VERIFY_DECLARATION_OWNED_KEYS_H
#define AG_VERIFY_DECLARATION_OWNED_KEYS_H

#include "verify/job/job.h"

void ag_check_owned_keys(ag_job *job, const ag_op *op);

#endif
