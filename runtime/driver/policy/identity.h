// The line by which a baseline knows a fault. It has five fields, with a tab between them:
//
//     models/a.mlir  @main  PoolOp  'nn.pool' op attribute 'padding' failed...  padding = "SAEM"
//
// They are the file, the symbol or node, the rule, the message, and the attributes at fault. None
// depends on the fault's position, so the line stays the same when other ops are edited.
#ifndef AG_DRIVER_POLICY_IDENTITY_H
#define AG_DRIVER_POLICY_IDENTITY_H

#include "base/buffer.h"

#include <attrgen/diagnostic.h>

enum { AG_IDENTITY_FILE = 0, AG_IDENTITY_RULE = 2, AG_IDENTITY_FIELDS = 5 };

// Appends the first field: the input's path from the folder of the baseline, so that it does not
// depend on the working directory or on where the project is checked out.
void ag_identity_add_file(ag_buffer *out, const char *input, const char *baseline);

// Appends the other fields. The diagnostic must have an op.
void ag_identity_add_fault(ag_buffer *out, const ag_diagnostic *diagnostic);

// Empty if the line has no such field.
ag_str ag_identity_field(ag_str line, size_t index);

#endif
