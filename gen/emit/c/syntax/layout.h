// Breaks one long line of C into several, much as a person would.
#ifndef EMIT_C_SYNTAX_LAYOUT_H
#define EMIT_C_SYNTAX_LAYOUT_H

#include "base/buffer.h"

enum { LAYOUT_WIDTH = 100 };

// Adds `statement` to `out`, whose last line already holds `column` spaces. Only white space
// changes. A token too long for a line overflows it. The statement must hold no comment,
// and a NUL must follow it.
void layout_statement(ag_buffer *out, ag_str statement, size_t column);

#endif
