// The TableGen for one attribute of a registry.
#ifndef IMPORT_CONSTRAINT_H
#define IMPORT_CONSTRAINT_H

#include "import/registry.h"

// What stands before ":$name": the kind, within its minimum and its default.
const char *import_constraint(ag_arena *arena, const import_attr *attr);

// Whether a predicate can read the attribute as `$name` even when it is absent.
bool import_is_always_readable(ag_arena *arena, const import_attr *attr);

#endif
