// The names of values and blocks. A value is visible in its region and the regions inside it, a
// block in its region alone, and both may be used before they are defined.
#ifndef AG_TEXT_READ_SCOPE_H
#define AG_TEXT_READ_SCOPE_H

#include "base/map.h"

#include <attrgen/block.h>

struct ag_reader;

// One mention of a value's name.
typedef struct ag_value_name {
  const char *at; // its '%'
  size_t id;      // twice the number of %0, %1 and so on, which are most; odd for any other name
} ag_value_name;

// A name that is visible, and the values side by side that it stands for.
typedef struct ag_definition {
  ag_value *values;
  const char *at;
  uint32_t count, id;
} ag_definition;

// A use of a value as the text gives it.
typedef struct ag_operand {
  ag_value_name name;
  uint32_t number; // after '#'
  uint32_t slot;   // that it fills, in an op that follows a format
  const ag_type *type;
} ag_operand;

// The region that is being read.
typedef struct ag_scope {
  const char *start;
  size_t first_value, first_label; // of those it has put on the stacks of ag_scopes
} ag_scope;

typedef struct ag_scopes {
  ag_scope current;
  // By the id of a name: the index of its definition, or else of its latest early use. It is never
  // cleared, so it counts only if what it leads to has that id.
  AG_VECTOR(uint32_t) latest;
  AG_VECTOR(ag_definition) definitions;
  AG_VECTOR(struct ag_early_use) early_uses;
  AG_VECTOR(struct ag_label *) open_labels;
  ag_map values, labels;        // to ids, and to labels
  struct ag_short_name *recent; // in front of `values`; or NULL
} ag_scopes;

void ag_scopes_free(ag_scopes *scopes, const ag_allocator *allocator);

// Starts a region's scope at the cursor. Returns the one around it, which closing takes back.
ag_scope ag_scope_open(struct ag_reader *reader);
// Forgets the region's names, and fails if it used a block that it did not define.
void ag_scope_close(struct ag_reader *reader, ag_scope outer);

// Takes the `%name` at the cursor.
ag_value_name ag_scope_scan_name(struct ag_reader *reader);

// What takes a name or an operand is not for a reader that has failed.

// NULL if the name is not defined here.
static inline const ag_definition *ag_scope_definition(const ag_scopes *scopes, size_t id) {
  size_t index = scopes->latest.items[id];
  return index < scopes->definitions.count && scopes->definitions.items[index].id == id
             ? &scopes->definitions.items[index]
             : NULL;
}

// Names `count` values that lie side by side, and hands them to the uses that waited for them.
void ag_scope_define(struct ag_reader *reader, ag_value_name name, ag_value *values,
                     uint32_t count);

// Fails for an operand whose definition has no such value, or one of another type.
void ag_scope_refuse(struct ag_reader *reader, const ag_operand *operand);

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
