// Properties, whose predicates see a C++ value where the IR has an attribute.
#ifndef PREDICATE_CPP_DECLARED_PROPERTY_H
#define PREDICATE_CPP_DECLARED_PROPERTY_H

#include "predicate/cpp/evaluator/evaluate.h"

// The condition that the attribute subject can give the Property `property` a value.
const pred *cpp_property_accepts(pred_translator *self, const td_record *property);

// The value that `attr` gives it.
const cpp_value *cpp_property_value(pred_translator *self, const td_record *property,
                                    const cpp_value *attr);

// The same two as forms for an element, whose template argument is its storage type.
cpp_native cpp_native_is_property, cpp_native_property;

// Its value in an op that leaves it out: the default, or else the zero of its storage type.
const cpp_value *cpp_property_initial(pred_translator *self, const td_record *property);

#endif
