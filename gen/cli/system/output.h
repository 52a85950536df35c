// Writing a command's output files, so that each is replaced whole or left as it was.
#ifndef CLI_SYSTEM_OUTPUT_H
#define CLI_SYSTEM_OUTPUT_H

#include "cli/commands.h"
#include "grammar/memory.h"

typedef struct output {
  const char *path; // "-" is standard output
  ag_str text;
} output;

// Replaces the files only when all of them could be written, and leaves alone one that holds its
// text already. Refuses to write one file twice, or over one of `inputs`. Reports what goes wrong.
ag_exit output_write_all(ag_arena *arena, const output outputs[], size_t count,
                         const char *const inputs[], size_t input_count);

#endif
