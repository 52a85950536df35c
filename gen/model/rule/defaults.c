// Warns of a `when` that asks HasAttr for a value which an op also has by default. HasAttr sees
// only what the op holds, so the rule would treat two equal ops differently.
#include "model/constraint/specialise.h"
#include "model/rule/parts.h"
#include "predicate/pass/simplify.h"

// Conditions can share their parts, and this is only a hint.
enum { MOST_VISITS = 200 };

// The HasAttrs that `when` applies to the op itself.
static td_record_list attribute_tests(ag_arena *arena, const td_record *when) {
  td_record_list pending = {0}, tests = {0};
  LIST_PUSH(arena, &pending, when);
  for (size_t next = 0; next < pending.count; next++) {
    const td_value *children = td_field(pending.items[next], "children");
    if (td_is_a(pending.items[next], "HasAttr"))
      LIST_PUSH(arena, &tests, pending.items[next]);
    for (size_t i = 0; i < td_count(children) && pending.count < MOST_VISITS; i++)
      LIST_PUSH(arena, &pending, td_record_of(td_at(children, i)));
  }
  return tests;
}

// A rule that asks whether the attribute is there at all has its absence in mind.
static bool asks_presence(td_record_list tests, ag_str name) {
  for (size_t i = 0; i < tests.count; i++)
    if (ag_str_equal(td_field_string(tests.items[i], "attrName"), name) &&
        rule_tests_presence(tests.items[i]))
      return true;
  return false;
}

static const model_attribute *attribute_with_default(const model_op *op, ag_str name) {
  const model_attribute *found = op ? model_find_attribute(op, name) : NULL;
  return found && found->default_value.kind > MODEL_DEFAULT_OPAQUE ? found : NULL;
}

static bool takes_default(model_builder *builder, const td_record *has_attr,
                          const model_attribute *attribute) {
  const td_record *record = td_field_record(has_attr, "constraint");
  pred_scope scope = {.self = PRED_SORT_ATTR, .cpp_namespace = builder->cpp_namespace};
  const pred *test = pred_translate(builder->translator, record, &scope, record);
  if (test->has_unknown || test->has_user || test->needs_run ||
      attribute->constraint->value_kind == MODEL_VALUE_DIALECT_ENUM)
    return false;
  model_constraint both = *attribute->constraint;
  both.test =
      pred_simplify(builder->pool, both.test ? pred_and(builder->pool, both.test, test) : test);
  return !pred_is_false(both.test) &&
         !model_rejects(builder->pool, &both, &attribute->default_value, MODEL_LOOK_CLOSELY);
}

void rule_check_defaults(model_builder *builder, const model_rule *rule) {
  const td_value *when = td_field(rule->record, "when");
  td_record_list tests = attribute_tests(builder->arena, td_record_of(when));
  for (size_t i = 0; i < tests.count; i++) {
    ag_str name = td_field_string(tests.items[i], "attrName");
    size_t op_count = asks_presence(tests, name) ? 0 : rule->on.count;
    for (size_t k = 0; k < op_count && k < MOST_VISITS; k++) {
      const model_op *op = rule_declared_op(builder, rule->on.items[k]);
      const model_attribute *attribute = attribute_with_default(op, name);
      if (!attribute || !takes_default(builder, tests.items[i], attribute))
        continue;
      report_warning(builder->diagnostics, td_value_site(when, rule->record),
                     "HasAttr is false for a '%s' that leaves out '%.*s', though its default %.*s "
                     "would pass",
                     op->name.data, AG_STR_ARGS(name), AG_STR_ARGS(attribute->default_value.text));
      report_note(builder->diagnostics, (source_span){0},
                  "to apply the default, use the name: '%.*s' in CEL, or '$%.*s' in a CPred",
                  AG_STR_ARGS(name), AG_STR_ARGS(name));
      break;
    }
  }
}
