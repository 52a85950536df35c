// The notes that say more about a bad attribute than MLIR's message does.
#ifndef AG_VERIFY_JOB_NOTES_H
#define AG_VERIFY_JOB_NOTES_H

#include "verify/job/fault.h"
#include "verify/job/wording.h"

// Each adds to the finding being written.

// The value that failed and where it lies, what it was compared with, the values that the predicate
// shows, and what was probably meant.
void ag_note_fault(ag_fault *fault);

// Adds a constraint's summary to `out`, with each `{{expression}}` filled in. `$_self` is `attr`
// or, if that is NULL, `type`.
void ag_add_summary(ag_buffer *out, ag_str summary, const ag_fault *fault, const ag_attr *attr,
                    const ag_type *type);

// "did you mean 'name'?"
void ag_note_meant(ag_job *job, ag_str name);

// Points at the attribute of `op` that looks like a misspelling of `missing`, if one does. Those
// for whose name id `is_known` holds are not suspected.
void ag_note_misspelt_key(ag_job *job, const ag_op *op, ag_str missing,
                          bool (*is_known)(void *user, uint32_t name), void *user);

// `text` in double quotes, and the note that suggests such a string.
void ag_add_string(ag_buffer *out, ag_str text);
void ag_note_string_meant(ag_job *job, ag_str text);

// Says what is wrong with `text` as a device name, if anything is.
void ag_note_device(ag_job *job, ag_str text);

#endif
