// C enums for string sets and ODS enums, with the functions that convert them.
#ifndef EMIT_C_API_ENUMS_H
#define EMIT_C_API_ENUMS_H

#include "emit/c/api/api.h"

// The types and, unless they will be defined in the header too, the functions' prototypes.
void enums_declare(emitter *unit, const api_names *api);

// The functions: inline in a header, where there is no runtime and so no `_of`.
void enums_define(emitter *unit, const api_names *api);

#endif
