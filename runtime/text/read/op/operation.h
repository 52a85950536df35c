// The grammar of ops, blocks and regions.
#ifndef AG_TEXT_READ_OP_OPERATION_H
#define AG_TEXT_READ_OP_OPERATION_H

#include "text/read/op/draft.h"

// An op of any form with the names of its results. It is appended to `block`.
void ag_parse_operation(ag_reader *reader, ag_block *block);

// An op in the generic form, from its name in quotes to its location.
ag_draft ag_parse_generic(ag_reader *reader);

// `{ blocks }` in a scope of its own.
ag_region *ag_parse_region(ag_reader *reader);

// The same in the current scope. `entry`, if not NULL, is a first block that already has its
// arguments, and so may have no label.
ag_region *ag_parse_blocks(ag_reader *reader, ag_block *entry);

// Takes `%name: type` and adds that argument to the block.
ag_value *ag_parse_argument(ag_reader *reader, ag_block *block);

// Every recursion of ops stands between these two. If entering is false, the reader has failed and
// there is nothing to leave.
bool ag_enter_region(ag_reader *reader);
static inline void ag_leave_region(ag_reader *reader) { reader->region_nesting--; }

#endif
