// Dialects' attributes and types in a witness: which parameters they need, and their text.
#include "reason/reasoner.h"

#include "base/ascii.h"
#include "base/spacing.h"
#include "ir/print/print.h"

#include <attrgen/elements.h>
#include <attrgen/str.h>
#include <attrgen/type.h>

const model_def *reasoner_find_def(const reasoner *self, pred_sort sort, ag_str dialect,
                                   ag_str mnemonic) {
  for (size_t i = 0; i < self->all->declared_defs.count; i++) {
    const pred_def *def = self->all->defs[i].declared;
    if (def->is_type == (sort == PRED_SORT_TYPE) && ag_str_equal(def->mnemonic, mnemonic) &&
        ag_str_equal(def->dialect, dialect))
      return &self->all->defs[i];
  }
  return NULL;
}

const pred *reasoner_is_of_def(reasoner *self, const pred_def *def, const pred *value) {
  const pred *dialect = def->is_type ? CALL(self, ag_builtin_type_dialect, value)
                                     : CALL(self, ag_builtin_attr_dialect, value);
  const pred *mnemonic = def->is_type ? CALL(self, ag_builtin_type_mnemonic, value)
                                      : CALL(self, ag_builtin_attr_mnemonic, value);
  return pred_and(self->pool, reasoner_is_among(self, dialect, &def->dialect, 1),
                  reasoner_is_among(self, mnemonic, &def->mnemonic, 1));
}

// ---- Enums

const model_enum_case *reasoner_find_case(const model_enum *enumeration, ag_str spelling) {
  for (size_t i = 0; enumeration && i < enumeration->case_count; i++)
    if (ag_str_equal(enumeration->cases[i].spelling, spelling))
      return &enumeration->cases[i];
  return NULL;
}

bool reasoner_is_renumbered(const model_enum *was, const model_enum *now) {
  for (size_t i = 0; was && i < was->case_count; i++) {
    const model_enum_case *kept = reasoner_find_case(now, was->cases[i].spelling);
    if (kept && kept->value != was->cases[i].value)
      return true;
  }
  return false;
}

bool reasoner_holds_case(const reasoner *self, const pred_def *def, size_t index) {
  const model_enum *enumeration = self->all->defs[def->index].parameters[index].enumeration;
  return enumeration && !enumeration->is_flags && !def->can_give_up &&
         !def->slots[index].is_optional && !def->slots[index].may_be_left_out &&
         !(def->parameters[index].flags & (AG_PARAMETER_LIST | AG_PARAMETER_NULLABLE));
}

// The def of that name in the model of `peer`, if it has this parameter. `peer` may be NULL.
static const model_def *counterpart(const reasoner *peer, const pred_def *def, size_t index) {
  pred_sort sort = def->is_type ? PRED_SORT_TYPE : PRED_SORT_ATTR;
  const model_def *found = peer ? reasoner_find_def(peer, sort, def->dialect, def->mnemonic) : NULL;
  return found && index < found->declared->parameter_count ? found : NULL;
}

// ---- The attributes that hold parameters

// One text gives two numbers under two numberings, so a renumbered enum has a key of its own.
static ag_str key_of(const reasoner *self, const pred_def *def, size_t index) {
  const model_def *was = counterpart(self->earlier, def, index);
  const pred_parameter *declared = &def->parameters[index];
  bool is_renumbered =
      was && reasoner_is_renumbered(was->parameters[index].enumeration,
                                    self->all->defs[def->index].parameters[index].enumeration);
  return memory_format(self->arena, "%.*s %d %u %d", AG_STR_ARGS(declared->name),
                       (int)declared->kind, declared->flags & AG_PARAMETER_LIST, is_renumbered);
}

static pred_kinds holders_of(ag_parameter_kind kind) {
  switch (kind) {
  case AG_PARAMETER_ATTR: return PRED_ANY_KIND;
  case AG_PARAMETER_TYPE: return PRED_KINDS(AG_ATTR_TYPE);
  case AG_PARAMETER_FLOAT: return PRED_KINDS(AG_ATTR_FLOAT);
  case AG_PARAMETER_STRING: return PRED_KINDS(AG_ATTR_STRING);
  case AG_PARAMETER_AFFINE_MAP: return PRED_KINDS(AG_ATTR_AFFINE_MAP);
  case AG_PARAMETER_INTEGERS:
  case AG_PARAMETER_FLOATS: return PRED_KINDS(AG_ATTR_DENSE_ARRAY);
  default: return PRED_KINDS(AG_ATTR_INTEGER);
  }
}

