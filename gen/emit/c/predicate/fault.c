// Each function of <attrgen/fault.h> returns false, so notes are joined to their test with ||.
#include "emit/c/predicate/fault.h"

#include <string.h>

#include "emit/c/predicate/expression.h"
#include "emit/c/string/lookup.h"
#include "emit/c/unit/literal.h"

const char *fault_show(function *code, const pred *shown, const char *label) {
  emitter *unit = code->unit;
  if (shown->kind == PRED_SELECT) {
    const char *condition = expression_of(code, shown->operands[0], false);
    const char *then = fault_show(code, shown->operands[1], label);
    return emitter_format(unit, "(%s ? %s : %s)", condition, then,
                          fault_show(code, shown->operands[2], label));
  }
  if (shown->kind != PRED_SHOWN_LIST)
    return emitter_format(unit, "%s(%s, %s, %s)", shown->primitive->name, code->fault, label,
                          expression_of(code, shown->operands[0], false));
  const char *items = expression_of(code, shown, false);
  if (strcmp(label, "NULL") == 0)
    return items;
  return emitter_format(unit, "ag_show_label(%s, %s) || %s", code->fault, label, items);
}

static const char *label_of(function *code, const pred *focus) {
  const char *shown =
      fault_show(code, focus->operands[0], literal_chars(code->unit, focus->operands[1]->text));
  if (focus->role == PRED_ROLE_SHOWN)
    return shown;
  return emitter_format(code->unit, "%s || ag_show_%s(%s)", shown,
                        focus->role == PRED_ROLE_LOOP ? "as_position" : "in_message", code->fault);
}

static const char *function_for(const pred *focus) {
  pred_sort sort = focus->operands[0]->sort;
  switch (focus->role) {
  case PRED_ROLE_ATTRIBUTE: return "ag_fault_at_attribute";
  case PRED_ROLE_VALUE: return sort == PRED_SORT_INT ? "ag_fault_at_integer" : "ag_fault_at_value";
  case PRED_ROLE_INDEX: return sort == PRED_SORT_STRING ? "ag_fault_at_entry" : "ag_fault_at_index";
  case PRED_ROLE_EXPECTED: return "ag_fault_expect";
  case PRED_ROLE_DEVICE: return "ag_fault_expect_device";
  case PRED_ROLE_CHOICES: return "ag_fault_suggest";
  case PRED_ROLE_SET_ASIDE: return "ag_fault_set_aside";
  case PRED_ROLE_PREFER: return "ag_fault_prefer";
  default: return "ag_show_difference";
  }
}

static const char *arguments_of(function *code, const pred *focus) {
  emitter *unit = code->unit;
  const pred *value = focus->operands[0];
  if (value->kind == PRED_KEY)
    return literal_str(unit, value->text);
  if (focus->role == PRED_ROLE_INDEX && value->sort == PRED_SORT_ATTR)
    return emitter_format(unit, "(int64_t)%s.index", function_binding_of(code, value)->pieces);
  if (focus->role != PRED_ROLE_CHOICES)
    return expression_of(code, value, false);
  const char *text = expression_of(code, value->operands[0], false);
  return emitter_format(unit, "%s, &%s", text, lookup_for_set(unit, value->operands[1]));
}

static const char *note_of(function *code, const pred *focus) {
  if (focus->count == 3)
    return label_of(code, focus);
  return emitter_format(code->unit, "%s(%s, %s)", function_for(focus), code->fault,
                        arguments_of(code, focus));
}

// Working out what to show may take a loop, which must not run when nobody asks.
static bool is_free(const function *code, const pred *focus) {
  const pred *value = focus->operands[0];
  if (focus->count == 3 && value->kind == PRED_CALL)
    value = value->operands[0];
  return !pred_role_is_label(focus->role) || value->count == 0 || function_binding_of(code, value);
}

// Compilers ask for brackets around && within ||.
static const char *grouped(emitter *unit, const char *text) {
  return strstr(text, " && ") ? emitter_format(unit, "(%s)", text) : text;
}

// Values are shown in the order in which they are worded. All else is noted from the inside out.
const char *fault_or_notes(function *code, const char *condition, pred_list foci) {
  emitter *unit = code->unit;
  if (foci.count == 0)
    return condition;
  text_list notes = {0};
  bool are_free = true;
  for (size_t i = 0; i < foci.count; i++) {
    are_free &= is_free(code, foci.items[i]);
    if (foci.items[i]->role == PRED_ROLE_SHOWN)
      LIST_PUSH(unit->arena, &notes, note_of(code, foci.items[i]));
  }
  for (size_t i = foci.count; i-- > 0;)
    if (foci.items[i]->role != PRED_ROLE_SHOWN)
      LIST_PUSH(unit->arena, &notes, note_of(code, foci.items[i]));
  const char *text = emitter_join(unit, &notes, " || ");
  if (!are_free)
    text =
        emitter_format(unit, strstr(text, " || ") ? "%s && (%s)" : "%s && %s", code->fault, text);
  if (strcmp(condition, "false") == 0)
    return text;
  return emitter_format(unit, "%s || %s", grouped(unit, condition), grouped(unit, text));
}
