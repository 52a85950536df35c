// Checking an op against its declaration. declaration.c puts the steps in MLIR's order; the other
// files named here hold them. A step that returns a bool says whether it found no error.
#ifndef AG_VERIFY_DECLARATION_DECLARATION_H
#define AG_VERIFY_DECLARATION_DECLARATION_H

#include "verify/declaration/keys.h"

// An op's declaration, prepared for one run.
typedef struct ag_declaration {
  ag_keys keys;
  bool is_simple; // nothing but its attributes, its counts and the members of its groups is checked
  bool is_plain;  // it is simple, needs no region or successor, and its values are in order
  // Of operands and of results: each belongs to the group at its own position, or else to the last.
  bool are_in_order[AG_RESULTS + 1];
  bool has_members_to_check[AG_PART_COUNT];
  bool is_local; // all its checks are, as AG_CONSTRAINT_LOCAL says
  ag_groups groups[AG_PART_COUNT];
  const ag_check *check;
  uint32_t early_conditions; // how many come before the first that waits
  ag_run *run;
  struct ag_declaration *next; // of the same op name, in another rule set
  const ag_op_spec *spec;
} ag_declaration;

// NULL when memory ran out.
ag_declaration *ag_declaration_new(ag_run *run, const ag_check *check);

// Takes every step but, if the keys accept the op, those for attributes.
void ag_declaration_check_fully(ag_declaration *declaration, const ag_op *op, bool keys_accept);

// A null pointer to one kind of function reads as null through any other member.
static inline bool ag_constraint_has_test(const ag_constraint *constraint) {
  return constraint->test.type != NULL;
}

// For operands or results that are in order.
static AG_ALWAYS_INLINE bool ag_values_have_passed(const ag_declaration *declaration,
                                                   const ag_op *op, ag_part part) {
  const ag_run *run = declaration->keys.run;
  const ag_groups *groups = &declaration->groups[part];
  size_t size = ag_part_size(op, part);
  if (!ag_groups_fit(groups, size))
    return false;
  for (size_t i = 0; declaration->has_members_to_check[part] && i < size; i++) {
    const ag_value *value = ag_part_value(op, part, i);
    uint32_t constraint = groups->specs[i < groups->count ? i : groups->count - 1].constraint;
    if (!(value && ag_run_has_passed(run, constraint, value->type)) &&
        ag_constraint_has_test(&run->rules->constraints[constraint]))
      return false;
  }
  return true;
}

// A freestanding build remembers no verdicts, so it leaves out these short cuts.
static AG_ALWAYS_INLINE void ag_declaration_check(ag_declaration *declaration, const ag_op *op) {
  bool keys_accept = !AG_FREESTANDING && ag_keys_accept(&declaration->keys, op);
  if (!AG_USUALLY(keys_accept && !op->extra && declaration->is_plain &&
                  ag_values_have_passed(declaration, op, AG_OPERANDS) &&
                  ag_values_have_passed(declaration, op, AG_RESULTS)))
    ag_declaration_check_fully(declaration, op, keys_accept);
}

static inline ag_blame ag_blame_op(const ag_declaration *declaration, const ag_op *op) {
  return (ag_blame){.check = declaration->check, .op = op};
}

// Keeps the checks that wait from reading `names` of the op, or with none all of it. Returns false.
static inline bool ag_set_aside(ag_job *job, const ag_op *op, ag_str names) {
  job->failed |= !ag_suspects_add(&job->findings.suspects, job->allocator, op, names);
  return false;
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