const pred *reasoner_parameter(reasoner *self, const pred_def *def, size_t index,
                               const pred *value) {
  const pred_parameter *declared = &def->parameters[index];
  return solve_parameter(self->pool, value, key_of(self, def, index), holders_of(declared->kind),
                         declared->flags & AG_PARAMETER_LIST);
}

static const pred *is_number(reasoner *self, const pred *attr, const char *sign, unsigned width) {
  const pred *type = CALL(self, ag_builtin_type_of, attr);
  const pred *is_integer =
      CALL(self, ag_builtin_has_sign, type, pred_name(self->pool, sign ? sign : "AG_SIGNLESS"));
  return pred_and(
      self->pool, sign ? is_integer : pred_is(self->pool, type, PRED_KINDS(AG_TYPE_FLOAT)),
      pred_compare(self->pool, PRED_EQUAL, CALL(self, ag_builtin_width, type), INT(self, width)));
}

static const pred *has_value(reasoner *self, const pred *attr, uint64_t value) {
  return pred_compare(self->pool, PRED_EQUAL, CALL(self, ag_attr_signed_value, attr),
                      INT(self, value));
}

static const pred *is_case(reasoner *self, const model_enum *enumeration, const pred *number) {
  const pred *any = pred_bool(self->pool, false);
  uint64_t flags = 0;
  for (size_t i = 0; i < enumeration->case_count; i++) {
    flags |= enumeration->cases[i].value;
    any = pred_or(
        self->pool, any,
        pred_compare(self->pool, PRED_EQUAL, number, INT(self, enumeration->cases[i].value)));
  }
  const pred *are_flags =
      pred_and(self->pool, pred_compare(self->pool, PRED_NOT_EQUAL, number, INT(self, 0)),
               pred_compare(self->pool, PRED_EQUAL, number,
                            CALL(self, ag_int_and, number, INT(self, flags))));
  return enumeration->is_flags ? pred_or(self->pool, any, are_flags) : any;
}

static const pred *is_integer_item(reasoner *self, const model_parameter *parameter,
                                   const pred *item) {
  pred_pool *pool = self->pool;
  ag_parameter_kind kind = parameter->declared->kind;
  bool is_unsigned = kind == AG_PARAMETER_UNSIGNED || kind == AG_PARAMETER_ENUM;
  const pred *number = CALL(self, ag_attr_signed_value, item);
  const pred *width = INT(self, parameter->declared->width ? parameter->declared->width : 64);
  const pred *cut = is_unsigned ? CALL(self, ag_uint_truncate, number, width)
                                : CALL(self, ag_int_truncate, number, width);
  const pred *const tests[] = {is_number(self, item, is_unsigned ? "AG_UNSIGNED" : "AG_SIGNLESS",
                                         kind == AG_PARAMETER_BOOL ? 1 : 64),
                               parameter->enumeration
                                   ? is_case(self, parameter->enumeration, number)
                                   : pred_compare(pool, PRED_EQUAL, number, cut)};
  return pred_junction(pool, PRED_AND, tests, AG_COUNT(tests) - (kind == AG_PARAMETER_BOOL));
}

static const pred *is_item(reasoner *self, const model_parameter *parameter, const pred *item) {
  pred_pool *pool = self->pool;
  const pred_parameter *declared = parameter->declared;
  switch (declared->kind) {
  case AG_PARAMETER_ATTR:
  case AG_PARAMETER_TYPE: {
    const pred *value =
        declared->kind == AG_PARAMETER_TYPE ? CALL(self, ag_builtin_type_value, item) : item;
    const pred *const tests[] = {
        pred_present(pool, value), reasoner_satisfies(self, parameter->cpp_class, value, NULL),
        reasoner_satisfies(self, parameter->constraint, value, NULL),
        declared->def ? reasoner_is_of_def(self, declared->def, value) : pred_bool(pool, true)};
    return pred_junction(pool, PRED_AND, tests, AG_COUNT(tests));
  }
  case AG_PARAMETER_STRING:
  case AG_PARAMETER_AFFINE_MAP: return pred_present(pool, item);
  case AG_PARAMETER_FLOAT: return is_number(self, item, NULL, declared->width == 32 ? 32 : 64);
  case AG_PARAMETER_INTEGERS:
  case AG_PARAMETER_FLOATS:
    return is_number(self, item, declared->kind == AG_PARAMETER_FLOATS ? NULL : "AG_SIGNLESS",
                     declared->width);
  default: return is_integer_item(self, parameter, item);
  }
}

