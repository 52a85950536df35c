// An input named on the command line: which file it means, and which reader takes it.
#ifndef AG_DRIVER_INPUT_H
#define AG_DRIVER_INPUT_H

#include "driver/options.h"

#include <attrgen/checker.h>

// The order is that of the words of --input-format.
typedef enum ag_input_format {
  AG_INPUT_BY_NAME,
  AG_INPUT_MLIR,
  AG_INPUT_BINARY_GRAPH,
  AG_INPUT_TEXT_GRAPH,
} ag_input_format;

// Adds --input-format, which sets `*format` to an ag_input_format.
void ag_input_add_option(ag_command_line *line, int *format);

// The format that the name of a file implies. MLIR, unless it is one of protobuf's.
ag_input_format ag_input_format_of(const char *path);

// Set `graphs` and leave the rest zero. It can load one input after another.
typedef struct ag_input {
  const ag_graph_readers *graphs; // or NULL
  ag_input_format format;
  ag_buffer name; // for diagnostics
  ag_buffer bytes;
} ag_input;

// Loads the file at `path`, standard input for "-", or the model in a SavedModel's folder. If it
// cannot, it says why in `problem` and returns false.
bool ag_input_load(ag_input *input, const char *path, ag_input_format format, ag_buffer *problem);

// Reads what was loaded, as ag_read does. The IR borrows from `input`.
ag_op *ag_input_read(const ag_input *input, ag_context *context, const ag_sink *sink);

void ag_input_free(ag_input *input);

#endif
