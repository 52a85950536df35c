// MLIR text: whatever is read can be verified and printed, and what is printed reads back as IR
// that has the same faults and prints the same.
#include "base/buffer.h"
#include "fuzz.h"

#include <attrgen/str.h>
#include <attrgen/text.h>
#include <attrgen/verify.h>
#include <stdlib.h>

// Generated from mlir_text.td.
extern const ag_rules mlir_text_rules;

typedef struct {
  bool read;
  size_t faults;
  ag_buffer printed;
} outcome;

static void require(bool condition) {
  if (!condition)
    abort();
}

static void count(void *faults, const ag_diagnostic *diagnostic) {
  require(diagnostic->message.size > 0 && diagnostic->place.line > 0);
  ++*(size_t *)faults;
}

static bool collect(void *printed, ag_str bytes) {
  ag_buffer_add(printed, bytes);
  return true;
}

static outcome process(const ag_verifier *verifier, ag_str text) {
  outcome result = {0};
  ag_sink sink = {count, &result.faults};
  ag_context *context = ag_context_new(NULL);
  const ag_op *root = ag_read(context, "input", text, &sink);
  result.read = root;
  require(ag_context_status(context) == AG_OK && result.faults == (root ? 0 : 1));
  if (root) {
    ag_status verdict = ag_verify(verifier, root, &sink);
    require(verdict == AG_OK || (verdict == AG_INVALID && result.faults > 0));
    require(ag_print_to(root, &(ag_output){collect, &result.printed}) == AG_OK);
  }
  ag_context_free(context);
  return result;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ag_verifier *verifier = NULL;
  require(ag_verifier_new((const ag_rules *[]){&mlir_text_rules}, 1, &verifier) == AG_OK);
  outcome first = process(verifier, (ag_str){(const char *)data, size});
  if (first.read) {
    outcome second = process(verifier, ag_buffer_text(&first.printed));
    require(second.read && second.faults == first.faults);
    require(ag_str_equal(ag_buffer_text(&first.printed), ag_buffer_text(&second.printed)));
    ag_buffer_free(&second.printed);
  }
  ag_buffer_free(&first.printed);
  ag_verifier_free(verifier);
  return 0;
}
