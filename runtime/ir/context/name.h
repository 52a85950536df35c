// The interned names of ops and of their attributes.
//
// Names have a series of ids to themselves, which stays short however many strings the IR holds.
#ifndef AG_IR_CONTEXT_NAME_H
#define AG_IR_CONTEXT_NAME_H

#include <attrgen/attr.h>

typedef struct {
  ag_context *context;
  ag_str text;
  const ag_attr *string; // the same text as an attribute
  uint32_t id;           // from 1 and below ag_context_name_limit
} ag_name;

// NULL if the context has failed or now fails.
const ag_name *ag_name_intern(ag_context *context, ag_str text);

// NULL if nothing in the context has had that name.
const ag_name *ag_name_find(const ag_context *context, ag_str text);

#endif
