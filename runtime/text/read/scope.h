// The names of values and blocks. A value is visible in its region and the regions inside it, a
// block in its region alone, and both may be used before they are defined.
#ifndef AG_TEXT_READ_SCOPE_H
#define AG_TEXT_READ_SCOPE_H

#include "base/map.h"

#include <attrgen/block.h>

struct ag_reader;

// What a name stands for. There is one for each name in the file.
typedef struct ag_binding {
  ag_value *values; // NULL while the name is not defined
  uint32_t count;
  const char *defined_at;
  struct ag_early_use *waiting;
} ag_binding;

// One mention of a value's name.
typedef struct ag_value_name {
  ag_binding *binding; // may be NULL after a failure
  const char *at;      // its '%'
} ag_value_name;

// A use of a value as the text gives it.
typedef struct ag_operand {
  ag_value_name name;
  uint32_t number; // after '#'
  const ag_type *type;
} ag_operand;

// The region that is being read.
typedef struct ag_scope {
  const char *start;
  size_t first_value, first_label; // of those it has put on the stacks of ag_scopes
} ag_scope;

typedef struct ag_scopes {
  ag_scope current;
  ag_map values, labels;
  AG_VECTOR(struct ag_binding *) numbered; // values named %0, %1 and so on, which are most
  AG_VECTOR(struct ag_binding *) open_values;
  AG_VECTOR(struct ag_label *) open_labels;
  AG_VECTOR(struct ag_early_use *) early_uses;
} ag_scopes;

void ag_scopes_free(ag_scopes *scopes, const ag_allocator *allocator);

// Starts a region's scope at the cursor. Returns the one around it, which closing takes back.
ag_scope ag_scope_open(struct ag_reader *reader);
// Forgets the region's names, and fails if it used a block that it did not define.
void ag_scope_close(struct ag_reader *reader, ag_scope outer);

// Takes the `%name` at the cursor.
ag_value_name ag_scope_scan_name(struct ag_reader *reader);

// The next three are not for a reader that has failed.

// Names `count` values that lie side by side, and hands them to the uses that waited for them.
void ag_scope_define(struct ag_reader *reader, ag_value_name name, ag_value *values,
                     uint32_t count);

// The value that `operand` names. NULL if it is not defined yet, or if that is an error.
ag_value *ag_scope_find(struct ag_reader *reader, const ag_operand *operand);

// Has operand `index` of `op` set when its value is defined.
void ag_scope_await(struct ag_reader *reader, const ag_operand *operand, ag_op *op, size_t index);

// Fails if a use is still waiting. For the end of the file.
void ag_scope_check_uses(struct ag_reader *reader);

// Gives each use that is still waiting a value of the type that it expects. The value passes for an
// argument of the block of its use, although the block does not list it.
void ag_scope_make_stand_ins(struct ag_reader *reader);

// The block that a successor or a label names. It is in no region until the caller puts it there.
ag_block *ag_scope_use_block(struct ag_reader *reader, ag_str name);
ag_block *ag_scope_define_block(struct ag_reader *reader, ag_str name);

#endif
