// Tidies the text of summaries and descriptions.
#ifndef EMIT_PROSE_H
#define EMIT_PROSE_H

#include "grammar/memory.h"

// `text` without blank lines at either end, white space at the ends of lines, or the indentation
// that its lines share. The first line does not count, since it follows the opening `[{`.
ag_str prose_unindented(ag_arena *arena, ag_str text);

#endif
