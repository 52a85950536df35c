// The memory of a job.
#include "verify/job/job.h"

#include <string.h>

// A memo costs more to set up than this many tests do, which matters when one op is checked.
enum { UNREMEMBERED_TESTS = 64 };

typedef struct ag_job_map {
  ag_map map;
  struct ag_job_map *next;
} job_map;

void ag_job_start(ag_job *job, const ag_context *context, const ag_verifier *verifier) {
  memset(job, 0, offsetof(ag_job, first_chunk));
  job->context = context;
  job->allocator = context->allocator;
  job->verifier = verifier;
  job->arena = (ag_arena){.allocator = job->allocator,
                          .next = (char *)job->first_chunk,
                          .room = sizeof job->first_chunk};
  job->unremembered = UNREMEMBERED_TESTS;
  job->guesses = AG_SUGGESTION_BUDGET;
  job->findings.text.allocator = job->shown.allocator = job->allocator;
}

void ag_job_finish(ag_job *job) {
  for (job_map *owned = job->maps; owned; owned = owned->next)
    ag_map_free(&owned->map);
  ag_free(job->allocator, job->broken_rules.items);
  ag_free(job->allocator, job->tree.ops.items);
  ag_free(job->allocator, job->findings.all.items);
  ag_free(job->allocator, job->findings.suspects.names.items);
  ag_buffer_free(&job->findings.text);
  ag_buffer_free(&job->shown);
  ag_arena_free(&job->arena);
}

ag_map *ag_job_new_map(ag_job *job) {
  job_map *owned = ag_job_array(job, 1, sizeof *owned);
  if (!owned)
    return NULL;
  *owned = (job_map){{.allocator = job->allocator}, job->maps};
  job->maps = owned;
  return &owned->map;
}

void *ag_job_record(ag_job *job, ag_map **map, const void *key, size_t key_size, size_t size) {
  if (!*map)
    *map = ag_job_new_map(job);
  if (!*map)
    return NULL;
  char *record = ag_map_get(*map, (ag_str){key, key_size});
  if (record)
    return record;
  record = ag_job_array(job, 1, size + key_size);
  if (!record)
    return NULL;
  memcpy(record + size, key, key_size);
  void **place = ag_job_require(job, ag_map_at(*map, (ag_str){record + size, key_size}));
  return place ? *place = record : NULL;
}

bool ag_job_may_guess(ag_job *job, size_t count) {
  if (!AG_MESSAGES || count > job->guesses)
    return false;
  job->guesses -= count;
  return true;
}