static const pred *is_written(reasoner *self, const model_def *def, const format_step *step) {
  const pred_parameter *declared = def->parameters[step->slot].declared;
  const pred *subject =
      pred_subject(self->pool, def->declared->is_type ? PRED_SORT_TYPE : PRED_SORT_ATTR);
  const pred *held = reasoner_parameter(self, def->declared, step->slot, subject);
  return declared->flags & AG_PARAMETER_LIST
             ? pred_compare(self->pool, PRED_GREATER, CALL(self, ag_builtin_count, held),
                            INT(self, 0))
             : pred_present(self->pool, held);
}

static const pred *writes_any(reasoner *self, const model_def *def, const format_step *step,
                              const format_step *end) {
  const pred *any = pred_bool(self->pool, false);
  for (; step < end; step++)
    if (step->kind == AG_STEP_SLOT)
      any = pred_or(self->pool, any, is_written(self, def, step));
  return any;
}

// That each optional group among these steps is there as a whole, or else its other branch is.
static const pred *has_whole_groups(reasoner *self, const model_def *def, const format_step *step,
                                    const format_step *end, bool is_in_group) {
  pred_pool *pool = self->pool;
  const pred *all = pred_bool(pool, true);
  while (step < end) {
    const format_step *next = step->kind == AG_STEP_SEQUENCE ? step + 1 : format_after(step);
    if (step->kind == AG_STEP_SLOT && is_in_group) {
      all = pred_and(pool, all, is_written(self, def, step));
    } else if (step->kind == AG_STEP_IF) {
      const format_step *other = next;
      bool has_other = other[-1].kind == AG_STEP_ELSE;
      next = has_other ? format_after(other - 1) : other;
      const pred *first =
          pred_and(pool, has_whole_groups(self, def, step + 1, other - has_other, true),
                   pred_not(pool, writes_any(self, def, other, next)));
      all = pred_and(pool, all,
                     pred_select(pool, writes_any(self, def, step, other), first,
                                 has_whole_groups(self, def, other, next, true)));
    }
    step = next;
  }
  return all;
}

// What the later model reads in the parameter, given what this one does.
static const pred *renumbering(reasoner *self, const model_def *def, size_t index,
                               const pred *subject) {
  pred_pool *pool = self->pool;
  const pred *all = pred_bool(pool, true);
  const model_def *now = counterpart(self->later, def->declared, index);
  const model_enum *cases = def->parameters[index].enumeration;
  if (!now || !reasoner_holds_case(self->later, now->declared, index) ||
      !reasoner_is_renumbered(cases, now->parameters[index].enumeration))
    return all;
  const pred *theirs = reasoner_parameter(self->later, now->declared, index, subject);
  const pred *ours = reasoner_parameter(self, def->declared, index, subject);
  const pred *any = pred_bool(pool, false);
  for (size_t i = 0; i < cases->case_count; i++) {
    const model_enum_case *kept =
        reasoner_find_case(now->parameters[index].enumeration, cases->cases[i].spelling);
    const pred *is_read_so = kept ? pred_and(pool, is_number(self, theirs, "AG_UNSIGNED", 64),
                                             has_value(self, theirs, kept->value))
                                  : all;
    any = pred_or(pool, any,
                  pred_and(pool, has_value(self, ours, cases->cases[i].value), is_read_so));
  }
  return any;
}

