// Conversions from one C++ type to another.
#ifndef PREDICATE_CPP_CONVERT_H
#define PREDICATE_CPP_CONVERT_H

#include "predicate/cpp/names.h"

// `!value`. Where the value is not defined, the result is not either.
const cpp_value *cpp_not(pred_translator *self, const cpp_value *value);

// `value` as the type that the CPRED_NAME `type` stands for in `frame`. NULL means auto.
const cpp_value *cpp_convert(pred_translator *self, const cpp_value *value, const cpred_node *type,
                             const cpp_frame *frame);

// The same for a value as a cpp_operation meets it, but NULL if there is no such conversion.
const cpp_value *cpp_try_convert(pred_translator *self, const cpp_value *value,
                                 const cpred_node *type, const cpp_frame *frame);

// `value` as the C++ type that a field of `record` names. If we do not know it, just `value`.
const cpp_value *cpp_convert_as_declared(pred_translator *self, const cpp_value *value,
                                         const td_record *record, const char *field);

// `type(arguments)`, or NULL if that means nothing. The arguments are as for cpp_try_convert.
const cpp_value *cpp_construct(pred_translator *self, const cpred_node *type,
                               const cpp_frame *frame, const cpp_value *const *arguments,
                               size_t count);

#endif
