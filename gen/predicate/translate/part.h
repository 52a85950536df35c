// The names that a predicate can use: the operands, results, regions, successors, attributes and
// properties that the scope's op declares. Every language finds them here, in an op's own
// conditions and in the rules on it.
#ifndef PREDICATE_TRANSLATE_PART_H
#define PREDICATE_TRANSLATE_PART_H

#include "predicate/translate/translator.h"

typedef enum {
  PART_OPERAND,
  PART_RESULT,
  PART_REGION,
  PART_SUCCESSOR,
  PART_ATTRIBUTE,
  PART_PROPERTY,
} op_part_kind;

typedef struct {
  op_part_kind kind;
  ag_str name;
  const td_record *constraint; // without Arg<...>; a default is in its field `defaultValue`
  // The rest is for the first four kinds, whose names stand for a group of members.
  bool is_variadic, is_optional;
  int64_t group;    // its place among those of its kind
  bool is_alone;    // it is variadic, and there is no other group of its kind
  bool has_shifted; // its first member's place follows from the sizes of the groups before it
} op_part;

// The Op of the scope, or NULL. The predicate is then translated anew for each op.
const td_record *part_owner(pred_translator *self);

// Finds the first part for whose name `matches` holds, such as ag_str_equal. A caller that goes on
// to use the part says so with translator_read_name.
typedef bool part_name_test(ag_str wanted, ag_str name);
bool part_find(pred_translator *self, ag_str wanted, part_name_test *matches, op_part *out);

// Offers the name of every part to `guess`.
void part_suggest(pred_translator *self, ag_suggestion *guess);

// Why `spelling`, such as "$lo", means nothing in a scope without an op.
ag_str part_needs_owner(pred_translator *self, ag_str spelling);

// Where a group starts among all the members of its kind, how many it has, and the one at `index`,
// which counts from the group's start: a value, a region or a block.
const pred *part_start(pred_translator *self, const op_part *group);
const pred *part_size(pred_translator *self, const op_part *group);
const pred *part_member(pred_translator *self, const op_part *group, const pred *index);

// The attribute that the op holds under `name`. It is absent where a default applies.
const pred *part_attribute(pred_translator *self, ag_str name);

#endif
