// What becomes of MLIR text, itself as text that a test can compare.
#ifndef TESTS_TEXT_OUTCOME_H
#define TESTS_TEXT_OUTCOME_H

#include "base/buffer.h"

#include <attrgen/text.h>

// Adds "error LINE:COLUMN: MESSAGE\n" to the buffer for each diagnostic.
ag_sink outcome_sink(ag_buffer *out);

// Adds the printed op to the buffer.
ag_status outcome_print(const ag_op *op, ag_buffer *out);

// Adds the printed IR or the error. It reads a copy that has nothing after its last byte, so that
// a sanitizer sees a look past the end.
ag_status outcome_of(ag_str text, const ag_allocator *or_null, ag_buffer *out);

#endif
