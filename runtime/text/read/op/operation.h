// The grammar of ops, blocks and regions.
#ifndef AG_TEXT_READ_OP_OPERATION_H
#define AG_TEXT_READ_OP_OPERATION_H

#include "text/read/op/draft.h"

// An op of any form with the names of its results. It is appended to `block`.
void ag_parse_operation(ag_reader *reader, ag_block *block);

// An op in the generic form, from its name in quotes to its location.
ag_draft ag_parse_generic(ag_reader *reader);

// `^name`.
ag_block *ag_parse_successor(ag_reader *reader);

// `{ blocks }` in a scope of its own.
ag_region *ag_parse_region(ag_reader *reader);

// An argument of a region's first block that is named outside the region.
typedef struct ag_named_argument {
  ag_value_name name;
  const ag_type *type;
  ag_trailing_location location;
  struct ag_named_argument *next;
} ag_named_argument;

// They live as long as the reader.
typedef struct ag_named_arguments {
  ag_named_argument *first, *last;
} ag_named_arguments;

void ag_add_named_argument(ag_reader *reader, ag_named_arguments *list, ag_named_argument argument);

// Takes `%name`, and `%name: type`.
ag_value_name ag_parse_argument_name(ag_reader *reader);
ag_named_argument ag_parse_named_argument(ag_reader *reader);

// The same as ag_parse_region. If there are arguments, the first block has them and no label.
ag_region *ag_parse_region_with(ag_reader *reader, ag_named_arguments arguments);

// Every recursion of ops stands between these two. If entering is false, the reader has failed and
// there is nothing to leave.
bool ag_enter_region(ag_reader *reader);
static inline void ag_leave_region(ag_reader *reader) { reader->region_nesting--; }

#endif
