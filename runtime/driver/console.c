// A command's dealings with its standard streams.
#include "driver/console.h"

#include <attrgen/str.h>
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static void report_lost_input(int number) {
  static const char message[] = "error: an input file changed while it was being read\n";
  (void)number, (void)!write(STDERR_FILENO, message, sizeof message - 1);
  _exit(AG_EXIT_NOT_DONE);
}

void ag_console_open(void) {
  signal(SIGBUS, report_lost_input);
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
}

AG_PRINTF(3, 0)
static void say(const char *program, ag_excerpt_kind kind, const char *format, va_list arguments) {
  ag_buffer message = {0};
  ag_buffer line = {0};
  ag_buffer_format_list(&message, format, arguments);
  ag_excerpt excerpt = {
      .kind = kind, .file = ag_str_of(program), .message = ag_buffer_text(&message)};
  ag_excerpt_add(&line, &excerpt, ag_excerpt_wants_colour(stderr));
  fputs(message.failed || line.failed ? "error: out of memory\n" : ag_buffer_text(&line).data,
        stderr);
  ag_buffer_free(&message);
  ag_buffer_free(&line);
}

ag_exit ag_console_error(const char *program, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(program, AG_EXCERPT_ERROR, format, arguments);
  va_end(arguments);
  return AG_EXIT_NOT_DONE;
}

void ag_console_note(const char *program, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(program, AG_EXCERPT_NOTE, format, arguments);
  va_end(arguments);
}

ag_exit ag_console_write_failed(const char *program) {
  return errno == EPIPE
             ? AG_EXIT_NOT_DONE
             : ag_console_error(program, "cannot write to standard output: %s", strerror(errno));
}

ag_exit ag_console_print(const char *program, ag_str text) {
  if ((text.size && fwrite(text.data, text.size, 1, stdout) != 1) || fflush(stdout) != 0)
    return ag_console_write_failed(program);
  return AG_EXIT_FINE;
}
