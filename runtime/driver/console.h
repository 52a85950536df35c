// A command's dealings with its standard streams, and its exit status.
#ifndef AG_DRIVER_CONSOLE_H
#define AG_DRIVER_CONSOLE_H

#include "base/excerpt.h"

// Of two outcomes the greater stands.
typedef enum ag_exit {
  AG_EXIT_FINE,     // there may have been warnings
  AG_EXIT_INVALID,  // the input has errors
  AG_EXIT_NOT_DONE, // the job could not be done
} ag_exit;

// Makes a closed pipe or a file that grows too large an error that can be reported, not a signal,
// and a mapped input that shrinks an exit with a message.
void ag_console_open(void);

// Writes "PROGRAM: error: MESSAGE" to standard error and returns AG_EXIT_NOT_DONE.
ag_exit ag_console_error(const char *program, const char *format, ...) AG_PRINTF(2, 3);
void ag_console_note(const char *program, const char *format, ...) AG_PRINTF(2, 3);

// Writes `text` to standard output and flushes it, or says why that failed.
ag_exit ag_console_print(const char *program, ag_str text);

// Reports errno, unless the reader has only stopped reading, as `head` does.
ag_exit ag_console_write_failed(const char *program);

#endif
