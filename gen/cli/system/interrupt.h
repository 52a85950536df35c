// Putting off the signals that end a process, while it has files that it must not leave behind.
#ifndef CLI_SYSTEM_INTERRUPT_H
#define CLI_SYSTEM_INTERRUPT_H

#include <signal.h>
#include <sys/types.h>

// Blocks them, and returns the mask from before.
sigset_t interrupt_hold(void);

// Puts the mask back. A signal that came meanwhile ends the process now.
void interrupt_release(const sigset_t *before);

// Waits for `child`, which leads a process group and was started during a hold, and returns its
// wait status. If one of the signals comes, the group is ended and the signal stays pending.
int interrupt_wait(pid_t child);

#endif
