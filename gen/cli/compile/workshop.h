// A private temporary folder to run the C compiler in. An interrupt waits until it is gone. The
// functions that return bool report their failures.
#ifndef CLI_COMPILE_WORKSHOP_H
#define CLI_COMPILE_WORKSHOP_H

#include "cli/system/interrupt.h"
#include "grammar/memory.h"

typedef struct workshop {
  ag_arena *arena;
  char *folder;
  sigset_t mask; // from before
} workshop;

// Makes the folder under $TMPDIR, or /tmp. It must be closed even if that fails.
bool workshop_open(workshop *shop, ag_arena *arena);
void workshop_close(workshop *shop);

const char *workshop_path(const workshop *shop, const char *name);
bool workshop_make_folder(const workshop *shop, const char *name);
bool workshop_write(const workshop *shop, const char *name, ag_str text);

// Runs `words`, which end in NULL, without a shell, and passes on what the compiler prints.
bool workshop_run_compiler(const workshop *shop, const char *const words[]);

#endif
