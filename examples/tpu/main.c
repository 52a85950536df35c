// tpu-opt FILE: reads a module, runs the passes, verifies it against tpu.td and prints it.
#include "passes.h"
#include "tpu.h"

#include <attrgen/attrgen.h>
#include <stdio.h>

static ag_status verify(const ag_op *module, const ag_sink *sink) {
  ag_verifier *verifier;
  ag_status status = ag_verifier_new((const ag_rules *const[]){&tpu_rules}, 1, &verifier);
  if (status == AG_OK)
    status = ag_verify(verifier, module, sink);
  ag_verifier_free(verifier);
  return status;
}

static ag_status optimise(ag_context *context, const char *path) {
  ag_sink sink = ag_stream_sink(stderr);
  ag_op *module = ag_read_file(context, path, &sink);
  if (!module)
    return ag_context_status(context) == AG_OK ? AG_INVALID : ag_context_status(context);
  tpu_spread_host_marks(module);
  tpu_hand_down_devices(module);
  ag_status status = verify(module, &sink); // which also tells if a pass ran out of memory
  return status == AG_OK ? ag_print(module, stdout) : status;
}

int main(int argc, char *argv[]) {
  if (argc != 2) {
    fputs("usage: tpu-opt FILE\n", stderr);
    return 2;
  }
  ag_context *context = ag_context_new(NULL);
  ag_status status = optimise(context, argv[1]);
  ag_context_free(context);
  if (status == AG_OK || status == AG_INVALID)
    return status == AG_INVALID;
  fprintf(stderr, "tpu-opt: %s\n", ag_status_text(status));
  return 2;
}
