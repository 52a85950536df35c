// Ops' custom forms. The solver writes and reasons about the generic form only, so a custom form
// that is read in another way is never proved harmless.
#include "diff/parts.h"

#include "model/op/builtin_traits.h"

#include <attrgen/str.h>

static bool keeps_cases(const model_enum *was, const model_enum *now) {
  for (size_t i = 0; was && i < was->case_count; i++) {
    const model_enum_case *kept = reasoner_find_case(now, was->cases[i].spelling);
    if (!kept || was->is_flags != now->is_flags || was->separator != now->separator)
      return false;
  }
  return true;
}

static bool are_spelt_alike(const model_syntax *was, const model_syntax *now) {
  if (!was || !now)
    return was == now;
  return was->kind == now->kind && was->opener == now->opener &&
         ag_str_equal(was->type, now->type) && ag_str_equal(was->text, now->text) &&
         (was->kind != AG_SYNTAX_VALUE ||
          diff_are_held_alike(was->value.declared, now->value.declared)) &&
         keeps_cases(was->value.enumeration, now->value.enumeration) &&
         !reasoner_is_renumbered(was->value.enumeration, now->value.enumeration) &&
         are_spelt_alike(was->item, now->item);
}

// How many slots of its kind come before it.
static size_t position_of(const model_form *form, size_t slot) {
  size_t position = 0;
  for (size_t i = 0; i < slot; i++)
    position += form->slots.items[i].kind == form->slots.items[slot].kind;
  return position;
}

// Slots are not compared by number, which any new attribute may change.
static bool are_same_slot(const model_form *was, size_t old, const model_form *now, size_t new) {
  enum { ARITY = AG_SLOT_OPTIONAL | AG_SLOT_VARIADIC | AG_SLOT_NESTED };
  const model_slot *ours = &was->slots.items[old];
  const model_slot *theirs = &now->slots.items[new];
  bool is_named = ours->kind == AG_SLOT_ATTR || ours->kind == AG_SLOT_PROPERTY;
  return ours->kind == theirs->kind && (ours->flags & ARITY) == (theirs->flags & ARITY) &&
         (is_named ? ag_str_equal(ours->name, theirs->name)
                   : position_of(was, old) == position_of(now, new)) &&
         are_spelt_alike(ours->syntax, theirs->syntax);
}

// ---- Types that the text leaves out

static bool are_same_term(const model_form *was, const model_term *old, const model_form *now,
                          const model_term *new) {
  if (old->kind != new->kind || old->count != new->count)
    return false;
  if (old->kind == AG_TERM_SLOT || old->kind == AG_TERM_TYPES)
    return are_same_slot(was, (size_t)old->number, now, (size_t) new->number);
  if (old->kind == AG_TERM_CHECKED) // its constraint is compared as a claim
    return true;
  return old->number == new->number &&ag_str_equal(old->text, new->text) &&
         (!old->def || ag_str_equal(old->def->name, new->def->name));
}

static bool are_inferred_alike(const model_form *was, const model_slot *old, const model_form *now,
                               const model_slot *new) {
  if (old->flags & AG_SLOT_COPIES)
    return new->flags &AG_SLOT_COPIES &&are_same_slot(was, old->other, now, new->other);
  if (old->fallback.size)
    return ag_str_equal(old->fallback, new->fallback);
  if (!old->inference.count || old->inference.items->kind == AG_TERM_UNKNOWN)
    return true;
  bool are_alike = old->inference.count == new->inference.count;
  for (size_t i = 0; are_alike && i < old->inference.count; i++)
    are_alike = are_same_term(was, &old->inference.items[i], now, &new->inference.items[i]);
  return are_alike;
}

// Another type for the same text would disagree with the value's definition, or with its uses.
static bool keeps_types(const model_form *was, const model_form *now) {
  for (size_t i = 0; i < was->slots.count; i++) {
    const model_slot *old = &was->slots.items[i];
    if (old->kind != AG_SLOT_OPERAND_TYPES && old->kind != AG_SLOT_RESULT_TYPES)
      continue;
    for (size_t k = 0; k < now->slots.count; k++)
      if (now->slots.items[k].kind == old->kind && position_of(was, i) == position_of(now, k) &&
          !are_inferred_alike(was, old, now, &now->slots.items[k]))
        return false;
  }
  return true;
}

