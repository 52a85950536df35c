// Reading and printing into a buffer.
#include "outcome.h"

#include <stdlib.h>
#include <string.h>

static void report(void *out, const ag_diagnostic *diagnostic) {
  ag_buffer_format(out, "error %zu:%zu: %.*s\n", diagnostic->place.line, diagnostic->place.column,
                   AG_STR_ARGS(diagnostic->message));
}

ag_sink outcome_sink(ag_buffer *out) { return (ag_sink){report, out}; }

static bool collect(void *out, ag_str bytes) {
  ag_buffer_add(out, bytes);
  return true;
}

ag_status outcome_print(const ag_op *op, ag_buffer *out) {
  return ag_print_to(op, &(ag_output){collect, out});
}

ag_status outcome_of(ag_str text, const ag_allocator *or_null, ag_buffer *out) {
  char *copy = text.size > 0 ? memcpy(malloc(text.size), text.data, text.size) : NULL;
  ag_context *context = ag_context_new(or_null);
  ag_sink sink = outcome_sink(out);
  const ag_op *root = ag_read(context, "case", (ag_str){copy, text.size}, &sink);
  ag_status status = ag_context_status(context);
  if (status == AG_OK)
    status = root ? outcome_print(root, out) : AG_INVALID;
  ag_context_free(context);
  free(copy);
  return status;
}
