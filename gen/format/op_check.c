// The mistakes in an op's format. A supplied format must only name all that the op needs. An
// assemblyFormat must also be one that mlir-tblgen takes, since that gives it its meaning.
#include "format/compiler.h"

#include <attrgen/str.h>

// ---- One variable

static bool overlaps(const format_job *job, const format_slot *slot) {
  for (const format_slot *other = job->slots; other < job->slots + job->slot_count; other++)
    if (other->is_read && other->kind == slot->kind && other->is_all != slot->is_all)
      return true;
  return false;
}

// Whether the op can do without it, as it must for what stands in a group or a clause.
static const char *optional_problem(const format_compiler *self, const format_slot *slot) {
  bool in_clause = self->clauses > 0 && self->groups == 0;
  if (slot->kind >= AG_SLOT_PROPERTY)
    return slot->is_optional || !(self->is_anchor || in_clause)
               ? NULL
               : "is required, so it cannot decide whether something is there";
  if (slot->is_all || slot->kind == AG_SLOT_SUCCESSORS)
    return "cannot stand in an optional group or an oilist";
  return slot->arity || slot->kind == AG_SLOT_REGIONS
             ? NULL
             : "is neither optional nor variadic, so it cannot be left out";
}

const char *format_op_problem(const format_compiler *self, const format_frame *frame,
                              const format_slot *slot, unsigned flags) {
  if (flags & AG_STEP_ARGUMENTS)
    return NULL;
  if (slot->kind <= AG_SLOT_SUCCESSORS && overlaps(self->job, slot))
    return "overlaps with what is read before it";
  if (!format_is_strict(self, frame))
    return NULL;
  if (slot->is_read)
    return slot->kind == AG_SLOT_OPERAND_TYPES || slot->kind == AG_SLOT_RESULT_TYPES
               ? "has its type read twice"
               : "is read twice";
  bool is_checked = self->is_argument
                        ? self->is_anchor || (self->clauses > 0 && self->groups == 0 &&
                                              slot->kind < AG_SLOT_PROPERTY)
                        : self->groups + self->clauses > 0;
  return is_checked ? optional_problem(self, slot) : NULL;
}

// ---- Steps side by side

typedef struct {
  format_compiler *compiler;
  const format_frame *frame;
  const format_step *end;
} checker;

static const format_slot *slot_at(const checker *self, const format_step *step) {
  return step->kind == AG_STEP_SLOT ? &self->compiler->job->slots[step->slot] : NULL;
}

static void refuse(const checker *self, const format_step *step, const char *problem, ag_str name) {
  format_mistake(self->compiler, (format_element){&(format_node){.span = step->span}, self->frame},
                 "'%.*s' %s", AG_STR_ARGS(name), problem);
}

static bool may_read_nothing(const checker *self, const format_step *step) {
  const format_slot *slot = slot_at(self, step);
  if (!slot)
    return step->kind == AG_STEP_SPACE;
  return slot->kind == AG_SLOT_DICTIONARY ||
         (slot->kind >= AG_SLOT_PROPERTY && slot->is_optional) ||
         (slot->arity && !slot->is_all &&
          (slot->kind == AG_SLOT_OPERANDS || slot->kind == AG_SLOT_SUCCESSORS));
}

static bool is_colon(const checker *self, const format_step *step) {
  (void)self;
  return step->kind == AG_STEP_TOKEN && ag_str_equal(step->text, AG_STR(":"));
}

static bool is_region(const checker *self, const format_step *step) {
  const format_slot *slot = slot_at(self, step);
  return slot && slot->kind == AG_SLOT_REGIONS && !slot->is_all;
}

// Whether the text may go on with a step that passes `test`. A group is looked into, and past.
static bool may_come(const checker *self, const format_step *step,
                     bool (*test)(const checker *, const format_step *)) {
  for (; step < self->end; step = format_after(step)) {
    if (test(self, step) || (step->kind == AG_STEP_IF && test(self, step + 1)))
      return true;
    if (step->kind != AG_STEP_IF && step->kind != AG_STEP_ELSE && !may_read_nothing(self, step))
      return false;
  }
  return false;
}

static bool has_key(const format_step *clauses, ag_str text) {
  for (const format_step *key = clauses + 1; key < format_after(clauses); key = format_after(key))
    if (ag_str_equal(key->text, text))
      return true;
  return false;
}

static void check_after_clauses(const checker *self, const format_step *clauses) {
  const format_step *next = format_after(clauses);
  if (next < self->end && next->kind == AG_STEP_TOKEN && has_key(clauses, next->text))
    refuse(self, next, "is also a clause of the oilist before it", next->text);
  for (const format_step *key = next + 1;
       next < self->end && next->kind == AG_STEP_CLAUSES && key < format_after(next);
       key = format_after(key))
    if (has_key(clauses, key->text))
      refuse(self, next, "is also a clause of the oilist before it", key->text);
}

static void check_step(const checker *self, const format_step *step) {
  const format_slot *slot = slot_at(self, step), *first = NULL;
  if (step->kind == AG_STEP_CLAUSES)
    check_after_clauses(self, step);
  else if (step->kind == AG_STEP_IF && (first = slot_at(self, step + 1)) &&
           (first->kind == AG_SLOT_OPERAND_TYPES || first->kind == AG_SLOT_RESULT_TYPES))
    refuse(self, step + 1, "cannot start an optional group with its type", first->name);
  else if (slot && slot->is_untyped && may_come(self, format_after(step), is_colon))
    refuse(self, step, "has no known type, so it would take the ':' that follows it", slot->name);
  else if (slot && slot->kind == AG_SLOT_DICTIONARY && !(step->flags & AG_STEP_KEYWORD) &&
           may_come(self, format_after(step), is_region))
    refuse(self, step, "would take the '{' of the region after it; use attr-dict-with-keyword",
           slot->name);
}

// What a function or a supplied format reads is passed over.
static void check_steps(const checker *self) {
  for (const format_step *step = self->compiler->steps.items + 1; step < self->end;) {
    check_step(self, step);
    bool is_foreign = step->kind == AG_STEP_CALL || step->kind == AG_STEP_UNKNOWN ||
                      step->kind == AG_STEP_SEQUENCE;
    step = is_foreign ? format_after(step) : step + 1;
  }
}

// ---- The whole

void format_check_op(format_compiler *self, format_element whole) {
  const format_job *job = self->job;
  if (!format_ok(self))
    return;
  if (!whole.frame->is_supplied)
    check_steps(&(checker){self, whole.frame, LIST_END(&self->steps)});
  if (!whole.frame->is_supplied && !format_all_of(job, AG_SLOT_DICTIONARY)->is_read)
    format_mistake(self, whole, "it has no attr-dict");
  for (const format_slot *slot = job->slots; slot < job->slots + job->slot_count; slot++) {
    const char *noun = slot->kind == AG_SLOT_OPERANDS     ? "operand"
                       : slot->kind == AG_SLOT_REGIONS    ? "region"
                       : slot->kind == AG_SLOT_SUCCESSORS ? "successor"
                                                          : NULL;
    if (noun && !slot->is_all && !slot->is_read && !format_all_of(job, slot->kind)->is_read &&
        !(whole.frame->is_supplied && slot->arity))
      format_mistake(self, whole, "it does not read the %s '%.*s'", noun, AG_STR_ARGS(slot->name));
  }
}
