// Decides the public names. They are granted in rounds, so when things of different kinds want one
// name, the kind decides who gets it and not the order in the .td file.
#include "emit/c/api/api.h"

#include <attrgen/str.h>

#include <string.h>

#include "base/ascii.h"
#include "grammar/c_text.h"

typedef enum {
  ROUND_TYPES,
  ROUND_FUNCTIONS,
  ROUND_CASES,
  ROUND_PREDICATES,
  ROUND_ACCESSORS,
  ROUND_COMPANIONS,
  ROUND_ALIASES,
  ROUND_DEFS,
  ROUND_GETTERS,
  ROUND_GETTER_COMPANIONS,
  ROUND_BUILDERS,
  ROUND_SETTERS,
  ROUND_COUNT
} naming_round;

typedef struct {
  emitter *unit;
  const char *prefix_words;
  name_wishes rounds[ROUND_COUNT];
  source_span span; // of the thing whose names are being wished for
} naming;

const model_attribute *api_attribute(const model_op *op, size_t index) {
  return index < op->attribute_count ? &op->attributes[index]
                                     : &op->properties[index - op->attribute_count];
}

const model_groups *api_groups(const model_op *op, int kind) {
  const model_groups *const kinds[] = {&op->operands, &op->results, &op->regions, &op->successors};
  return kinds[kind];
}

const char *api_group_noun(int kind) {
  static const char *const nouns[] = {"operand", "result", "region", "successor"};
  return nouns[kind];
}

bool api_is_list(const model_constraint *constraint) {
  return constraint->value_kind == MODEL_VALUE_ARRAY ||
         (constraint->value_kind == MODEL_VALUE_DENSE_ARRAY &&
          constraint->element_kind != MODEL_VALUE_ATTR);
}

bool api_reads_op(const model_constraint *constraint) {
  const pred *test = constraint->test;
  if (!test || constraint->subject == MODEL_ON_OP)
    return false;
  for (size_t i = 0; i < test->variable_count; i++)
    if (test->variables[i]->sort == PRED_SORT_OP)
      return true;
  return test->needs_run;
}

static void wish(naming *state, naming_round round, const char **result, ag_str spelling,
                 const char *stem, const char *ending) {
  const char *wanted = *ending ? emitter_format(state->unit, "%s_%s", stem, ending) : stem;
  LIST_PUSH(state->unit->arena, &state->rounds[round],
            (name_wish){wanted, spelling, result, state->span});
}

static void wish_constant(naming *state, naming_round round, const char **result, ag_str spelling,
                          const char *stem, const char *ending) {
  ag_arena *arena = state->unit->arena;
  wish(state, round, result, spelling, names_upper(arena, stem), names_upper(arena, ending));
}

// The words of a name, without the prefix if they repeat it: "padding" for TFL_Padding.
static const char *words_after_prefix(const naming *state, ag_str name) {
  const char *words = names_words(state->unit->arena, name);
  size_t size = strlen(state->prefix_words);
  bool repeats = strncmp(words, state->prefix_words, size) == 0 && words[size] == '_';
  return repeats ? words + size + 1 : words;
}

static void wish_stem(naming *state, name_wishes *stems, const char **result, ag_str spelling,
                      const char *words) {
  const char *wanted = emitter_format(state->unit, "%s_%s", state->unit->prefix, words);
  LIST_PUSH(state->unit->arena, stems, (name_wish){wanted, spelling, result, state->span});
}

// Each kind of stem, and each struct's fields, have a scope of their own.
static void grant_apart(naming *state, const name_wishes *stems) {
  name_scope scope = names_new_scope(state->unit->arena);
  names_grant(&scope, stems);
  names_free_scope(&scope);
}

static api_enum describe_set(ag_arena *arena, const model_string_set *set) {
  model_enum_case *cases = NEW_ARRAY(arena, model_enum_case, set->case_count);
  for (size_t i = 0; i < set->case_count; i++)
    cases[i] = (model_enum_case){.symbol = set->cases[i], .spelling = set->cases[i], .value = i};
  return (api_enum){.set = set, .cases = cases, .case_count = set->case_count, .is_plain = true};
}

static api_enum describe_enum(const model_enum *enumeration) {
  api_enum described = {.enumeration = enumeration, .cases = enumeration->cases};
  described.case_count = enumeration->case_count;
  described.is_plain = !enumeration->is_flags;
  for (size_t i = 0; i < described.case_count; i++)
    described.is_plain &= described.cases[i].value <= INT32_MAX;
  return described;
}

