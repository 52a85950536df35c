// Failing a test, reading IR, and recording diagnostics.
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fail_at(const char *file, int line, const char *what) {
  fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
  exit(EXIT_FAILURE);
}

void expect_text_at(const char *file, int line, ag_str actual, ag_str expected) {
  if (ag_str_equal(actual, expected))
    return;
  fprintf(stderr, "got:\n%.*s\n", (int)actual.size, actual.size ? actual.data : "");
  fail_at(file, line, expected.data);
}

static void add(record *kept, ag_str text) {
  EXPECT(text.size <= sizeof kept->text - kept->size);
  if (text.size)
    memcpy(kept->text + kept->size, text.data, text.size);
  kept->size += text.size;
}

static void keep(void *kept, const ag_diagnostic *diagnostic) {
  char start[64];
  snprintf(start, sizeof start, "%zu: %s", diagnostic->place.line,
           diagnostic->severity == AG_SEVERITY_WARNING ? "warning: " : "");
  add(kept, ag_str_of(start));
  add(kept, diagnostic->message);
  add(kept, AG_STR(" ["));
  add(kept, diagnostic->rule);
  add(kept, AG_STR("]\n"));
}

ag_sink record_sink(record *kept) {
  kept->size = 0;
  return (ag_sink){keep, kept};
}

ag_str record_text(const record *kept) { return (ag_str){kept->text, kept->size}; }

ag_op *read_module(ag_context *context, const char *text) {
  record errors;
  ag_sink sink = record_sink(&errors);
  ag_op *module = ag_read(context, "test.mlir", ag_str_of(text), &sink);
  EXPECT_TEXT(record_text(&errors), "");
  EXPECT(module);
  return module;
}

ag_op *read_op(ag_context *context, const char *text) {
  return ag_block_last_op(ag_op_body(read_module(context, text)));
}
