// Finding dialect attributes that spell no case of their enum.
#ifndef AG_VERIFY_JOB_ENUMS_H
#define AG_VERIFY_JOB_ENUMS_H

#include "verify/job/run.h"

// The first such attribute at or inside `attr`, or NULL.
const ag_attr *ag_find_misspelt_enum(ag_run *run, const ag_attr *attr);

// Reports what that found, in the words of MLIR's parser. Returns false.
bool ag_report_misspelt_enum(ag_run *run, ag_blame blame, const ag_attr *misspelt);

#endif
