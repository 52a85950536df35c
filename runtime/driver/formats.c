// The list of readers.
#include "driver/formats.h"

#include "graphdef/file/formats.h"
#include "text/read/file/read.h"

const ag_input_format *const ag_input_formats[] = {
    &ag_mlir_format,
    &ag_binary_graph_format,
    &ag_text_graph_format,
    NULL,
};
