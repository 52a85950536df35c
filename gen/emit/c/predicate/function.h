// Writes one static function of the generated source, and the predicate IR's expressions in it.
//
//     function code = function_begin(unit, "void");
//     function_take_run(&code);
//     function_take_subject(&code, PRED_SORT_OP);
//     const char *fault = function_take(&code, "ag_fault *", "fault");
//     writer_open(&code.body, "if (%s)", expression_of_negation(&code, condition));
//     ...
//     const char *name = function_end(&code, "explain_padding", AG_STR("Why Padding failed."));
//
// Several functions may be under way at once. Each joins the source when it ends.
#ifndef EMIT_C_PREDICATE_FUNCTION_H
#define EMIT_C_PREDICATE_FUNCTION_H

#include "emit/c/unit/emitter.h"

typedef struct {
  pred_sort sort;
  int64_t number; // of the variable
  const char *name;
  bool is_interned;   // an attribute read from an op, so a run can remember verdicts on it
  const char *pieces; // for the variable of a PRED_ALL_PIECES: the ag_pieces that it comes from
} function_binding;

typedef struct {
  const char *type, *name;
} function_parameter;

typedef struct {
  emitter *unit;
  writer body;
  const char *result_type;
  const char *run; // the name of the ag_run, or NULL
  LIST(function_parameter) parameters;
  LIST(function_binding) bindings; // innermost last; lower `count` to leave a scope
  name_scope locals;
} function;

// The C type of a sort, spelt so that a name can follow at once: "const ag_attr *", "int64_t ".
const char *function_type_of(pred_sort sort);

// What a variable of the sort is usually called: "attr", "number".
const char *function_noun_of(pred_sort sort);

function function_begin(emitter *unit, const char *result_type);

// Each adds a parameter and returns its name. One that the body does not use draws no warning.
const char *function_take(function *code, const char *type, const char *wanted);
const char *function_take_run(function *code);
const char *function_take_subject(function *code, pred_sort sort);
const char *function_take_variable(function *code, const pred *variable);

// A name that nothing else in this function has.
const char *function_local(function *code, const char *wanted);

// A new name for `variable`, by which later expressions know it. The caller declares it.
const char *function_bind(function *code, const pred *variable, const char *wanted);

// What `variable`, which must be bound, is in this function.
function_binding *function_binding_of(function *code, const pred *variable);

// Adds the function to the source under `comment`, which may be empty, and returns its name. If an
// equal function is there already, returns that one's name instead. The second makes the name
// as emitter_name does.
const char *function_end(function *code, const char *wanted, ag_str comment);
const char *function_end_about(function *code, const char *role, ag_str subject, ag_str comment);

#endif
