// What the steps of a format say about the shape of its text.
#include "format/synopsis.h"

#include "base/ascii.h"
#include "base/spacing.h"

typedef struct {
  const format_slot *slots;
  ag_str value;
  ag_buffer text;
  ag_spacing spacing;
} writer;

static void add_token(writer *self, ag_str token) {
  ag_buffer_add(&self->text, ag_space_before_token(&self->spacing, token));
  ag_buffer_add(&self->text, token);
}

static void add_value(writer *self, ag_str text, ag_str name) {
  ag_buffer_add(&self->text, ag_space_before_value(&self->spacing));
  ag_buffer_add(&self->text, text);
  for (size_t i = 0; text.size == 0 && i < name.size; i++) {
    if (i > 0 && ag_is_upper(name.data[i]) && ag_is_lower(name.data[i - 1]))
      ag_buffer_add_char(&self->text, '_');
    ag_buffer_add_char(&self->text, ag_to_upper(name.data[i]));
  }
}

static void add_steps(writer *self, const format_step *step, const format_step *end);

static void add_keys(writer *self, const format_step *list) {
  for (const format_step *key = list + 1; key < format_after(list); key = format_after(key)) {
    bool is_optional = key->flags & AG_STEP_OPTIONAL;
    if (list->kind == AG_STEP_STRUCT && key > list + 1)
      add_token(self, AG_STR(","));
    ag_buffer_add(&self->text, ag_space_before_value(&self->spacing));
    ag_buffer_format(&self->text, "%s%.*s", is_optional ? "(" : "", AG_STR_ARGS(key->text));
    if (list->kind == AG_STEP_STRUCT)
      add_token(self, AG_STR("="));
    add_steps(self, key + 1, format_after(key));
    ag_buffer_add_text(&self->text, is_optional ? ")?" : "");
  }
}

// Returns the step after both branches.
static const format_step *add_group(writer *self, const format_step *group) {
  const format_step *last = format_after(group) - 1, *end = format_after(group);
  ag_spacing before = self->spacing;
  ag_buffer_add_char(&self->text, '(');
  add_steps(self, group + 1, format_after(group));
  if (last->kind == AG_STEP_ELSE) {
    ag_buffer_add_char(&self->text, '|');
    self->spacing = before;
    add_steps(self, end, format_after(last));
    end = format_after(last);
  }
  ag_buffer_add_text(&self->text, last->kind == AG_STEP_ELSE ? ")" : ")?");
  return end;
}

static void add_steps(writer *self, const format_step *step, const format_step *end) {
  while (step < end) {
    const format_step *next = format_after(step);
    switch (step->kind) {
    case AG_STEP_SEQUENCE: next = step + 1; break;
    case AG_STEP_TOKEN: add_token(self, step->text); break;
    case AG_STEP_SPACE:
      ag_buffer_add(&self->text, step->text);
      self->spacing = (ag_spacing){true, true};
      break;
    case AG_STEP_SLOT: add_value(self, self->value, self->slots[step->slot].name); break;
    case AG_STEP_CALL:
    case AG_STEP_UNKNOWN: add_value(self, AG_STR("..."), AG_STR("")); break;
    case AG_STEP_IF: next = add_group(self, step); break;
    case AG_STEP_STRUCT:
    case AG_STEP_CLAUSES: add_keys(self, step); break;
    default: break;
    }
    step = next;
  }
}

ag_str format_synopsis(ag_arena *arena, format_steps steps, const format_slot slots[],
                       ag_str value) {
  writer self = {slots, value, {.allocator = &memory_or_exit}, {0}};
  add_steps(&self, steps.items, LIST_END(&steps));
  return memory_take(arena, &self.text);
}

bool format_is_bracketed(format_steps steps) {
  size_t depth = 0;
  bool has_closed = false;
  for (const format_step *step = steps.items; step < LIST_END(&steps); step++) {
    bool is_token = step->kind == AG_STEP_TOKEN;
    bool prints = step->kind != AG_STEP_SEQUENCE && step->kind != AG_STEP_IF &&
                  !(step->kind == AG_STEP_SPACE && step->text.size == 0);
    if (is_token && !has_closed && ag_str_equal(step->text, AG_STR("<")))
      depth++;
    else if (depth == 0 && prints)
      return false;
    else if (is_token && ag_str_equal(step->text, AG_STR(">")))
      has_closed = --depth == 0;
  }
  return depth == 0;
}

ag_str format_snake_case(ag_arena *arena, ag_str name) {
  ag_buffer text = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < name.size; i++) {
    if (i > 0 && ag_is_upper(name.data[i]) && name.data[i - 1] != '_' &&
        !ag_is_upper(name.data[i - 1]))
      ag_buffer_add_char(&text, '_');
    ag_buffer_add_char(&text, ag_to_lower(name.data[i]));
  }
  return memory_take(arena, &text);
}
