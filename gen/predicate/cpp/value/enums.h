// The cases of enums, which EnumInfo records describe.
#ifndef PREDICATE_CPP_VALUE_ENUMS_H
#define PREDICATE_CPP_VALUE_ENUMS_H

#include "predicate/cpp/value/names.h"

// The value of `Enum::Case`, or NULL.
const cpp_value *cpp_enum_case(pred_translator *self, ag_str name, const cpp_frame *frame);

// The value of the enum `type` that the string `text` spells in the IR.
const cpp_value *cpp_enum_from_text(pred_translator *self, const cpp_name *type, const pred *text);

// The condition that `value`, which has a `word`, is `number`.
const pred *cpp_enum_is(pred_translator *self, const cpp_value *value, int64_t number);

#endif