static ag_str title_of(const api_enum *type) {
  return type->set ? type->set->name : type->enumeration->name;
}

static void wish_enum(naming *state, api_enum *type) {
  ag_arena *arena = state->unit->arena;
  const ag_str title = title_of(type);
  state->span = type->set ? type->set->span : type->enumeration->span;
  // A set written in place is named after an attribute, whose accessor has the plain name.
  wish(state, ROUND_TYPES, &type->type, title, type->stem,
       type->set && !type->set->is_named ? "enum" : "");
  wish(state, ROUND_FUNCTIONS, &type->parse, title, type->stem, "parse");
  wish(state, ROUND_FUNCTIONS, &type->name, title, type->stem, "name");
  wish(state, ROUND_FUNCTIONS, &type->of, title, type->stem, "of");
  wish_constant(state, ROUND_FUNCTIONS, &type->invalid, title, type->stem, "invalid");
  if (type->set)
    wish_constant(state, ROUND_FUNCTIONS, &type->case_total, title, type->stem, "case_count");
  type->enumerators = NEW_ARRAY(arena, const char *, type->case_count);
  for (size_t i = 0; i < type->case_count; i++)
    wish_constant(state, ROUND_CASES, &type->enumerators[i], type->cases[i].symbol, type->stem,
                  names_words(arena, type->cases[i].symbol));
}

static void wish_enums(naming *state, api_names *api) {
  const model *all = state->unit->model;
  api->enum_count = all->set_count + all->enum_count;
  api->enums = NEW_ARRAY(state->unit->arena, api_enum, api->enum_count);
  name_wishes stems = {0};
  for (size_t i = 0; i < api->enum_count; i++) {
    api_enum *type = &api->enums[i];
    *type = i < all->set_count ? describe_set(state->unit->arena, all->sets[i])
                               : describe_enum(all->enums[i - all->set_count]);
    wish_stem(state, &stems, &type->stem, title_of(type),
              words_after_prefix(state, title_of(type)));
  }
  grant_apart(state, &stems);
  for (size_t i = 0; i < api->enum_count; i++)
    if (api->enums[i].case_count)
      wish_enum(state, &api->enums[i]);
}

// A condition on an op, or on a type that looks at the op, speaks of the names that one op
// declares.
static bool stands_alone(const model_constraint *constraint) {
  return constraint->subject != MODEL_ON_OP &&
         !(constraint->subject == MODEL_ON_TYPE && api_reads_op(constraint));
}

static void wish_predicates(naming *state, api_names *api) {
  const model *all = state->unit->model;
  const char *stem = emitter_format(state->unit, "%s_is", state->unit->prefix);
  api->aliases = NEW_ARRAY(state->unit->arena, const char *, all->constraint_count);
  api->predicates = NEW_ARRAY(state->unit->arena, const char *, all->constraint_count);
  for (size_t i = 0; i < all->constraint_count; i++) {
    const model_constraint *constraint = all->constraints[i];
    if (!constraint->name.size || !stands_alone(constraint))
      continue;
    state->span = constraint->span;
    const char *words = words_after_prefix(state, constraint->name);
    wish(state, ROUND_PREDICATES, &api->predicates[i], constraint->name, stem, words);
    const char *alias = words_after_prefix(state, constraint->function_name);
    if (constraint->function_name.size &&
        strcmp(alias, emitter_format(state->unit, "is_%s", words)) != 0)
      wish(state, ROUND_ALIASES, &api->aliases[i], constraint->function_name, state->unit->prefix,
           alias);
  }
}

// `has` and `count` come in the round after `round`.
static void wish_accessors(naming *state, naming_round round, api_accessors *names,
                           const char *stem, ag_str name, bool may_lack, bool is_list) {
  emitter *unit = state->unit;
  const char *words = names_words(unit->arena, name);
  wish(state, round, &names->get, name, stem, words);
  if (may_lack)
    wish(state, round + 1, &names->has, name, stem, emitter_format(unit, "has_%s", words));
  if (is_list)
    wish(state, round + 1, &names->count, name, stem, emitter_format(unit, "%s_count", words));
}

