// An op while it is being read. Its parts are gathered on the reader's stacks, in whatever order
// its form has them, and it is made in one step at the end.
#ifndef AG_TEXT_READ_OP_DRAFT_H
#define AG_TEXT_READ_OP_DRAFT_H

#include "text/read/value/location.h"

typedef struct ag_draft {
  const ag_name *name;
  const char *at;                                       // where its name is written
  size_t operands, types, entries, successors, regions; // the counts of those stacks at its start
  const ag_attr *raw_properties;                        // as in ag_op_extra
  ag_trailing_location location;
} ag_draft;

static inline ag_draft ag_draft_start(ag_reader *reader, const ag_name *name, const char *at) {
  const ag_stacks *stacks = &reader->stacks;
  return (ag_draft){.name = name,
                    .at = at,
                    .operands = stacks->operands.count,
                    .types = stacks->types.count,
                    .entries = stacks->entries.count,
                    .successors = stacks->successors.count,
                    .regions = stacks->regions.count};
}

// Makes the op, with the types on the stack as its results, and pops its parts. NULL on failure.
ag_op *ag_draft_finish(ag_reader *reader, const ag_draft *draft);

// `%a, %b#1...`, if a value comes next. Their types are still to be given.
void ag_parse_operands(ag_reader *reader);
// One of them, with or without a slot of a format to fill.
void ag_parse_operand_of(ag_reader *reader, uint32_t slot);
static inline void ag_parse_operand(ag_reader *reader) { ag_parse_operand_of(reader, 0); }
// One that is not pushed.
ag_operand ag_scan_operand(ag_reader *reader);
// The same list in parentheses.
void ag_parse_operand_list(ag_reader *reader);

static inline size_t ag_draft_operand_count(const ag_reader *reader, const ag_draft *draft) {
  return reader->stacks.operands.count - draft->operands;
}

// A function type, or an alias of one, as the types of the operands and results.
void ag_parse_signature(ag_reader *reader, const ag_draft *draft);

// The op's `loc(...)`, if it comes next.
void ag_draft_parse_location(ag_reader *reader, ag_draft *draft);

// Adds a property, unless the value is NULL.
void ag_draft_add_property(ag_reader *reader, ag_str name, const ag_attr *value);

#endif
