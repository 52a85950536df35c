// ag_attr_new_string in two steps, for a caller that has other work to do between them. The first
// starts to fetch what the second will search, which in a large context is seldom in any cache.
#ifndef AG_IR_CONTEXT_STRING_H
#define AG_IR_CONTEXT_STRING_H

#include <attrgen/attr.h>

// The text has at most UINT16_MAX bytes.
uint64_t ag_string_prepare(const ag_context *context, ag_str text);

const ag_attr *ag_string_intern(ag_context *context, ag_str text, uint64_t prepared);

#endif
