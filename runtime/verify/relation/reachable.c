// The Reachable relation, for all ops at once. Its steps become a graph with the edges reversed,
// and one breadth-first pass from the ops that meet the goal tells every op which of them is
// nearest.
//
// The graph is as large as the IR. It knows ops by their serials, so that a pass does not have to
// bring each op into the cache.
#include "verify/relation/relation.h"

// `from` is one step before what has this edge, or else every op that enters `hub` is.
typedef struct ag_edge {
  uint32_t from;
  ag_hub *hub;
  const struct ag_edge *next;
} edge;

typedef struct ag_graph {
  ag_step *steps; // those of nested Reachable relations too, each once
  size_t step_count;
  size_t covered; // how many of the job's numbered ops have had their steps added
  ag_memo edges;  // by op
  unsigned passes;
} graph;

static void link_edge(ag_step *step, const ag_op *from, ag_hub *from_hub, const edge **list) {
  edge *added = list ? ag_run_alloc(step->run, sizeof *added) : NULL;
  if (!added)
    return;
  *added = (edge){from ? from->serial : 0, from_hub, *list};
  *list = added;
}

void ag_step_to_op(ag_step *step, const ag_op *from, ag_hub *from_hub, const ag_op *to) {
  ag_job *job = step->run->job;
  // Numbering the target brings its tree into the graph, should it lie in another.
  if (to && ag_tree_order(job, to))
    link_edge(step, from, from_hub, ag_job_op_memo(job, &step->graph->edges, to, sizeof(edge *)));
}

void ag_step_to_hub(ag_step *step, const ag_op *from, ag_hub *from_hub, ag_hub *to) {
  link_edge(step, from, from_hub, to ? &to->entries : NULL);
}

static void add_step(ag_step *step, const ag_op *op) {
  if (step->uncut->kind->add_edges)
    step->uncut->kind->add_edges(step, op);
  else
    ag_step_to_op(step, op, NULL, ag_run_first(step->run, step->relation, op));
}

// Relations refer only to earlier ones, so one pass backwards finds the steps of nested ones.
static bool list_steps(ag_run *run, graph *g, uint32_t relation) {
  bool *is_step = ag_job_array(run->job, (size_t)relation + 1, sizeof *is_step);
  g->steps = ag_job_array(run->job, relation, sizeof *g->steps);
  if (!is_step || !g->steps)
    return false;
  is_step[relation] = true;
  for (uint32_t i = relation + 1; i-- > 0;) {
    const ag_relation_spec *spec = &run->rules->relations[i];
    if (is_step[i] && !spec->step_count) {
      g->steps[g->step_count] = ag_step_along(run, i);
      g->steps[g->step_count++].graph = g;
    }
    for (uint32_t j = 0; is_step[i] && j < spec->step_count; j++)
      is_step[spec->steps[j]] = true;
  }
  return true;
}

static graph *graph_of(ag_run *run, uint32_t relation) {
  ag_job *job = run->job;
  graph *g = ag_job_record(job, &run->graphs, &relation, sizeof relation, sizeof *g);
  if (!g || (!g->steps && !list_steps(run, g, relation)))
    return NULL;
  for (; g->covered < job->tree.ops.count && !job->failed; g->covered++)
    for (size_t i = 0; i < g->step_count; i++)
      add_step(&g->steps[i], job->tree.ops.items[g->covered]);
  return g;
}

// An op whose predecessors are still to be told of `target`.
typedef struct {
  uint32_t op;
  const ag_op *target;
} visit;

typedef struct {
  ag_job *job;
  ag_memo *answers;
  ag_memo is_queued; // by op
  unsigned number;
  AG_VECTOR(visit) queue;
} pass;

static void *item_of(pass *p, ag_memo *memo, uint32_t op, size_t size) {
  return ag_job_memo(p->job, memo, p->job->context->op_count, op, size);
}

// An op that meets the goal is in the queue from the start, and passes on itself.
static void enqueue_once(pass *p, uint32_t op, const ag_op *target) {
  bool *is_queued = item_of(p, &p->is_queued, op, sizeof *is_queued);
  if (!is_queued || *is_queued)
    return;
  *is_queued = true;
  if (!AG_PUSH(p->job->allocator, &p->queue, (visit){op, target}))
    p->job->failed = true;
}

static void tell(pass *p, uint32_t op, const ag_op *target) {
  const ag_op **answer = item_of(p, p->answers, op, sizeof *answer);
  if (!answer || *answer)
    return;
  *answer = target;
  enqueue_once(p, op, target);
}

// Tells the ops from which `edges` come, but not `at.op` itself if `skips_self`.
static void follow(pass *p, const edge *edges, visit at, bool skips_self) {
  for (; edges; edges = edges->next) {
    ag_hub *hub = edges->hub;
    if (!hub) {
      if (!skips_self || edges->from != at.op)
        tell(p, edges->from, at.target);
      continue;
    }
    if (hub->pass != p->number)
      hub->crossings = 0;
    hub->pass = p->number;
    // The first crossing of a hub that skips an op leaves that op for the second to tell.
    if (hub->crossings < 1U + hub->skips_self) {
      hub->crossings++;
      follow(p, hub->entries, at, hub->skips_self);
    }
  }
}

// Answers the query for every op of the trees that the job has numbered, and returns their count.
static size_t spread(ag_query *q) {
  ag_job *job = q->run->job;
  graph *g = graph_of(q->run, (uint32_t)(q->spec - q->run->rules->relations));
  if (!g)
    return 0;
  size_t covered = g->covered;
  q->answers = (ag_memo){0};
  pass p = {.job = job, .answers = &q->answers, .number = ++g->passes};
  for (size_t i = 0; i < covered; i++)
    if (ag_query_accepts(q, job->tree.ops.items[i]))
      enqueue_once(&p, job->tree.ops.items[i]->serial, job->tree.ops.items[i]);
  for (size_t i = 0; i < p.queue.count; i++) {
    const edge *const *list = ag_memo_find(&g->edges, p.queue.items[i].op, sizeof *list);
    follow(&p, list ? *list : NULL, p.queue.items[i], false);
  }
  ag_free(job->allocator, p.queue.items);
  return covered;
}

static const ag_op *search_reachable(ag_query *q, const ag_op *op) {
  ag_job *job = q->run->job;
  size_t *solved = q->state = q->state ? q->state : ag_run_alloc(q->run, sizeof *solved);
  if (solved && ag_tree_order(job, op) > *solved && !job->failed)
    *solved = spread(q);
  const ag_op **answer = ag_memo_find(&q->answers, op->serial, sizeof *answer);
  return answer ? *answer : NULL;
}

const ag_relation ag_relation_reachable = {.search = search_reachable};
