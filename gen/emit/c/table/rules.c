// A rule's function, and its row in the table of rules.
#include "emit/c/predicate/explain.h"
#include "emit/c/predicate/helper.h"
#include "emit/c/predicate/statement.h"
#include "emit/c/table/tables.h"
#include "emit/c/unit/literal.h"

static const char *define_condition(emitter *unit, const model_rule *rule) {
  function code = function_begin(unit, "bool");
  function_take_run(&code);
  function_take_subject(&code, PRED_SORT_OP);
  statement_return(&code, rule->holds);

  ag_buffer words = {.allocator = &memory_or_exit};
  ag_buffer_add_text(&words, rule->when_words.size ? "an op that " : "an op");
  ag_buffer_add(&words, rule->when_words);
  ag_buffer_add_text(&words, " must ");
  ag_buffer_add(&words, rule->require_words);
  ag_str comment = emitter_about(unit, rule->is_named ? rule->name : (ag_str){0}, rule->span,
                                 memory_take(unit->arena, &words));
  return function_end_about(&code, "holds", unit->topic, comment);
}

static void add_flags(emitter *unit, text_list *fields, const model_rule *rule) {
  text_list flags = {0};
  if (rule->warns)
    LIST_PUSH(unit->arena, &flags, "AG_RULE_WARNS");
  if (!rule->has_op_prefix)
    LIST_PUSH(unit->arena, &flags, "AG_RULE_NO_OP_PREFIX");
  if (rule->report_at) {
    LIST_PUSH(unit->arena, &flags, "AG_RULE_REPORTS_ELSEWHERE");
    emitter_field(unit, fields, "report_at", helper_for_relation(unit, rule->report_at));
  }
  if (flags.count)
    emitter_field(unit, fields, "flags", emitter_join(unit, &flags, " | "));
}

const char *tables_rule_row(emitter *unit, const model_rule *rule) {
  unit->topic = rule->is_named || !rule->constraint ? rule->name : rule->attribute;
  text_list fields = {0};
  emitter_field(unit, &fields, "name", literal_chars(unit, rule->name));
  if (rule->stage.size)
    emitter_field(unit, &fields, "stage", literal_str_initializer(unit, rule->stage));
  emitter_field(unit, &fields, "origin", tables_origin(unit, rule->span));
  if (rule->holds) {
    emitter_field(unit, &fields, "holds", define_condition(unit, rule));
    emitter_field(unit, &fields, "explain", explain_rule(unit, rule));
  }
  text_list on = tables_strings(unit, rule->tried_on.items, rule->tried_on.count);
  tables_add_array(unit, &fields, (array_field){"on", "on_count", "ag_str", false}, &on,
                   unit->topic);
  text_list triggers = tables_keys(unit, rule->triggers);
  tables_add_array(unit, &fields, (array_field){"triggers", "trigger_count", "uint32_t", false},
                   &triggers, unit->topic);
  emitter_field(unit, &fields, "message", literal_str_initializer(unit, rule->message));
  add_flags(unit, &fields, rule);
  return emitter_braced(unit, &fields);
}
