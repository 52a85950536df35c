// Calls: of lambdas, builtins, members, constructors and bindings.
#ifndef PREDICATE_CPP_CALL_H
#define PREDICATE_CPP_CALL_H

#include "predicate/cpp/names.h"

const cpp_value *cpp_evaluate_call(pred_translator *self, const cpred_node *call,
                                   const cpp_frame *frame);

// Calls a value of the kind CPP_FUNCTION.
const cpp_value *cpp_call_function(pred_translator *self, const cpp_value *function,
                                   const cpp_value *const *arguments, size_t count);

// Calls what the CPRED_NAME `name` stands for in `frame`.
const cpp_value *cpp_call_name(pred_translator *self, const cpred_node *name,
                               const cpp_frame *frame, const cpp_value *const *arguments,
                               size_t count);

// Calls a member of `arguments[0]`.
const cpp_value *cpp_call_member(pred_translator *self, ag_str name,
                                 const cpp_value *const *arguments, size_t count);

// Calls the lambda `source`, a string literal that is written like the definition of a builtin.
const cpp_value *cpp_snippet(pred_translator *self, const char *source,
                             const cpp_value *const *arguments, size_t count);

// What `test` makes of `argument`. If that is an attribute or a type which takes work to get, the
// test sees a variable instead, so that it is shared and the work is done once.
typedef const pred *cpp_test(pred_translator *self, const void *data, const cpp_value *argument);
const cpp_value *cpp_test_on(pred_translator *self, cpp_test *test, const void *data,
                             const cpp_value *argument);

// The cpp_test whose data is a function.
const pred *cpp_test_function(pred_translator *self, const void *function,
                              const cpp_value *argument);

// `name` as a binding would give it.
ag_str cpp_bindable(ag_str name);

#endif
