// Recording why a predicate was false. Each fact adds to the fault's depth, which is how far the
// predicate got before it failed.
#include "base/suggest.h"
#include "verify/job/run.h"

#include <attrgen/attr.h>
#include <attrgen/vocabulary.h>

// Until an attribute is at fault, all that `fault` holds is how deep it is.
void ag_fault_at_op(ag_fault *fault, ag_run *run, const ag_op *related,
                    void (*explain)(ag_run *run, const ag_op *op, ag_fault *fault)) {
  uintptr_t key[] = {(uintptr_t)run, (uintptr_t)related, (uintptr_t)explain};
  ag_fault *known =
      related ? ag_job_record(run->job, &run->job->faults, key, sizeof key, sizeof *known) : NULL;
  if (!known)
    return;
  if (!known->related) {
    *known = (ag_fault){.related = related, .depth = 1};
    if (explain)
      explain(run, related, known);
  }
  size_t depth = fault->depth;
  *fault = *known;
  fault->depth += depth;
}

void ag_fault_at_attribute(ag_fault *fault, ag_str name) {
  fault->attribute = name;
  fault->depth++;
}

void ag_fault_at_value(ag_fault *fault, const ag_attr *value) {
  if (!value) {
    fault->is_missing = fault->value_kind == AG_FAULT_NO_VALUE;
    return;
  }
  bool is_string = ag_attr_get_string(value, &fault->text);
  fault->value_kind = is_string ? AG_FAULT_STRING : AG_FAULT_ATTR;
  fault->attr = is_string ? NULL : value; // a piece would not outlive its loop
  fault->depth++;
}

void ag_fault_at_integer(ag_fault *fault, int64_t value) {
  fault->value_kind = AG_FAULT_INTEGER;
  fault->integer = value;
  fault->depth++;
}

void ag_fault_at_index(ag_fault *fault, int64_t index) {
  fault->has_index = true;
  fault->index = (size_t)index;
  fault->depth++;
}

void ag_fault_at_entry(ag_fault *fault, ag_str key) {
  fault->entry = key;
  fault->depth++;
}

void ag_fault_expect(ag_fault *fault, const ag_attr *expected) {
  fault->expected = expected;
  fault->depth++;
}

void ag_fault_expect_device(ag_fault *fault, ag_str text) {
  fault->is_device = true;
  fault->text = text;
  fault->depth++;
}

void ag_fault_suggest(ag_fault *fault, ag_str text, const ag_str *cases, size_t count) {
  ag_suggestion guess = ag_suggest(text);
  for (size_t i = 0; i < count; i++)
    ag_suggest_consider(&guess, cases[i]);
  if (guess.found && text.size > 0) {
    fault->suggestion = guess.best;
    fault->suggestion_cost = guess.cost;
  }
}

static bool got_further(const ag_fault *fault, const ag_fault *than) {
  if (fault->depth != than->depth)
    return fault->depth > than->depth;
  if (fault->index != than->index)
    return fault->index > than->index;
  return fault->suggestion.data &&
         (!than->suggestion.data || fault->suggestion_cost < than->suggestion_cost);
}

void ag_fault_prefer(ag_fault *fault, const ag_fault *other) {
  if (got_further(other, fault))
    *fault = *other;
}
