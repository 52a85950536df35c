// A registry's text inside TableGen, where it must stay text.
#ifndef IMPORT_QUOTE_H
#define IMPORT_QUOTE_H

#include "grammar/memory.h"

// Whether a TableGen string can hold the text and show it: it is UTF-8, with no control character
// but tabs and line feeds. TableGen has no escape for any other byte.
bool import_is_writable(ag_str text);

// A TableGen string. Text that is not writable is shown with \XX escapes.
const char *import_quote(ag_arena *arena, ag_str text);

// A C++ string literal of any bytes, in which nothing looks like a placeholder of ODS.
const char *import_quote_cpp(ag_arena *arena, ag_str text);

#endif
