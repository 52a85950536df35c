// The parameters of dialects' types and attributes, as fields. Where a value's def is not known
// when generating, each def that has such a parameter is tried in turn.
#include "predicate/cel/lower/lower.h"

#include "format/synopsis.h"
#include "predicate/dialect/def.h"

#include <attrgen/str.h>

// NULL if the def has no such parameter.
static const pred_parameter *find(cel_check *check, const pred_def *def, ag_str name) {
  const pred_parameter *found = NULL;
  translator_add_text(check->translator, def->parameter_count);
  for (const pred_parameter *at = def->parameters; at < def->parameters + def->parameter_count;
       at++) {
    if (ag_str_equal(at->name, name))
      return at;
    if (!found && name.size > at->name.size &&
        ag_str_equal(format_snake_case(check->arena, at->name), name))
      found = at;
  }
  return found;
}

static bool may_be_of(const cel_type *type, const pred_def *def) {
  return cel_may_be(type, def->is_type ? CEL_TYPE : CEL_ATTR) &&
         (!type->record || type->record == def->record);
}

static const cel_type *item_type(ag_arena *arena, const pred_parameter *parameter) {
  if (parameter->def)
    return cel_declared_type(arena, parameter->def->record);
  switch (parameter->kind) {
  case AG_PARAMETER_TYPE: return cel_plain(CEL_TYPE);
  case AG_PARAMETER_BOOL: return cel_plain(CEL_BOOL);
  case AG_PARAMETER_SIGNED:
  case AG_PARAMETER_UNSIGNED: return cel_plain(CEL_INT);
  case AG_PARAMETER_ENUM: return cel_named(arena, CEL_INT, parameter->enumeration);
  case AG_PARAMETER_FLOAT: return cel_plain(CEL_DOUBLE);
  case AG_PARAMETER_STRING: return cel_plain(CEL_STRING);
  default: return cel_stored_type(arena, parameter->item_type);
  }
}

static const cel_type *type_of(ag_arena *arena, const pred_parameter *parameter) {
  const cel_type *item = item_type(arena, parameter);
  return parameter->flags & AG_PARAMETER_LIST ? cel_collection(arena, CEL_LIST, item) : item;
}

// The parameter if `value` is of `def` and has it, and else `otherwise`.
static const pred *try_def(cel_check *check, const pred_def *def, const pred_parameter *parameter,
                           const pred *value, const pred *otherwise) {
  pred_pool *pool = check->pool;
  size_t index = (size_t)(parameter - def->parameters);
  const cel_let *lets = NULL;
  const pred *held = cel_hold_node(check, &lets, pred_parameter_of(pool, def, index, value));
  const cel_type *type = type_of(check->arena, parameter);
  const pred *read = cel_of_attr(check, type, held, parameter->name)->node;
  if (parameter->kind == AG_PARAMETER_SIGNED || parameter->kind == AG_PARAMETER_INTEGERS)
    read = CEL_NODE(check, datum_sizes, read);
  otherwise = pred_select(pool, pred_hides_parameter(pool, def, index, value),
                          cel_unknown(check, type)->node, otherwise);
  return cel_node_within(check, lets, pred_select(pool, pred_present(pool, held), read, otherwise));
}

// The type or attribute that `owner` holds.
static const pred *unwrapped(cel_check *check, const cel_value *owner, bool is_type) {
  if (is_type)
    return CEL_NODE(check, datum_as_type, owner->node);
  return owner->attr ? owner->attr : CEL_NODE(check, datum_as_attr, owner->node);
}

// The search speaks of variables, so that it is the same for every owner and can be one function.
const cel_value *cel_parameter(const cel_scope *scope, const cel_value *owner, ag_str name,
                               const cel_value *built_in) {
  cel_check *check = scope->check;
  const pred_defs *defs = &check->translator->defs;
  const cel_let *lets = NULL;
  cel_value held = *owner;
  if (!built_in)
    held.node = cel_hold_node(check, &lets, owner->node);
  if (owner->type->kind == CEL_ATTR) // the datum holds it as it is
    held.attr = NULL;
  cel_value value = {built_in ? built_in->type : NULL,
                     built_in
                         ? built_in->node
                         : CEL_NODE(check, datum_field, held.node, pred_string(check->pool, name)),
                     .attr = NULL};
  size_t found = 0, readable = 0;
  ag_str obstacle = {0};
  for (const pred_def *def = defs->items; def < LIST_END(defs); def++) {
    const pred_parameter *parameter = may_be_of(owner->type, def) ? find(check, def, name) : NULL;
    if (!parameter || !translator_admit(check->translator, value.node))
      continue;
    size_t index = (size_t)(parameter - def->parameters);
    const cel_type *type = type_of(check->arena, parameter);
    bool is_exact = owner->type->record || !value.type;
    value.type = is_exact ? type : cel_join(check->arena, value.type, type);
    value.node = try_def(check, def, parameter, unwrapped(check, &held, def->is_type), value.node);
    if (owner->attr && owner->type->kind == CEL_ATTR)
      value.attr = pred_parameter_of(check->pool, def, index, owner->attr);
    found++;
    readable += def->slots[index].obstacle.size == 0;
    if (def->slots[index].obstacle.size > 0)
      obstacle = memory_format(check->arena, "the parameter '%.*s' of '%.*s' cannot be read: %.*s",
                               AG_STR_ARGS(name), AG_STR_ARGS(def->name),
                               AG_STR_ARGS(def->slots[index].obstacle));
  }
  if (found == 0)
    return NULL;
  if (readable == 0 && (!built_in || owner->type->record))
    return cel_give_up(scope, obstacle);
  if (built_in && owner->type->kind == CEL_TYPE) // which spares tensors the search
    value.node = pred_select(
        check->pool,
        pred_is(check->pool, unwrapped(check, owner, true), PRED_KINDS(AG_TYPE_DIALECT)),
        value.node, built_in->node);
  if (owner->type->kind == CEL_DYN) // it may be a dictionary
    value.type = owner->type;
  value.node = cel_node_within(check, lets, value.node);
  return cel_copy(check, &value);
}

const cel_value *cel_unless_hidden(cel_check *check, const cel_value *owner, ag_str name,
                                   const cel_value *answer) {
  const pred_defs *defs = &check->translator->defs;
  for (const pred_def *def = defs->items; def < LIST_END(defs); def++) {
    const pred_parameter *parameter =
        def->can_give_up && may_be_of(owner->type, def) ? find(check, def, name) : NULL;
    if (!parameter || !translator_admit(check->translator, answer->node))
      continue;
    const pred *is_hidden =
        pred_hides_parameter(check->pool, def, (size_t)(parameter - def->parameters),
                             unwrapped(check, owner, def->is_type));
    answer = cel_new_value(
        check, answer->type,
        pred_select(check->pool, is_hidden, cel_unknown(check, answer->type)->node, answer->node));
  }
  return answer;
}

void cel_suggest_parameters(cel_check *check, const cel_type *owner, ag_suggestion *guess) {
  const pred_defs *defs = &check->translator->defs;
  for (const pred_def *def = defs->items; def < LIST_END(defs); def++)
    for (size_t i = 0; may_be_of(owner, def) && i < def->parameter_count; i++) {
      ag_suggest_consider(guess, def->parameters[i].name);
      ag_suggest_consider(guess, format_snake_case(check->arena, def->parameters[i].name));
    }
}
