// Files that people take for a TensorFlow graph, and that are none.
#ifndef AG_GRAPHDEF_FILE_FOREIGN_H
#define AG_GRAPHDEF_FILE_FOREIGN_H

#include <attrgen/base.h>

// What the file is, as in "an ONNX model", going by its name and its first bytes. NULL if they do
// not tell.
const char *ag_foreign_format(const char *file_name, ag_str bytes);

#endif
