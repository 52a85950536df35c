// Recording why a predicate was false. Notes arrive from the inside out, and each adds to the
// fault's depth, which is how far the predicate got before it failed.
#include "verify/job/fault.h"

#include "base/suggest.h"

#include <attrgen/attr.h>

#include <string.h>

// An empty fault, whose values follow those that the job shows already.
static ag_fault fresh_fault(ag_job *job) {
  return (ag_fault){.job = job, .shown_from = job->shown.size};
}

ag_fault ag_fault_begin(ag_job *job) {
  job->shown.size = 0;
  return fresh_fault(job);
}

// ---- What is to blame

// Counts a note, and says whether there is a fault to take it.
static bool deepen(ag_fault *fault) {
  if (fault)
    fault->depth++;
  return fault != NULL;
}

bool ag_fault_at_attribute(ag_fault *fault, ag_str name) {
  if (deepen(fault) && !fault->attribute.data)
    fault->attribute = name;
  return false;
}

bool ag_fault_at_value(ag_fault *fault, const ag_attr *value) {
  if ((value ? !deepen(fault) : !fault) || fault->value_kind != AG_FAULT_NO_VALUE)
    return false;
  fault->is_missing = !value;
  if (value) {
    fault->value_kind = ag_attr_get_string(value, &fault->text) ? AG_FAULT_STRING : AG_FAULT_ATTR;
    fault->attr = value->node.id ? value : NULL; // a piece would not outlive its loop
  }
  return false;
}

bool ag_fault_at_integer(ag_fault *fault, int64_t value) {
  if (deepen(fault) && fault->value_kind == AG_FAULT_NO_VALUE) {
    fault->value_kind = AG_FAULT_INTEGER;
    fault->integer = value;
  }
  return false;
}

bool ag_fault_at_index(ag_fault *fault, int64_t index) {
  if (deepen(fault) && !fault->has_index) {
    fault->has_index = true;
    fault->index = (size_t)index;
  }
  return false;
}

bool ag_fault_at_entry(ag_fault *fault, ag_str key) {
  if (deepen(fault) && !fault->entry.data)
    fault->entry = key;
  return false;
}

bool ag_fault_expect(ag_fault *fault, const ag_attr *expected) {
  if (deepen(fault) && !fault->expected)
    fault->expected = expected;
  return false;
}

ag_str ag_fault_suggestion(ag_fault *fault) {
  const ag_set *set = fault->suggestion.set;
  fault->suggestion.set = NULL;
  if (set && ag_job_may_guess(fault->job, set->count)) {
    ag_suggestion guess = ag_suggest(fault->suggestion.text);
    for (size_t i = 0; i < set->count; i++)
      ag_suggest_consider(&guess, ag_set_case(i, set));
    fault->suggestion.best = guess.found ? guess.best : (ag_str){0};
    fault->suggestion.cost = guess.cost;
  }
  return fault->suggestion.best;
}

// ---- Alternatives

static ag_fault *slot_at(ag_job *job, int64_t slot) {
  return ag_job_record(job, &job->faults_aside, &slot, sizeof slot, sizeof(ag_fault));
}

bool ag_fault_set_aside(ag_fault *fault, int64_t slot) {
  ag_fault *aside = fault ? slot_at(fault->job, slot) : NULL;
  if (aside) {
    *aside = *fault;
    aside->shown_to = fault->job->shown.size;
    *fault = fresh_fault(fault->job);
  }
  return false;
}

static bool got_further(ag_fault *fault, ag_fault *than) {
  if (fault->depth != than->depth)
    return fault->depth > than->depth;
  if (fault->index != than->index)
    return fault->index > than->index;
  return ag_fault_suggestion(fault).data &&
         (!ag_fault_suggestion(than).data || fault->suggestion.cost < than->suggestion.cost);
}

bool ag_fault_prefer(ag_fault *fault, int64_t slot) {
  ag_fault *aside = fault ? slot_at(fault->job, slot) : NULL;
  if (!aside || fault->job->failed)
    return false;
  // Between the two stretches lie the values of alternatives inside this one that did not matter.
  ag_buffer *shown = &fault->job->shown;
  size_t size = shown->size - fault->shown_from;
  if (size > 0)
    memmove(shown->data + aside->shown_to, shown->data + fault->shown_from, size);
  shown->size = aside->shown_to + size;
  if (!got_further(fault, aside))
    *fault = *aside;
  fault->shown_from = aside->shown_from;
  return false;
}

// ---- Faults that many ops share

typedef struct {
  ag_fault fault; // it has no job until it is known
  ag_str shown;
} kept_fault;

static kept_fault *kept_under(ag_job *job, ag_fault_key key) {
  return ag_job_record(job, &job->faults, &key, sizeof key, sizeof(kept_fault));
}

bool ag_fault_recall(ag_fault *fault, ag_fault_key key) {
  const kept_fault *kept = kept_under(fault->job, key);
  if (!kept || !kept->fault.job)
    return false;
  size_t shown_from = fault->shown_from;
  *fault = kept->fault;
  fault->shown_from = shown_from;
  ag_buffer_add(&fault->job->shown, kept->shown);
  return true;
}

void ag_fault_keep(ag_fault *fault, ag_fault_key key) {
  ag_job *job = fault->job;
  size_t size = job->shown.size - fault->shown_from;
  kept_fault *kept = kept_under(job, key);
  char *copy = size ? ag_job_array(job, size, 1) : NULL;
  if (job->failed)
    return;
  if (size)
    memcpy(copy, job->shown.data + fault->shown_from, size);
  ag_fault_suggestion(fault);
  *kept = (kept_fault){*fault, {copy, size}};
}

bool ag_fault_at_op(ag_fault *fault, ag_run *run, const ag_op *related, ag_condition *condition) {
  ag_fault_key key = {run, related, (uintptr_t)condition};
  if (!fault || !related || ag_fault_recall(fault, key))
    return false;
  if (condition)
    condition(run, related, fault);
  fault->related = fault->related ? fault->related : related;
  fault->depth++;
  ag_fault_keep(fault, key);
  return false;
}
