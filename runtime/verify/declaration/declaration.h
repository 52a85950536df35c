// Checking an op against its declaration. declaration.c puts the steps in MLIR's order; the other
// files named here hold them. A step that returns a bool says whether it found no error.
#ifndef AG_VERIFY_DECLARATION_DECLARATION_H
#define AG_VERIFY_DECLARATION_DECLARATION_H

#include "verify/declaration/keys.h"

// An op's declaration, prepared for one run.
typedef struct ag_declaration {
  ag_keys keys;
  bool is_plain;  // nothing but its attributes and counts needs checking
  bool is_simple; // nothing but those and the members of its groups does
  bool has_members_to_check[AG_PART_COUNT];
  uint32_t early_conditions; // how many come before the first that waits
  ag_run *run;
  struct ag_declaration *next; // of the same op name, in another rule set
  ag_groups groups[AG_PART_COUNT];
  const ag_op_spec *spec;
  const ag_check *check;
} ag_declaration;

// NULL when memory ran out.
ag_declaration *ag_declaration_new(ag_run *run, const ag_check *check);

// Takes every step but, if the keys accept the op, those for attributes.
void ag_declaration_check_fully(ag_declaration *declaration, const ag_op *op, bool keys_accept);

static inline bool ag_counts_fit(const ag_declaration *declaration, const ag_op *op) {
  const ag_groups *groups = declaration->groups;
  return ag_groups_fit(&groups[AG_OPERANDS], ag_part_size(op, AG_OPERANDS)) &&
         ag_groups_fit(&groups[AG_RESULTS], ag_part_size(op, AG_RESULTS)) &&
         ag_groups_fit(&groups[AG_REGIONS], ag_part_size(op, AG_REGIONS)) &&
         ag_groups_fit(&groups[AG_SUCCESSORS], ag_part_size(op, AG_SUCCESSORS));
}

static AG_ALWAYS_INLINE void ag_declaration_check(ag_declaration *declaration, const ag_op *op) {
  declaration->run->declaration = declaration->check;
  // A freestanding build leaves out this short cut.
  bool keys_accept = !AG_FREESTANDING && ag_keys_accept(&declaration->keys, op) &&
                     !(op->extra && op->extra->raw_properties);
  if (!keys_accept || !declaration->is_plain || !ag_counts_fit(declaration, op))
    ag_declaration_check_fully(declaration, op, keys_accept);
  declaration->run->declaration = NULL;
}

static inline ag_blame ag_blame_op(const ag_declaration *declaration, const ag_op *op) {
  return (ag_blame){.check = declaration->check, .op = op};
}

// Keeps the checks that wait from reading `names` of the op, or with none all of it. Returns false.
static inline bool ag_set_aside(ag_job *job, const ag_op *op, ag_str names) {
  job->failed |= !ag_suspects_add(&job->findings.suspects, job->allocator, op, names);
  return false;
}

// A null pointer to one kind of function reads as null through any other member.
static inline bool ag_constraint_has_test(const ag_constraint *constraint) {
  return constraint->test.type != NULL;
}

// What has held so far for the op being checked.
typedef struct {
  bool parts[AG_PART_COUNT];
  bool attributes;
} ag_progress;

static inline bool ag_values_hold(const ag_progress *held) {
  return held->parts[AG_OPERANDS] && held->parts[AG_RESULTS];
}

// False if the condition fails, or is left out. Its summary is reported after `lead`.
bool ag_check_condition(ag_run *run, ag_blame blame, ag_progress held,
                        const ag_constraint *condition, const char *lead);

// ---- traits.c ----

// `when` is AG_TRAIT_FIRST, AG_TRAIT_LAST, or 0 for the traits between them. A trait's first check
// decides that for all its checks. Returns whether every check passed.
bool ag_check_traits(const ag_declaration *declaration, const ag_op *op, ag_progress held,
                     int when);

// ---- attributes.c ----

// What MLIR's parser checks: that properties are a dictionary or, if there are none, the values.
bool ag_check_as_parsed(ag_declaration *declaration, const ag_op *op);
bool ag_check_properties(ag_declaration *declaration, const ag_op *op);
bool ag_check_presence(ag_declaration *declaration, const ag_op *op);
// The values, if the parser would not have checked them.
bool ag_check_values(ag_declaration *declaration, const ag_op *op);
void ag_check_undeclared(ag_declaration *declaration, const ag_op *op);

// Starts the finding with which MLIR's parser refuses an op's properties. The attribute at fault
// may be empty.
ag_buffer *ag_begin_invalid_properties(const ag_declaration *declaration, const ag_op *op,
                                       ag_str attribute);

// ---- hand_written.c ----

// Runs the op's verifier, which it must have, unless an error has been found in the op.
void ag_check_hand_written(const ag_declaration *declaration, const ag_op *op);

// ---- counts.c ----

extern const char *const ag_part_nouns[AG_PART_COUNT];
bool ag_check_count(const ag_declaration *declaration, const ag_op *op, ag_part part);

// ---- parts.c ----

// For groups with a `sizes_key`: the kind and length of that property, which MLIR's parser checks,
// and then, if those and the count are right, its numbers.
bool ag_check_segments_as_parsed(const ag_declaration *declaration, const ag_op *op, ag_part part);
bool ag_check_segments(const ag_declaration *declaration, const ag_op *op, ag_part part);
// The segments must be right too.
bool ag_check_members(const ag_declaration *declaration, const ag_op *op, ag_part part);

#endif
