// Members that an op's record defines in C++, such as `VectorType getSourceType() { return ...; }`.
#ifndef PREDICATE_CPP_DECLARED_METHOD_H
#define PREDICATE_CPP_DECLARED_METHOD_H

#include "predicate/translate/translator.h"

// The member `name` in the extraClassDeclaration of `op`, as a lambda. NULL unless it is declared
// just once, with its body, in the C++ subset.
const flat_text *cpp_find_method(pred_translator *self, const td_record *op, ag_str name);

#endif
