// tpu-opt FILE: reads a module, runs the passes, verifies it against tpu.td and prints it.
#include "passes.h"
#include "tpu.h"

#include <attrgen/attrgen.h>
#include <stdio.h>
#include <stdlib.h>

static void show(ag_place place, const char *kind, ag_str message) {
  if (place.line > 0)
    fprintf(stderr, "%.*s:%zu: ", (int)place.file.size, place.file.data, place.line);
  fprintf(stderr, "%s: %.*s\n", kind, (int)message.size, message.data);
}

static void report(void *user, const ag_diagnostic *diagnostic) {
  (void)user;
  show(diagnostic->place, diagnostic->severity == AG_SEVERITY_ERROR ? "error" : "warning",
       diagnostic->message);
  for (size_t i = 0; i < diagnostic->note_count; i++)
    show(diagnostic->notes[i].place, "note", diagnostic->notes[i].message);
}

static const ag_sink sink = {.report = report};

static ag_status verify(const ag_op *module) {
  ag_verifier *verifier;
  ag_status status = ag_verifier_new((const ag_rules *const[]){&tpu_rules}, 1, &verifier);
  if (status == AG_OK)
    status = ag_verify(verifier, module, &sink);
  ag_verifier_free(verifier);
  return status;
}

static ag_status optimise(ag_context *context, const char *path, ag_str text) {
  ag_op *module = ag_read(context, path, text, &sink);
  if (!module)
    return ag_context_status(context) == AG_OK ? AG_INVALID : ag_context_status(context);
  tpu_spread_host_marks(module);
  tpu_hand_down_devices(module);
  ag_status status = verify(module); // which also tells if a pass ran out of memory
  return status == AG_OK ? ag_print(module, stdout) : status;
}

// The whole of a text file, for the caller to free. NULL if it cannot be read or holds a NUL.
static char *read_text(const char *path) {
  FILE *file = fopen(path, "r");
  if (!file)
    return NULL;
  char *text = NULL;
  size_t capacity = 0;
  ssize_t size = getdelim(&text, &capacity, '\0', file);
  bool is_whole = feof(file);
  fclose(file);
  if (is_whole && size > 0)
    return text;
  free(text);
  return is_whole ? calloc(1, 1) : NULL;
}

int main(int argc, char *argv[]) {
  if (argc != 2) {
    fputs("usage: tpu-opt FILE\n", stderr);
    return 2;
  }
  char *text = read_text(argv[1]);
  if (!text) {
    fprintf(stderr, "tpu-opt: cannot read '%s' as text\n", argv[1]);
    return 2;
  }
  ag_context *context = ag_context_new(NULL);
  ag_status status = optimise(context, argv[1], ag_str_of(text));
  ag_context_free(context);
  free(text);
  if (status == AG_OK || status == AG_INVALID)
    return status == AG_INVALID;
  fprintf(stderr, "tpu-opt: %s\n", ag_status_text(status));
  return 2;
}
