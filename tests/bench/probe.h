// The measuring that both harnesses share, so that both sides are measured alike.
#ifndef TESTS_BENCH_PROBE_H
#define TESTS_BENCH_PROBE_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

static inline double probe_peak_bytes(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (double)usage.ru_maxrss * 1024;
}

static inline double probe_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Prints the bytes, then the seconds of each of seven calls. False if a call is.
static inline bool probe_print(double bytes, bool (*verify)(void *), void *module) {
  printf("%.0f", bytes);
  for (int i = 0; i < 7; i++) {
    double start = probe_seconds();
    if (!verify(module))
      return false;
    printf(" %.9f", probe_seconds() - start);
  }
  return true;
}

#endif
