// Searching the relations. Every question comes down to one query: "the first op of this relation
// that meets this goal". FIRST and UP_TO only change the goal, so each query ends in a single
// search of a plain relation, whose answers are kept for each op.
#include "verify/relation/relation.h"

// A condition, with its verdicts on the ops so far.
typedef struct {
  ag_condition *holds; // NULL always does
  ag_memo verdicts;
} condition;

// An op meets a goal if it satisfies any condition of the list.
typedef struct goal {
  condition *condition;
  const struct goal *next;
} goal;

typedef struct ag_query {
  ag_run *run;
  uint32_t relation;
  bool any_will_do; // the caller asks only whether there is one
  goal goal;
  struct ag_query *base; // FIRST, UP_TO: the query that does the searching
  ag_memo answers;       // by op; for PEER, by the first op of each list
  ag_memo runners_up;    // PEER: the answers for the ops that are themselves the answer
  size_t solved;         // REACHABLE: how many of the job's numbered ops `answers` covers
} query;

static bool satisfies(ag_run *run, condition *tested, const ag_op *op) {
  if (!tested->holds)
    return true;
  uint8_t *verdict = ag_job_op_memo(run->job, &tested->verdicts, op, 1);
  if (verdict && !*verdict)
    *verdict = tested->holds(run, op) ? AG_PASSED : AG_FAILED;
  return verdict && *verdict == AG_PASSED;
}

static bool meets_goal(void *asked, const ag_op *op) {
  const query *q = asked;
  for (const goal *part = &q->goal; part; part = part->next)
    if (satisfies(q->run, part->condition, op))
      return true;
  return false;
}

static condition *condition_of(ag_run *run, ag_condition *holds) {
  condition *found = ag_job_record(run->job, &run->conditions, &holds, sizeof holds, sizeof *found);
  if (found)
    found->holds = holds;
  return found;
}

static query *query_of(ag_run *run, uint32_t relation, ag_condition *holds, bool any_will_do);

static bool set_up(query *q, ag_run *run, uint32_t relation, goal wanted) {
  const ag_relation_spec *spec = &run->rules->relations[relation];
  *q = (query){.relation = relation, .goal = wanted};
  if (!wanted.condition)
    return false;
  if (spec->kind == AG_RELATION_FIRST) {
    q->base = query_of(run, spec->base, spec->filter, false);
    if (!q->base)
      return false;
  } else if (spec->kind == AG_RELATION_UP_TO) {
    // The search stops at whichever comes first: what is wanted, or the end of the relation.
    q->base = ag_run_alloc(run, sizeof *q->base);
    if (!q->base ||
        !set_up(q->base, run, spec->base, (goal){condition_of(run, spec->filter), &q->goal}))
      return false;
  }
  q->run = run;
  return true;
}

static query *query_of(ag_run *run, uint32_t relation, ag_condition *holds, bool any_will_do) {
  uintptr_t key[] = {(uintptr_t)holds, (uintptr_t)relation << 1 | any_will_do};
  query *q = ag_job_record(run->job, &run->queries, key, sizeof key, sizeof *q);
  if (!q || (!q->run && !set_up(q, run, relation, (goal){condition_of(run, holds), NULL})))
    return NULL;
  q->any_will_do = any_will_do;
  return q;
}

static const ag_op *if_met(query *q, const ag_op *op) {
  return op && meets_goal(q, op) ? op : NULL;
}

static const ag_op *search_list(query *q, const ag_op_list *list, const ag_op *except) {
  for (; list; list = list->next)
    if (list->op != except && meets_goal(q, list->op))
      return list->op;
  return NULL;
}

static const ag_op *search_producers(query *q, const ag_op *op) {
  const ag_op *found = NULL;
  for (uint32_t i = 0; i < op->operand_count && !found; i++)
    found = if_met(q, ag_value_owner(ag_op_uses(op)[i].value));
  return found;
}

static const ag_op *search_users(query *q, const ag_op *op) {
  ag_job *job = q->run->job;
  const ag_op *found = NULL;
  for (uint32_t i = 0; i < op->result_count; i++)
    for (const ag_use *use = ag_op_results(op)[i].first_use; use; use = use->next) {
      if (!meets_goal(q, use->op))
        continue;
      if (q->any_will_do)
        return use->op;
      if (!found || ag_tree_order(job, use->op) < ag_tree_order(job, found))
        found = use->op;
    }
  return found;
}

static const ag_op *keep(const ag_op **answer, const ag_op *found) {
  *answer = found ? found : ag_tree_nobody();
  return found;
}

static const ag_op *search_once(query *q, const ag_op *op,
                                const ag_op *(*search)(query *, const ag_op *)) {
  const ag_op **answer = ag_job_op_memo(q->run->job, &q->answers, op, sizeof *answer);
  if (!answer)
    return NULL;
  return *answer ? ag_tree_somebody(*answer) : keep(answer, search(q, op));
}

