// The operator == on values of every kind.
#ifndef PREDICATE_CPP_EQUALITY_H
#define PREDICATE_CPP_EQUALITY_H

#include "predicate/cpp/value.h"

const cpp_value *cpp_equal(pred_translator *self, const cpp_value *left, const cpp_value *right);

// The condition that `string` is `text`, in the form from which the simplifier makes sets.
const pred *cpp_is_text(pred_translator *self, const pred *string, ag_str text);

#endif
