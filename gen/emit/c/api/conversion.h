// The C type in which the typed API holds an attribute's value.
#ifndef EMIT_C_API_CONVERSION_H
#define EMIT_C_API_CONVERSION_H

#include "emit/c/api/api.h"

// How an attribute, or one element of it, reaches C.
typedef struct {
  const char *type;   // spelt so that a name can follow at once
  const char *before; // around the attribute, these two give the value
  const char *after;
  const char *zero;
  model_value_kind kind;
  const api_enum *enumeration;
} conversion;

// For a list, that of its elements.
conversion conversion_of(emitter *unit, const api_names *api, const model_constraint *constraint);

#endif
