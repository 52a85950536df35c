// The checks of an op's declaration, in MLIR's order. MLIR stops at the first error; here a check
// is left out only if one that it relies on has failed.
#include "verify/declaration/declaration.h"

#include "base/link.h"
#include "verify/job/notes.h"
#include "verify/job/shown.h"

#include <attrgen/str.h>

AG_IF_LINKED(ag_check_hand_written);
AG_IF_LINKED(ag_check_members);
AG_IF_LINKED(ag_check_segments);
AG_IF_LINKED(ag_check_segments_as_parsed);
AG_IF_LINKED(ag_check_traits);

static bool have_tests(const ag_rules *rules, const ag_groups *groups) {
  for (uint32_t i = 0; i < groups->count; i++)
    if (ag_constraint_has_test(&rules->constraints[groups->specs[i].constraint]))
      return true;
  return false;
}

// Whether their count alone says how the members fall into the groups, and that they can.
static bool are_simply_dealt(const ag_groups *groups) {
  for (uint32_t i = 0; i < groups->count; i++)
    if (groups->specs[i].arity == AG_ARITY_OPTIONAL || groups->specs[i].arity == AG_ARITY_NESTED)
      return false;
  return !groups->sizes_key && groups->count - groups->single_count < 2;
}

static const ag_constraint *condition_at(const ag_declaration *declaration, uint32_t index) {
  return &declaration->run->rules->constraints[declaration->spec->conditions[index].constraint];
}

static bool are_dealt_in_order(const ag_groups *groups) {
  for (uint32_t i = 0; i + 1 < groups->count; i++)
    if (groups->specs[i].arity != AG_ARITY_SINGLE)
      return false;
  return are_simply_dealt(groups);
}

static bool is_plain(const ag_declaration *declaration) {
  const ag_groups *groups = declaration->groups;
  for (ag_part part = AG_OPERANDS; part <= AG_RESULTS; part++)
    if (declaration->has_members_to_check[part] && !declaration->are_in_order[part])
      return false;
  return declaration->is_simple && !groups[AG_REGIONS].single_count &&
         !groups[AG_SUCCESSORS].single_count;
}

static bool is_local_on_op(const ag_constraint *constraint) {
  return constraint->flags & AG_CONSTRAINT_LOCAL || !ag_constraint_has_test(constraint);
}

static bool is_local_on_part(const ag_constraint *constraint) {
  return constraint->flags & AG_CONSTRAINT_LOCAL || !(constraint->flags & AG_CONSTRAINT_READS_OP);
}

static bool is_local(const ag_op_spec *spec, const ag_constraint constraints[]) {
  bool local = !spec->verifier;
  for (uint32_t i = 0; i < spec->attr_count; i++)
    local &= spec->attrs[i].use == AG_USE_DERIVED ||
             is_local_on_part(&constraints[spec->attrs[i].constraint]);
  for (uint32_t i = 0; i < spec->operand_count + spec->result_count; i++)
    local &= is_local_on_part(&constraints[spec->groups[i].constraint]);
  for (uint32_t i = 0; i < spec->trait_count; i++)
    local &= spec->traits[i].check ? (spec->traits[i].flags & AG_TRAIT_LOCAL) != 0
                                   : is_local_on_op(&constraints[spec->traits[i].condition]);
  for (uint32_t i = 0; i < spec->condition_count; i++)
    local &= is_local_on_op(&constraints[spec->conditions[i].constraint]);
  return local;
}

