// The `cppName` of a binding, which is a bare name or a whole C++ declaration.
#ifndef PREDICATE_CPP_VALUE_DECLARATION_H
#define PREDICATE_CPP_VALUE_DECLARATION_H

#include "predicate/cpp/value/names.h"

// The parts of "unsigned widthOf(Type type)". A constant has no parameters, not even "()".
typedef struct cpp_declaration {
  ag_str result, name, parameters;
} cpp_declaration;

cpp_declaration cpp_declaration_of(const td_record *binding);

// The C++ of a lambda with the binding's parameters and result. `body` is an expression or
// statements.
ag_str cpp_lambda_text(ag_arena *arena, const td_record *binding, ag_str body);

// The canonical name that a CppBinding binds.
ag_str cpp_bound_name(const td_record *binding);

#endif
