// A job is one call of ag_verify. It owns every index and memo, so that the verifier and the IR are
// only read. Running out of memory is sticky: work goes on with wrong answers that nobody sees.
#ifndef AG_VERIFY_JOB_JOB_H
#define AG_VERIFY_JOB_JOB_H

#include "base/inline.h"
#include "ir/op/op.h"
#include "verify/job/findings.h"
#include "verify/job/memo.h"
#include "verify/job/tree.h"

typedef struct ag_job {
  const ag_context *context;
  const ag_allocator *allocator;
  const ag_verifier *verifier; // NULL when one op is checked against one declaration
  ag_run *runs;                // one for each rule set
  ag_arena arena;
  bool failed;
  struct ag_job_map *maps;

  uint32_t unremembered;        // tests still to run before verdicts are worth remembering
  uint32_t requests_for_passes; // since the last that was granted
  size_t guesses;               // what is left of AG_SUGGESTION_BUDGET
  ag_memo plans;                // by op name
  ag_memo twins;                // by a hash; see twins.h
  ag_memo key_listings;         // by attribute name
  ag_memo excuses;              // by attribute name
  ag_memo owned_keys;           // by attribute name
  ag_memo isolators;            // by op
  ag_memo attr_slots;           // by attribute
  ag_memo symbol_owners;        // by the attribute that names a symbol
  ag_memo good_attr_lists;      // by a function's `arg_attrs` or `res_attrs`
  AG_VECTOR(const ag_check *) broken_rules; // on the op at hand
  ag_map *device_verdicts;                  // by a name and a list
  struct ag_query **recent_queries;         // relation.c's cache; NULL at first
  const ag_rules *const *value_sets;        // all rule sets, if values.h has something to check
  size_t value_set_count;
  unsigned aside_failures; // the context's, at the start
  ag_memo value_faults;    // by attribute or type
  ag_tree tree;
  ag_findings findings;

  ag_map *faults;                   // by an ag_fault_key
  ag_map *faults_aside;             // by slot
  ag_buffer shown;                  // the values that the latest fault shows; see shown.c
  size_t latest_role, latest_value; // where in it the last of them stands

  uint64_t first_chunk[AG_FREESTANDING ? 1 : 256]; // so that a small op needs no allocator
} ag_job;

// The candidates that one job weighs for "did you mean" among names and the cases of declared
// attributes. Later faults go without a suggestion.
enum { AG_SUGGESTION_BUDGET = 1 << 22 };

void ag_job_start(ag_job *job, const ag_context *context, const ag_verifier *verifier);
void ag_job_finish(ag_job *job);

// Returns `block`, and fails the job if that is NULL.
static inline void *ag_job_require(ag_job *job, void *block) {
  if (!block)
    job->failed = true;
  return block;
}

// The functions below give memory that lives as long as the job, or fail it and return NULL.

// `count` zeroed items.
static inline void *ag_job_array(ag_job *job, size_t count, size_t size) {
  return ag_job_require(job, ag_arena_array(&job->arena, count, size));
}

// The item of `memo` at `index`, which is below `limit`.
static inline void *ag_job_memo(ag_job *job, ag_memo *memo, uint32_t limit, uint32_t index,
                                size_t size) {
  void *item = ag_memo_find(memo, index, size);
  return item ? item : ag_job_require(job, ag_memo_add(memo, &job->arena, limit, index, size));
}

static inline void *ag_job_op_memo(ag_job *job, ag_memo *memo, const ag_op *op, size_t size) {
  return ag_job_memo(job, memo, job->context->op_count, op->serial, size);
}

static inline void *ag_job_name_memo(ag_job *job, ag_memo *memo, uint32_t name, size_t size) {
  return ag_job_memo(job, memo, ag_context_name_limit(job->context), name, size);
}

static inline void *ag_job_node_memo(ag_job *job, ag_memo *memo, uint32_t node, size_t size) {
  return ag_job_memo(job, memo, ag_context_node_limit(job->context), node, size);
}

// Counts a test, and says whether the job has run enough of them for verdicts to be worth keeping.
static inline bool ag_job_remembers(ag_job *job) {
  if (AG_FREESTANDING)
    return false;
  if (job->unremembered == 0)
    return true;
  job->unremembered--;
  return false;
}

// A new, empty map.
ag_map *ag_job_new_map(ag_job *job);

// The zeroed item of `size` bytes that `*map` holds under the bytes of `key`, which have no
// padding. The map, the key's copy and the item are made on first use.
void *ag_job_record(ag_job *job, ag_map **map, const void *key, size_t key_size, size_t size);

// Takes `count` from the budget for suggestions, if that much is left.
bool ag_job_may_guess(ag_job *job, size_t count);

#endif