// Most of this is wishes, since a parameter that is left out or hidden may be otherwise.
const pred *reasoner_form(void *user, const solve_dialect_value *value) {
  reasoner *self = user;
  pred_pool *pool = self->pool;
  const model_def *def = reasoner_find_def(self, value->sort, value->dialect, value->mnemonic);
  if (!def)
    return NULL;
  const pred *subject = pred_subject(pool, value->sort);
  const pred *is_of_def = reasoner_is_of_def(self, def->declared, subject);
  const pred *all = pred_bool(pool, true);
  for (size_t i = 0; i < def->declared->parameter_count; i++) {
    const model_parameter *parameter = &def->parameters[i];
    const format_slot *slot = &def->declared->slots[i];
    if (slot->obstacle.size || slot->is_outside)
      continue;
    const pred *held = reasoner_parameter(self, def->declared, i, subject);
    const pred *fits = is_item(self, parameter, held);
    if (parameter->declared->flags & AG_PARAMETER_LIST) {
      const pred *index = pred_variable(pool, PRED_SORT_INT);
      const pred *count = CALL(self, ag_builtin_count, held);
      fits = pred_all(pool, count, index,
                      is_item(self, parameter, CALL(self, ag_builtin_item, held, index)));
      fits = pred_and(pool, pred_present(pool, held), fits);
    }
    if (slot->may_be_left_out)
      fits = pred_implies(self->pool, pred_present(pool, held), fits);
    all = pred_and(pool, all,
                   reasoner_holds_case(self, def->declared, i)
                       ? pred_and(pool, fits, renumbering(self, def, i, subject))
                       : solve_prefer(pool, pred_implies(self->pool, is_of_def, fits)));
  }
  const format_steps *steps = &def->declared->steps;
  const pred *is_whole = has_whole_groups(self, def, steps->items, LIST_END(steps), false);
  return pred_and(pool, all, solve_prefer(pool, pred_implies(self->pool, is_of_def, is_whole)));
}

// ---- Text

typedef struct {
  const reasoner *owner;
  const model_def *def;
  const solve_dialect_value *value;
  ag_buffer text;
  ag_spacing spacing;
} speller;

static void add_token(speller *self, ag_str token) {
  ag_buffer_add(&self->text, ag_space_before_token(&self->spacing, token));
  ag_buffer_add(&self->text, token);
}

static const ag_attr *held_in(const speller *self, size_t slot) {
  ag_str key = key_of(self->owner, self->def->declared, slot);
  for (size_t i = 0; i < self->value->parameter_count; i++)
    if (ag_str_equal(self->value->parameters[i].name, key))
      return self->value->parameters[i].value;
  return NULL;
}

// The case of this value or, if there is none, its flags.
static void add_case(speller *self, const model_enum *enumeration, uint64_t value) {
  for (int is_exact = 1; is_exact >= 0; is_exact--)
    for (size_t i = 0; i < enumeration->case_count; i++) {
      uint64_t next = enumeration->cases[i].value;
      if (is_exact ? next != value : next == 0 || (next & ~value) != 0)
        continue;
      ag_print_keyword(&(ag_printer){.out = &self->text}, enumeration->cases[i].spelling);
      if ((value &= ~next) == 0)
        return;
      ag_buffer_add_char(&self->text, enumeration->separator);
    }
}

// What the attribute prints as, without `before` and from `end` on.
static void add_cut(speller *self, const ag_attr *attr, const char *before, const char *end) {
  ag_buffer whole = {.allocator = &memory_or_exit};
  ag_append_attr(&whole, attr, SIZE_MAX);
  ag_str text = ag_buffer_text(&whole);
  size_t offset = 0;
  if (ag_str_find(text, ag_str_of(before), &offset))
    text = ag_str_slice(text, offset + ag_str_of(before).size, text.size - (*before != '\0'));
  else
    text.size = 0;
  ag_buffer_add(&self->text, *end && ag_str_find(text, ag_str_of(end), &offset)
                                 ? ag_str_slice(text, 0, offset)
                                 : text);
  ag_buffer_free(&whole);
}

// What follows the mnemonic, if the format lets the item be written as just that; or else nothing.
static ag_str stripped(const pred_parameter *declared, unsigned flags, const ag_attr *item) {
  ag_dialect_parts parts;
  const ag_type *type = NULL;
  if (!declared->def || flags & AG_STEP_QUALIFIED || declared->flags & AG_PARAMETER_NULLABLE ||
      !(ag_attr_get_type(item, &type) ? ag_type_get_dialect_parts(type, &parts)
                                      : ag_attr_get_dialect_parts(item, &parts)))
    return AG_STR("");
  return ag_trim(ag_str_slice(parts.data, parts.mnemonic.size, parts.data.size));
}

