// C identifiers for things whose names may be any bytes.
#ifndef EMIT_C_SYNTAX_NAMES_H
#define EMIT_C_SYNTAX_NAMES_H

#include "grammar/source.h"

// The lower-case words of `text`, joined by '_': "conv2d_backprop" for "Conv2DBackprop". Only
// ASCII letters and digits are kept, so it may start with a digit. A text that has none gives 'x'
// and its bytes in hexadecimal, or "empty".
const char *names_words(ag_arena *arena, ag_str text);

// `name` in upper case.
const char *names_upper(ag_arena *arena, const char *name);

// The identifiers that are in use in one scope.
typedef struct {
  ag_arena *arena;
  ag_map taken;
} name_scope;

name_scope names_new_scope(ag_arena *arena);
void names_free_scope(name_scope *scope);

bool names_is_taken(const name_scope *scope, const char *name);

// Takes `wanted` or, if that is taken or reserved, the first free of `wanted_2`, `wanted_3`...
// The result depends on what came before, so it suits names that users do not write.
const char *names_take(name_scope *scope, const char *wanted);

// A wish for a name that users will write, and that should outlast edits to the .td file.
typedef struct {
  const char *wanted;
  ag_str spelling;     // what the thing is called in the .td file or the IR
  const char **result; // where the name goes
  source_span span;    // where it is declared
} name_wish;

typedef LIST(name_wish) name_wishes;

// Grants all wishes at once, so that their order does not matter. Of several wishes for one free
// name, the one whose spelling is closest to it wins. The others, or all in a tie, get a suffix
// that is a hash of their own spelling.
void names_grant(name_scope *scope, const name_wishes *wishes);

#endif
