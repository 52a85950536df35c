// Changes that reject nothing, but that the author should know of.
#include "diff/parts.h"

#include <attrgen/str.h>

typedef struct {
  const diff *both;
  report *of_old, *of_new;
} reporter;

static void note_old(const reporter *self, source_span span) {
  self->of_old->muted = self->of_new->muted;
  report_note(self->of_old, span, "it was declared here");
}

// ---- Attributes

static bool are_equal(const model_default *a, const model_default *b) {
  bool is_same = a->kind == b->kind && a->element_count == b->element_count;
  for (size_t i = 0; is_same && i < a->element_count; i++)
    is_same = are_equal(&a->elements[i], &b->elements[i]);
  switch (a->kind) {
  case MODEL_DEFAULT_OPAQUE: return is_same && ag_str_equal(a->text, b->text);
  case MODEL_DEFAULT_INTEGER: return is_same && a->integer == b->integer;
  case MODEL_DEFAULT_FLOAT:
    return is_same && (a->real == b->real || ag_str_equal(a->text, b->text));
  case MODEL_DEFAULT_STRING: return is_same && ag_str_equal(a->string, b->string);
  default: return is_same;
  }
}

static ag_str words_for(const model_default *value) {
  return value->kind == MODEL_DEFAULT_NONE ? AG_STR("none") : value->text;
}

static bool changes_default(const model_attribute *was, const model_attribute *now) {
  return now && !now->is_required && !was->is_required &&
         !are_equal(&was->default_value, &now->default_value) &&
         !ag_str_equal(words_for(&was->default_value), words_for(&now->default_value));
}

static void compare_attribute(const reporter *self, const model_op *op,
                              const model_attribute *was) {
  const model_attribute *now = diff_find_attribute(op, was->name);
  const char *name = model_describe(self->both->arena, MODEL_PART_ATTRIBUTE, op->name, was->name);
  if (!now && !self->both->is_strict)
    report_warning(self->of_old, was->span, "%s is no longer declared", name);
  if (!changes_default(was, now))
    return;
  report_warning(self->of_new, now->span, "the default of %s was %.*s, and is now %.*s", name,
                 AG_STR_ARGS(words_for(&was->default_value)),
                 AG_STR_ARGS(words_for(&now->default_value)));
  note_old(self, was->span);
}

// ---- Ops

// IR gives operands by position, so a name that has moved now stands for another value. This finds
// the first such, with its old and its new position.
static bool find_move(const model_groups *was, const model_groups *now, size_t *from, size_t *to) {
  for (*from = 0; *from < was->count; ++*from)
    for (*to = 0; was->groups[*from].name.size && *to < now->count; ++*to)
      if (*from != *to && ag_str_equal(was->groups[*from].name, now->groups[*to].name))
        return true;
  return false;
}

static void compare_groups(const reporter *self, const model_op *op, model_part part,
                           const model_groups *was, const model_groups *now) {
  size_t from, to;
  if (!find_move(was, now, &from, &to))
    return;
  report_warning(self->of_new, now->groups[to].span, "%s has moved from position %zu to %zu",
                 model_describe(self->both->arena, part, op->name, now->groups[to].name), from, to);
  note_old(self, was->groups[from].span);
}

bool diff_changes_accessors(const model_op *was, const model_op *now) {
  for (size_t i = 0; i < was->attribute_count + was->property_count; i++) {
    const model_attribute *old =
        i < was->attribute_count ? &was->attributes[i] : &was->properties[i - was->attribute_count];
    const model_attribute *new = diff_find_attribute(now, old->name);
    if (changes_default(old, new) ||
        (new &&reasoner_is_renumbered(old->constraint->enumeration, new->constraint->enumeration)))
      return true;
  }
  size_t from, to;
  return find_move(&was->operands, &now->operands, &from, &to) ||
         find_move(&was->results, &now->results, &from, &to) ||
         find_move(&was->regions, &now->regions, &from, &to) ||
         find_move(&was->successors, &now->successors, &from, &to);
}

