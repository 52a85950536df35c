// Runs a fuzz target once on each file of a folder, without libFuzzer.
#include "fuzz.h"

#include "base/file.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t replayed;

// The target gets a block of the exact size, so that a sanitizer sees a read past its end.
static int replay(const char *path, const struct stat *facts, int kind) {
  (void)facts;
  if (kind != FTW_F)
    return 0;
  ag_buffer bytes = {0};
  uint8_t *exact = ag_file_read(path, &bytes) == 0 ? ag_allocate(NULL, bytes.size, 1) : NULL;
  if (exact) {
    fprintf(stderr, "%s\n", path);
    LLVMFuzzerTestOneInput(memcpy(exact, bytes.data, bytes.size), bytes.size);
    replayed++;
  }
  int failed = exact == NULL;
  free(exact);
  ag_buffer_free(&bytes);
  return failed;
}

int main(int argc, char *argv[]) {
  return argc == 2 && ftw(argv[1], replay, 4) == 0 && replayed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
