// The cases of enums, which EnumInfo records describe.
#ifndef PREDICATE_CPP_VALUE_ENUMS_H
#define PREDICATE_CPP_VALUE_ENUMS_H

#include "predicate/cpp/value/names.h"

// The value of `Enum::Case`, or NULL.
const cpp_value *cpp_enum_case(pred_translator *self, ag_str name, const cpp_frame *frame);

#endif