static void wish_op(naming *state, const model_op *op, api_op *names) {
  ag_arena *arena = state->unit->arena;
  state->span = op->span;
  wish(state, ROUND_FUNCTIONS, &names->is, op->name, names->stem, "is");
  wish(state, ROUND_FUNCTIONS, &names->verify, op->name, names->stem, "verify");
  names->attributes = NEW_ARRAY(arena, api_accessors, op->attribute_count + op->property_count);
  for (size_t i = 0; i < op->attribute_count + op->property_count; i++) {
    const model_attribute *attribute = api_attribute(op, i);
    bool may_lack =
        !attribute->is_required &&
        (attribute->constraint->value_kind != MODEL_VALUE_UNIT || i >= op->attribute_count);
    wish_accessors(state, ROUND_ACCESSORS, &names->attributes[i], names->stem, attribute->name,
                   may_lack, api_is_list(attribute->constraint));
  }
  for (int kind = 0; kind < API_GROUP_KINDS; kind++) {
    const model_groups *groups = api_groups(op, kind);
    names->groups[kind] = NEW_ARRAY(arena, api_accessors, groups->count);
    for (size_t i = 0; i < groups->count; i++) {
      model_arity arity = groups->groups[i].arity;
      if (groups->groups[i].name.size)
        wish_accessors(state, ROUND_ACCESSORS, &names->groups[kind][i], names->stem,
                       groups->groups[i].name, false,
                       arity == MODEL_VARIADIC || arity == MODEL_NESTED);
    }
  }
}

static void wish_field(emitter *unit, name_wishes *fields, api_accessors *names, ag_str name) {
  const char *words = names_words(unit->arena, name);
  words = ag_is_digit(words[0]) ? emitter_format(unit, "n%s", words) : words;
  words = c_text_is_keyword(ag_str_of(words)) ? emitter_format(unit, "%s_", words) : words;
  LIST_PUSH(unit->arena, fields, (name_wish){words, name, .result = &names->field});
}

// A group without a name is called after its kind and, if there are several, its number.
static ag_str field_name_of(emitter *unit, const model_op *op, int kind, size_t index) {
  const model_groups *groups = api_groups(op, kind);
  if (groups->groups[index].name.size)
    return groups->groups[index].name;
  if (groups->count > 1)
    return memory_format(unit->arena, "%s%zu", api_group_noun(kind), index);
  return memory_format(unit->arena, "%s%s", api_group_noun(kind),
                       groups->groups->arity >= MODEL_VARIADIC ? "s" : "");
}

static void wish_builder(naming *state, const model_op *op, api_op *names) {
  emitter *unit = state->unit;
  wish(state, ROUND_BUILDERS, &names->fields, op->name, names->stem, "fields");
  wish(state, ROUND_BUILDERS, &names->make, op->name, names->stem, "new");
  wish(state, ROUND_BUILDERS, &names->get_fields, op->name, names->stem, "get_fields");
  name_wishes fields = {0};
  for (size_t i = 0; i < op->attribute_count + op->property_count; i++) {
    ag_str name = api_attribute(op, i)->name;
    wish(state, ROUND_SETTERS, &names->attributes[i].set, name, names->stem,
         emitter_format(unit, "set_%s", names_words(unit->arena, name)));
    wish_field(unit, &fields, &names->attributes[i], name);
  }
  for (int kind = 0; kind < API_GROUP_KINDS; kind++)
    for (size_t i = 0; i < api_groups(op, kind)->count; i++)
      wish_field(unit, &fields, &names->groups[kind][i], field_name_of(unit, op, kind, i));
  grant_apart(state, &fields);
}

static void wish_ops(naming *state, api_names *api) {
  const model *all = state->unit->model;
  api->ops = NEW_ARRAY(state->unit->arena, api_op, all->op_count);
  name_wishes stems = {0};
  for (size_t i = 0; i < all->op_count; i++) {
    const model_op *op = &all->ops[i];
    const char *words = all->dialect_count == 1 ? names_words(state->unit->arena, op->mnemonic)
                                                : words_after_prefix(state, op->name);
    wish_stem(state, &stems, &api->ops[i].stem, all->dialect_count == 1 ? op->mnemonic : op->name,
              words);
  }
  grant_apart(state, &stems);
  for (size_t i = 0; i < all->op_count; i++) {
    wish_op(state, &all->ops[i], &api->ops[i]);
    if (state->unit->options->has_builders)
      wish_builder(state, &all->ops[i], &api->ops[i]);
  }
}

