// Formats. The solver writes and reasons about the generic form only, so a custom form is proved
// harmless only if it reads all old text step for step as it did.
#include "diff/parts.h"

#include "base/ascii.h"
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
  const model_form *form; // NULL in the format of a def
  const format_step *at, *end;
} sequence;

// The next step that reads something, or NULL.
static const format_step *next_step(sequence *steps) {
  while (steps->at < steps->end && steps->at->kind == AG_STEP_SPACE)
    steps->at++;
  if (steps->at >= steps->end)
    return NULL;
  const format_step *step = steps->at;
  steps->at = format_after(step);
  return step;
}

static sequence inside(const model_form *form, const format_step *step) {
  return (sequence){form, step + 1, format_after(step)};
}

// The keyword or comma that must start an optional group or an optional key, or else nothing.
static ag_str opener_of(const model_form *form, const format_step *step) {
  sequence parts = inside(form, step);
  const format_step *first = step->kind == AG_STEP_IF ? next_step(&parts) : NULL;
  ag_str word = step->kind == AG_STEP_KEY && step->flags & AG_STEP_OPTIONAL ? step->text
                : first && first->kind == AG_STEP_TOKEN                     ? first->text
                                                                            : AG_STR("");
  bool is_plain = word.size && (ag_is_letter(*word.data) || *word.data == ',');
  for (const format_step *part; (part = next_step(&parts)) != NULL;)
    is_plain &= part->kind != AG_STEP_ELSE;
  return is_plain ? word : AG_STR("");
}

// False only if text that these steps read is sure not to start with `word`.
static bool may_start_with(sequence steps, ag_str word) {
  for (const format_step *step; (step = next_step(&steps)) != NULL;) {
    if (step->kind == AG_STEP_TOKEN)
      return ag_str_equal(step->text, word);
    const model_slot *slot =
        steps.form && step->kind == AG_STEP_SLOT ? &steps.form->slots.items[step->slot] : NULL;
    bool is_marked = slot && (slot->kind == AG_SLOT_OPERANDS || slot->kind == AG_SLOT_DICTIONARY);
    ag_str opener = is_marked ? AG_STR("attributes") : opener_of(steps.form, step);
    if (opener.size == 0 || ag_str_equal(opener, word))
      return true;
  }
  return true;
}

// Whether old text, which goes on as `rest` says, never enters this new step.
static bool is_passed_over(const model_form *form, const format_step *step, sequence rest) {
  for (const format_step *part = step; form && part < format_after(step); part++)
    if (part->kind == AG_STEP_SLOT && form->slots.items[part->slot].kind != AG_SLOT_ATTR)
      return false;
  ag_str opener = opener_of(form, step);
  return opener.size && !may_start_with(rest, opener);
}

static bool are_same_step(sequence was, const format_step *old, sequence now,
                          const format_step *new) {
  if (old->kind != new->kind || old->flags != new->flags || !ag_str_equal(old->text, new->text))
    return false;
  if (old->kind == AG_STEP_SLOT && was.form)
    return are_same_slot(was.form, old->slot, now.form, new->slot);
  return (old->kind != AG_STEP_SLOT && old->kind != AG_STEP_CALL) || old->slot == new->slot;
}

// `later` is what follows the old steps.
static bool are_read_alike(sequence was, sequence now, sequence later) {
  for (;;) {
    sequence rest = was;
    const format_step *old = next_step(&was);
    const format_step *new = next_step(&now);
    if (old && old->kind == AG_STEP_UNKNOWN && was.form) // no op was read past it
      return true;
    if (!new)
      return !old;
    if (old && are_same_step(was, old, now, new) &&
        ag_str_equal(opener_of(was.form, old), opener_of(now.form, new))) {
      if (!are_read_alike(inside(was.form, old), inside(now.form, new), was))
        return false;
    } else if (is_passed_over(now.form, new, new->kind == AG_STEP_KEY ? later : rest)) {
      was = rest;
    } else {
      return false;
    }
  }
}

bool diff_are_read_alike(const pred_def *was, const pred_def *now) {
  return are_read_alike((sequence){NULL, was->steps.items, LIST_END(&was->steps)},
                        (sequence){NULL, now->steps.items, LIST_END(&now->steps)}, (sequence){0});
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

static ag_str fallback_of(const model_form *form, ag_str name) {
  for (size_t i = 0; i < form->slots.count; i++)
    if (ag_str_equal(form->slots.items[i].name, name))
      return form->slots.items[i].fallback;
  return AG_STR("");
}

// Reading a custom form writes an attribute's default into the op, where a rule or a check sees it.
static bool keeps_defaults(const diff *self, const model_op *was, const model_op *now) {
  for (size_t i = 0; i < now->attribute_count; i++) {
    ag_str name = now->attributes[i].name;
    if (!ag_str_equal(fallback_of(&was->form, name), fallback_of(&now->form, name)) &&
        (now->condition_count || model_names_have(self->after->rules.mentioned_keys, name)))
      return false;
  }
  return true;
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
        keeps_defaults(self, was, now) && keeps_properties(&was->form, &now->form) &&
        keeps_types(&was->form, &now->form) &&
        are_read_alike(whole(&was->form), whole(&now->form), (sequence){0}))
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
