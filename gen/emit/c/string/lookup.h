// Functions that find a string among a fixed set, through a perfect hash.
#ifndef EMIT_C_STRING_LOOKUP_H
#define EMIT_C_STRING_LOOKUP_H

#include "emit/c/string/hash.h"
#include "emit/c/unit/emitter.h"

typedef struct {
  size_t count;
  const char *cases; // the name of an array of structs with `data` and `size`, in case order
  perfect_hash hash;
} lookup;

// Defines the array of `cases`, which are one or more distinct strings, and what else the function
// will need. `subject` goes into their names.
lookup lookup_prepare(emitter *unit, ag_str subject, const ag_str *cases, size_t count);

// Writes the statements of a function of `ag_str text` that returns the index of that case, or -1.
// If `enum_type` is not NULL, the result has that type, and `invalid` names -1.
void lookup_write_body(emitter *unit, const lookup *set, const char *enum_type,
                       const char *invalid);

// Defines such a function that is static and returns an int, and returns its name.
const char *lookup_define(emitter *unit, const lookup *set, ag_str subject);

// Says that `function` finds `cases`, so that lookup_for_set need not write another.
void lookup_offer(emitter *unit, const ag_str *cases, size_t count, const char *function);

// The name of a function whose result is negative exactly for strings outside the PRED_SET.
const char *lookup_for_set(emitter *unit, const pred *set);

// The name of an array of ag_str that holds the cases of the PRED_SET, which has one or more.
const char *lookup_cases(emitter *unit, const pred *set);

#endif
