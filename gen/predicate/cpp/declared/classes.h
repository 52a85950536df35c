// Which attributes, types and ops belong to a C++ class: isa, cast and dyn_cast.
#ifndef PREDICATE_CPP_DECLARED_CLASSES_H
#define PREDICATE_CPP_DECLARED_CLASSES_H

#include "predicate/cpp/evaluator/evaluate.h"

// In these, `value` is as a cpp_native meets it. `type` may also be a bound function.
const cpp_value *cpp_is(pred_translator *self, const cpp_value *value, cpp_name *type);
const cpp_value *cpp_cast(pred_translator *self, const cpp_value *value, cpp_name *type);

// The first template argument of `call` if it is a type that we know, or else NULL.
cpp_name *cpp_first_class(pred_translator *self, const cpp_call *call);

// Builtins of one argument, which take their classes from the template arguments.
cpp_native cpp_native_isa, cpp_native_cast, cpp_native_dyn_cast, cpp_native_static_cast;

cpp_native cpp_native_is_of_a_dialect;

#endif
