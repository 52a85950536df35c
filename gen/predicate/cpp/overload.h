// Calling rows of the builtin table.
#ifndef PREDICATE_CPP_OVERLOAD_H
#define PREDICATE_CPP_OVERLOAD_H

#include "predicate/cpp/names.h"

// The result of the first of `overloads` that has the name and fits the arguments, or NULL. The
// arguments are as a cpp_operation meets them.
const cpp_value *cpp_call_overloads(pred_translator *self, cpp_overload *overloads, ag_str name,
                                    bool is_member, const cpp_call *call);

// The same for the members of the class of the first argument, and of its bases.
const cpp_value *cpp_call_builtin_member(pred_translator *self, ag_str name, const cpp_call *call);

// The syntax of `source`, which is part of attrgen and lasts.
const cpred_node *cpp_builtin_syntax(pred_translator *self, const char *source);

#endif
