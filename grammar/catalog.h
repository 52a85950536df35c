// The .td files that could be included, and what they declare. It serves advice after an error, so
// it only skims the files, and it gives up on a folder that is very large.
#ifndef GRAMMAR_CATALOG_H
#define GRAMMAR_CATALOG_H

#include "grammar/source.h"

typedef struct catalog catalog;

// Lists the embedded files and those below the -I directories. `sources` must outlive the result.
catalog *catalog_new(const source_set *sources);
void catalog_free(catalog *self);

// These give a name for `include` that lives as long as the catalog, or NULL.

// The file that was probably meant by `name`: it is in another folder, or is spelt much like it.
const char *catalog_suggest_file(const catalog *self, ag_str name);

// A file that has not been read, in which a line starts to declare `name`.
const char *catalog_find_declaration(catalog *self, ag_str name);

#endif
