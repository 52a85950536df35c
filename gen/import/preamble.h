// preamble.td, which starts every imported registry, built into the program.
#ifndef IMPORT_PREAMBLE_H
#define IMPORT_PREAMBLE_H

#include "grammar/source.h"

extern const source_embedded preamble_files[];
extern const size_t preamble_file_count;

#endif
