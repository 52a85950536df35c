// Checks written in CEL, as conditions of the predicate IR.
#ifndef PREDICATE_CEL_CHECK_H
#define PREDICATE_CEL_CHECK_H

#include "predicate/translate/translate.h"

// The condition of a CelPred. The arguments of `call` are `self` and, all bound: the expression; a
// constraint that `self` must satisfy first, if that is a record; and the message of a failure.
const pred *cel_lower_check(const pred_invocation *call);

// `condition`, which notes the value of each {expression} in the message of `rule` when it is
// false. Without attrgen/cel.td, a message has no expressions.
const pred *cel_with_message(pred_translator *translator, const td_record *rule,
                             const pred_scope *scope, const pred *condition);

// Whether `constraint` is a CelAttr, or wraps one, whose expression folds to false for the default.
bool cel_rejects_default(pred_translator *translator, const td_record *constraint,
                         pred_constant constant);

// The expression `text` on one line, and without its comments.
ag_str cel_one_line(ag_arena *arena, ag_str text);

// The parameter of a binding, and what the call gives it.
typedef struct cel_argument {
  ag_str name;
  const pred *node;
} cel_argument;

// What a binding gives: `node` where `is_known` holds, and unknown where `is_unknown` does. Where
// neither does, it has ended in an error. A condition has only `node`, and a mistake not even that.
typedef struct cel_outcome {
  const pred *node, *is_known, *is_unknown;
} cel_outcome;

// Whether a value of the sort can outlive the evaluation that made it.
bool cel_can_give(pred_sort sort);

// The value of the `definition` of a BindCel, as one of `sort`.
cel_outcome cel_lower_binding(pred_translator *translator, const td_record *binding,
                              const cel_argument *arguments, size_t count, pred_sort sort);

// Reports the mistakes in every CelFunction that do not depend on its arguments.
void cel_check_functions(pred_translator *translator);

#endif
