// The tables by which the runtime finds a string in a fixed set; see <attrgen/set.h>.
#ifndef EMIT_C_STRING_LOOKUP_H
#define EMIT_C_STRING_LOOKUP_H

#include "emit/c/string/hash.h"
#include "emit/c/unit/emitter.h"

// The name of an ag_set of `cases`, which are one or more distinct strings. It is defined unless an
// equal one exists, and `subject` goes into its name.
const char *lookup_table(emitter *unit, ag_str subject, const ag_str *cases, size_t count);

// The same for a PRED_SET.
const char *lookup_for_set(emitter *unit, const pred *set);

// The name of the array of the cases, as an ag_set points to it.
const char *lookup_cases(emitter *unit, ag_str subject, const ag_str *cases, size_t count,
                         const perfect_hash *hash);

// The words of all the cases' keys, with commas between them.
const char *lookup_keys(emitter *unit, const ag_str *cases, size_t count, size_t width);

// "1, 2, 3"
const char *lookup_numbers(emitter *unit, const uint32_t *numbers, size_t count);

#endif
