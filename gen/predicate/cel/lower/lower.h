// From CEL's syntax to values. Types are checked in the same walk.
//
// A function that finds a mistake reports it and gives a value of any type, from which no more
// errors follow.
#ifndef PREDICATE_CEL_LOWER_LOWER_H
#define PREDICATE_CEL_LOWER_LOWER_H

#include "base/suggest.h"
#include "grammar/cel.h"
#include "predicate/cel/value/value.h"

// Names, literals, operators and calls in one check, with each CelFunction written out; and how
// deep they may then nest.
enum { CEL_MAX_SIZE = 20000, CEL_MAX_NESTING = 1000 };

// An expression, and where it was written: `offset` bytes into the string `value`.
typedef struct cel_source {
  ag_str text;
  const td_value *value;
  size_t offset;
  const td_record *holder;
} cel_source;

// The variable of a macro, or the parameter of a CelFunction.
typedef struct cel_variable {
  ag_str name;
  const cel_value *value;
  ag_str label;    // for a parameter, the text of its argument
  bool is_of_loop; // a failure shows it as a position
  const struct cel_variable *outer;
} cel_variable;

// What an expression can see.
typedef struct cel_scope {
  cel_check *check;
  const cel_source *source;
  const cel_variable *variables;
  // In the body of a CelFunction: its record, and the call with its scope, which may be NULL.
  const td_record *function;
  const cel_node *call;
  const struct cel_scope *caller;
} cel_scope;

// ---- lower.c

// The syntax of the scope's source, or NULL after a mistake.
const cel_node *cel_read(const cel_scope *scope);

const cel_value *cel_lower(const cel_scope *scope, const cel_node *node);

// The same, where it is a mistake for the value to be no bool.
const cel_value *cel_lower_condition(const cel_scope *scope, const cel_node *node);

// The values of the operands of `node`, from the one at `first` on.
const cel_value **cel_lower_operands(const cel_scope *scope, const cel_node *node, size_t first);

cel_scope cel_with_variable(const cel_scope *scope, cel_variable variable);

// The variable that `node` names, or NULL.
const cel_variable *cel_find_variable(const cel_scope *scope, const cel_node *node);

// ---- mistake.c

// Reports an error at `span`, with what `guess` suggests if that is not NULL.
const cel_value *cel_refuse(const cel_scope *scope, cel_span span, const ag_suggestion *guess,
                            const char *format, ...) AG_PRINTF(4, 5);

void cel_warn(const cel_scope *scope, cel_span span, const char *text);

// The end of a message about a word from another language, such as `len`. Empty for any other.
const char *cel_way_to_write(ag_str word);

// Unknown, because what another file might declare is missing. That is an error without --partial.
const cel_value *cel_give_up(const cel_scope *scope, ag_str reason);

// ---- label.c

// The text of `node`, with the arguments of the function that it is in for its parameters.
ag_str cel_label(const cel_scope *scope, const cel_node *node);

// `test`, which shows the value of `node` when it is false, unless that goes without saying.
const pred *cel_show(const cel_scope *scope, const cel_node *node, const cel_value *value,
                     const pred *test);

// `test`, which tells of the error in `datum`, the value of `node`, when it is false.
const pred *cel_show_error(const cel_scope *scope, const cel_node *node, const pred *datum,
                           const pred *test);

// `result`, the value of `node`. If it is a condition, a failure shows the values of the last
// `count` operands of `node`.
const cel_value *cel_explain(const cel_scope *scope, const cel_node *node, const cel_value *result,
                             const cel_value *const *operands, size_t count);

// ---- message.c

// `test`, which notes the value of each {expression} in `message` when it is false. Braces around
// what is no expression are text.
const pred *cel_fill_message(cel_check *check, const td_value *message, bool is_of_rule,
                             const pred *test);

// ---- One for each kind of syntax

// name.c. The second gives NULL if the op declares no such name.
const cel_value *cel_lower_name(const cel_scope *scope, const cel_node *node);
const cel_value *cel_declared_name(cel_check *check, ag_str name);
// The default that C++ gives as `constant`. "{}" is zero or empty, whatever it initialises.
const cel_value *cel_default(cel_check *check, const cel_type *type, pred_constant constant);
// Whether the declared `name` is there in the IR; NULL if it is not declared.
const cel_value *cel_has_name(cel_check *check, ag_str name);

// field.c: the field of `owner` that the selection `node` names; and an attribute of `attrs` if
// that is op.attrs, or else NULL.
const cel_value *cel_select(const cel_scope *scope, const cel_node *node, const cel_value *owner);
const cel_value *cel_op_attribute(cel_check *check, const cel_value *attrs, ag_str name);

// parameter.c: the parameter `name` of a dialect's type or attribute; NULL if no def that `owner`
// may be of has one. `built_in`, unless it is NULL, is that field of other values.
const cel_value *cel_parameter(const cel_scope *scope, const cel_value *owner, ag_str name,
                               const cel_value *built_in);
// `answer`, or unknown where the reader gave up on `owner` before its parameter `name`.
const cel_value *cel_unless_hidden(cel_check *check, const cel_value *owner, ag_str name,
                                   const cel_value *answer);
void cel_suggest_parameters(cel_check *check, const cel_type *owner, ag_suggestion *guess);

// operator.c
const cel_value *cel_lower_operator(const cel_scope *scope, const cel_node *node);

// macro.c. NULL if `name`, which `node` calls, is no macro.
const cel_value *cel_lower_macro(const cel_scope *scope, const cel_node *node, ag_str name);
void cel_suggest_macros(ag_suggestion *guess);

// function.c: a built-in function or operator, whose first operand is a receiver if `is_method`.
bool cel_is_builtin(ag_str name);
const cel_value *cel_call_builtin(const cel_scope *scope, const cel_node *node, ag_str name,
                                  bool is_method, const cel_value *const *operands, size_t count);
void cel_suggest_builtins(ag_suggestion *guess, bool is_method);

// call.c
const cel_value *cel_lower_call(const cel_scope *scope, const cel_node *node);
// The body of the CelFunction `function` for `arguments`, which `call` in `scope` gives it.
const cel_value *cel_expand(const cel_scope *scope, const cel_node *call, const td_record *function,
                            const cel_value *const *arguments);
// The CelFunction that has the name in the files of `holder`, or NULL.
const td_record *cel_find_function(cel_check *check, const td_record *holder, ag_str name);

#endif
