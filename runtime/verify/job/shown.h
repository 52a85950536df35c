// The labelled values that a fault shows. They are printed when they are noted, since what they
// point to may not outlive the predicate.
#ifndef AG_VERIFY_JOB_SHOWN_H
#define AG_VERIFY_JOB_SHOWN_H

#include "verify/job/fault.h"

// Starts a value under `label`, or goes on with a list if that is NULL. The caller prints the value
// into the buffer, without any NUL. Returns NULL if `fault` is NULL.
ag_buffer *ag_shown_begin(ag_fault *fault, const char *label);

// The same for the words of the error that ended a check.
ag_buffer *ag_shown_begin_error(ag_fault *fault);

// Prints an attribute for a note. If it is too long to quote whole, its type still follows.
void ag_quote_attr(ag_buffer *out, const ag_attr *attr);

// The text of the value that was noted for `{label}` in a message. It has no `data` if none was.
ag_str ag_shown_for_message(const ag_fault *fault, ag_str label);

// If `*text` starts with an {expression} whose value was noted, takes that off and adds the value.
bool ag_take_expression(ag_buffer *out, ag_str *text, const ag_fault *fault);

// Adds `text` with the value of each such expression.
void ag_add_filled(ag_buffer *out, ag_str text, const ag_fault *fault);

// Adds notes on the values to the finding being written.
void ag_note_shown(const ag_fault *fault);

#endif