ag_declaration *ag_declaration_new(ag_run *run, const ag_check *check) {
  const ag_op_spec *spec = check->op;
  ag_declaration *declaration = ag_run_alloc(run, sizeof *declaration);
  if (!declaration)
    return NULL;
  declaration->run = run;
  declaration->check = check;
  declaration->spec = spec;
  declaration->is_simple = !spec->trait_count && !spec->condition_count && !spec->verifier;
  for (ag_part part = AG_OPERANDS; part < AG_PART_COUNT; part++) {
    const ag_groups *groups = &declaration->groups[part];
    declaration->groups[part] = ag_groups_of(spec, part);
    declaration->has_members_to_check[part] =
        have_tests(run->rules, groups) || !are_simply_dealt(groups);
    declaration->is_simple &= !groups->sizes_key;
  }
  for (ag_part part = AG_OPERANDS; !AG_FREESTANDING && part <= AG_RESULTS; part++)
    declaration->are_in_order[part] = are_dealt_in_order(&declaration->groups[part]);
  declaration->is_plain = !AG_FREESTANDING && is_plain(declaration);
  declaration->is_local = !AG_FREESTANDING && is_local(spec, run->rules->constraints);
  uint32_t *early = &declaration->early_conditions;
  while (*early < spec->condition_count && !condition_at(declaration, *early)->waits)
    ++*early;
  ag_keys_bind(&declaration->keys, run, check, declaration->groups);
  return declaration;
}

static bool are_types_known(const ag_op *op, ag_part part) {
  return !(ag_op_unknowns(op) &
           (part == AG_OPERANDS ? AG_UNKNOWN_OPERAND_TYPES : AG_UNKNOWN_RESULTS));
}

// Well enough to judge it. An op that may have more results can still have too many.
static bool is_count_known(const ag_declaration *declaration, const ag_op *op, ag_part part) {
  if (part == AG_RESULTS && !are_types_known(op, part))
    return op->result_count > declaration->groups[part].single_count;
  return part != AG_OPERANDS || !(ag_op_unknowns(op) & AG_UNKNOWN_OPERAND_COUNT);
}

static bool counts_fit(const ag_declaration *declaration, const ag_op *op) {
  const ag_groups *groups = declaration->groups;
  return ag_groups_fit(&groups[AG_OPERANDS], ag_part_size(op, AG_OPERANDS)) &&
         ag_groups_fit(&groups[AG_RESULTS], ag_part_size(op, AG_RESULTS)) &&
         ag_groups_fit(&groups[AG_REGIONS], ag_part_size(op, AG_REGIONS)) &&
         ag_groups_fit(&groups[AG_SUCCESSORS], ag_part_size(op, AG_SUCCESSORS));
}

static void check_counts(const ag_declaration *declaration, const ag_op *op, ag_progress *held) {
  static const ag_part order[] = {AG_REGIONS, AG_RESULTS, AG_SUCCESSORS, AG_OPERANDS};
  for (size_t i = 0; i < AG_COUNT(order); i++)
    if (is_count_known(declaration, op, order[i]))
      held->parts[order[i]] &= ag_check_count(declaration, op, order[i]);
}

static bool check_members(const ag_declaration *declaration, const ag_op *op, ag_part part) {
  bool is_in_order = !AG_FREESTANDING && part <= AG_RESULTS && declaration->are_in_order[part];
  return !declaration->has_members_to_check[part] ||
         (is_in_order && ag_values_have_passed(declaration, op, part)) ||
         ag_check_members(declaration, op, part);
}

static bool check_traits(const ag_declaration *declaration, const ag_op *op, ag_progress held,
                         int when) {
  return !declaration->spec->trait_count || ag_check_traits(declaration, op, held, when);
}

static bool check_attributes(ag_declaration *declaration, const ag_op *op) {
  bool holds = ag_check_properties(declaration, op);
  holds &= ag_check_presence(declaration, op);
  holds &= ag_check_values(declaration, op);
  ag_check_undeclared(declaration, op);
  return holds;
}

static bool is_ready(const ag_job *job, const ag_constraint *condition, const ag_op *op,
                     ag_progress held) {
  if (ag_op_unknowns(op) && condition->flags & AG_CONSTRAINT_READS_VALUES)
    return false;
  if (condition->waits)
    return !ag_suspects_include(&job->findings.suspects, op, condition->reads);
  return ag_values_hold(&held) && held.parts[AG_REGIONS] && held.parts[AG_SUCCESSORS] &&
         (held.attributes || !(condition->flags & AG_CONSTRAINT_READS_ATTRS));
}

