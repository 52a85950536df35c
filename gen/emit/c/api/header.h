// The generated header, and what the source repeats of it when there is none.
#ifndef EMIT_C_API_HEADER_H
#define EMIT_C_API_HEADER_H

#include "emit/c/api/api.h"

// The whole text of the header.
ag_str header_text(emitter *unit, const api_names *api);

// The comment that opens both files.
void header_write_notice(emitter *unit, writer *out);

// Includes for what the file in hand turned out to need from the C library.
void header_write_system_includes(emitter *unit, writer *out);

// The prototypes of the users' functions, each after `attributes`.
void header_write_user_functions(emitter *unit, writer *out, const char *attributes);

#endif
