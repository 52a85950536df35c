// The parameters of a dialect's attributes and types.
#ifndef PREDICATE_CPP_DECLARED_PARAMETER_H
#define PREDICATE_CPP_DECLARED_PARAMETER_H

#include "predicate/cpp/evaluator/evaluate.h"

// What the member `getter` of `object` returns, or NULL if its record declares no such member.
const cpp_value *cpp_parameter_getter(pred_translator *self, const cpp_value *object,
                                      ag_str getter);

// `type::get(arguments)`, where the arguments are as a cpp_native meets them.
const cpp_value *cpp_make(pred_translator *self, cpp_name *type, const cpp_value *const *arguments,
                          size_t count);

// The form by which the result of cpp_make recognises its equal.
cpp_native cpp_native_has_parameters;

// The form that gives a parameter, or an item of one, its C++ type.
cpp_native cpp_native_parameter_item;

// Whether ODS calls the getter of `name` so: "getInputType" for "input_type".
bool cpp_is_getter(ag_str getter, ag_str name);

#endif
