// The calls by which a failed test notes its foci in the function's ag_fault.
#ifndef EMIT_C_PREDICATE_FAULT_H
#define EMIT_C_PREDICATE_FAULT_H

#include "emit/c/predicate/function.h"

// Whether `node` is a focus whose note follows its body. That of a relative is part of the search.
static inline bool fault_is_wrapper(const pred *node) {
  return node->kind == PRED_FOCUS && node->role != PRED_ROLE_RELATIVE;
}

// An expression with the value of the C `condition`, which notes `foci` if that is false. They are
// listed outermost first. The condition may be "false".
const char *fault_or_notes(function *code, const char *condition, pred_list foci);

// A call that shows a value of predicate/show.h. `label` is C text.
const char *fault_show(function *code, const pred *shown, const char *label);

#endif
