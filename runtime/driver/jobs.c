// Doing numbered jobs on several threads and taking their results in order.
#include "driver/jobs.h"

#include "base/memory.h"

#include <errno.h>
#include <pthread.h>
#include <time.h>

// The stack is what a main thread usually has, whatever libc would give others.
enum { STACK_SIZE = 8 << 20, FIRST_WAIT_MS = 1000, NEXT_WAIT_MS = 200 };

// How far each thread may run ahead of the job that is taken next. Results wait in memory, so a
// reader that is slow to take them must hold the threads back.
enum { LEAD_PER_THREAD = 8 };

typedef struct {
  const ag_jobs *jobs;
  pthread_mutex_t lock; // guards the next four
  size_t next_job, next_thread, taken;
  bool *done;
  pthread_cond_t finished, may_go_on;
  struct timespec deadline; // for the next call to `wait`
} queue;

static void *run_worker(void *argument) {
  queue *self = argument;
  pthread_mutex_lock(&self->lock);
  size_t thread = self->next_thread++;
  while (self->next_job < self->jobs->count) {
    if (self->next_job - self->taken >= LEAD_PER_THREAD * self->jobs->threads) {
      pthread_cond_wait(&self->may_go_on, &self->lock);
      continue;
    }
    size_t job = self->next_job++;
    pthread_mutex_unlock(&self->lock);
    self->jobs->work(self->jobs->user, thread, job);
    pthread_mutex_lock(&self->lock);
    self->done[job] = true;
    pthread_cond_signal(&self->finished);
  }
  pthread_mutex_unlock(&self->lock);
  return NULL;
}

static struct timespec in_milliseconds(long delay) {
  struct timespec time;
  timespec_get(&time, TIME_UTC);
  long nanoseconds = time.tv_nsec + delay % 1000 * 1000000;
  time.tv_sec += delay / 1000 + nanoseconds / 1000000000;
  time.tv_nsec = nanoseconds % 1000000000;
  return time;
}

// False if the deadline came first.
static bool await(queue *self, size_t job) {
  pthread_mutex_lock(&self->lock);
  while (!self->done[job] &&
         pthread_cond_timedwait(&self->finished, &self->lock, &self->deadline) == 0)
    continue;
  bool is_done = self->done[job];
  pthread_mutex_unlock(&self->lock);
  return is_done;
}

static void take_all(queue *self) {
  const ag_jobs *jobs = self->jobs;
  self->deadline = in_milliseconds(FIRST_WAIT_MS);
  for (size_t job = 0; job < jobs->count; job++) {
    while (!await(self, job)) {
      jobs->wait(jobs->user, job);
      self->deadline = in_milliseconds(NEXT_WAIT_MS);
    }
    bool is_wanted = jobs->take(jobs->user, job);
    pthread_mutex_lock(&self->lock);
    self->taken++;
    if (!is_wanted)
      self->next_job = jobs->count;
    pthread_cond_broadcast(&self->may_go_on);
    pthread_mutex_unlock(&self->lock);
    if (!is_wanted)
      return;
  }
}

static int run_on(queue *self, pthread_t *threads) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  size_t started = 0;
  int error = 0;
  while (started < self->jobs->threads &&
         (error = pthread_create(&threads[started], &attributes, run_worker, self)) == 0)
    started++;
  pthread_attr_destroy(&attributes);
  if (started == 0)
    return error;
  take_all(self);
  while (started > 0)
    pthread_join(threads[--started], NULL);
  return 0;
}

int ag_jobs_run(const ag_jobs *jobs) {
  queue self = {.jobs = jobs,
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .finished = PTHREAD_COND_INITIALIZER,
                .may_go_on = PTHREAD_COND_INITIALIZER,
                .done = ag_allocate(NULL, jobs->count, sizeof(bool))};
  pthread_t *threads = ag_allocate(NULL, jobs->threads, sizeof(pthread_t));
  int error = self.done && threads ? run_on(&self, threads) : ENOMEM;
  ag_free(NULL, threads);
  ag_free(NULL, self.done);
  pthread_cond_destroy(&self.finished);
  pthread_cond_destroy(&self.may_go_on);
  pthread_mutex_destroy(&self.lock);
  return error;
}
