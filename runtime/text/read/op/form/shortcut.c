// Following an op's format quickly where the text is spaced as MLIR prints it.
//
// Each step has a shortcut. Its lead is the tokens from there to the next slot as one text, such as
// `dims = `, and its action reads that slot. Where the text differs, the engine takes one step. So
// the engine alone decides what else is accepted, and words every error.
#include "base/link.h"
#include "base/spacing.h"
#include "ir/value/declared.h"
#include "text/read/op/form/form.h"

AG_IF_LINKED(ag_form_read_signature);

enum { WORD = 8, LEAD_SIZE = 2 * WORD };

typedef enum {
  FINISH,
  GO_ON,
  ASK_ENGINE,
  READ_OPERAND,
  READ_OPERANDS,
  READ_TYPE,
  READ_SIGNATURE,
  READ_ENTRIES,
  READ_VALUE
} action;

typedef struct ag_shortcut {
  uint64_t opener; // a mask of the lead: without these bytes, an optional part is absent
  char lead[LEAD_SIZE], mask[LEAD_SIZE];
  const struct ag_shortcut *if_absent, *next;
  uint16_t step, slot; // that the action is for
  uint8_t size;        // of the lead
  uint8_t action;
} shortcut;

// ---- Preparing them

// The first step from this one on that reads something, or the end of the format.
static const ag_format_step *skip_idle(const ag_op_form *form, const ag_format_step *step) {
  while (
      step < ag_step_after(form->format) &&
      (step->kind == AG_STEP_SEQUENCE || step->kind == AG_STEP_SPACE || step->kind == AG_STEP_ELSE))
    step = step->kind == AG_STEP_ELSE ? ag_step_after(step) : step + 1;
  return step;
}

// Returns the first step that the lead has no room for, or that is no token. A keyword needs the
// byte that ends it, and a `-` is left to the engine because it could start an arrow.
static const ag_format_step *add_tokens(shortcut *self, const ag_op_form *form,
                                        const ag_format_step *step) {
  ag_spacing spacing = {.is_tight = true};
  bool needs_space = false;
  for (; step < ag_step_after(form->format) && step->kind == AG_STEP_TOKEN; step++) {
    ag_str token = ag_str_of(step->with.text);
    size_t start = self->size + ag_space_before_token(&spacing, token).size;
    if (start + token.size >= LEAD_SIZE || token.size == 0 || ag_str_equal(token, AG_STR("-")))
      break;
    memcpy(self->lead + start, token.data, token.size);
    self->size = (uint8_t)(start + token.size);
    needs_space = ag_byte_is(*token.data, AG_BYTE_LETTER) ||
                  (!spacing.is_tight && step + 1 < ag_step_after(form->format) &&
                   step[1].kind == AG_STEP_SLOT);
  }
  self->size += needs_space;
  memset(self->mask, 0xFF, self->size);
  return step;
}

static bool is_dictionary(const ag_op_form *form, const ag_format_step *step) {
  return step->kind == AG_STEP_SLOT && form->slots[step->slot].kind == AG_SLOT_DICTIONARY;
}

// The token without which the step reads nothing, or NULL.
static const char *opener_of(const ag_op_form *form, const ag_format_step *step) {
  if (is_dictionary(form, step))
    return step->flags & AG_STEP_KEYWORD ? "attributes" : "{";
  return step->kind == AG_STEP_IF && step[1].kind == AG_STEP_TOKEN ? step[1].with.text : NULL;
}

static action action_of(const ag_op_form *form, const ag_format_step *step) {
  const ag_slot *slot = step->kind == AG_STEP_SLOT ? &form->slots[step->slot] : NULL;
  if (step->kind == AG_STEP_CALL && !step->with.function &&
      step->slot == AG_DIRECTIVE_FUNCTION_TYPE)
    return READ_SIGNATURE;
  if (!slot)
    return ASK_ENGINE;
  if (slot->kind == AG_SLOT_DICTIONARY && !(step->flags & AG_STEP_KEYWORD))
    return READ_ENTRIES;
  if (slot->kind >= AG_SLOT_PROPERTY)
    return step->flags & (AG_STEP_IMPLIED | AG_STEP_OPTIONAL) ? ASK_ENGINE : READ_VALUE;
  if (slot->kind > AG_SLOT_RESULT_TYPES || slot->flags & (AG_SLOT_OPTIONAL | AG_SLOT_NESTED))
    return ASK_ENGINE;
  if (slot->kind == AG_SLOT_OPERANDS)
    return ag_slot_is_single(slot) ? READ_OPERAND : READ_OPERANDS;
  return ag_slot_is_single(slot) ? READ_TYPE : ASK_ENGINE;
}