bool ag_check_condition(ag_run *run, ag_blame blame, ag_progress held,
                        const ag_constraint *condition, const char *lead) {
  if (!is_ready(run->job, condition, blame.op, held))
    return false;
  if (!condition->test.op || condition->test.op(run, blame.op, NULL))
    return true;
  ag_fault fault = ag_fault_begin(run->job);
  condition->test.op(run, blame.op, &fault);
  blame.reads = condition->reads;
  ag_buffer *out = ag_finding_begin(run->job, blame);
  ag_buffer_add_text(out, lead);
  ag_add_filled(out, condition->summary, &fault);
  ag_note_fault(&fault);
  return ag_finding_end(run->job);
}

static void check_conditions(const ag_declaration *declaration, const ag_op *op, ag_progress held,
                             uint32_t first, uint32_t end) {
  for (uint32_t i = first; i < end; i++) {
    ag_blame blame = ag_blame_op(declaration, op);
    blame.line = declaration->spec->conditions[i].line;
    ag_check_condition(declaration->run, blame, held, condition_at(declaration, i),
                       "failed to verify that ");
  }
}

AG_NEVER_INLINE static void take_all_steps(ag_declaration *declaration, const ag_op *op,
                                           bool keys_accept) {
  ag_progress held = {.parts = {true, true, true, true}};
  held.attributes = keys_accept || ag_check_as_parsed(declaration, op);
  if (ag_op_unknowns(op) & AG_UNKNOWN_OPERAND_COUNT)
    held.parts[AG_OPERANDS] = ag_set_aside(declaration->run->job, op, (ag_str){0});
  for (ag_part part = AG_OPERANDS; part <= AG_RESULTS; part++)
    if (declaration->groups[part].sizes_key && are_types_known(op, part))
      held.parts[part] = ag_check_segments_as_parsed(declaration, op, part);
  if (!counts_fit(declaration, op))
    check_counts(declaration, op, &held);
  for (ag_part part = AG_OPERANDS; part <= AG_RESULTS; part++)
    if (declaration->groups[part].sizes_key && held.parts[part] && are_types_known(op, part))
      held.parts[part] = ag_check_segments(declaration, op, part);
  check_traits(declaration, op, held, AG_TRAIT_FIRST);
  if (!keys_accept)
    held.attributes &= check_attributes(declaration, op);
  for (ag_part part = AG_OPERANDS; part <= AG_RESULTS; part++)
    if (held.parts[part] && are_types_known(op, part))
      held.parts[part] = check_members(declaration, op, part);
  check_conditions(declaration, op, held, 0, declaration->early_conditions);
  for (ag_part part = AG_REGIONS; part <= AG_SUCCESSORS; part++)
    if (held.parts[part])
      check_members(declaration, op, part);
  ag_progress after_traits = held; // a trait that failed may have been about the types
  after_traits.parts[AG_RESULTS] &= check_traits(declaration, op, held, 0);
  check_traits(declaration, op, after_traits, AG_TRAIT_LAST);
  check_conditions(declaration, op, held, declaration->early_conditions,
                   declaration->spec->condition_count);
  if (declaration->spec->verifier && !ag_op_unknowns(op))
    ag_check_hand_written(declaration, op);
}

void ag_declaration_check_fully(ag_declaration *declaration, const ag_op *op, bool keys_accept) {
  declaration->run->declaration = declaration->check;
  keys_accept &= !(AG_READS_FILES && op->extra && op->extra->raw_properties);
  if (!keys_accept || !declaration->is_simple || ag_op_unknowns(op) || !counts_fit(declaration, op))
    take_all_steps(declaration, op, keys_accept);
  else
    for (ag_part part = AG_OPERANDS; part < AG_PART_COUNT; part++)
      if (declaration->has_members_to_check[part])
        check_members(declaration, op, part);
  declaration->run->declaration = NULL;
}
