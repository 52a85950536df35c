// Warns of attribute names and string values that a rule asks for, and no op will have.
#include "base/ascii.h"
#include "lint/linter.h"
#include "model/rule/parts.h"

#include <attrgen/str.h>

// The declared ops that a mention is asked of.
typedef struct {
  LIST(const model_op *) ops;
  bool is_all; // it is asked of no other op
  nearness limit;
} audience;

static audience audience_of(linter *self, model_names names) {
  audience found = {.is_all = true, .limit = NEAR_LOOSELY};
  for (size_t i = 0; i < names.count; i++) {
    ag_str name = names.items[i], dialect = lint_dialect_of(name);
    const model_op *named = ag_map_get(&self->ops, name);
    size_t earlier = found.ops.count;
    if (named)
      LIST_PUSH(self->arena, &found.ops, named);
    for (size_t k = 0; rule_is_pattern(name) && k < self->all->op_count && lint_spend(self, 1); k++)
      if (ag_str_glob(self->all->ops[k].name, name))
        LIST_PUSH(self->arena, &found.ops, &self->all->ops[k]);
    bool is_open =
        found.ops.count == earlier || rule_is_pattern(dialect) || ag_map_get(&self->open, dialect);
    nearness limit = named ? NEAR_LOOSELY : is_open ? NEAR_IN_THE_MIDDLE : NEAR_BY_A_SLIP;
    found.limit = limit > found.limit ? limit : found.limit;
    found.is_all &= named != NULL;
  }
  return found;
}

// The attributes of an op in turn: declared ones, properties, then derived ones.
static ag_str attribute_name(const model_op *op, size_t index) {
  if (index < op->attribute_count)
    return op->attributes[index].name;
  index -= op->attribute_count;
  return index < op->property_count ? op->properties[index].name
                                    : op->derived_attributes[index - op->property_count];
}

static const char *kind_of_group(const model_op *op, ag_str name) {
  const model_groups *groups[] = {&op->operands, &op->results, &op->regions};
  static const char *const kinds[] = {"an operand", "a result", "a region"};
  for (size_t i = 0; i < AG_COUNT(groups); i++)
    for (size_t k = 0; k < groups[i]->count; k++)
      if (ag_str_equal(groups[i]->groups[k].name, name))
        return kinds[i];
  return NULL;
}

// A leading '_' marks what a pass has added, so "_padding" is no misspelling of "padding".
static bool are_marked_alike(ag_str a, ag_str b) {
  return ag_str_starts_with(a, AG_STR("_")) == ag_str_starts_with(b, AG_STR("_"));
}

static void check_against_ops(linter *self, const mention *found) {
  audience asked = audience_of(self, found->ops);
  ag_suggestion guess = ag_suggest(found->name);
  const model_op *owner = NULL;
  for (size_t i = 0; i < asked.ops.count; i++) {
    const model_op *op = asked.ops.items[i];
    size_t count = op->attribute_count + op->property_count + op->derived_attribute_count;
    for (size_t k = 0; k < count; k++) {
      ag_str name = attribute_name(op, k);
      if (!lint_spend(self, 1) || ag_str_equal(name, found->name))
        return;
      if (are_marked_alike(name, found->name) && lint_consider(&guess, name, asked.limit))
        owner = op;
    }
  }
  const char *group =
      asked.is_all && asked.ops.count ? kind_of_group(asked.ops.items[0], found->name) : NULL;
  if (group)
    report_warning(self->diagnostics, lint_site(self, found),
                   "'%.*s' is %s of '%s', not an attribute", AG_STR_ARGS(found->name), group,
                   asked.ops.items[0]->name.data);
  else if (owner)
    report_warning(self->diagnostics, lint_site(self, found),
                   "'%s' declares no attribute '%.*s'; did you mean '%.*s'?", owner->name.data,
                   AG_STR_ARGS(found->name), AG_STR_ARGS(guess.best));
}

