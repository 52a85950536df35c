// Dialects' attributes and types. A verifier rejects a value that its def's format cannot read, so
// a def may reject more without any op having changed.
#include "diff/parts.h"

#include "predicate/primitive.h"

#include <attrgen/str.h>

const model_enum_case *diff_find_case(const model_enum *enumeration, ag_str spelling) {
  for (size_t i = 0; enumeration && i < enumeration->case_count; i++)
    if (ag_str_equal(enumeration->cases[i].spelling, spelling))
      return &enumeration->cases[i];
  return NULL;
}

static pred_sort sort_of(const pred_def *def) {
  return def->is_type ? PRED_SORT_TYPE : PRED_SORT_ATTR;
}

bool diff_are_held_alike(const pred_parameter *a, const pred_parameter *b) {
  return a->kind == b->kind && a->flags == b->flags &&
         (a->width == b->width || a->kind == AG_PARAMETER_ENUM) && !a->def == !b->def &&
         (!a->def || ag_str_equal(a->def->name, b->def->name));
}

static bool are_read_alike(const pred_def *a, const pred_def *b) {
  if (a->steps.count != b->steps.count || a->parameter_count != b->parameter_count)
    return false;
  for (size_t i = 0; i < a->steps.count; i++) {
    format_step ours = a->steps.items[i];
    format_step theirs = b->steps.items[i];
    if (ours.kind != theirs.kind || ours.flags != theirs.flags || ours.slot != theirs.slot ||
        ours.inner != theirs.inner || !ag_str_equal(ours.text, theirs.text))
      return false;
  }
  for (size_t i = 0; i < a->parameter_count; i++)
    if (!diff_are_held_alike(&a->parameters[i], &b->parameters[i]))
      return false;
  return true;
}

// The condition on the def's subject that the first item of a parameter is `number`.
static const pred *holds_number(diff *self, const pred_def *def, size_t index, uint64_t number) {
  pred_pool *pool = self->pool;
  const pred *held =
      solve_parameter(pool, pred_subject(pool, sort_of(def)), def->parameters[index].name);
  if (def->parameters[index].flags & AG_PARAMETER_LIST)
    held = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_item), held, pred_int(pool, 0));
  return pred_and(pool, pred_present(pool, held),
                  pred_compare(pool, PRED_EQUAL,
                               PRED_CALL_OF(pool, PRIMITIVE(ag_attr_signed_value), held),
                               pred_int(pool, (int64_t)number)));
}

static uint64_t two_flags_of(const model_enum *enumeration) {
  uint64_t flags = 0;
  for (size_t i = 0; i < enumeration->case_count && (flags & (flags - 1)) == 0; i++)
    flags |= enumeration->cases[i].value;
  return flags;
}

// Whether all that satisfies the old constraint satisfies the new one. Either may be NULL.
static bool is_widened(diff *self, const model_constraint *was, const model_constraint *now) {
  if (!now || !now->test)
    return true;
  const pred *old =
      was && was->test ? reasoner_import(self->old, was->test, NULL) : pred_bool(self->pool, true);
  solve_query query = {
      pred_and(self->pool, old, pred_not(self->pool, reasoner_import(self->new, now->test, NULL))),
      model_subject_sort(now->subject), .budget = self->budget};
  return solve_refutes(self->pool, &query);
}

static bool has_parameter(const pred_def *def, ag_str name) {
  for (size_t i = 0; i < def->parameter_count; i++)
    if (ag_str_equal(def->parameters[i].name, name))
      return true;
  return false;
}

// How the def has changed, or NULL if harmlessly. `*shown` is what a value is like that may show
// it.
static const char *change_of(diff *self, const model_def *was, const model_def *now,
                             const pred **shown) {
  if (!are_read_alike(was->declared, now->declared))
    return "is written in another way";
  for (size_t i = 0; i < was->declared->parameter_count; i++) {
    const model_parameter *old = &was->parameters[i];
    const model_parameter *new = &now->parameters[i];
    // The solver takes a parameter of one name to have one value on both sides.
    ag_str name = old->declared->name;
    if (!ag_str_equal(name, new->declared->name) && has_parameter(now->declared, name))
      return memory_format(self->arena, "has moved its parameter '%.*s'", AG_STR_ARGS(name)).data;
    if (old->fallback.size && !ag_str_equal(old->fallback, new->fallback))
      return memory_format(self->arena, "has another default for its parameter '%.*s'",
                           AG_STR_ARGS(name))
          .data;
    for (size_t k = 0; old->enumeration && k < old->enumeration->case_count; k++) {
      const model_enum_case *lost = &old->enumeration->cases[k];
      if (diff_find_case(new->enumeration, lost->spelling))
        continue;
      *shown = holds_number(self, was->declared, i, lost->value);
      return memory_format(self->arena, "has lost the case '%.*s'", AG_STR_ARGS(lost->spelling))
          .data;
    }
    if (old->enumeration && new->enumeration && old->enumeration->is_flags &&
        (!new->enumeration->is_flags ||
         old->enumeration->separator != new->enumeration->separator)) {
      *shown = holds_number(self, was->declared, i, two_flags_of(old->enumeration));
      return "joins its flags in another way";
    }
    if (!is_widened(self, old->cpp_class, new->cpp_class) ||
        !is_widened(self, old->constraint, new->constraint))
      return memory_format(self->arena, "has another constraint on its parameter '%.*s'",
                           AG_STR_ARGS(name))
          .data;
  }
  bool keeps_verifier = ag_str_equal(ag_str_of(was->verifier), ag_str_of(now->verifier));
  return now->verifier && !keeps_verifier ? "has another verifier" : NULL;
}

