// The .td files of this folder, built into the program for source_search.
#ifndef PRELUDE_PRELUDE_H
#define PRELUDE_PRELUDE_H

#include "grammar/source.h"

extern const source_embedded prelude_files[];
extern const size_t prelude_file_count;

#endif
