// A rule's function, and its row in the table of rules.
#include "emit/c/predicate/define.h"
#include "emit/c/predicate/relation.h"
#include "emit/c/predicate/survey.h"
#include "emit/c/table/tables.h"
#include "emit/c/unit/literal.h"
#include "predicate/pass/locality.h"

static ag_str comment_of(emitter *unit, const model_rule *rule) {
  ag_buffer words = {.allocator = &memory_or_exit};
  ag_buffer_add_text(&words, rule->when_words.size ? "an op that " : "an op");
  ag_buffer_add(&words, rule->when_words);
  ag_buffer_add_text(&words, " must ");
  ag_buffer_add(&words, rule->require_words);
  return emitter_about(unit, rule->is_named ? rule->name : (ag_str){0}, rule->span,
                       memory_take(unit->arena, &words));
}

const entry_point *tables_survey_rules(emitter *unit) {
  const model_rules *rules = &unit->model->rules;
  entry_point *tests = NEW_ARRAY(unit->arena, entry_point, rules->count);
  for (size_t i = 0; i < rules->count; i++) {
    const model_rule *rule = &rules->items[i];
    tests[i] = (entry_point){
        .test = rule->holds ? rule->noted.test : NULL,
        .subject = PRED_SORT_OP,
        .takes_op = true,
        .title = rule->is_named || !rule->constraint ? rule->name : rule->attribute,
        .comment = comment_of(unit, rule),
    };
  }
  survey_entries(unit, tests, rules->count);
  return tests;
}

static void add_flags(emitter *unit, text_list *fields, const model_rule *rule) {
  text_list flags = {0};
  if (rule->warns)
    LIST_PUSH(unit->arena, &flags, "AG_RULE_WARNS");
  if (!rule->has_op_prefix)
    LIST_PUSH(unit->arena, &flags, "AG_RULE_NO_OP_PREFIX");
  if (rule->reads.names && rule->holds && survey_habits(unit, rule->holds) & SURVEY_READS_VALUES)
    LIST_PUSH(unit->arena, &flags, "AG_RULE_READS_VALUES");
  if (rule->holds && pred_is_local(unit->model->pool, rule->holds))
    LIST_PUSH(unit->arena, &flags, "AG_RULE_LOCAL");
  if (rule->report_at) {
    LIST_PUSH(unit->arena, &flags, "AG_RULE_REPORTS_ELSEWHERE");
    emitter_field(unit, fields, "report_at", relation_row(unit, rule->report_at));
  }
  if (flags.count)
    emitter_field(unit, fields, "flags", emitter_join(unit, &flags, " | "));
}

const char *tables_rule_row(emitter *unit, const model_rule *rule, const entry_point *test) {
  unit->topic = test->title;
  text_list fields = {0};
  emitter_field(unit, &fields, "name", literal_chars(unit, rule->name));
  if (rule->stage.size)
    emitter_field(unit, &fields, "stage", literal_str_initializer(unit, rule->stage));
  emitter_field(unit, &fields, "origin", tables_origin(unit, rule->span));
  if (test->test)
    emitter_field(unit, &fields, "holds", define_entry(unit, test));
  text_list on = tables_strings(unit, rule->tried_on.items, rule->tried_on.count);
  tables_add_array(unit, &fields, (array_field){"on", "on_count", "ag_str", false}, &on,
                   unit->topic);
  text_list triggers = tables_keys(unit, rule->triggers);
  tables_add_array(unit, &fields, (array_field){"triggers", "trigger_count", "uint32_t", false},
                   &triggers, unit->topic);
  emitter_field(unit, &fields, "reads", literal_words(unit, rule->reads.names));
  emitter_field(unit, &fields, "message", literal_str_initializer(unit, rule->message));
  if (rule->missing_message.size)
    emitter_field(unit, &fields, "missing_message",
                  literal_str_initializer(unit, rule->missing_message));
  if (rule->notes_when)
    emitter_field(unit, &fields, "applies_to", literal_chars(unit, rule->when_words));
  add_flags(unit, &fields, rule);
  return emitter_braced(unit, &fields);
}
