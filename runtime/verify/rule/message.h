// Filling the placeholders of a rule's message.
#ifndef AG_VERIFY_RULE_MESSAGE_H
#define AG_VERIFY_RULE_MESSAGE_H

#include "verify/job/fault.h"

// A value of more bytes is cut, and ends in "...".
enum { AG_MESSAGE_MAX_VALUE = 16384 };

// Adds `message` to `out`, with its placeholders filled from `fault` and from `op`, the op that the
// rule was run on. One that has no value this time reads "<none>".
void ag_message_fill(ag_buffer *out, ag_str message, const ag_op *op, const ag_fault *fault);

#endif
