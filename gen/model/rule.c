// Reads Rule records, and reports those that could never do their job.
#include "model/rule/parts.h"
#include "predicate/pass/simplify.h"
#include "predicate/pass/unknown.h"
#include "predicate/primitive.h"
#include "predicate/vocabulary/vocabulary.h"
#include "solve/conflict.h"

#include <attrgen/str.h>

typedef struct {
  model_builder *builder;
  pred_pool *pool;
  ag_arena *arena;
  report *diagnostics;
  ag_map uses_of_place; // counts the unnamed rules of each line
} reader;

static source_span site_of_field(const model_rule *rule, const char *field) {
  return td_value_site(td_field(rule->record, field), rule->record);
}

static ag_str name_by_place(reader *r, source_span span) {
  source_position position = source_locate(r->diagnostics->sources, span);
  ag_str place = memory_format(r->arena, "%s:%zu", position.file->name, position.line);
  void **slot = ag_map_at(&r->uses_of_place, place);
  if (!*slot)
    *slot = NEW(r->arena, size_t);
  size_t uses = ++*(size_t *)*slot;
  return uses == 1 ? place : memory_format(r->arena, "%s#%zu", place.data, uses);
}

static void read_on(reader *r, model_rule *rule) {
  const td_value *list = td_field(rule->record, "on");
  ag_str *patterns = NEW_ARRAY(r->arena, ag_str, td_count(list));
  rule->on = (model_names){patterns, td_count(list)};
  if (rule->on.count == 0)
    report_error(r->diagnostics, site_of_field(rule, "on"),
                 "'on' names no op, so the rule would never run; [\"*\"] names every op");
  for (size_t i = 0; i < rule->on.count; i++) {
    patterns[i] = td_string(td_at(list, i));
    if (patterns[i].size == 0)
      report_error(r->diagnostics, td_value_site(td_at(list, i), rule->record),
                   "the name of an op cannot be empty");
  }
}

static void read_severity(reader *r, model_rule *rule) {
  ag_str severity = td_name(td_field_record(rule->record, "severity"));
  rule->warns = ag_str_equal(severity, AG_STR("AsWarning"));
  if (!rule->warns && !ag_str_equal(severity, AG_STR("AsError")))
    report_error(r->diagnostics, site_of_field(rule, "severity"),
                 "'severity' must be AsError or AsWarning");
}

static const pred *refuse_unset(reader *r, const model_rule *rule, const char *field) {
  report_error(r->diagnostics, rule->span, "this rule does not set '%s'", field);
  return vocabulary_stand_in(r->pool);
}

static const pred *translate_field(reader *r, model_rule *rule, const char *field) {
  const td_record *record = td_field_record(rule->record, field);
  return record ? rule_translate(r->builder, rule, record) : refuse_unset(r, rule, field);
}

// Returns the relation as translated, or NULL for the op itself.
static const pred *read_report_at(reader *r, model_rule *rule) {
  const td_record *record = td_field_record(rule->record, "reportAt");
  if (record && !td_field_record(record, "predicate"))
    report_error(r->diagnostics, site_of_field(rule, "reportAt"), VOCABULARY_BARE_RELATION);
  pred_scope scope = {.self = PRED_SORT_OP, .cpp_namespace = r->builder->cpp_namespace};
  const pred *relation = vocabulary_relation_in(
      record ? pred_translate(r->builder->translator, record, &scope, rule->record)
             : refuse_unset(r, rule, "reportAt"));
  if (!relation || relation->relation == &pred_relation_itself)
    return NULL;
  if (!relation->has_unknown)
    rule->report_at = pred_simplify(r->pool, relation);
  return relation;
}

static const td_record *child(const td_record *combined, size_t index) {
  return td_record_of(td_at(td_field(combined, "children"), index));
}

// The HasAttr that `require` asks for always, or whenever the attribute is there; else NULL.
static const td_record *sole_attribute_test(const td_record *require) {
  if (td_is_a(require, "HasAttr"))
    return require;
  const td_record *premise = child(child(require, 0), 0);
  const td_record *test = child(require, 1);
  bool is_optional =
      td_is_a(require, "Or") && td_count(td_field(require, "children")) == 2 &&
      td_is_a(child(require, 0), "Neg") && td_is_a(premise, "HasAttr") &&
      td_is_a(test, "HasAttr") && rule_tests_presence(premise) &&
      ag_str_equal(td_field_string(premise, "attrName"), td_field_string(test, "attrName"));
  return is_optional ? test : NULL;
}

static void read_words(reader *r, model_rule *rule, const pred *when) {
  const td_record *require = td_field_record(rule->record, "require");
  const td_record *test = sole_attribute_test(require);
  rule->attribute = td_field_string(test, "attrName");
  rule->constraint = td_field_record(test, "constraint");
  rule->require_words = rule_words(r->arena, test ? test : require, RULE_AFTER_MUST);
  if (test && test != require)
    rule->require_words =
        memory_format(r->arena, "%.*s or lack it", AG_STR_ARGS(rule->require_words));
  if (!pred_is_true(when))
    rule->when_words = rule_words(r->arena, td_field_record(rule->record, "when"), RULE_AFTER_IT);
}

