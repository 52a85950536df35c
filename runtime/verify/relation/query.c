// Every question about related ops comes down to one query: "the first op of this relation that
// meets this goal". First and UpTo only change the goal, so each query ends in a single search of a
// plain relation.
#include "verify/relation/relation.h"

#include "verify/job/fault.h"

// A condition, with its verdicts on the ops so far.
typedef struct ag_kept_condition {
  ag_condition *holds; // NULL always does
  ag_memo verdicts;
} condition;

static bool satisfies(ag_run *run, condition *tested, const ag_op *op) {
  if (!tested->holds)
    return true;
  uint8_t *verdict = ag_job_op_memo(run->job, &tested->verdicts, op, 1);
  if (verdict && !*verdict)
    *verdict = tested->holds(run, op, NULL) ? AG_PASSED : AG_FAILED;
  return verdict && *verdict == AG_PASSED;
}

bool ag_query_accepts(void *query, const ag_op *op) {
  const ag_query *q = query;
  for (const ag_goal *part = &q->goal; part; part = part->next)
    if (satisfies(q->run, part->condition, op) != part->is_negated)
      return true;
  return false;
}

// The depth of this recursion is that of the relation, which the generator bounds.
const ag_op *ag_query_answer(ag_query *query, const ag_op *op) {
  return query && op ? query->spec->kind->search(query, op) : NULL;
}

// Its goal is `holds`, or else `alternative`. Returns NULL when memory ran out.
static ag_query *set_up(ag_query *q, ag_run *run, uint32_t relation, ag_condition *holds,
                        const ag_goal *alternative) {
  condition *kept = ag_job_record(run->job, &run->conditions, &holds, sizeof holds, sizeof *kept);
  if (!q || !kept)
    return NULL;
  kept->holds = holds;
  *q = (ag_query){run, &run->rules->relations[relation], .goal = {kept, alternative, false}};
  return q;
}

// Which op a query seeks.
typedef enum { FIRST_THAT_HOLDS, ANY_THAT_HOLDS, FIRST_THAT_FAILS, ANY_THAT_FAILS } quest;

static ag_query *query_of(ag_run *run, uint32_t relation, ag_condition *holds, quest sought) {
  uintptr_t key[] = {(uintptr_t)holds, (uintptr_t)relation << 2 | sought};
  ag_query *q = ag_job_record(run->job, &run->queries, key, sizeof key, sizeof *q);
  if (!q || (!q->run && !set_up(q, run, relation, holds, NULL)))
    return NULL;
  q->any_will_do = sought & ANY_THAT_HOLDS;
  q->goal.is_negated = sought & FIRST_THAT_FAILS;
  return q;
}

// query_of is asked several times an op, and this spares most of those its hashing.
static ag_query *recall_query(ag_run *run, uint32_t relation, ag_condition *holds, quest sought) {
  enum { PLACES = 251 };
  ag_job *job = run->job;
  if (!job->recent_queries)
    job->recent_queries = ag_job_array(job, PLACES, sizeof(ag_query *));
  if (!job->recent_queries)
    return NULL;
  uintptr_t hash = (uintptr_t)holds + ((uintptr_t)relation << 2 | sought);
  ag_query **place = &job->recent_queries[hash % PLACES];
  const ag_query *q = *place;
  if (!q || q->run != run || q->spec != &run->rules->relations[relation] ||
      q->goal.condition->holds != holds ||
      (quest)(q->any_will_do | q->goal.is_negated << 1) != sought)
    *place = query_of(run, relation, holds, sought);
  return *place;
}

const ag_op *ag_run_first(ag_run *run, uint32_t relation, const ag_op *op) {
  return ag_query_answer(recall_query(run, relation, NULL, FIRST_THAT_HOLDS), op);
}

bool ag_run_some(ag_run *run, uint32_t relation, const ag_op *op, ag_condition *holds,
                 ag_fault *fault) {
  return ag_query_answer(recall_query(run, relation, holds, ANY_THAT_HOLDS), op) ||
         (fault && ag_fault_at_op(fault, run, ag_run_first(run, relation, op), holds));
}

bool ag_run_none(ag_run *run, uint32_t relation, const ag_op *op, ag_condition *holds,
                 ag_fault *fault) {
  quest sought = fault ? FIRST_THAT_HOLDS : ANY_THAT_HOLDS;
  const ag_op *found = ag_query_answer(recall_query(run, relation, holds, sought), op);
  return !found || ag_fault_at_op(fault, run, found, NULL);
}

bool ag_run_every(ag_run *run, uint32_t relation, const ag_op *op, ag_condition *holds,
                  ag_fault *fault) {
  quest sought = fault ? FIRST_THAT_FAILS : ANY_THAT_FAILS;
  const ag_op *found = ag_query_answer(recall_query(run, relation, holds, sought), op);
  return !found || ag_fault_at_op(fault, run, found, holds);
}

static const ag_op *search_first(ag_query *q, const ag_op *op) {
  if (!q->state)
    q->state = query_of(q->run, q->spec->base, q->spec->filter, FIRST_THAT_HOLDS);
  return ag_query_pick(q, ag_query_answer(q->state, op));
}

const ag_relation ag_relation_first = {.search = search_first};

// The search of an UpTo's base stops at whichever comes first: what is wanted, or the end.
static ag_query *base_of_up_to(ag_query *q) {
  if (!q->state)
    q->state =
        set_up(ag_run_alloc(q->run, sizeof *q), q->run, q->spec->base, q->spec->filter, &q->goal);
  return q->state;
}

static const ag_op *search_up_to(ag_query *q, const ag_op *op) {
  ag_query *base = base_of_up_to(q);
  const ag_op *found = ag_query_answer(base, op);
  return found && !satisfies(q->run, base->goal.condition, found) ? found : NULL;
}

const ag_relation ag_relation_up_to = {.search = search_up_to, .cuts_its_base = true};

static bool never(ag_run *run, const ag_op *op, ag_fault *fault) {
  (void)run;
  (void)op;
  (void)fault;
  return false;
}

ag_step ag_step_along(ag_run *run, uint32_t relation) {
  ag_step step = {.run = run, .relation = relation, .uncut = &run->rules->relations[relation]};
  if (step.uncut->kind->cuts_its_base)
    step.ends = query_of(run, relation, never, FIRST_THAT_HOLDS);
  for (; step.uncut->kind->cuts_its_base; step.uncut = &run->rules->relations[step.uncut->base])
    step.ends = step.ends ? base_of_up_to(step.ends) : NULL;
  return step;
}
