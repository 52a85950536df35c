// TensorFlow's graphs as inputs of the commands. This file and foreign.c belong to libattrgen, so
// that a program without libattrgen-graphdef can still say what a file is.
#ifndef AG_GRAPHDEF_FILE_FORMATS_H
#define AG_GRAPHDEF_FILE_FORMATS_H

#include "ir/input.h"

extern const ag_input_format ag_binary_graph_format, ag_text_graph_format;

// The encoding of a protocol buffer. Its name does not tell: TensorFlow's write_graph saves text
// under any name.
ag_graph_format ag_graph_format_of(ag_str bytes);

#endif
