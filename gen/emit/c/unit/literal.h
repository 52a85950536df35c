// C constants for any bytes and numbers.
#ifndef EMIT_C_UNIT_LITERAL_H
#define EMIT_C_UNIT_LITERAL_H

#include "emit/c/unit/emitter.h"
#include "grammar/c_text.h"

// C compilers need not accept a longer string literal.
enum { LITERAL_MOST_BYTES = 4095 };

// These take text of any length: where no literal will do, they first define an array in the
// file. The results are a `const char *` with a NUL after the text, an ag_str, and the
// initialiser of an ag_str.
const char *literal_chars(emitter *unit, ag_str text);
const char *literal_str(emitter *unit, ag_str text);
const char *literal_str_initializer(emitter *unit, ag_str text);

// Constants that convert to int64_t, uint64_t and double without loss or warning.
const char *literal_signed(emitter *unit, int64_t value);
const char *literal_unsigned(emitter *unit, uint64_t value);
const char *literal_real(emitter *unit, double value);

// The strings of a PRED_SET as one literal, with spaces between them. NULL for no set.
const char *literal_words(emitter *unit, const pred *set);

#endif