static bool was_unchecked(const model *all, const model_op *op, const model_unchecked *now) {
  for (size_t i = 0; i < op->unchecked_count; i++) {
    const model_unchecked *was = &all->unchecked[op->first_unchecked + i];
    if (was->part == now->part && ag_str_equal(was->name, now->name))
      return true;
  }
  return false;
}

static void compare_op(const reporter *self, const model_op *was) {
  const model_op *now = reasoner_find_op(self->both->new, was->name);
  if (!now) {
    if (!self->both->is_strict)
      report_warning(self->of_old, was->span, "'%s' is no longer declared, so nothing checks it",
                     was->name.data);
    return;
  }
  for (size_t i = 0; i < was->attribute_count; i++)
    compare_attribute(self, now, &was->attributes[i]);
  for (size_t i = 0; i < was->property_count; i++)
    compare_attribute(self, now, &was->properties[i]);
  compare_groups(self, now, MODEL_PART_OPERAND, &was->operands, &now->operands);
  compare_groups(self, now, MODEL_PART_RESULT, &was->results, &now->results);
  compare_groups(self, now, MODEL_PART_REGION, &was->regions, &now->regions);
  compare_groups(self, now, MODEL_PART_SUCCESSOR, &was->successors, &now->successors);
  for (size_t i = 0; i < now->unchecked_count; i++) {
    const model_unchecked *part = &self->both->after->unchecked[now->first_unchecked + i];
    if (!was_unchecked(self->both->before, was, part))
      report_warning(self->of_new, part->span,
                     "%s has C++ that is new and not checked, so it was not compared",
                     model_describe(self->both->arena, part->part, part->owner, part->name));
  }
}

// ---- Enums and rules

static void compare_enum(const reporter *self, const model_enum *was, const model_enum *now) {
  enum { MOST_LISTED = 3 };
  ag_buffer moves = {.allocator = &memory_or_exit};
  size_t count = 0;
  for (size_t i = 0; i < was->case_count; i++) {
    const model_enum_case *old = &was->cases[i];
    const model_enum_case *new = reasoner_find_case(now, old->spelling);
    if (new &&new->value != old->value && count++ < MOST_LISTED)
      ag_buffer_format(&moves, "%s'%.*s' from %ju to %ju", count > 1 ? ", " : "",
                       AG_STR_ARGS(old->spelling), (uintmax_t)old->value, (uintmax_t) new->value);
  }
  if (count > MOST_LISTED)
    ag_buffer_format(&moves, " and %zu more", count - MOST_LISTED);
  if (count) {
    report_warning(self->of_new, now->span, "enum '%.*s' is renumbered: %s", AG_STR_ARGS(now->name),
                   ag_buffer_text(&moves).data);
    note_old(self, was->span);
  }
  ag_buffer_free(&moves);
}

static void compare_rule(const reporter *self, const model_rule *now) {
  const model_rule *was = diff_find_rule(self->both->before, now->name);
  if (!was || !now->is_named || ag_str_equal(was->stage, now->stage))
    return;
  report_warning(self->of_new, now->span, "the stage of rule '%s' was '%.*s', and is now '%.*s'",
                 now->name.data, AG_STR_ARGS(was->stage), AG_STR_ARGS(now->stage));
  note_old(self, was->span);
}

void diff_warn(const diff *both, const char *prefix, report *of_old, report *of_new) {
  const reporter self = {both, of_old, of_new};
  const model *before = both->before;
  const model *after = both->after;
  for (size_t i = 0; i < before->op_count; i++)
    compare_op(&self, &before->ops[i]);
  for (size_t i = 0; i < before->enum_count; i++)
    for (size_t k = 0; k < after->enum_count; k++)
      if (ag_str_equal(before->enums[i]->name, after->enums[k]->name) &&
          ag_str_equal(before->enums[i]->cpp_type, after->enums[k]->cpp_type))
        compare_enum(&self, before->enums[i], after->enums[k]);
  for (size_t i = 0; i < after->rules.count; i++)
    compare_rule(&self, &after->rules.items[i]);
  diff_warn_of_names(both, prefix, of_new);
}