static const ag_op *search_callees(query *q, const ag_op *op) {
  return search_list(q, ag_tree_callees(q->run->job, op), NULL);
}

static const ag_op *search_list_once(query *q, ag_memo *memo, const ag_op_list *list,
                                     const ag_op *except) {
  const ag_op **answer = ag_job_op_memo(q->run->job, memo, list->op, sizeof *answer);
  if (!answer)
    return NULL;
  return *answer ? ag_tree_somebody(*answer) : keep(answer, search_list(q, list, except));
}

const ag_op_list *ag_relation_peers(ag_run *run, const ag_relation_spec *peer, const ag_op *op) {
  return ag_tree_peers(run->job, op, ag_run_name(run, peer->ours), ag_run_name(run, peer->theirs));
}

static const ag_op *search_peers(query *q, const ag_relation_spec *spec, const ag_op *op) {
  const ag_op_list *peers = ag_relation_peers(q->run, spec, op);
  const ag_op *found = peers ? search_list_once(q, &q->answers, peers, NULL) : NULL;
  return found == op ? search_list_once(q, &q->runners_up, peers, op) : found;
}

static const ag_op *search_reachable(query *q, const ag_op *op) {
  ag_job *job = q->run->job;
  if (ag_tree_order(job, op) > q->solved && !job->failed) {
    q->answers = (ag_memo){0};
    q->solved = ag_relation_spread(q->run, q->relation, &q->answers, meets_goal, q);
  }
  const ag_op **answer = ag_memo_find(&q->answers, op->serial, sizeof *answer);
  return answer ? *answer : NULL;
}

// The depth of this recursion is that of the relation, which the generator bounds.
static const ag_op *answer_to(query *q, const ag_op *op) {
  if (!q || !op)
    return NULL;
  ag_job *job = q->run->job;
  const ag_relation_spec *spec = &q->run->rules->relations[q->relation];
  switch ((ag_relation_kind)spec->kind) {
  case AG_RELATION_ITSELF: return if_met(q, op);
  case AG_RELATION_PARENT: return if_met(q, ag_op_parent(op));
  case AG_RELATION_ANCESTOR:
    return ag_tree_nearest(job, &q->answers, ag_op_parent(op), meets_goal, q);
  case AG_RELATION_DESCENDANT: return ag_tree_first_inside(job, &q->answers, op, meets_goal, q);
  case AG_RELATION_PRODUCER: return search_once(q, op, search_producers);
  case AG_RELATION_USER: return search_once(q, op, search_users);
  case AG_RELATION_CALLEE: return search_once(q, op, search_callees);
  case AG_RELATION_PEER: return search_peers(q, spec, op);
  case AG_RELATION_REACHABLE: return search_reachable(q, op);
  case AG_RELATION_FIRST: return if_met(q, answer_to(q->base, op));
  case AG_RELATION_UP_TO: break;
  }
  const ag_op *found = answer_to(q->base, op);
  return found && !satisfies(q->run, q->base->goal.condition, found) ? found : NULL;
}

// query_of is asked several times an op, and this spares most of those its hashing.
static query *recall_query(ag_run *run, uint32_t relation, ag_condition *holds, bool any_will_do) {
  enum { PLACES = 251 };
  ag_job *job = run->job;
  if (!job->recent_queries)
    job->recent_queries = ag_job_array(job, PLACES, sizeof(query *));
  if (!job->recent_queries)
    return NULL;
  uintptr_t hash = (uintptr_t)holds + ((uintptr_t)relation << 1 | any_will_do);
  query **place = &job->recent_queries[hash % PLACES];
  const query *q = *place;
  if (!q || q->run != run || q->relation != relation || q->goal.condition->holds != holds ||
      q->any_will_do != any_will_do)
    *place = query_of(run, relation, holds, any_will_do);
  return *place;
}

const ag_op *ag_run_first(ag_run *run, uint32_t relation, const ag_op *op) {
  return answer_to(recall_query(run, relation, NULL, false), op);
}

bool ag_run_some(ag_run *run, uint32_t relation, const ag_op *op, ag_condition *holds) {
  return answer_to(recall_query(run, relation, holds, true), op) != NULL;
}

const ag_relation_spec *ag_relation_uncut(const ag_run *run, uint32_t relation) {
  const ag_relation_spec *spec = &run->rules->relations[relation];
  while (spec->kind == AG_RELATION_UP_TO)
    spec = &run->rules->relations[spec->base];
  return spec;
}

static bool never(ag_run *run, const ag_op *op) {
  (void)run;
  (void)op;
  return false;
}

const ag_op *ag_relation_end(ag_run *run, uint32_t relation, const ag_op *op) {
  if (run->rules->relations[relation].kind != AG_RELATION_UP_TO)
    return NULL;
  query *q = query_of(run, relation, never, false);
  while (q && run->rules->relations[q->relation].kind == AG_RELATION_UP_TO)
    q = q->base;
  return answer_to(q, op);
}
