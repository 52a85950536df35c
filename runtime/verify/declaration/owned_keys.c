// Finds the keys that misspell one of a dialect's own. Each name is judged once in a job.
#include "verify/declaration/owned_keys.h"

#include "base/link.h"
#include "base/suggest.h"
#include "verify/job/notes.h"

#include <attrgen/str.h>

AG_LINKABLE(owned_keys);

typedef struct {
  bool is_judged;
  const ag_str *meant; // NULL if the name is no misspelling
} key_verdict;

// Compares without the dialect, which would count towards the edits allowed.
static const ag_str *key_meant(ag_job *job, ag_str name) {
  size_t dot;
  if (!ag_str_find(name, AG_STR("."), &dot) || ag_map_get(&job->verifier->keys, name))
    return NULL;
  const ag_key_owner *owner = ag_map_get(&job->verifier->key_owners, ag_str_slice(name, 0, dot));
  if (!owner || !ag_job_may_guess(job, owner->count))
    return NULL;
  const ag_str *meant = NULL;
  ag_suggestion guess = ag_suggest(ag_str_slice(name, dot + 1, name.size));
  for (const ag_owned_key *known = owner->keys; known; known = known->next)
    if (ag_suggest_consider(&guess, ag_str_slice(*known->key, dot + 1, known->key->size)))
      meant = known->key;
  return meant;
}

static void report(ag_job *job, const ag_op *op, ag_str name, ag_str meant) {
  ag_blame blame = {.op = op, .attribute = name, .is_warning = !job->verifier->is_strict};
  ag_buffer *out = ag_finding_begin(job, blame);
  ag_buffer_add_text(out, "has undeclared attribute ");
  ag_add_quoted(out, name);
  ag_note_meant(job, meant);
  ag_finding_end(job);
}

void ag_check_owned_keys(ag_job *job, const ag_op *op) {
  for (uint32_t i = 0; i < op->entry_count && !job->verifier->selects_names; i++) {
    uint32_t name = ag_entry_name(ag_op_entries(op)[i]);
    key_verdict *verdict = ag_job_name_memo(job, &job->owned_keys, name, sizeof *verdict);
    if (verdict && !verdict->is_judged)
      *verdict = (key_verdict){true, key_meant(job, ag_context_name(job->context, name)->text)};
    if (verdict && verdict->meant)
      report(job, op, ag_context_name(job->context, name)->text, *verdict->meant);
  }
}
