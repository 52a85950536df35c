// Any bytes as the literals of C and C++. They are plain ASCII, so no compiler's character set can
// change their value.
#ifndef GRAMMAR_C_TEXT_H
#define GRAMMAR_C_TEXT_H

#include "grammar/memory.h"

// Adds `byte` as it must be spelt between two of `quote`.
void c_text_add_character(ag_buffer *out, char byte, char quote);

// A string literal, however long.
const char *c_text_quote(ag_arena *arena, ag_str text);

// Letters, digits and '_', with no digit first.
bool c_text_is_identifier(ag_str name);

// Whether `name` is a keyword of C or C++, or a macro that a compiler or a header may define.
bool c_text_is_keyword(ag_str name);

#endif
