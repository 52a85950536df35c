// usage: harness FILE
// Prints the memory of the IR and the time to verify it. It is linked with generated rules.
#include "probe.h"

#include <attrgen/attrgen.h>
#include <stdlib.h>

extern const ag_rules bench_rules;

typedef struct {
  ag_verifier *verifier;
  const ag_op *module;
} subject;

static bool verify(void *user) {
  const subject *self = user;
  return ag_verify(self->verifier, self->module, NULL) == AG_OK;
}

int main(int argc, char *argv[]) {
  subject self;
  if (argc != 2 || ag_verifier_new((const ag_rules *[]){&bench_rules}, 1, &self.verifier) != AG_OK)
    return 2;
  double before = probe_peak_bytes();
  char *text = NULL;
  size_t capacity = 0;
  ssize_t size = freopen(argv[1], "r", stdin) ? getdelim(&text, &capacity, '\0', stdin) : -1;
  if (size < 0)
    return 2;
  self.module = ag_read(ag_context_new(NULL), argv[1], (ag_str){text, (size_t)size}, NULL);
  return !probe_print(probe_peak_bytes() - before - (double)size, verify, &self);
}
