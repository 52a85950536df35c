// The record of why a predicate was false, which the functions of <attrgen/fault.h> fill.
#ifndef AG_VERIFY_JOB_FAULT_H
#define AG_VERIFY_JOB_FAULT_H

#include "verify/job/job.h"

#include <attrgen/fault.h>

typedef enum {
  AG_FAULT_NO_VALUE,
  AG_FAULT_STRING,  // `text`: a string attribute, a piece of one, or a dictionary's key
  AG_FAULT_INTEGER, // `integer`: an element of a dense array
  AG_FAULT_ATTR     // `attr`: any other
} ag_fault_value_kind;

// Strings that are not known have no `data`. It points into the IR and the rules only.
struct ag_fault {
  ag_job *job;
  const ag_op *related; // the op to blame and the owner of `attribute`, if it is another op
  ag_str attribute;     // the name of the attribute at fault
  bool is_missing;      // that attribute is absent

  ag_fault_value_kind value_kind; // of the innermost value that failed
  ag_str text;
  int64_t integer;
  const ag_attr *attr; // also of a string, unless that is a piece

  bool has_index;
  size_t index;            // of that value in the innermost array, dictionary or list around it
  ag_str entry;            // the key of the innermost dictionary entry around it
  const ag_attr *expected; // what it was compared with
  ag_str device;           // text that should be a device name; it may be one of the wrong sort

  struct {
    ag_str text;
    const ag_set *set; // NULL once its cases have been weighed
    ag_str best;
    size_t cost;
  } suggestion;

  size_t depth;                // how many notes it holds, which is how far the predicate got
  size_t shown_from, shown_to; // its stretch of the job's `shown`, which the latest fault ends
};

// An empty fault. It ends the life of any earlier one.
ag_fault ag_fault_begin(ag_job *job);

// An allowed string that is near the one at fault. It has no `data` if there is none.
ag_str ag_fault_suggestion(ag_fault *fault);

// Many ops may fail through one attribute or one relative, so the job keeps what a test found:
//
//     ag_fault_key key = {run, attr, constraint};
//     if (!ag_fault_recall(fault, key)) {
//       test(attr, fault);
//       ag_fault_keep(fault, key);
//     }
typedef struct {
  const void *run, *subject;
  uintptr_t test;
} ag_fault_key;

bool ag_fault_recall(ag_fault *fault, ag_fault_key key);
void ag_fault_keep(ag_fault *fault, ag_fault_key key);

// Blames `related`, unless that is NULL, for failing `condition`, which may be NULL.
bool ag_fault_at_op(ag_fault *fault, ag_run *run, const ag_op *related, ag_condition *condition);

#endif
