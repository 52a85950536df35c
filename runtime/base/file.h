// Reading a whole file.
#ifndef AG_BASE_FILE_H
#define AG_BASE_FILE_H

#include "base/buffer.h"

// Adds all of the file at `path`, or of standard input for "-", to `out`. Returns 0 or an errno.
int ag_file_read(const char *path, ag_buffer *out);

#endif
