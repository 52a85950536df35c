// Writing output files. Each text goes to a new file beside its target, and only when all are
// complete are they renamed into place. A device, a pipe or a file that is open already, such as
// /dev/stdout, is written where it is.
#include "cli/system/output.h"

#include "base/file.h"
#include "base/replace.h"
#include "cli/system/interrupt.h"

#include <attrgen/str.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 64 };

typedef struct {
  const char *target; // absolute, and past any symbolic link
  int descriptor;     // the open file of ours that the path stands for, or -1
  bool is_stream;     // it cannot be replaced, so the text is added to it
  bool is_shared;     // it takes one text after another
  char *draft;        // the new file, while there is one
} plan;

static char *copy_of(ag_arena *arena, const char *text) {
  return memory_copy(arena, text, strlen(text) + 1);
}

// The absolute name of an existing file, or NULL with errno set.
static const char *real_name(ag_arena *arena, const char *path) {
  char name[PATH_MAX];
  return realpath(path, name) ? copy_of(arena, name) : NULL;
}

// Follows the links of `path` one by one, since the last may lead to a file that does not exist
// yet. It stops in a folder of open files, such as /dev/fd, where /dev/stdout leads: whoever
// opened that file goes on writing to it. Returns 0 or an errno.
static int follow_links(ag_arena *arena, const char *path, plan *step) {
  for (int links = 0; links < MAX_LINKS; links++) {
    const char *folder = real_name(arena, dirname(copy_of(arena, path)));
    const char *name = ag_file_name(path);
    if (!folder || !name[0])
      return !folder ? errno : path[0] ? EISDIR : ENOENT;
    step->target = memory_format(arena, "%s/%s", folder[1] ? folder : "", name).data;
    if (strcmp(folder, "/dev/fd") == 0 || fnmatch("/proc/*/fd", folder, 0) == 0) {
      const char *ours = memory_format(arena, "/proc/%ld/*", (long)getpid()).data;
      if (strcmp(folder, "/dev/fd") == 0 || fnmatch(ours, folder, 0) == 0)
        step->descriptor = (int)strtol(name, NULL, 10);
      step->is_stream = step->is_shared = true;
      const char *opened = real_name(arena, step->target);
      step->target = opened ? opened : step->target;
      return access(path, F_OK) == 0 ? 0 : EBADF;
    }
    char link[PATH_MAX];
    int size = (int)readlink(step->target, link, sizeof link);
    if (size <= 0)
      return 0;
    path = memory_format(arena, "%s/%.*s", link[0] == '/' ? "" : folder, size, link).data;
  }
  return ELOOP;
}

// This and the next functions that give an int return 0 or an errno.
static int make_plan(ag_arena *arena, const char *path, plan *step) {
  path = strcmp(path, "-") == 0 ? "/dev/stdout" : path;
  struct stat old;
  bool exists = stat(path, &old) == 0;
  *step = (plan){.target = path,
                 .descriptor = -1,
                 .is_stream = exists && !S_ISREG(old.st_mode),
                 .is_shared = exists && S_ISCHR(old.st_mode)};
  if (!exists && errno != ENOENT)
    return errno;
  return exists && S_ISDIR(old.st_mode) ? EISDIR : follow_links(arena, path, step);
}

static bool holds_already(const char *path, ag_str text) {
  ag_buffer old = {.allocator = &memory_or_exit};
  bool is_same = ag_file_read(path, &old) == 0 && ag_str_equal(ag_buffer_text(&old), text);
  ag_buffer_free(&old);
  return is_same;
}

static int write_stream(const output *wanted, const plan *step) {
  int file = step->descriptor < 0 ? open(wanted->path, O_WRONLY | O_APPEND) : dup(step->descriptor);
  return ag_file_write_and_close(file, wanted->text);
}

static ag_exit cannot_write(const output *wanted, const char *reason) {
  return ag_console_error(PROGRAM, "cannot write '%s': %s", wanted->path, reason);
}

static ag_exit outcome(const output *wanted, int error) {
  return error ? cannot_write(wanted, strerror(error)) : AG_EXIT_FINE;
}

static ag_exit check_for_clashes(ag_arena *arena, const output outputs[], const plan steps[],
                                 size_t count, const char *const inputs[], size_t input_count) {
  for (size_t i = 0; i < input_count; i++) {
    const char *input = real_name(arena, inputs[i]);
    for (size_t j = 0; input && j < count; j++)
      if (strcmp(input, steps[j].target) == 0 && strcmp(input, "/dev/null") != 0)
        return cannot_write(&outputs[j], "it is an input");
  }
  for (size_t i = 0; i < count; i++)
    for (size_t j = 0; j < i; j++)
      if (strcmp(steps[i].target, steps[j].target) == 0 &&
          !(steps[i].is_shared && steps[j].is_shared))
        return cannot_write(&outputs[i], "two outputs have this name");
  return AG_EXIT_FINE;
}

ag_exit output_write_all(ag_arena *arena, const output outputs[], size_t count,
                         const char *const inputs[], size_t input_count) {
  plan *steps = NEW_ARRAY(arena, plan, count);
  ag_exit status = AG_EXIT_FINE;
  for (size_t i = 0; i < count && !status; i++)
    status = outcome(&outputs[i], make_plan(arena, outputs[i].path, &steps[i]));
  if (!status)
    status = check_for_clashes(arena, outputs, steps, count, inputs, input_count);
  // Streams come first, since a pipe can block for ever and a signal must then end the wait.
  for (size_t i = 0; i < count && !status; i++)
    if (steps[i].is_stream)
      status = outcome(&outputs[i], write_stream(&outputs[i], &steps[i]));
  sigset_t before = interrupt_hold();
  for (size_t i = 0; i < count && !status; i++)
    if (!steps[i].is_stream && !holds_already(steps[i].target, outputs[i].text))
      status = outcome(&outputs[i],
                       ag_file_write_draft(steps[i].target, outputs[i].text, &steps[i].draft));
  for (size_t i = 0; i < count; i++) {
    if (steps[i].draft && !status && rename(steps[i].draft, steps[i].target) != 0)
      status = outcome(&outputs[i], errno);
    if (steps[i].draft && status)
      unlink(steps[i].draft);
    free(steps[i].draft);
  }
  interrupt_release(&before);
  return status;
}
