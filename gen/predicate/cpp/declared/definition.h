// Bindings that define a function, a member or a constant: their `cppName` is a C++ declaration.
#ifndef PREDICATE_CPP_DECLARED_DEFINITION_H
#define PREDICATE_CPP_DECLARED_DEFINITION_H

#include "predicate/cpp/evaluator/evaluate.h"
#include "predicate/cpp/value/declaration.h"

bool cpp_is_definition(const td_record *binding);

// Whether the binding's C++ can be parsed. If not, that is reported.
bool cpp_check_definition(pred_translator *self, const td_record *binding);

// The syntax of C++ from a binding. That of a bundled one is read like the definition of a builtin.
const flat_text *cpp_parse_binding(pred_translator *self, ag_str text, const td_record *binding);

// Whether the name has a value without being called.
bool cpp_is_defined_constant(const cpp_name *name);

// The result of the first definition of `name` that fits the call, or NULL. `object` is that of a
// member, or NULL, and is not among the arguments. The values are as a cpp_native meets them.
const cpp_value *cpp_call_definition(pred_translator *self, const cpp_name *name,
                                     const cpp_value *object, const cpp_call *call);

// The gap for a "function", "member" or "name" that nothing defines. Unless no binding could serve
// the `call`, which is NULL for a name, it says how one would be declared.
const cpp_value *cpp_lacks_definition(pred_translator *self, const char *noun, ag_str name,
                                      const cpp_call *call);

#endif
