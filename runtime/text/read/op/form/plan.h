// From the bare name of an op to the way in which it is read: by a format that the context has been
// given, or by a form that is built in.
#ifndef AG_TEXT_READ_OP_FORM_PLAN_H
#define AG_TEXT_READ_OP_FORM_PLAN_H

#include "text/read/op/custom/custom.h"

#include <attrgen/tables.h>

// What turns any other form, and bytecode, into text that can be read.
#define AG_CONVERTING_COMMAND "mlir-opt --allow-unregistered-dialect --mlir-print-op-generic"
#define AG_OR_CONVERT "or convert the file to the generic form with '" AG_CONVERTING_COMMAND "'"

// What one reader knows of one name. It is made when the name is first met.
typedef struct ag_op_plan {
  const ag_name *name;
  const ag_builtin_form *builtin; // if set, it reads the op
  const ag_op_form *form;         // or NULL
  const ag_rules *rules;          // that `form` belongs to
  const struct ag_op_plan *terminator;
  // For a name without a dialect: the latest default dialect, and what the name stands for there.
  const char *dialect;
  struct ag_op_plan *in_dialect;
  const struct ag_shortcut *shortcuts; // through its format, once an op has been read
  struct ag_form *spare;               // for reading an op of this name, from earlier ones
  ag_str note;                         // its format in words, once an op has failed to follow it
} ag_op_plan;

// Whether the op is read without any formats.
bool ag_form_is_built_in(ag_str name);

// NULL after a failure.
ag_op_plan *ag_plan_of(ag_reader *reader, ag_str name);

// Fails at `word`, which stands for the op `name`, with what would let it be read.
void ag_report_unknown_op(ag_reader *reader, ag_str word, ag_str name);

// An op in a custom form, from its bare name to its location.
ag_draft ag_parse_custom(ag_reader *reader);

#endif
