// Look-ups that need no runtime, for a header of only enums.
#ifndef EMIT_C_STRING_STANDALONE_H
#define EMIT_C_STRING_STANDALONE_H

#include "emit/c/unit/emitter.h"

typedef struct {
  const char *find;  // a function of `ag_str text` that returns the index of that case, or -1
  const char *cases; // an array of structs with `data` and `size`, in case order
} standalone_lookup;

// `cases` are one or more distinct strings. `subject` goes into the names.
standalone_lookup standalone_define(emitter *unit, ag_str subject, const ag_str *cases,
                                    size_t count);

#endif
