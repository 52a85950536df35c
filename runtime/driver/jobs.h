// Doing numbered jobs on several threads and taking their results in order.
#ifndef AG_DRIVER_JOBS_H
#define AG_DRIVER_JOBS_H

#include <attrgen/base.h>

typedef struct ag_jobs {
  size_t count, threads;
  void *user;
  // Does one job on a worker thread. `thread` is below `threads`, for state that it keeps.
  void (*work)(void *user, size_t thread, size_t job);
  // Takes each finished job in order, on the calling thread. False gives up the jobs that are left.
  bool (*take)(void *user, size_t job);
  // Called on the calling thread several times a second, once the jobs have taken a second in all,
  // with the job that is awaited.
  void (*wait)(void *user, size_t job);
} ag_jobs;

// Returns 0, or an errno if no thread could be started.
int ag_jobs_run(const ag_jobs *jobs);

#endif
