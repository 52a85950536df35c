// Prints a plan of predicate/pass/explain.h as statements that call the ag_fault functions.
#include "emit/c/predicate/explain.h"

#include "emit/c/predicate/expression.h"
#include "emit/c/predicate/statement.h"
#include "emit/c/string/lookup.h"
#include "emit/c/unit/literal.h"
#include "predicate/pass/unknown.h"

// The fault that statements fill, as C text for its address and for itself.
typedef struct {
  const char *pointer, *object;
} fault_name;

static void write_steps(function *code, const explain_step *step, fault_name fault);

static function begin_explanation(emitter *unit) {
  function code = function_begin(unit, "void");
  function_take_run(&code);
  function_take_subject(&code, PRED_SORT_OP);
  return code;
}

static fault_name take_fault(function *code) {
  const char *name = function_take(code, "ag_fault *", "fault");
  return (fault_name){name, emitter_format(code->unit, "*%s", name)};
}

static const char *noting_function(const explain_step *note) {
  bool is_number = note->node->sort == PRED_SORT_INT;
  switch (note->role) {
  case PRED_ROLE_ATTRIBUTE: return "ag_fault_at_attribute";
  case PRED_ROLE_VALUE: return is_number ? "ag_fault_at_integer" : "ag_fault_at_value";
  case PRED_ROLE_INDEX: return is_number ? "ag_fault_at_index" : "ag_fault_at_entry";
  case PRED_ROLE_EXPECTED: return "ag_fault_expect";
  default: return "ag_fault_expect_device";
  }
}

static void write_note(function *code, const explain_step *note, fault_name fault) {
  const char *value = note->node->kind == PRED_KEY ? literal_str(code->unit, note->node->text)
                                                   : expression_of(code, note->node);
  writer_line(&code->body, "%s(%s, %s);", noting_function(note), fault.pointer, value);
  write_steps(code, note->next, fault);
}

static void write_suggestion(function *code, const pred *one_of, fault_name fault) {
  const char *text = expression_of(code, one_of->operands[0]);
  const pred *set = one_of->operands[1];
  writer_line(&code->body, "ag_fault_suggest(%s, %s, %s, %zu);", fault.pointer, text,
              lookup_cases(code->unit, set), set->count);
}

static void write_branches(function *code, const explain_step *step, fault_name fault) {
  const char *keyword = "if";
  for (; step && step->kind == EXPLAIN_BRANCH; step = step->other) {
    writer_open(&code->body, "%s (%s) {", keyword, expression_of(code, step->node));
    write_steps(code, step->next, fault);
    writer_close(&code->body, NULL);
    keyword = "} else if";
  }
  if (step) {
    writer_open(&code->body, "} else {");
    write_steps(code, step, fault);
    writer_close(&code->body, NULL);
  }
  writer_line(&code->body, "}");
}

static void write_alternatives(function *code, const explain_step *step, fault_name fault) {
  const char *before = function_local(code, "before");
  const char *name = function_local(code, "alternative");
  fault_name alternative = {emitter_format(code->unit, "&%s", name), name};
  writer_line(&code->body, "ag_fault %s = %s, %s;", before, fault.object, name);
  for (; step; step = step->other) {
    writer_line(&code->body, "%s = %s;", name, before);
    write_steps(code, step->next, alternative);
    writer_line(&code->body, "ag_fault_prefer(%s, %s);", fault.pointer, alternative.pointer);
  }
}

static void write_let(function *code, const explain_step *step, fault_name fault) {
  statement_enter(code, step->node);
  write_steps(code, step->next, fault);
  statement_leave(code, step->node);
}

static void write_search(function *code, const explain_step *step, fault_name fault) {
  statement_enter(code, step->node);
  writer_open(&code->body, "if (%s) {", expression_of_negation(code, step->test));
  if (step->counts_pieces)
    writer_line(&code->body, "ag_fault_at_index(%s, (int64_t)%s.index);", fault.pointer,
                function_binding_of(code, pred_bound(step->node))->pieces);
  write_steps(code, step->next, fault);
  writer_line(&code->body, "break;");
  writer_close(&code->body, "}");
  statement_leave(code, step->node);
}

// The steps on a related op are a function of their own, which a run calls once for each such op.
static void write_related(function *code, const explain_step *step, fault_name fault) {
  const char *name = "NULL";
  if (step->next) {
    function inner = begin_explanation(code->unit);
    write_steps(&inner, step->next, take_fault(&inner));
    name = function_end(&inner, "explain_relative", AG_STR(""));
  }
  writer_line(&code->body, "ag_fault_at_op(%s, %s, %s, %s);", fault.pointer, code->run,
              expression_of(code, step->node), name);
}

static void write_steps(function *code, const explain_step *step, fault_name fault) {
  if (!step)
    return;
  switch (step->kind) {
  case EXPLAIN_NOTE: write_note(code, step, fault); break;
  case EXPLAIN_SUGGEST: write_suggestion(code, step->node, fault); break;
  case EXPLAIN_BRANCH: write_branches(code, step, fault); break;
  case EXPLAIN_FURTHEST: write_alternatives(code, step, fault); break;
  case EXPLAIN_LET: write_let(code, step, fault); break;
  case EXPLAIN_FIND: write_search(code, step, fault); break;
  case EXPLAIN_RELATED: write_related(code, step, fault); break;
  }
}

const char *explain_constraint(emitter *unit, const model_constraint *constraint) {
  if (!constraint->test ||
      (constraint->subject != MODEL_ON_ATTR && constraint->subject != MODEL_ON_PROPERTY))
    return NULL;
  pred_pool *pool = unit->model->pool;
  const explain_step *plan = explain_plan(pool, pred_possibly(pool, constraint->written));
  if (!plan)
    return NULL;
  function code = begin_explanation(unit);
  function_take_subject(&code, PRED_SORT_ATTR);
  write_steps(&code, plan, take_fault(&code));
  return function_end_about(
      &code, "explain", constraint->name.size ? constraint->name : constraint->summary, AG_STR(""));
}

const char *explain_rule(emitter *unit, const model_rule *rule) {
  if (!rule->holds || !rule->explanation)
    return NULL;
  function code = begin_explanation(unit);
  fault_name fault = take_fault(&code);
  write_steps(&code, rule->explanation, fault);
  if (rule->missing_message.size > 0) {
    writer_open(&code.body, "if (%s->is_missing)", fault.pointer);
    writer_line(&code.body, "%s->message = %s;", fault.pointer,
                literal_str(unit, rule->missing_message));
    writer_close(&code.body, NULL);
  }
  return function_end_about(&code, "explain", unit->topic, AG_STR(""));
}
