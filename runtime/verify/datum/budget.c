// The steps and the scratch memory of one evaluation.
#include "verify/datum/datum.h"

#include "verify/job/run.h"

// Scratch memory beyond the budget's own. Each block is at least as large as all before it.
struct ag_spill {
  struct ag_spill *earlier;
  size_t used, count;
  ag_datum items[];
};

static const ag_allocator *allocator_of(const ag_budget *budget) {
  return budget->run ? budget->run->job->allocator : NULL;
}

void ag_budget_free(ag_budget *budget) {
  while (budget->spills) {
    struct ag_spill *earlier = budget->spills->earlier;
    ag_free(allocator_of(budget), budget->spills);
    budget->spills = earlier;
  }
}

bool ag_budget_spend(ag_budget *budget, uint64_t steps) {
  bool has_enough = steps <= budget->steps;
  budget->steps -= has_enough ? steps : 0;
  return has_enough;
}

static bool add_spill(ag_budget *budget, size_t count) {
  size_t earlier = budget->spilled / sizeof(ag_datum) + AG_COUNT(budget->scratch);
  count = count > earlier ? count : earlier;
  struct ag_spill *spill =
      ag_reallocate(allocator_of(budget), NULL, 1, sizeof *spill + count * sizeof(ag_datum));
  if (budget->run)
    ag_job_require(budget->run->job, spill);
  if (!spill)
    return false;
  spill->earlier = budget->spills;
  spill->used = 0;
  spill->count = count;
  budget->spills = spill;
  return true;
}

// NULL past the limit, and when memory ran out.
static ag_datum *take(ag_budget *budget, uint64_t wanted) {
  if (wanted > (AG_CHECK_MAX_SCRATCH - budget->spilled) / sizeof(ag_datum))
    return NULL;
  size_t count = (size_t)wanted;
  if (count <= AG_COUNT(budget->scratch) - budget->used)
    return budget->scratch + (budget->used += count) - count;
  bool fits = budget->spills && count <= budget->spills->count - budget->spills->used;
  if (!fits && !add_spill(budget, count))
    return NULL;
  budget->spilled += count * sizeof(ag_datum);
  return budget->spills->items + (budget->spills->used += count) - count;
}

static ag_datum make(ag_budget *budget, ag_datum_kind kind, uint64_t size, uint64_t items,
                     ag_datum **room) {
  *room = NULL;
  if (!ag_budget_spend(budget, size))
    return ag_datum_error(AG_ERROR_STEPS);
  *room = take(budget, items);
  return *room ? ag_datum_view(kind, *room, 0, size) : ag_datum_error(AG_ERROR_SCRATCH);
}

ag_datum ag_datum_new_list(ag_budget *budget, uint64_t size, ag_datum **room) {
  return make(budget, AG_DATUM_ITEMS, size, size, room);
}

ag_datum ag_datum_new_string(ag_budget *budget, uint64_t size, char **room) {
  ag_datum *items = NULL;
  ag_datum text = make(budget, AG_DATUM_STRING, size, size / sizeof(ag_datum) + 1, &items);
  *room = (char *)items;
  return text;
}

ag_datum ag_datum_refuse_visit(ag_datum a) {
  return ag_datum_is_collection(a) ? ag_datum_error(AG_ERROR_STEPS) : AG_DATUM_REFUSE("a loop", a);
}
