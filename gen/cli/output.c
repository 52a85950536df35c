// Writing output files. Each text goes to a new file beside its target, and only when all are
// complete are they renamed into place.
#include "cli/output.h"

#include "base/file.h"
#include "cli/interrupt.h"

#include <attrgen/str.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  const char *target; // absolute, and past any symbolic link
  char *draft;        // the new file, while there is one
} plan;

int output_write_and_close(int file, ag_str text) {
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

static char *copy_of(ag_arena *arena, const char *text) {
  return memory_copy(arena, text, strlen(text) + 1);
}

// One name for a file that need not exist yet, or NULL with errno set.
static const char *resolve(ag_arena *arena, const char *path) {
  char *whole = realpath(path, NULL);
  char *folder = whole || errno != ENOENT ? NULL : realpath(dirname(copy_of(arena, path)), NULL);
  const char *resolved = whole ? copy_of(arena, whole) : NULL;
  if (folder)
    resolved = memory_format(arena, "%s/%s", folder, basename(copy_of(arena, path))).data;
  free(whole);
  free(folder);
  return resolved;
}

static bool holds_already(const char *path, ag_str text) {
  ag_buffer old = {.allocator = &memory_or_exit};
  bool is_same = ag_file_read(path, &old) == 0 && ag_str_equal(ag_buffer_text(&old), text);
  ag_buffer_free(&old);
  return is_same;
}

static mode_t mode_of_new_files(void) {
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// A device or a pipe cannot be replaced, so it is written as it is. This and the next return 0 or
// an errno.
static int write_if_special(const output *wanted) {
  struct stat old;
  if (stat(wanted->path, &old) != 0 || S_ISREG(old.st_mode))
    return 0;
  return output_write_and_close(open(wanted->path, O_WRONLY), wanted->text);
}

static int write_draft(ag_arena *arena, const output *wanted, plan *step) {
  struct stat old;
  bool exists = stat(wanted->path, &old) == 0;
  if (exists && (!S_ISREG(old.st_mode) || holds_already(step->target, wanted->text)))
    return 0;
  const char *folder = dirname(copy_of(arena, step->target));
  char *draft = copy_of(arena, memory_format(arena, "%s/.attrgen-XXXXXX", folder).data);
  int file = mkstemp(draft);
  if (file >= 0) {
    step->draft = draft;
    fchmod(file, exists ? old.st_mode & 0777 : mode_of_new_files());
  }
  return output_write_and_close(file, wanted->text);
}

static ag_exit cannot_write(const output *wanted, const char *reason) {
  return ag_console_error(PROGRAM, "cannot write '%s': %s", wanted->path, reason);
}

static ag_exit find_targets(ag_arena *arena, const output outputs[], plan steps[], size_t count,
                            const char *const inputs[], size_t input_count) {
  ag_map taken = {.allocator = &memory_or_exit}; // from a file to why it must not be written
  for (size_t i = 0; i < input_count; i++)
    *ag_map_at(&taken, ag_str_of(resolve(arena, inputs[i]))) = "it is an input";
  ag_exit status = AG_EXIT_FINE;
  for (size_t i = 0; i < count && !status; i++) {
    steps[i].target = resolve(arena, outputs[i].path);
    if (!steps[i].target) {
      status = cannot_write(&outputs[i], strerror(errno));
      break;
    }
    void **objection = ag_map_at(&taken, ag_str_of(steps[i].target));
    if (*objection && strcmp(steps[i].target, "/dev/null") != 0)
      status = cannot_write(&outputs[i], *objection);
    *objection = "two outputs have this name";
  }
  ag_map_free(&taken);
  return status;
}

static ag_exit outcome(const output *wanted, int error) {
  return error ? cannot_write(wanted, strerror(error)) : AG_EXIT_FINE;
}

ag_exit output_write_all(ag_arena *arena, const output outputs[], size_t count,
                         const char *const inputs[], size_t input_count) {
  plan *steps = NEW_ARRAY(arena, plan, count);
  ag_exit status = find_targets(arena, outputs, steps, count, inputs, input_count);
  for (size_t i = 0; i < count && !status; i++)
    status = outcome(&outputs[i], write_if_special(&outputs[i]));
  sigset_t before = interrupt_hold();
  for (size_t i = 0; i < count && !status; i++)
    status = outcome(&outputs[i], write_draft(arena, &outputs[i], &steps[i]));
  for (size_t i = 0; i < count; i++) {
    if (steps[i].draft && !status && rename(steps[i].draft, steps[i].target) != 0)
      status = outcome(&outputs[i], errno);
    if (steps[i].draft && status)
      unlink(steps[i].draft);
  }
  interrupt_release(&before);
  return status;
}
