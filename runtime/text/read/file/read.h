// MLIR text as an input of the commands.
#ifndef AG_TEXT_READ_FILE_READ_H
#define AG_TEXT_READ_FILE_READ_H

#include "ir/input.h"

// Unlike ag_read, it gives the IR of a snippet: text whose only error is that it uses values or
// locations that it does not define.
extern const ag_input_format ag_mlir_format;

#endif