static void prepare(shortcut *all, const ag_op_form *form, size_t index) {
  const ag_format_step *format = form->format, *first = skip_idle(form, format + index);
  shortcut *self = &all[index];
  if (first == ag_step_after(format))
    return;
  memset(self->lead, ' ', LEAD_SIZE);
  const char *opener = opener_of(form, first);
  if (opener) {
    size_t size = strlen(opener) < WORD ? strlen(opener) : WORD;
    memcpy(self->lead, opener, size);
    memset(&self->opener, 0xFF, size);
    self->if_absent = all + (ag_step_after(first) - format);
  }
  const ag_format_step *step =
      add_tokens(self, form, first + (opener && first->kind == AG_STEP_IF));
  step = self->size > 0 ? skip_idle(form, step) : first;
  if (step == ag_step_after(format))
    return;
  bool has_own_text = step->kind == AG_STEP_TOKEN || opener_of(form, step);
  self->action = (uint8_t)(step != first && has_own_text ? GO_ON : action_of(form, step));
  self->step = (uint16_t)(step - format);
  self->slot = step->slot;
  self->next = all + ((self->action == GO_ON ? step : ag_step_after(step)) - format);
}

const shortcut *ag_shortcuts_of(ag_reader *reader, const ag_op_form *form) {
  size_t count = (size_t)(ag_step_after(form->format) - form->format);
  shortcut *all = ag_reader_allocate(reader, (count + 1) * sizeof *all);
  for (size_t i = 0; all && i < count; i++)
    prepare(all, form, i);
  return all;
}

// ---- Taking them

static inline uint64_t differences(const shortcut *self, const char *at, size_t offset) {
  return ag_hash_load(at + offset, WORD) ^ ag_hash_load(self->lead + offset, WORD);
}

static inline bool sees_lead(const shortcut *self, const char *at) {
  return !((differences(self, at, 0) & ag_hash_load(self->mask, WORD)) |
           (differences(self, at, WORD) & ag_hash_load(self->mask + WORD, WORD)));
}

// Where the next token starts, which is mostly after one space or none.
static inline const char *next_token(ag_scanner *in) {
  if (in->end - in->at < 2)
    return ag_scan_here(in);
  const char *at = in->at + (*in->at == ' ');
  return ag_byte_starts_token(*at) ? at : ag_scan_here(in);
}

void ag_form_follow(ag_form *self, const shortcut *all) {
  ag_reader *reader = self->parser.reader;
  ag_scanner *in = &reader->in;
  const ag_format_step *format = self->plan->form->format;
  for (const shortcut *cut = all;;) {
    const char *at = next_token(in);
    bool has_room = in->end - at >= LEAD_SIZE; // never after a failure
    while (has_room && differences(cut, at, 0) & cut->opener)
      cut = cut->if_absent;
    if (has_room && sees_lead(cut, at)) {
      in->at = at + cut->size;
      const ag_format_step *step = format + cut->step;
      switch ((action)cut->action) {
      case FINISH: return;
      case GO_ON: break;
      case READ_OPERAND: ag_form_read_operand(self, reader, cut->slot); break;
      case READ_OPERANDS:
        for (bool more = ag_scan_peek(in) == '%'; more;
             more = ag_scan_take(in, ", ") || ag_scan_accept(in, ','))
          ag_form_read_operand(self, reader, cut->slot);
        break;
      case READ_TYPE: ag_form_read_type(self, reader, step); break;
      case READ_SIGNATURE:
        ag_scan_peek(in);
        ag_form_read_signature(self, step[1].slot, step[2].slot);
        break;
      case READ_ENTRIES:
        if (ag_scan_sees_brace(in))
          ag_form_read_entries(self);
        break;
      case READ_VALUE:
        ag_scan_peek(in);
        ag_form_read_value(self, step, cut->slot);
        break;
      case ASK_ENGINE: cut = all + (ag_follow_step(&self->parser, step) - format); continue;
      }
      cut = cut->next;
    } else if (ag_scan_ok(in) && cut - all <= format->inner) {
      cut = all + (ag_follow_step(&self->parser, format + (cut - all)) - format);
    } else {
      return;
    }
  }
}
