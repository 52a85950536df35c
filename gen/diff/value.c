// Dialects' attributes and types. A verifier rejects a value that its def's format cannot read, so
// a def may reject more without any op having changed.
#include "diff/parts.h"

#include "predicate/primitive.h"

#include <attrgen/str.h>

static pred_sort sort_of(const pred_def *def) {
  return def->is_type ? PRED_SORT_TYPE : PRED_SORT_ATTR;
}

bool diff_are_held_alike(const pred_parameter *a, const pred_parameter *b) {
  return a->kind == b->kind && a->flags == b->flags &&
         (a->width == b->width || a->kind == AG_PARAMETER_ENUM) && !a->def == !b->def &&
         (!a->def || ag_str_equal(a->def->name, b->def->name));
}

static bool is_integer(const pred_parameter *a) {
  return (a->kind == AG_PARAMETER_SIGNED || a->kind == AG_PARAMETER_UNSIGNED) && a->width;
}

// New parameters may follow the old ones if text can do without them.
static bool keeps_text(const model_def *was, const model_def *now) {
  const pred_def *def = now->declared;
  for (size_t i = was->declared->parameter_count; i < def->parameter_count; i++)
    if (!def->slots[i].may_be_left_out || now->verifier)
      return false;
  return def->parameter_count >= was->declared->parameter_count &&
         diff_are_read_alike(was->declared, def);
}

// The parameter of the def's subject, or its first item.
static const pred *first_item(diff *self, const pred_def *def, size_t index) {
  pred_pool *pool = self->pool;
  const pred *held = reasoner_parameter(self->old, def, index, pred_subject(pool, sort_of(def)));
  return def->parameters[index].flags & AG_PARAMETER_LIST
             ? PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_item), held, pred_int(pool, 0))
             : held;
}

static const pred *is_number(diff *self, const pred *item, uint64_t number) {
  pred_pool *pool = self->pool;
  return pred_and(pool, pred_present(pool, item),
                  pred_compare(pool, PRED_EQUAL,
                               PRED_CALL_OF(pool, PRIMITIVE(ag_attr_signed_value), item),
                               pred_int(pool, (int64_t)number)));
}

static uint64_t two_flags_of(const model_enum *enumeration) {
  uint64_t flags = 0;
  for (size_t i = 0; i < enumeration->case_count && (flags & (flags - 1)) == 0; i++)
    flags |= enumeration->cases[i].value;
  return flags;
}

// That `item` fails the new constraint, or NULL if all that satisfies the old one satisfies that
// too. Either constraint may be NULL.
static const pred *narrowing(diff *self, const model_constraint *was, const model_constraint *now,
                             const pred *item) {
  pred_pool *pool = self->pool;
  if (!now || !now->test)
    return NULL;
  pred_sort sort = model_subject_sort(now->subject);
  const pred *fails = pred_not(pool, reasoner_import(self->new, now->test, NULL));
  const pred *old =
      was && was->test ? reasoner_import(self->old, was->test, NULL) : pred_bool(pool, true);
  if (solve_refutes(pool, &(solve_query){pred_and(pool, old, fails), sort, .budget = self->budget}))
    return NULL;
  if (sort == PRED_SORT_TYPE)
    item = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_type_value), item);
  return pred_and(pool, pred_present(pool, item),
                  pred_let(pool, item, pred_subject(pool, sort), fails));
}

static bool has_parameter(const pred_def *def, ag_str name) {
  for (size_t i = 0; i < def->parameter_count; i++)
    if (ag_str_equal(def->parameters[i].name, name))
      return true;
  return false;
}

// How a def has changed, and what a value is like that may show it.
typedef struct {
  const char *words; // NULL if the change is harmless
  const pred *shown; // or NULL
} change;

static change about(diff *self, const char *words, ag_str name, const pred *shown) {
  return (change){memory_format(self->arena, "%s '%.*s'", words, AG_STR_ARGS(name)).data, shown};
}

static change change_of_cases(diff *self, const model_enum *was, const model_enum *now,
                              const pred *item) {
  for (size_t i = 0; i < was->case_count; i++)
    if (!reasoner_find_case(now, was->cases[i].spelling))
      return about(self, "has lost the case", was->cases[i].spelling,
                   is_number(self, item, was->cases[i].value));
  if (now && was->is_flags && (!now->is_flags || was->separator != now->separator))
    return (change){"joins its flags in another way", is_number(self, item, two_flags_of(was))};
  return (change){0};
}

