// The text of a BoundPred, in which `$name` stands for a TableGen value.
#ifndef PREDICATE_CPP_DECLARED_BOUND_H
#define PREDICATE_CPP_DECLARED_BOUND_H

#include "predicate/cpp/evaluator/evaluate.h"

// The value of `placeholder` at the translator's place. NULL unless a BoundPred there binds it.
const cpp_value *cpp_bound_constant(pred_translator *self, ag_str placeholder);

// NULL unless `call` is of a function of the vocabulary, and in the text of a BoundPred.
const cpp_value *cpp_call_vocabulary(pred_translator *self, const cpred_node *call,
                                     const cpp_frame *frame);

#endif
