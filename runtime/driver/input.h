// An input named on the command line: which file it means, and which reader takes it.
#ifndef AG_DRIVER_INPUT_H
#define AG_DRIVER_INPUT_H

#include "base/file.h"
#include "driver/options.h"

#include <attrgen/checker.h>

// The order is that of the words of --input-format.
typedef enum ag_input_format {
  AG_INPUT_AUTOMATIC,
  AG_INPUT_MLIR,
  AG_INPUT_BINARY_GRAPH,
  AG_INPUT_TEXT_GRAPH,
  AG_INPUT_ANY_PROTOBUF, // no option asks for it, and loading tells which of the two it is
} ag_input_format;

// Adds --input-format, which sets `*format` to an ag_input_format.
void ag_input_add_option(ag_command_line *line, int *format);

// Set `graphs` and leave the rest zero. It can load one input after another.
typedef struct ag_input {
  const ag_graph_readers *graphs; // or NULL
  ag_input_format format;
  ag_buffer name; // for diagnostics
  ag_file_view file;
} ag_input;

// Loads the file at `path`, standard input for "-", or the model in a SavedModel's folder. If it
// cannot, it says why in `problem` and returns false.
bool ag_input_load(ag_input *input, const char *path, ag_input_format format, ag_buffer *problem);

// Of an input that is not MLIR.
ag_graph_format ag_input_graph_format(const ag_input *input);

// Reads what was loaded, as ag_read does, but a graph with faults in single nodes gives its module
// too. The IR borrows from `input`.
ag_op *ag_input_read(const ag_input *input, ag_context *context, const ag_sink *sink);

void ag_input_free(ag_input *input);

#endif