// That `attr`, or its first item, is of the def and as `shown` says.
static const pred *is_shown_by(diff *self, const pred_def *def, const pred *shown, const pred *attr,
                               bool is_list) {
  pred_pool *pool = self->pool;
  const pred *subject = pred_subject(pool, sort_of(def));
  const pred *value =
      is_list ? PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_item), attr, pred_int(pool, 0)) : attr;
  if (def->is_type)
    value = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_type_value), value);
  return pred_let(pool, value, subject,
                  pred_and(pool, reasoner_is_of_def(self->old, def, subject), shown));
}

// There is a finding for each op that has an attribute of this enum, or else one for any op.
static void compare_def(diff *self, const model_def *was, const model_def *now) {
  const pred_def *def = was ? was->declared : now->declared;
  const pred *shown = pred_bool(self->pool, true);
  const char *change =
      was ? change_of(self, was, now, &shown) : "was not declared, so nothing checked it";
  if (!change)
    return;
  diff_finding finding = {.message =
                              memory_format(self->arena, "'%s' %s", def->name.data, change).data,
                          .old_span = was ? was->span : (source_span){0},
                          .new_span = now->span,
                          .has_any_rule = true};
  bool is_found = false;
  for (size_t i = 0; was && i < self->before->op_count; i++) {
    const model_op *op = &self->before->ops[i];
    for (size_t k = 0; k < op->attribute_count; k++) {
      const model_attribute *attribute = &op->attributes[k];
      if (attribute->constraint->enum_attr != def || !reasoner_find_op(self->new, op->name))
        continue;
      finding.op = op->name;
      finding.rule = op->def_name;
      finding.attribute = attribute->name;
      bool is_list = attribute->constraint->value_kind == MODEL_VALUE_ARRAY;
      is_found |= diff_ask(
          self, finding,
          is_shown_by(self, def, shown, reasoner_attribute(self->old, attribute->name), is_list));
      break;
    }
  }
  if (is_found)
    return;
  finding.op = AG_STR("*");
  finding.rule = def->name;
  finding.attribute = AG_STR("");
  diff_ask(self, finding,
           is_shown_by(self, def, shown, reasoner_attribute(self->old, AG_STR("value")), false));
}

// With --strict, a value is rejected if its dialect declares others but not this one.
static void compare_removed(diff *self, const model_def *was) {
  const pred_def *def = was->declared;
  const pred_defs *kept = &self->after->declared_defs;
  bool has_others = false;
  for (size_t i = 0; i < kept->count; i++)
    has_others |= ag_str_equal(kept->items[i].dialect, def->dialect);
  if (!has_others || reasoner_find_def(self->new, sort_of(def), def->dialect, def->mnemonic))
    return;
  diff_finding finding = {
      AG_STR("*"), def->name,
      memory_format(self->arena, "'%s' is no longer declared", def->name.data).data, was->span,
      .has_any_rule = true};
  diff_ask(self, finding,
           is_shown_by(self, def, pred_bool(self->pool, true),
                       reasoner_attribute(self->old, AG_STR("value")), false));
}

void diff_compare_values(diff *self) {
  for (size_t i = 0; self->is_strict && i < self->before->declared_defs.count; i++)
    compare_removed(self, &self->before->defs[i]);
  for (size_t i = 0; i < self->after->declared_defs.count; i++) {
    const model_def *now = &self->after->defs[i];
    const pred_def *def = now->declared;
    const model_def *was = reasoner_find_def(self->old, sort_of(def), def->dialect, def->mnemonic);
    if ((format_reads_text(def->steps) || now->verifier) && (was || !self->is_strict))
      compare_def(self, was, now);
  }
}