// "nn.key" may stand on any op, and the dialect nn lists such keys in `discardableAttrs`.
static void check_against_dialect(linter *self, const mention *found, td_record_list dialects) {
  ag_str prefix = lint_dialect_of(found->name);
  ag_suggestion guess = ag_suggest(ag_str_slice(found->name, prefix.size + 1, found->name.size));
  for (size_t i = 0; i < dialects.count; i++) {
    const td_value *keys = td_field(dialects.items[i], "discardableAttrs");
    bool is_owner = ag_str_equal(td_field_string(dialects.items[i], "name"), prefix);
    for (size_t k = 0; is_owner && k < td_count(keys); k++) {
      ag_str key = td_string(td_dag_name_at(keys, k));
      if (!lint_spend(self, 1) || ag_str_equal(key, guess.word))
        return;
      lint_consider(&guess, key, NEAR_LOOSELY);
    }
  }
  if (guess.found)
    report_warning(self->diagnostics, lint_site(self, found),
                   "the dialect '%.*s' declares no attribute '%.*s'; did you mean '%.*s.%.*s'?",
                   AG_STR_ARGS(prefix), AG_STR_ARGS(guess.word), AG_STR_ARGS(prefix),
                   AG_STR_ARGS(guess.best));
}

static const model_string_set *strings_of(const model_op *op, ag_str name) {
  const model_attribute *found = model_find_attribute(op, name);
  return found && found->constraint->value_kind == MODEL_VALUE_STRING_SET ? found->constraint->set
                                                                          : NULL;
}

// A rule may list more cases than an op allows, but then it lists the op's own as well.
static void check_case(linter *self, const mention *found) {
  audience asked = audience_of(self, found->ops);
  ag_suggestion guess = ag_suggest(found->name);
  for (size_t i = 0; asked.limit != NEAR_IN_THE_MIDDLE && i < asked.ops.count; i++) {
    const model_string_set *set = strings_of(asked.ops.items[i], found->attribute);
    for (size_t k = 0; set && k < set->case_count; k++) {
      if (!lint_spend(self, 1) || ag_str_equal(set->cases[k], found->name))
        return;
      lint_consider(&guess, set->cases[k], NEAR_BY_A_SLIP);
    }
  }
  if (guess.found && !model_names_have(found->siblings, guess.best))
    report_warning(self->diagnostics, lint_site(self, found),
                   "the attribute '%.*s' is never \"%.*s\"; did you mean \"%.*s\"?",
                   AG_STR_ARGS(found->attribute), AG_STR_ARGS(found->name),
                   AG_STR_ARGS(guess.best));
}

// The first byte that shows `name` to be a pattern, a list or a variable, or 0.
static char stray_byte(ag_str name) {
  for (size_t i = 0; i < name.size; i++)
    if (ag_is_one_of(name.data[i], "*?|,^"))
      return name.data[i];
  if (ag_str_starts_with(name, AG_STR("$")))
    return '$';
  return (char)(ag_trim(name).size < name.size ? ' ' : 0);
}

void lint_attribute_names(linter *self, mention_list mentions) {
  td_record_list dialects = {0};
  for (size_t i = 0; i < mentions.count; i++) {
    const mention *found = &mentions.items[i];
    if (found->kind == MENTION_CASE)
      check_case(self, found);
    if ((found->kind != MENTION_ATTRIBUTE && found->kind != MENTION_ENTRY) ||
        ag_map_get(&self->known, found->name))
      continue;
    if (stray_byte(found->name)) {
      report_warning(self->diagnostics, lint_site(self, found),
                     "'%c' stands for itself in '%.*s'; an attribute's name is matched exactly",
                     stray_byte(found->name), AG_STR_ARGS(found->name));
    } else if (found->kind == MENTION_ATTRIBUTE && ag_str_contains(found->name, AG_STR("."))) {
      dialects = dialects.count ? dialects : td_instances(self->records, "Dialect", self->arena);
      check_against_dialect(self, found, dialects);
    } else if (found->kind == MENTION_ATTRIBUTE) {
      check_against_ops(self, found);
    }
  }
}
