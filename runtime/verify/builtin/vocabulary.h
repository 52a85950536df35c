// What the vocabulary's predicates and its messages must agree on.
#ifndef AG_VERIFY_BUILTIN_VOCABULARY_H
#define AG_VERIFY_BUILTIN_VOCABULARY_H

#include <attrgen/attr.h>

// Whether CountIs and {count} take ag_attr_count for the length of `attr`.
bool ag_has_elements(const ag_attr *attr);

#endif