// ---- Steps

typedef struct {
  const model_form *form;
  const format_step *at, *end;
} sequence;

// The next step that reads something, or NULL.
static const format_step *next_step(sequence *steps) {
  while (steps->at < steps->end && steps->at->kind == AG_STEP_SPACE)
    steps->at++;
  const format_step *step = steps->at < steps->end ? steps->at : NULL;
  steps->at += step ? 1 + step->inner : 0;
  return step;
}

static sequence inside(const model_form *form, const format_step *step) {
  return (sequence){form, step + 1, format_after(step)};
}

static bool are_read_alike(sequence was, sequence now) {
  for (;;) {
    const format_step *old = next_step(&was);
    const format_step *new = next_step(&now);
    if (old && old->kind == AG_STEP_UNKNOWN) // no text was read past it
      return true;
    if (!old || !new)
      return old == new;
    if (old->kind != new->kind || old->flags != new->flags || !ag_str_equal(old->text, new->text) ||
        (old->kind == AG_STEP_SLOT && !are_same_slot(was.form, old->slot, now.form, new->slot)) ||
        (old->kind == AG_STEP_CALL && old->slot != new->slot) ||
        !are_read_alike(inside(was.form, old), inside(now.form, new)))
      return false;
  }
}

static sequence whole(const model_form *form) {
  return (sequence){form, form->steps.items, LIST_END(&form->steps)};
}

// Whether what the old form lets the ops in its regions leave out may still be left out.
static bool keeps_shorthands(const model_form *was, const model_form *now) {
  return (!was->default_dialect.size || ag_str_equal(was->default_dialect, now->default_dialect)) &&
         (!was->terminator.size || ag_str_equal(was->terminator, now->terminator));
}

static bool has_flag_for(const model_form *form, ag_str name, unsigned flag) {
  for (size_t i = 0; i < form->slots.count; i++)
    if (form->slots.items[i].flags & flag && ag_str_equal(form->slots.items[i].name, name))
      return true;
  return false;
}

// Whether each slot of `some` that has the flag has it in `all` too.
static bool is_within(const model_form *some, const model_form *all, unsigned flag) {
  for (size_t i = 0; i < some->slots.count; i++)
    if (some->slots.items[i].flags & flag && !has_flag_for(all, some->slots.items[i].name, flag))
      return false;
  return true;
}

// `prop-dict` refuses a key that it does not know, and the lack of one that it needs.
static bool keeps_properties(const model_form *was, const model_form *now) {
  return is_within(was, now, AG_SLOT_LISTED) && is_within(now, was, AG_SLOT_REQUIRED);
}

// With SingleBlock, `{}` is a region of one block, which is valid only under NoTerminator.
static bool keeps_empty_regions(const model_op *was, const model_op *now) {
  bool had_block = was->form.flags & AG_FORM_SINGLE_BLOCK;
  bool has_block = now->form.flags & AG_FORM_SINGLE_BLOCK;
  return had_block == has_block || !was->regions.count ||
         (had_block && !model_has_flag(was, model_no_terminator));
}

void diff_compare_forms(diff *self) {
  for (size_t i = 0; i < self->before->op_count; i++) {
    const model_op *was = &self->before->ops[i];
    const model_op *now = reasoner_find_op(self->new, was->name);
    if (!format_reads_text(was->form.steps) ||
        (!now && self->is_strict)) // which reports the op itself
      continue;
    bool is_gone = !now || !format_reads_text(now->form.steps);
    if (!is_gone && keeps_shorthands(&was->form, &now->form) && keeps_empty_regions(was, now) &&
        keeps_properties(&was->form, &now->form) && keeps_types(&was->form, &now->form) &&
        are_read_alike(whole(&was->form), whole(&now->form)))
      continue;
    const char *change = is_gone ? "is gone" : "has changed";
    diff_finding finding = {
        was->name,
        (now ? now : was)->def_name,
        memory_format(self->arena, "the custom form of '%s' %s", was->name.data, change).data,
        was->span,
        now ? now->span : (source_span){0},
        .obstacle = "text in the old form may no longer be read; the generic form is not affected"};
    LIST_PUSH(self->arena, &self->findings, finding);
  }
}
