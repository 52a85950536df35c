// A function for a node: its parameters, its name, and the calls of it.
#include "emit/c/predicate/define.h"

#include <attrgen/str.h>

#include "emit/c/predicate/naming.h"
#include "emit/c/predicate/statement.h"
#include "emit/c/predicate/survey.h"

static bool takes_fault(const pred *node, const entry_point *entry) {
  return node->has_focus || node->kind == PRED_SHOWN_LIST || (entry && entry->takes_op);
}

static bool takes_run(const pred *node, const entry_point *entry) {
  return entry ? entry->takes_op : node->needs_run;
}

// An entry point takes its subjects, and any other function the node's free variables.
static pred_list variables_of(emitter *unit, const pred *node, const entry_point *entry) {
  pred_list variables = {0};
  for (size_t i = 0; !entry && i < node->variable_count; i++)
    LIST_PUSH(unit->arena, &variables, node->variables[i]);
  if (entry && entry->takes_op && entry->subject != PRED_SORT_OP)
    LIST_PUSH(unit->arena, &variables, pred_subject(unit->model->pool, PRED_SORT_OP));
  if (entry)
    LIST_PUSH(unit->arena, &variables, pred_subject(unit->model->pool, entry->subject));
  return variables;
}

// `entry` may be NULL. `about` is what the caller calls the value under test, or NULL.
static const char *write_function(emitter *unit, const pred *node, const entry_point *entry,
                                  const char *about) {
  function *code = NEW(unit->arena, function); // these calls nest as deep as a predicate
  *code = function_begin(unit, node->sort);
  if (takes_run(node, entry))
    code->run = function_take(code, "ag_run *", "run");
  pred_list variables = variables_of(unit, node, entry);
  for (size_t i = 0; i < variables.count; i++)
    function_take_variable(code, variables.items[i]);
  if (takes_fault(node, entry))
    code->fault = function_take(code, "ag_fault *", "fault");
  emitter_note(unit, node)->is_under_way = true;
  statement_return(code, node);
  emitter_note(unit, node)->is_under_way = false;
  return function_end(code, naming_of_function(unit, node, entry, about));
}

static const char *function_of(emitter *unit, const pred *node, const char *about) {
  const char *name = emitter_note(unit, node)->name;
  if (!name)
    name = write_function(unit, node, emitter_note(unit, node)->entry, about);
  return emitter_note(unit, node)->name = name;
}

const char *define_entry(emitter *unit, const entry_point *entry) {
  node_note *note = emitter_note(unit, entry->test);
  if (!note->entry && !note->name)
    note->entry = entry;
  if (note->entry && note->entry->subject == entry->subject &&
      note->entry->takes_op == entry->takes_op)
    return function_of(unit, entry->test, NULL);
  return write_function(unit, entry->test, entry, NULL);
}

const char *define_condition(emitter *unit, const pred *condition) {
  if (pred_is_true(condition))
    return "NULL";
  const char *identity = emitter_format(unit, "condition %zu", condition->id);
  const char *name = emitter_find(unit, identity);
  if (!name) {
    entry_point entry = {.test = condition, .subject = PRED_SORT_OP, .takes_op = true};
    name = define_entry(unit, memory_copy(unit->arena, &entry, sizeof entry));
    emitter_record(unit, identity, name);
  }
  return name;
}

// Only a caller whose own node takes notes passes its fault on.
static const char *fault_for(const function *caller, const pred *node) {
  return takes_fault(node, NULL) ? caller->fault : "NULL";
}

// `argument`, unless it is NULL, stands for the one free variable of `node`.
static const char *call(function *caller, const pred *node, const char *argument,
                        const char *about) {
  emitter *unit = caller->unit;
  const pred *callee = survey_callee(unit, node);
  const char *name = function_of(unit, callee, about);
  const entry_point *entry = emitter_note(unit, callee)->entry;
  text_list arguments = {0};
  if (takes_run(callee, entry))
    LIST_PUSH(unit->arena, &arguments, caller->run ? caller->run : "NULL");
  pred_list variables = variables_of(unit, callee, entry);
  for (size_t i = 0; i < variables.count; i++) {
    const pred *variable = variables.items[i];
    LIST_PUSH(unit->arena, &arguments,
              !pred_mentions(callee, variable) ? "NULL"
              : argument                       ? argument
                                               : function_binding_of(caller, variable)->name);
  }
  if (takes_fault(callee, entry))
    LIST_PUSH(unit->arena, &arguments, fault_for(caller, node));
  return emitter_format(unit, "%s(%s)", name, emitter_join(unit, &arguments, ", "));
}

const char *define_call(function *caller, const pred *node) {
  if (node->variable_count != 1)
    return call(caller, node, NULL, NULL);
  function_binding binding = *function_binding_of(caller, node->variables[0]);
  return call(caller, node, binding.name, binding.noun);
}

const char *define_call_on(function *caller, const pred *test, const char *argument) {
  return call(caller, test, argument, NULL);
}

void define_test_fields(emitter *unit, text_list *fields, const entry_point *entry,
                        const char *name) {
  const char *ending = "";
  text_list flags = {0};
  if (entry->subject == PRED_SORT_OP) {
    unsigned habits = survey_habits(unit, entry->test);
    if (habits & SURVEY_READS_ATTRS)
      LIST_PUSH(unit->arena, &flags, "AG_CONSTRAINT_READS_ATTRS");
    if (habits & SURVEY_READS_VALUES)
      LIST_PUSH(unit->arena, &flags, "AG_CONSTRAINT_READS_VALUES");
  } else if (entry->takes_op || entry->test->has_focus) {
    ending = entry->takes_op ? "_of" : "_noting";
    LIST_PUSH(unit->arena, &flags,
              entry->takes_op ? "AG_CONSTRAINT_READS_OP" : "AG_CONSTRAINT_NOTES");
  }
  emitter_field(unit, fields,
                emitter_format(unit, "test.%s%s", function_noun_of(entry->subject), ending), name);
  emitter_field(unit, fields, "flags", flags.count ? emitter_join(unit, &flags, " | ") : NULL);
}

const char *define_remembered_call(function *caller, const pred *node) {
  emitter *unit = caller->unit;
  const char *attr = function_binding_of(caller, node->variables[0])->name;
  const pred *callee = survey_callee(unit, node);
  ag_str name = ag_str_of(function_of(unit, callee, "value"));
  text_list fields = {0};
  define_test_fields(unit, &fields, &(entry_point){.test = callee, .subject = PRED_SORT_ATTR},
                     name.data);
  if (!ag_str_strip_prefix(&name, AG_STR("is_")))
    ag_str_strip_prefix(&name, AG_STR("value_suits_"));
  const char *row =
      emitter_row(unit, &unit->tables.constraints, emitter_braced(unit, &fields), name);
  return emitter_format(unit, "ag_run_satisfies(%s, %s, %s, %s)", caller->run, attr, row,
                        fault_for(caller, node));
}
