// Reading a whole file, and naming one.
#ifndef AG_BASE_FILE_H
#define AG_BASE_FILE_H

#include "base/buffer.h"

#include <string.h>

// What diagnostics call the file "-".
#define AG_STANDARD_INPUT_NAME "<stdin>"

// What follows the last slash of `path`.
static inline const char *ag_file_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

// Adds all of the file at `path`, or of standard input for "-", to `out`. Returns 0 or an errno.
int ag_file_read(const char *path, ag_buffer *out);

// The bytes of a file that is only looked at. It starts zeroed.
typedef struct ag_file_view {
  ag_str bytes;
  ag_buffer copy; // holds them, unless they are mapped
  bool is_mapped;
} ag_file_view;

// Like ag_file_read, in place of what `view` held. A large file is mapped, which is eight times as
// fast as copying it; if it shrinks meanwhile, looking past its new end raises SIGBUS.
int ag_file_view_open(ag_file_view *view, const char *path);
void ag_file_view_close(ag_file_view *view);

#endif