// A name that an earlier round gave away still compiles where a user guesses it, so they are told.
// That of a type does not. Nor is a def's test worth a warning: it yields to a constraint that is
// named after the def, as in every imported registry.
static void grant_round(emitter *unit, const name_wishes *wishes, const name_scope *types,
                        bool warns) {
  name_wishes thwarted = {0};
  for (size_t i = 0; warns && i < wishes->count; i++)
    if (names_is_taken(&unit->names, wishes->items[i].wanted) &&
        !names_is_taken(types, wishes->items[i].wanted))
      LIST_PUSH(unit->arena, &thwarted, wishes->items[i]);
  names_grant(&unit->names, wishes);
  for (size_t i = 0; i < thwarted.count && unit->options->diagnostics; i++) {
    const name_wish *wish = &thwarted.items[i];
    report_warning(unit->options->diagnostics, wish->span,
                   "the C name for '%.*s' is %s, because %s already means something else",
                   AG_STR_ARGS(wish->spelling), *wish->result, wish->wanted);
  }
}

static void wish_def(naming *state, const model_def *def, api_def *names) {
  const pred_def *declared = def->declared;
  state->span = def->span;
  wish(state, ROUND_DEFS, &names->is, declared->name, names->stem, "is");
  names->parameters = NEW_ARRAY(state->unit->arena, api_accessors, declared->parameter_count);
  for (size_t i = 0; i < declared->parameter_count; i++) {
    const pred_parameter *each = &declared->parameters[i];
    if (declared->slots[i].obstacle.size == 0)
      wish_accessors(state, ROUND_GETTERS, &names->parameters[i], names->stem, each->name,
                     each->flags & AG_PARAMETER_NULLABLE, each->flags & AG_PARAMETER_LIST);
  }
}

// A def is named with its dialect only if that is not the prefix or the dialect of all defs.
static void wish_defs(naming *state, api_names *api) {
  emitter *unit = state->unit;
  const pred_defs *all = &unit->model->declared_defs;
  bool has_one_dialect = true;
  for (size_t i = 0; i < all->count; i++)
    has_one_dialect &= ag_str_equal(all->items[i].dialect, all->items->dialect);
  api->defs = NEW_ARRAY(unit->arena, api_def, all->count);
  name_wishes stems = {0};
  for (const pred_def *def = all->items; def < LIST_END(all); def++) {
    const char *words = has_one_dialect ? names_words(unit->arena, def->mnemonic)
                                        : words_after_prefix(state, def->name);
    wish_stem(state, &stems, &api->defs[def->index].stem, def->name,
              emitter_format(unit, "%s_%s", words, def->is_type ? "type" : "attr"));
  }
  grant_apart(state, &stems);
  for (size_t i = 0; i < all->count; i++)
    wish_def(state, &unit->model->defs[i], &api->defs[i]);
  wish(state, ROUND_DEFS, &api->formats, AG_STR("formats"), unit->prefix, "formats");
}

api_names api_decide(emitter *unit) {
  naming state = {.unit = unit, .prefix_words = names_words(unit->arena, ag_str_of(unit->prefix))};
  api_names api = {0};
  bool enums_only = unit->options->mode == EMIT_ENUMS_ONLY;
  const char *guard =
      emitter_format(unit, "%s_attrgen%s_h", unit->prefix, enums_only ? "_enums" : "");
  api.guard = names_take(&unit->names, names_upper(unit->arena, guard));
  api.ops_guard =
      names_take(&unit->names,
                 names_upper(unit->arena, emitter_format(unit, "%s_attrgen_ops_h", unit->prefix)));
  api.rules = names_take(&unit->names, emitter_format(unit, "%s_rules", unit->prefix));
  wish_enums(&state, &api);
  if (!enums_only) {
    wish_predicates(&state, &api);
    wish_ops(&state, &api);
    wish_defs(&state, &api);
  }
  name_scope types = names_new_scope(unit->arena);
  for (size_t i = 0; i < state.rounds[ROUND_TYPES].count; i++)
    names_take(&types, state.rounds[ROUND_TYPES].items[i].wanted);
  for (size_t i = 0; i < ROUND_COUNT; i++)
    grant_round(unit, &state.rounds[i], &types, i != ROUND_DEFS);
  names_free_scope(&types);
  return api;
}
