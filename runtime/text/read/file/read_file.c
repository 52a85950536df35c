// Reading MLIR text from a file, whose bytes the context then owns.
#include "base/file.h"
#include "ir/context/context.h"

#include <attrgen/str.h>
#include <attrgen/text.h>
#include <errno.h>
#include <string.h>

enum { REASON_SIZE = 128 };

static void report_unreadable(ag_context *context, const char *path, int error,
                              const ag_sink *sink) {
  char reason[REASON_SIZE] = "";
  (void)strerror_r(error, reason, sizeof reason);
  ag_buffer message = {.allocator = context->allocator};
  ag_buffer_format(&message, "cannot read '%s': %s", path, reason);
  if (message.failed)
    ag_context_fail(context, AG_OUT_OF_MEMORY);
  else
    sink->report(sink->user, &(ag_diagnostic){.message = ag_buffer_text(&message),
                                              .place.file = ag_str_of(path)});
  ag_buffer_free(&message);
}

ag_op *ag_read_file(ag_context *context, const char *path, const ag_sink *sink_or_null) {
  if (!ag_context_require(context, path))
    return NULL;
  ag_buffer loaded = {.allocator = context->allocator};
  int error = ag_file_read(path, &loaded);
  ag_str text = error ? (ag_str){0} : ag_arena_copy(&context->arena, ag_buffer_text(&loaded));
  ag_buffer_free(&loaded);
  if (text.data)
    return ag_read(context, strcmp(path, "-") == 0 ? AG_STANDARD_INPUT_NAME : path, text,
                   sink_or_null);
  if (!error || error == ENOMEM)
    return ag_context_fail(context, AG_OUT_OF_MEMORY);
  if (sink_or_null && sink_or_null->report)
    report_unreadable(context, path, error, sink_or_null);
  return NULL;
}
