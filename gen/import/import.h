// TensorFlow's op registry as TableGen.
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "grammar/memory.h"

#include <attrgen/graphdef.h>

// Reads the OpList in `bytes` and adds its TableGen to `out`. Returns false, and adds nothing,
// after errors to `sink`.
bool import_registry(const char *file_name, ag_str bytes, ag_graph_format format,
                     const ag_sink *sink, ag_buffer *out);

#endif
