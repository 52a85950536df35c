// A diagnostic as a person reads it.
#ifndef AG_IR_DIAGNOSTIC_TEXT_H
#define AG_IR_DIAGNOSTIC_TEXT_H

#include <attrgen/diagnostic.h>

#include "base/buffer.h"

// Appends its heading, its source line with a caret, the node that it is in, and its notes.
void ag_append_diagnostic(ag_buffer *out, const ag_diagnostic *diagnostic, bool colour);

// Appends the text of the note that gives the op's location, and returns true, unless the op has
// none that says more than its node name does.
bool ag_append_location_note(ag_buffer *out, const ag_op *op);

#endif
