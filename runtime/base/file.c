// Reading a whole file.
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// No reader takes more, and a device such as /dev/zero has no end of its own.
#define LARGEST_FILE ((size_t)UINT32_MAX)
#define LARGEST_DEVICE ((size_t)1 << 27)

enum { SMALLEST_MAPPED_FILE = 1 << 20 };

static int read_all(int file, ag_buffer *out) {
  struct stat facts;
  if (fstat(file, &facts) != 0)
    return errno;
  if ((uintmax_t)facts.st_size >= LARGEST_FILE)
    return EFBIG;
  size_t limit = S_ISCHR(facts.st_mode) ? LARGEST_DEVICE : LARGEST_FILE;
  // One byte more than its size lets the read that finds the end do so without growing the buffer.
  for (size_t room = (size_t)facts.st_size + 1; out->size < limit;) {
    char *place = ag_buffer_extend(out, room);
    if (!place)
      return ENOMEM;
    ssize_t got = read(file, place, room);
    out->size -= room - (got > 0 ? (size_t)got : 0);
    if (got == 0 || (got < 0 && errno != EINTR))
      return got == 0 ? 0 : errno;
    room = out->capacity - out->size > 1 ? out->capacity - out->size - 1 : 1;
  }
  return EFBIG;
}

int ag_file_read(const char *path, ag_buffer *out) {
  if (strcmp(path, "-") == 0)
    return read_all(STDIN_FILENO, out);
  int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return errno;
  int error = read_all(file, out);
  close(file);
  return error;
}

static bool map(ag_file_view *view, const char *path) {
  struct stat facts;
  if (strcmp(path, "-") == 0 || stat(path, &facts) != 0 || facts.st_size < SMALLEST_MAPPED_FILE ||
      (uintmax_t)facts.st_size >= LARGEST_FILE)
    return false;
  int file = open(path, O_RDONLY | O_CLOEXEC);
  void *bytes = mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  view->bytes = (ag_str){bytes, (size_t)facts.st_size};
  return bytes != MAP_FAILED;
}

int ag_file_view_open(ag_file_view *view, const char *path) {
  ag_file_view_close(view);
  view->is_mapped = map(view, path);
  if (view->is_mapped)
    return 0;
  int error = ag_file_read(path, &view->copy);
  view->bytes = ag_buffer_text(&view->copy);
  return error;
}

void ag_file_view_close(ag_file_view *view) {
  if (view->is_mapped)
    munmap((void *)view->bytes.data, view->bytes.size);
  ag_buffer_free(&view->copy);
  *view = (ag_file_view){0};
}
