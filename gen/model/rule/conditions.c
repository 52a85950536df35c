// Translating a rule's conditions, with the names of each declared op that the rule is on.
#include "model/rule/parts.h"
#include "predicate/cel/check.h"
#include "predicate/primitive.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

// The search for a misspelt op is quadratic, and only a hint.
enum { MOST_GUESSES = 100000 };

// What a condition comes to for some of the ops in `on`.
typedef struct {
  const pred *condition;
  pred_list ops; // their names
} version;

static const td_record *declaration_of(model_builder *builder, ag_str name) {
  return rule_is_pattern(name) ? NULL : *model_known(builder, KNOWN_OP, NULL, name);
}

model_op *rule_declared_op(model_builder *builder, ag_str name) {
  const td_record *record = declaration_of(builder, name);
  return record ? model_note(builder, record)->op : NULL;
}

// The op's defaults are written in its own namespace.
static pred_scope scope_of(model_builder *builder, const td_record *op) {
  ag_str home = td_field_string(op, "cppNamespace");
  return (pred_scope){.self = PRED_SORT_OP,
                      .op = op,
                      .cpp_namespace =
                          home.size ? memory_format(builder->arena, "%.*s::*", AG_STR_ARGS(home))
                                    : builder->cpp_namespace,
                      .is_lenient = builder->partial};
}

static void warn_of_misspelt_op(model_builder *builder, const model_rule *rule, size_t index) {
  ag_suggestion guess = ag_suggest(rule->on.items[index]);
  for (size_t i = 0; i < builder->ops.count && builder->guesses++ < MOST_GUESSES; i++)
    ag_suggest_consider(&guess, builder->ops.items[i].name);
  if (guess.found)
    report_warning(builder->diagnostics,
                   td_value_site(td_at(td_field(rule->record, "on"), index), rule->record),
                   "the op '%.*s' is not declared; did you mean '%.*s'?", AG_STR_ARGS(guess.word),
                   AG_STR_ARGS(guess.best));
}

// The condition `record` for the op that `on` has at `index`.
static const pred *translate_for(model_builder *builder, model_rule *rule, const td_record *record,
                                 size_t index) {
  ag_str name = rule->on.items[index];
  pred_scope scope = scope_of(builder, declaration_of(builder, name));
  size_t earlier_errors = builder->diagnostics->errors;
  const pred *condition = pred_translate(builder->translator, record, &scope, rule->record);
  pred_reads reads = pred_latest_reads(builder->translator);
  if (record == td_field_record(rule->record, "require"))
    condition = cel_with_message(builder->translator, rule->record, &scope, condition);
  if (!reads.names)
    return condition;
  model_op *op = rule_declared_op(builder, name);
  if (op) {
    op->has_waiting_checks = true;
    rule->reads = pred_join_reads(builder->pool, rule->reads, reads);
    if (builder->diagnostics->errors > earlier_errors && rule->on.count > 1)
      report_note(builder->diagnostics, op->span, "with the names of '%s'", op->name.data);
  } else if (!rule_is_pattern(name) && !builder->partial) {
    warn_of_misspelt_op(builder, rule, index);
  }
  return condition;
}

// One condition that is, for each op, its own version. `others` is for all ops without a name here.
static const pred *join_versions(pred_pool *pool, const version *versions, size_t count,
                                 const pred *others) {
  const pred *name = PRED_CALL_OF(pool, PRIMITIVE(ag_op_name), pred_subject(pool, PRED_SORT_OP));
  ag_arena *arena = pred_pool_arena(pool);
  pred_list cases = {0}, named = {0};
  for (size_t i = 0; i < count; i++) {
    if (versions[i].condition == others)
      continue;
    pred_list ops = versions[i].ops;
    const pred *applies = pred_one_of(pool, name, pred_set(pool, ops.items, ops.count));
    LIST_PUSH(arena, &named, applies);
    LIST_PUSH(arena, &cases, pred_implies(pool, applies, versions[i].condition));
  }
  if (others)
    LIST_PUSH(arena, &cases,
              pred_or(pool, pred_junction(pool, PRED_OR, named.items, named.count), others));
  return pred_junction(pool, PRED_AND, cases.items, cases.count);
}

static pred_list translate_for_each(model_builder *builder, model_rule *rule,
                                    const td_record *record) {
  size_t earlier_errors = builder->diagnostics->errors;
  pred_list conditions = {0};
  for (size_t i = 0; i < rule->on.count && builder->diagnostics->errors == earlier_errors; i++)
    LIST_PUSH(builder->arena, &conditions, translate_for(builder, rule, record, i));
  return builder->diagnostics->errors == earlier_errors ? conditions : (pred_list){0};
}

const pred *rule_translate(model_builder *builder, model_rule *rule, const td_record *record) {
  pred_list conditions = translate_for_each(builder, rule, record);
  if (conditions.count == 0)
    return vocabulary_stand_in(builder->pool);
  version *versions = NEW_ARRAY(builder->arena, version, conditions.count);
  size_t count = 0;
  ag_map by_condition = {.allocator = &memory_or_exit};
  const pred *of_patterns = NULL;
  for (size_t i = 0; i < conditions.count; i++) {
    void **known = ag_map_at(&by_condition, pred_map_key(conditions.items[i]));
    version *found = *known = *known ? *known : &versions[count++];
    found->condition = conditions.items[i];
    LIST_PUSH(builder->arena, &found->ops, pred_string(builder->pool, rule->on.items[i]));
    of_patterns = rule_is_pattern(rule->on.items[i]) ? found->condition : of_patterns;
  }
  ag_map_free(&by_condition);
  const pred *joined =
      count == 1 ? conditions.items[0] : join_versions(builder->pool, versions, count, of_patterns);
  if (!pred_is_too_large(joined))
    return joined;
  report_error(builder->diagnostics, rule->span,
               "for all its ops together, the rule expands to more than %d operations",
               PRED_MAX_SIZE);
  return vocabulary_stand_in(builder->pool);
}
