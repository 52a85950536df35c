// What the functions and local variables of predicates are called.
#ifndef EMIT_C_PREDICATE_NAMING_H
#define EMIT_C_PREDICATE_NAMING_H

#include "emit/c/predicate/function.h"

// `entry` is the entry point that the function is, or NULL. `about` is the noun for the value under
// test, such as "item", or NULL.
function_title naming_of_function(emitter *unit, const pred *node, const entry_point *entry,
                                  const char *about);

// The noun for a value: "item", "rank". A local variable is named after it.
const char *naming_of_value(emitter *unit, const pred *value);

// The name of the attribute that `value` reads from an op, or NULL.
const pred *naming_key_read_by(const pred *value);

// The names of the kinds that a PRED_IS accepts, such as "AG_ATTR_STRING", and of the others.
void naming_of_kinds(emitter *unit, const pred *test, text_list *accepted, text_list *others);

#endif