static void read_conditions(reader *r, model_rule *rule, const pred *when, const pred *require) {
  pred_pool *pool = r->pool;
  rule->written = pred_implies(pool, when, require);
  const pred *lenient = pred_possibly(pool, rule->written);
  const pred *holds = pred_simplify(pool, lenient);
  rule->holds = pred_is_true(holds) ? NULL : holds;
  if (!rule->reads.names) // else its place in the order decides when it is tried
    rule->triggers = rule_keys_needed(pool, pred_not(pool, lenient));
  rule->tried_on = model_names_have(rule->on, AG_STR("*"))
                       ? rule_ops_needed(pool, pred_not(pool, lenient))
                       : rule->on;
  rule->noted = pred_with_notes(pool, pred_possibly(pool, pred_not(pool, when)),
                                pred_possibly(pool, require));
}

static void check_can_fail(reader *r, const model_rule *rule, const pred *when) {
  const pred *may_apply = pred_possibly(r->pool, when);
  solve_conflict conflict = solve_find_conflict(r->pool, when, SOLVE_CONFLICT_OF_MEANING);
  if ((conflict && conflict != SOLVE_CONFLICT_OF_MEANING) ||
      rule_names_rule_out(r->pool, rule_ops_needed(r->pool, may_apply), may_apply))
    report_error(r->diagnostics, site_of_field(rule, "when"),
                 "'when' can never hold, so the rule would never run");
  else if (rule_names_rule_out(r->pool, rule->on, may_apply))
    report_error(r->diagnostics, site_of_field(rule, "when"),
                 "'when' can never hold for an op that 'on' names, so the rule would never run");
  else if (conflict)
    report_warning(r->diagnostics, site_of_field(rule, "when"),
                   "'when' can never hold, so the rule would never run");
  // An AttrRule of AnyAttr has a use: it makes the attribute's name known. And an earlier mistake
  // may have been translated as true.
  else if (!rule->constraint && r->diagnostics->errors == 0 &&
           solve_has_plain_conflict(r->pool, pred_not(r->pool, rule->written)))
    report_warning(r->diagnostics, site_of_field(rule, "require"),
                   "'require' holds whenever 'when' does, so the rule can never fail");
}

static const pred *has_attribute(pred_pool *pool, ag_str name) {
  return pred_present(pool, PRED_CALL_OF(pool, PRIMITIVE(ag_run_attr),
                                         pred_subject(pool, PRED_SORT_OP), pred_key(pool, name)));
}

static model_rule read_rule(reader *r, const td_record *record) {
  model_rule rule = {.record = record,
                     .span = td_site(record),
                     .is_named = td_has_own_name(record),
                     .stage = td_field_string(record, "stage"),
                     .has_op_prefix = td_field_int(record, "opPrefix") != 0};
  rule.name = rule.is_named ? td_name(record) : name_by_place(r, rule.span);
  size_t earlier_errors = r->diagnostics->errors;
  read_on(r, &rule);
  read_severity(r, &rule);
  const pred *when = translate_field(r, &rule, "when");
  const pred *require = translate_field(r, &rule, "require");
  const pred *relation = read_report_at(r, &rule);
  bool is_sound = r->diagnostics->errors == earlier_errors;

  read_conditions(r, &rule, when, require);
  if (relation && relation->has_unknown)
    rule.written = pred_and(r->pool, rule.written,
                            pred_some(r->pool, pred_subject(r->pool, PRED_SORT_OP), relation,
                                      pred_bool(r->pool, true)));
  rule.gaps = pred_gaps(r->pool, rule.written);
  read_words(r, &rule, when);
  rule.when = rule.applies = when;
  rule.require = require;
  if (rule.attribute.size)
    rule.applies = pred_and(r->pool, when, has_attribute(r->pool, rule.attribute));
  if (is_sound) {
    check_can_fail(r, &rule, when);
    rule_check_defaults(r->builder, &rule);
  }
  rule_set_message(&rule, is_sound && !require->has_unknown, r->arena, r->diagnostics);
  return rule;
}

model_rules model_read_rules(model_builder *builder) {
  reader r = {
      builder, builder->pool, builder->arena, builder->diagnostics, {.allocator = &memory_or_exit}};
  td_record_list found = td_instances(builder->records, "AttrgenRule", r.arena);
  LIST(model_rule) items = {0};
  for (size_t i = 0; i < found.count; i++)
    if (!td_is_inline(found.items[i])) // a value such as AttrRule<...>.require declares nothing
      LIST_PUSH(r.arena, &items, read_rule(&r, found.items[i]));
  ag_map_free(&r.uses_of_place);
  return (model_rules){.items = items.items, .count = items.count};
}
