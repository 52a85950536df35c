// Writes one static function of the generated source, and keeps track of the names in it.
//
// Several functions may be under way at once. Each joins the source when it ends.
#ifndef EMIT_C_PREDICATE_FUNCTION_H
#define EMIT_C_PREDICATE_FUNCTION_H

#include "emit/c/unit/emitter.h"

// A variable of the IR, or a value that a local variable holds.
typedef struct {
  const pred *node;
  const char *name;   // C text for it
  const char *noun;   // what it is: "item"
  bool is_interned;   // an attribute read from an op, so a run can remember verdicts on it
  const char *pieces; // for the variable of a PRED_ALL_PIECES: the ag_pieces that it comes from
  size_t start, end;  // of its declaration in the body, if that can go when nothing uses it
} function_binding;

typedef struct {
  const char *type, *name;
} function_parameter;

typedef struct {
  emitter *unit;
  writer body;
  pred_sort result;
  const pred *whole;       // what the function computes
  const char *run, *fault; // the names of those parameters, or NULL
  LIST(function_parameter) parameters;
  LIST(function_binding) bindings; // innermost last
  pred_list foci;                  // around the statement being written, outermost first
  name_scope locals;
} function;

// A function's name is made of `role` and `subject`, as by emitter_name. `comment` may be empty.
typedef struct {
  const char *role;
  ag_str subject, comment;
} function_title;

// The C type of a sort, spelt so that a name can follow at once: "const ag_attr *", "int64_t ".
const char *function_type_of(pred_sort sort);

// What a variable of the sort is usually called: "attr", "number".
const char *function_noun_of(pred_sort sort);

function function_begin(emitter *unit, pred_sort result);

// Whether the statement being written is so far inside that a loop should move to a function.
static inline bool function_is_deep(const function *code) { return code->body.depth > 4; }

// Each adds a parameter. One that the body does not use draws no warning.
const char *function_take(function *code, const char *type, const char *wanted);
void function_take_variable(function *code, const pred *variable, const char *wanted);

// A name that nothing else in this function has.
const char *function_local(function *code, const char *wanted);

// Later expressions know `binding.node` by this, until function_unbind is given a count of bindings
// from before.
void function_bind(function *code, function_binding binding);
void function_unbind(function *code, size_t count);

// What `node` is in this function, or NULL. It lasts until the next binding.
const function_binding *function_binding_of(const function *code, const pred *node);

// Adds the function to the source, and returns its name. If an equal function is there already,
// returns that one's name instead.
const char *function_end(function *code, function_title title);

#endif
