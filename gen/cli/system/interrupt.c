// Putting off the signals that end a process.
#include "cli/system/interrupt.h"

#include "base/memory.h"

#include <sys/wait.h>

// Without those that are ignored, as under nohup.
static sigset_t held_signals(void) {
  static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
  sigset_t held;
  sigemptyset(&held);
  sigaddset(&held, SIGCHLD);
  for (size_t i = 0; i < AG_COUNT(endings); i++) {
    struct sigaction action;
    if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset(&held, endings[i]);
  }
  return held;
}

sigset_t interrupt_hold(void) {
  signal(SIGCHLD, SIG_DFL); // if a parent left it ignored, no child could be waited for
  sigset_t held = held_signals();
  sigset_t before;
  sigprocmask(SIG_BLOCK, &held, &before);
  return before;
}

void interrupt_release(const sigset_t *before) { sigprocmask(SIG_SETMASK, before, NULL); }

int interrupt_wait(pid_t child) {
  sigset_t held = held_signals();
  int status = -1;
  while (waitpid(child, &status, WNOHANG) == 0) {
    int received = SIGCHLD;
    sigwait(&held, &received);
    if (received != SIGCHLD) {
      kill(-child, SIGKILL);
      waitpid(child, &status, 0);
      raise(received);
      break;
    }
  }
  return status;
}