static void add_item(speller *self, const format_step *step, const ag_attr *item) {
  const model_parameter *parameter = &self->def->parameters[step->slot];
  ag_parameter_kind kind = parameter->declared->kind;
  bool is_dense = kind == AG_PARAMETER_INTEGERS || kind == AG_PARAMETER_FLOATS;
  bool is_number =
      kind == AG_PARAMETER_SIGNED || kind == AG_PARAMETER_UNSIGNED || kind == AG_PARAMETER_FLOAT;
  ag_buffer_add_text(&self->text, is_dense ? "[" : "");
  ag_str body = stripped(parameter->declared, step->flags, item);
  if (body.size)
    ag_buffer_add(&self->text, body);
  else if (kind == AG_PARAMETER_ENUM && parameter->enumeration)
    add_case(self, parameter->enumeration, ag_attr_unsigned_value(item));
  else if (kind == AG_PARAMETER_STRING && step->flags & AG_STEP_KEYWORD)
    ag_print_keyword(&(ag_printer){.out = &self->text}, ag_attr_text(item));
  else
    add_cut(self, item,
            is_dense                          ? ": "
            : kind == AG_PARAMETER_AFFINE_MAP ? "<"
                                              : "",
            is_number ? " :" : "");
  ag_buffer_add_text(&self->text, is_dense ? "]" : "");
}

static void add_slot(speller *self, const format_step *step) {
  const model_parameter *parameter = &self->def->parameters[step->slot];
  const ag_attr *held = held_in(self, step->slot);
  bool is_list = parameter->declared->flags & AG_PARAMETER_LIST;
  ag_buffer_add(&self->text, ag_space_before_value(&self->spacing));
  for (size_t i = 0; held && i < (is_list ? ag_attr_count(held) : 1); i++) {
    ag_buffer_add_text(&self->text, i && !(step->flags & AG_STEP_SHAPE) ? ", " : "");
    add_item(self, step, is_list ? ag_attr_item(held, i) : held);
    ag_buffer_add_text(&self->text, step->flags & AG_STEP_SHAPE ? "x" : "");
  }
}

static bool holds_something(const speller *self, const format_step *outer) {
  for (const format_step *step = outer; step < format_after(outer); step++) {
    const ag_attr *held = step->kind == AG_STEP_SLOT ? held_in(self, step->slot) : NULL;
    if (held && (ag_attr_kind_of(held) != AG_ATTR_ARRAY || ag_attr_count(held) > 0))
      return true;
  }
  return false;
}

static void add_steps(speller *self, const format_step *step, const format_step *end);

static void add_keys(speller *self, const format_step *list) {
  bool is_first = true;
  for (const format_step *key = list + 1; key < format_after(list); key = format_after(key)) {
    if (key->flags & AG_STEP_OPTIONAL && !holds_something(self, key))
      continue;
    if (list->kind == AG_STEP_STRUCT && !is_first)
      add_token(self, AG_STR(","));
    add_token(self, key->text);
    if (list->kind == AG_STEP_STRUCT)
      add_token(self, AG_STR("="));
    add_steps(self, key + 1, format_after(key));
    is_first = false;
  }
}

static void add_steps(speller *self, const format_step *step, const format_step *end) {
  while (step < end) {
    const format_step *next = format_after(step);
    if (step->kind == AG_STEP_SEQUENCE || (step->kind == AG_STEP_IF && holds_something(self, step)))
      next = step + 1;
    else if (step->kind == AG_STEP_TOKEN)
      add_token(self, step->text);
    else if (step->kind == AG_STEP_SLOT)
      add_slot(self, step);
    else if (step->kind == AG_STEP_STRUCT || step->kind == AG_STEP_CLAUSES)
      add_keys(self, step);
    step = next;
  }
}

const char *reasoner_spell(void *user, const solve_dialect_value *value) {
  reasoner *owner = user;
  const model_def *def = reasoner_find_def(owner, value->sort, value->dialect, value->mnemonic);
  if (!def)
    return NULL;
  speller self = {owner, def, value, {.allocator = &memory_or_exit}, {0}};
  ag_buffer_add(&self.text, value->mnemonic);
  add_steps(&self, def->declared->steps.items, LIST_END(&def->declared->steps));
  return memory_take(owner->arena, &self.text).data;
}
