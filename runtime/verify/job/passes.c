// Making passes, once they pay.
#include "verify/job/passes.h"

#include <string.h>

ag_passes *ag_passes_ask(ag_job *job, bool have_all) {
  enum { WORDS_A_REQUEST = 32 };
  uint32_t words = ag_context_node_limit(job->context) / 32 + 1;
  if (++job->requests_for_passes < words / WORDS_A_REQUEST)
    return NULL;
  job->requests_for_passes = 0;
  ag_passes *passes = ag_job_array(job, words, sizeof *passes);
  return passes && have_all ? memset(passes, 0xff, words * sizeof *passes) : passes;
}
