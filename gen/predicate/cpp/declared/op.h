// What the C++ class of the op under test offers: its operands, results, attributes and regions by
// name, and the members that its record defines. All of it depends on the scope's op.
#ifndef PREDICATE_CPP_DECLARED_OP_H
#define PREDICATE_CPP_DECLARED_OP_H

#include "predicate/cpp/evaluator/evaluate.h"

// `this`.
const cpp_value *cpp_this(pred_translator *self);

// `$name`.
const cpp_value *cpp_op_placeholder(pred_translator *self, ag_str name);

// `getProperties().name`: an attribute as it is stored, or a property.
const cpp_value *cpp_op_stored(pred_translator *self, ag_str name);

// Whether `name(...)` means `this->name(...)`.
bool cpp_op_has_member(pred_translator *self, ag_str name);

// The result of a getter or of a member in the op's extraClassDeclaration. NULL if the first
// argument is not `this`, or the op has no such member.
const cpp_value *cpp_op_member(pred_translator *self, ag_str name, const cpp_call *call);

#endif
