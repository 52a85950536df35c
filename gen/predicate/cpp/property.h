// Properties, whose predicates see a C++ value where the IR has an attribute.
#ifndef PREDICATE_CPP_PROPERTY_H
#define PREDICATE_CPP_PROPERTY_H

#include "predicate/cpp/value.h"

// The value that `attr` gives the Property `property`.
const cpp_value *cpp_property_value(pred_translator *self, const td_record *property,
                                    const cpp_value *attr);

// The form property<T>(attr): the value of the C++ type T that `attr` stands for.
struct cpp_call;
const cpp_value *cpp_native_property(pred_translator *self, const struct cpp_call *call);

#endif
