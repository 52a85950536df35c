// The runtime's public headers, built into the program so that `verify` can compile anywhere.
#ifndef CLI_COMPILE_HEADERS_H
#define CLI_COMPILE_HEADERS_H

#include "grammar/source.h"

// Each is named without its folder, "attrgen".
extern const source_embedded header_files[];
extern const size_t header_file_count;

#endif