static change change_of_parameter(diff *self, const model_def *was, const model_def *now,
                                  size_t index) {
  const model_parameter *old = &was->parameters[index], *new = &now->parameters[index];
  const pred *item = first_item(self, was->declared, index);
  ag_str name = old->declared->name;
  pred_parameter widened = *old->declared;
  if (is_integer(&widened) && widened.kind == AG_PARAMETER_SIGNED &&
      new->declared->width > widened.width)
    widened.width = new->declared->width;
  if (!diff_are_held_alike(&widened, new->declared)) {
    if (!is_integer(&widened))
      return about(self, "has another type for its parameter", name, NULL);
    uint64_t top = UINT64_C(1) << (old->declared->width - 1);
    return about(self, "has another range for its parameter", name,
                 is_number(self, item, widened.kind == AG_PARAMETER_SIGNED ? -top : 2 * top - 1));
  }
  // The solver takes a parameter of one name to have one value on both sides.
  if (!ag_str_equal(name, new->declared->name) && has_parameter(now->declared, name))
    return about(self, "has moved its parameter", name, NULL);
  if (!ag_str_equal(old->fallback, new->fallback) ||
      (old->has_opaque_default && !new->has_opaque_default))
    return about(self, "has another default for its parameter", name, NULL);
  if (old->enumeration)
    return change_of_cases(self, old->enumeration, new->enumeration, item);
  const pred *fails = narrowing(self, old->cpp_class, new->cpp_class, item);
  fails = fails ? fails : narrowing(self, old->constraint, new->constraint, item);
  return fails ? about(self, "has another constraint on its parameter", name, fails) : (change){0};
}

static change change_of(diff *self, const model_def *was, const model_def *now) {
  if (!was)
    return (change){.words = "was not declared, so nothing checked it"};
  change found = {.words = keeps_text(was, now) ? NULL : "is written in another way"};
  for (size_t i = 0; !found.words && i < was->declared->parameter_count; i++)
    found = change_of_parameter(self, was, now, i);
  if (!found.words && now->verifier &&
      !ag_str_equal(ag_str_of(was->verifier), ag_str_of(now->verifier)))
    found.words = "has another verifier";
  return found;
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

// Such a value can stand in any op, and in places that no rule looks at. So that the rules forbid
// it in one place proves nothing.
static void ask_anywhere(diff *self, diff_finding finding, const pred_def *def, const pred *shown) {
  ag_str key = AG_STR("value");
  while (model_names_have(self->before->rules.mentioned_keys, key))
    key = memory_format(self->arena, "%s_", key.data);
  finding.op = AG_STR("*");
  finding.rule = def->name;
  finding.attribute = AG_STR("");
  finding.obstacle = "no op that the old rules accept was found to hold such a value";
  if (!diff_ask(self, finding,
                is_shown_by(self, def, shown, reasoner_attribute(self->old, key), false)))
    LIST_PUSH(self->arena, &self->findings, finding);
}

// There is a finding for each op that has an attribute of this enum, or else one for any op.
static void compare_def(diff *self, const model_def *was, const model_def *now) {
  const pred_def *def = was ? was->declared : now->declared;
  change found = change_of(self, was, now);
  if (!found.words)
    return;
  const pred *shown = found.shown ? found.shown : pred_bool(self->pool, true);
  diff_finding finding = {
      .message = memory_format(self->arena, "'%s' %s", def->name.data, found.words).data,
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
  if (!is_found)
    ask_anywhere(self, finding, def, shown);
}

// With --strict, a value is rejected if its dialect declares others but not this one. In any case,
// one that is no longer read is kept as text, and then equals only the same text.
static void compare_removed(diff *self, const model_def *was) {
  const pred_def *def = was->declared;
  const model_def *now = reasoner_find_def(self->new, sort_of(def), def->dialect, def->mnemonic);
  const pred_defs *kept = &self->after->declared_defs;
  bool is_rejected = false;
  for (size_t i = 0; self->is_strict && !now && i < kept->count; i++)
    is_rejected |= ag_str_equal(kept->items[i].dialect, def->dialect);
  diff_finding finding = {
      AG_STR("*"),
      def->name,
      memory_format(self->arena, "'%s' is no longer %s", def->name.data, now ? "read" : "declared")
          .data,
      was->span,
      now ? now->span : (source_span){0},
      .has_any_rule = true,
      .obstacle = "two spellings of one value no longer count as equal"};
  if (is_rejected)
    ask_anywhere(self, finding, def, pred_bool(self->pool, true));
  else if (def->parameter_count && format_reads_text(def->steps) &&
           (!now || !format_reads_text(now->declared->steps)))
    LIST_PUSH(self->arena, &self->findings, finding);
}

// Native traits let a type pass if it might have a shape that suits them.
static void compare_shapedness(diff *self, const model_def *was, const model_def *now) {
  const pred_def *def = now->declared;
  if (!pred_def_is_unshaped(def) || !was || pred_def_is_unshaped(was->declared))
    return;
  diff_finding finding = {
      AG_STR("*"),
      def->name,
      memory_format(self->arena, "'%s' can no longer have a shape", def->name.data).data,
      was->span,
      now->span,
      .obstacle = "a trait that compares shapes may now reject it"};
  LIST_PUSH(self->arena, &self->findings, finding);
}

void diff_compare_values(diff *self) {
  for (size_t i = 0; i < self->before->declared_defs.count; i++)
    compare_removed(self, &self->before->defs[i]);
  for (size_t i = 0; i < self->after->declared_defs.count; i++) {
    const model_def *now = &self->after->defs[i];
    const pred_def *def = now->declared;
    const model_def *was = reasoner_find_def(self->old, sort_of(def), def->dialect, def->mnemonic);
    bool counts =
        was || !self->is_strict || model_names_have(self->before->mnemonics, def->mnemonic);
    if (counts && (format_reads_text(def->steps) || now->verifier))
      compare_def(self, was, now);
    compare_shapedness(self, was, now);
  }
}
