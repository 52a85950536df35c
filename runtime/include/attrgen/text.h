/* Reading and printing MLIR text. */
#ifndef ATTRGEN_TEXT_H
#define ATTRGEN_TEXT_H

#include <attrgen/diagnostic.h>

#include <stdio.h>

AG_BEGIN_DECLARATIONS

/* Reads `text`, which it borrows, and returns its module. Returns NULL after an error to `sink`, or
   when memory ran out, which ag_context_status tells. */
AG_API ag_op *ag_read(ag_context *context, const char *file_name, ag_str text, const ag_sink *sink);

/* Reads only the bytes from `begin` up to `end`. Places count from the start of `text`. */
AG_API ag_op *ag_read_range(ag_context *context, const char *file_name, ag_str text, size_t begin,
                            size_t end, const ag_sink *sink);

/* Prints `op` in generic form. Fails with AG_WRITE_FAILED or AG_OUT_OF_MEMORY. */
AG_API ag_status ag_print(const ag_op *op, FILE *stream);

AG_END_DECLARATIONS

#endif
