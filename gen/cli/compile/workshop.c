// A private temporary folder to run the C compiler in.
#include "cli/compile/workshop.h"

#include "base/file.h"
#include "base/replace.h"
#include "cli/commands.h"

#include <attrgen/str.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): POSIX has it in no header

bool workshop_open(workshop *shop, ag_arena *arena) {
  const char *parent = getenv("TMPDIR");
  parent = parent && *parent ? parent : "/tmp";
  // "./" keeps a relative folder from looking like an option.
  ag_str pattern =
      memory_format(arena, "%s%s/attrgen-XXXXXX", parent[0] == '/' ? "" : "./", parent);
  *shop = (workshop){.arena = arena, .mask = interrupt_hold()};
  shop->folder = mkdtemp(memory_copy(arena, pattern.data, pattern.size + 1));
  if (!shop->folder)
    ag_console_error(PROGRAM, "cannot make a temporary folder in '%s': %s", parent,
                     strerror(errno));
  return shop->folder != NULL;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
  (void)facts, (void)kind, (void)place;
  remove(path);
  return 0;
}

void workshop_close(workshop *shop) {
  if (shop->folder)
    nftw(shop->folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
  interrupt_release(&shop->mask);
}

const char *workshop_path(const workshop *shop, const char *name) {
  return memory_format(shop->arena, "%s/%s", shop->folder, name).data;
}

static bool is_written(const char *path, int error) {
  if (error)
    ag_console_error(PROGRAM, "cannot write '%s': %s", path, strerror(error));
  return !error;
}

bool workshop_make_folder(const workshop *shop, const char *name) {
  const char *path = workshop_path(shop, name);
  return is_written(path, mkdir(path, 0700) == 0 ? 0 : errno);
}

bool workshop_write(const workshop *shop, const char *name, ag_str text) {
  const char *path = workshop_path(shop, name);
  return is_written(path, ag_file_write_and_close(open(path, O_WRONLY | O_CREAT, 0600), text));
}

// The compiler leads a process group and keeps its own temporary files in our folder, so that an
// interrupt can end and remove all of it. Returns 0 or an errno.
static int spawn(const workshop *shop, const char *const words[], const char *log, pid_t *child) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log, O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  posix_spawnattr_setsigmask(&attributes, &shop->mask);
  LIST(const char *) variables = {0};
  LIST_PUSH(shop->arena, &variables, memory_format(shop->arena, "TMPDIR=%s", shop->folder).data);
  for (char **variable = environ; *variable; variable++)
    if (!ag_str_starts_with(ag_str_of(*variable), AG_STR("TMPDIR=")))
      LIST_PUSH(shop->arena, &variables, *variable);
  LIST_PUSH(shop->arena, &variables, NULL);
  int error = posix_spawnp(child, words[0], &files, &attributes, (char *const *)words,
                           (char *const *)variables.items);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

static void pass_on(const char *log) {
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_buffer shown = {.allocator = &memory_or_exit};
  ag_file_read(log, &text);
  ag_splitter lines = ag_str_split(ag_buffer_text(&text), AG_STR("\n"), AG_DROP_EMPTY);
  for (ag_str line; ag_splitter_next(&lines, &line); ag_buffer_add_char(&shown, '\n'))
    ag_excerpt_add_printable(&shown, line);
  fputs(ag_buffer_text(&shown).data, stderr);
  ag_buffer_free(&shown);
  ag_buffer_free(&text);
}

bool workshop_run_compiler(const workshop *shop, const char *const words[]) {
  const char *log = workshop_path(shop, "log");
  pid_t child;
  int error = spawn(shop, words, log, &child);
  if (error) {
    ag_console_error(PROGRAM, "cannot run the C compiler '%s': %s", words[0], strerror(error));
    ag_console_note(PROGRAM, "install one, or set ATTRGEN_CC to the name or path of one program");
    return false;
  }
  int status = interrupt_wait(child);
  pass_on(log);
  if (WIFSIGNALED(status))
    ag_console_error(PROGRAM, "the C compiler '%s' was stopped", words[0]);
  else if (status != 0)
    ag_console_error(PROGRAM, "the C compiler '%s' failed with status %d", words[0],
                     WEXITSTATUS(status));
  return status == 0;
}
