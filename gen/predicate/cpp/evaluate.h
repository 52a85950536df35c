// Evaluates C++ syntax over values that are known only at run time.
#ifndef PREDICATE_CPP_EVALUATE_H
#define PREDICATE_CPP_EVALUATE_H

#include "predicate/cpp/value.h"

const cpp_value *cpp_evaluate(pred_translator *self, const cpred_node *expression,
                              const cpp_frame *frame);

// The value of a record's C++, in which `$_self` is `subject`, unless that is NULL.
const cpp_value *cpp_evaluate_text(pred_translator *self, const flat_text *text,
                                   const cpp_value *subject);

// `frame` with one more variable.
const cpp_frame *cpp_bind(pred_translator *self, const cpp_frame *frame, ag_str name,
                          const cpp_value *value);

// The value of a variable, or NULL.
const cpp_value *cpp_variable(const cpp_frame *frame, ag_str name);

// A name as the code in `frame` sees it, or NULL.
struct cpp_name *cpp_resolve(pred_translator *self, ag_str name, const cpp_frame *frame);

// Makes `node` the place of the gaps that follow, unless it is in the definition of a builtin.
static inline void cpp_stand_at(pred_translator *self, const cpred_node *node,
                                const cpp_frame *frame) {
  if (frame->text)
    self->place = (flat_place){frame->text, node->span.begin};
}

// The frame in which the definition of a builtin starts.
extern const cpp_frame cpp_builtin_frame;

#endif
