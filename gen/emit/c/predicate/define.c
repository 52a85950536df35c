// A function for a node: its parameters, its name, and the calls of it.
#include "emit/c/predicate/define.h"

#include <attrgen/str.h>

#include <string.h>

#include "base/ascii.h"
#include "emit/c/predicate/naming.h"
#include "emit/c/predicate/statement.h"
#include "emit/c/predicate/survey.h"
#include "predicate/pass/locality.h"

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

// Datums and numbers are many, so they keep the names that they have in the first caller.
static const char *parameter_name(const function *caller, const pred *variable) {
  bool keeps_name =
      caller && (variable->sort == PRED_SORT_DATUM || variable->sort == PRED_SORT_INT);
  const function_binding *known = keeps_name ? function_binding_of(caller, variable) : NULL;
  return known && !strpbrk(known->name, "( ") && ag_is_letter(known->name[0])
             ? known->name
             : function_noun_of(variable->sort);
}

// `entry` and `caller` may be NULL. `about` is what the caller calls the value under test, or NULL.
static const char *write_function(emitter *unit, const pred *node, const entry_point *entry,
                                  const function *caller, const char *about) {
  function *code = NEW(unit->arena, function); // these calls nest as deep as a predicate
  *code = function_begin(unit, node->sort);
  if (takes_run(node, entry))
    code->run = function_take(code, "ag_run *", "run");
  pred_list variables = variables_of(unit, node, entry);
  for (size_t i = 0; i < variables.count; i++)
    function_take_variable(code, variables.items[i], parameter_name(caller, variables.items[i]));
  if (takes_fault(node, entry))
    code->fault = function_take(code, "ag_fault *", "fault");
  emitter_note(unit, node)->is_under_way = true;
  statement_return(code, node);
  emitter_note(unit, node)->is_under_way = false;
  return function_end(code, naming_of_function(unit, node, entry, about));
}

static const char *function_of(emitter *unit, const pred *node, const function *caller,
                               const char *about) {
  const char *name = emitter_note(unit, node)->name;
  if (!name)
    name = write_function(unit, node, emitter_note(unit, node)->entry, caller, about);
  return emitter_note(unit, node)->name = name;
}

const char *define_entry(emitter *unit, const entry_point *entry) {
  node_note *note = emitter_note(unit, entry->test);
  if (!note->entry && !note->name)
    note->entry = entry;
  if (note->entry && note->entry->subject == entry->subject &&
      note->entry->takes_op == entry->takes_op)
    return function_of(unit, entry->test, NULL, NULL);
  return write_function(unit, entry->test, entry, NULL, NULL);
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

// The variable of `node` for which its callee has `parameter`.
static const pred *variable_for(const pred *node, const pred *parameter) {
  for (size_t i = 0; !pred_mentions(node, parameter) && i < node->variable_count; i++)
    if (node->variables[i]->sort == parameter->sort)
      return node->variables[i];
  return parameter;
}

// `argument`, unless it is NULL, stands for the one free variable of `node`.
static const char *call(function *caller, const pred *node, const char *argument,
                        const char *about) {
  emitter *unit = caller->unit;
  const pred *callee = survey_callee(unit, node);
  const char *name = function_of(unit, callee, caller, about);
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
                         : function_binding_of(caller, variable_for(node, variable))->name);
  }
  if (takes_fault(callee, entry))
    LIST_PUSH(unit->arena, &arguments, fault_for(caller, node));
  return emitter_format(unit, "%s(%s)", name, emitter_join(unit, &arguments, ", "));
}

// `node`, with a new variable for each datum in it that the caller has worked out already. The
// caller binds those variables.
static const pred *with_known_datums(function *caller, const pred *node, size_t *visits) {
  enum { MOST_NODES = 2000, MOST_BINDINGS = 256 };
  bool hides_variable = pred_is_binder(node) && function_binding_of(caller, pred_bound(node));
  if (node->count == 0 || node->variable_count == 0 || ++*visits > MOST_NODES || hides_variable ||
      node->kind == PRED_SOME || node->kind == PRED_FIRST || caller->bindings.count > MOST_BINDINGS)
    return node;
  pred_pool *pool = caller->unit->model->pool;
  const function_binding *known =
      node->sort == PRED_SORT_DATUM ? function_binding_of(caller, node) : NULL;
  if (known) {
    const char *name = known->name;
    for (size_t i = 0; i < caller->bindings.count; i++)
      if (caller->bindings.items[i].name == name &&
          caller->bindings.items[i].node->kind == PRED_VARIABLE)
        return caller->bindings.items[i].node;
    const pred *variable = pred_variable(pool, PRED_SORT_DATUM);
    function_bind(caller, (function_binding){.node = variable, .name = name, .noun = known->noun});
    return variable;
  }
  if (survey_is_shared(caller->unit, node))
    return node;
  const pred **operands = NEW_ARRAY(caller->unit->arena, const pred *, node->count);
  for (size_t i = 0; i < node->count; i++)
    operands[i] = with_known_datums(caller, node->operands[i], visits);
  return pred_with_operands(pool, node, operands);
}

const char *define_call(function *caller, const pred *node) {
  size_t outer = caller->bindings.count;
  if (caller->unit->needs_datum && !emitter_note(caller->unit, node)->general &&
      !emitter_note(caller->unit, node)->noted && !survey_is_shared(caller->unit, node))
    node = with_known_datums(caller, node, &(size_t){0});
  function_binding only = {0};
  if (node->variable_count == 1)
    only = *function_binding_of(caller, node->variables[0]);
  const char *text = call(caller, node, only.name, only.noun);
  function_unbind(caller, outer);
  return text;
}

const char *define_body_call(function *caller, const pred *budget) {
  return call(caller, pred_body(budget), NULL, "budget");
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
  if (entry->takes_op && pred_is_local(unit->model->pool, entry->test))
    LIST_PUSH(unit->arena, &flags, "AG_CONSTRAINT_LOCAL");
  emitter_field(unit, fields,
                emitter_format(unit, "test.%s%s", function_noun_of(entry->subject), ending), name);
  emitter_field(unit, fields, "flags", flags.count ? emitter_join(unit, &flags, " | ") : NULL);
}

const char *define_remembered_call(function *caller, const pred *node) {
  emitter *unit = caller->unit;
  const char *attr = function_binding_of(caller, node->variables[0])->name;
  const pred *callee = survey_callee(unit, node);
  ag_str name = ag_str_of(function_of(unit, callee, caller, "value"));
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
