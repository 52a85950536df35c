// Values and ops that formats read: what is printed reads back and prints the same, and a context
// without the formats comes to no harsher verdict than one with them.
#include "base/buffer.h"
#include "fuzz.h"

#include <attrgen/attrgen.h>
#include <stdlib.h>

// Generated from every.td in tests/cases/formats or tests/cases/assembly.
extern const ag_rules every_rules;
extern const ag_formats every_formats;

static void require(bool condition) {
  if (!condition)
    abort();
}

static bool collect(void *printed, ag_str bytes) {
  ag_buffer_add(printed, bytes);
  return true;
}

static void look(void *user, const ag_diagnostic *diagnostic) {
  (void)user;
  require(diagnostic->message.size > 0 && diagnostic->place.line > 0);
}

typedef enum { UNREAD, INVALID, VALID } verdict;

static verdict process(const ag_verifier *verifier, ag_str text, ag_buffer *printed_or_null) {
  ag_sink sink = {look, NULL};
  ag_context *context = ag_context_new(NULL);
  require(!printed_or_null || ag_context_use_formats(context, &every_formats) == AG_OK);
  const ag_op *root = ag_read(context, "input", text, &sink);
  require(ag_context_status(context) == AG_OK);
  ag_status status = root ? ag_verify(verifier, root, &sink) : AG_INVALID;
  require(status == AG_OK || status == AG_INVALID);
  if (root && printed_or_null)
    require(ag_print_to(root, &(ag_output){collect, printed_or_null}) == AG_OK);
  ag_context_free(context);
  return !root ? UNREAD : status == AG_OK ? VALID : INVALID;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ag_verifier *verifier = NULL;
  require(ag_verifier_new((const ag_rules *[]){&every_rules}, 1, &verifier) == AG_OK);
  ag_str text = {(const char *)data, size};
  ag_buffer first = {0}, second = {0};
  verdict with_formats = process(verifier, text, &first);
  verdict without = process(verifier, text, NULL);
  require(with_formats != VALID || without != INVALID);
  if (with_formats != UNREAD) {
    require(process(verifier, ag_buffer_text(&first), &second) == with_formats);
    require(ag_str_equal(ag_buffer_text(&first), ag_buffer_text(&second)));
  }
  ag_buffer_free(&first);
  ag_buffer_free(&second);
  ag_verifier_free(verifier);
  return 0;
}
