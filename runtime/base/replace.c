// Writing a draft beside a file, and renaming it into place.
#include "base/replace.h"

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int ag_file_write_and_close(int file, ag_str text) {
  if (file < 0)
    return errno;
  int error = 0;
  while (text.size && !error) {
    ssize_t written = write(file, text.data, text.size);
    error = written < 0 ? errno : 0;
    text = ag_str_slice(text, (size_t)written, text.size);
  }
  return close(file) != 0 && !error ? errno : error;
}

static mode_t mode_for(const char *target) {
  struct stat old;
  if (stat(target, &old) == 0)
    return old.st_mode & 0777;
  mode_t mask = umask(0); // it can be read only by setting it
  umask(mask);
  return 0666 & ~mask;
}

int ag_file_write_draft(const char *target, ag_str text, char **draft) {
  static const char name[] = AG_DRAFT_PREFIX "XXXXXX";
  size_t folder_size = (size_t)(ag_file_name(target) - target);
  char *path = *draft = malloc(folder_size + sizeof name);
  if (!path)
    return ENOMEM;
  memcpy(path, target, folder_size);
  memcpy(path + folder_size, name, sizeof name);
  int file = mkstemp(path);
  if (file >= 0)
    fchmod(file, mode_for(target));
  int error = ag_file_write_and_close(file, text);
  if (!error)
    return 0;
  if (file >= 0)
    unlink(path);
  free(path);
  *draft = NULL;
  return error;
}

int ag_file_replace(const char *path, ag_str text) {
  struct stat old;
  if (stat(path, &old) == 0 && !S_ISREG(old.st_mode))
    return EINVAL;
  char *real = realpath(path, NULL), *draft; // a link stays a link
  const char *target = real ? real : path;
  int error = ag_file_write_draft(target, text, &draft);
  if (!error && rename(draft, target) != 0) {
    error = errno;
    unlink(draft);
  }
  free(draft);
  free(real);
  return error;
}
