// Dealing an op's operands, results, regions and successors to the groups that it declares.
#ifndef AG_VERIFY_DECLARATION_GROUPS_H
#define AG_VERIFY_DECLARATION_GROUPS_H

#include "ir/op/op.h"

#include <attrgen/tables.h>

// In the order of an ag_op_spec's groups.
typedef enum { AG_OPERANDS, AG_RESULTS, AG_REGIONS, AG_SUCCESSORS, AG_PART_COUNT } ag_part;

// The groups of one part.
typedef struct {
  const ag_group_spec *specs;
  uint32_t count;
  uint32_t single_count;
  uint32_t most_spare;                   // how many members they can take beyond the single ones
  const char *sizes_key, *old_sizes_key; // both NULL unless an attribute gives their sizes
} ag_groups;

ag_groups ag_groups_of(const ag_op_spec *spec, ag_part part);

static inline size_t ag_part_size(const ag_op *op, ag_part part) {
  switch (part) {
  case AG_OPERANDS: return op->operand_count;
  case AG_RESULTS: return op->result_count;
  case AG_REGIONS: return op->extra ? op->extra->region_count : 0;
  default: return op->extra ? op->extra->successor_count : 0;
  }
}

// An operand, which is NULL if it is unset, or a result.
static inline const ag_value *ag_part_value(const ag_op *op, ag_part part, size_t index) {
  return part == AG_OPERANDS ? ag_op_operands(op)[index] : &ag_op_results(op)[index];
}

// Whether the groups can take that many.
static inline bool ag_groups_fit(const ag_groups *groups, size_t size) {
  return (uint32_t)size - groups->single_count <= groups->most_spare; // too few wraps around
}

typedef enum {
  AG_SIZES_FINE,
  AG_SIZES_WRONG_KIND,
  AG_SIZES_WRONG_LENGTH,
  AG_SIZES_NEGATIVE,
  AG_SIZES_WRONG_TOTAL
} ag_sizes_problem;

// The sizes of some groups, as an attribute gives them.
typedef struct {
  ag_str key;
  const ag_attr *attr; // NULL: all are 0
  uint64_t total;
  ag_sizes_problem problem;
} ag_sizes;

// Judges `attr`, which may be NULL, as the sizes of any number of groups that hold `size` values.
ag_sizes ag_sizes_from(ag_str key, const ag_attr *attr, size_t size);

// Judges the sizes that `op` gives for groups with a `sizes_key`, which hold `size` values.
ag_sizes ag_segment_sizes(const ag_groups *groups, const ag_op *op, size_t size);

// Gives one group after the other its range.
typedef struct {
  const ag_groups *groups;
  ag_sizes sizes; // if the groups have a `sizes_key`
  size_t share;   // else: of each group that is not single
  uint32_t dealt; // groups
  size_t next;
} ag_dealer;

// The groups must fit `size`.
ag_dealer ag_dealer_start(const ag_groups *groups, const ag_op *op, size_t size);

// The sizes must have no problem.
ag_range ag_deal(ag_dealer *dealer);

#endif
