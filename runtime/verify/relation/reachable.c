// The REACHABLE relation, for all ops at once. Its steps become a graph with the edges reversed,
// and one breadth-first pass from the ops that meet the goal tells every op which of them is
// nearest.
//
// The graph is as large as the IR. Ancestors and descendants are reached one level at a time, and
// the ops of one list of peers meet at a hub instead of in pairs. It knows ops by their serials, so
// that a pass does not have to bring each op into the cache.
#include "verify/relation/relation.h"

// `from` is one step before the op that has this edge, or else every op that enters `hub` is.
typedef struct edge {
  uint32_t from;
  struct hub *hub;
  const struct edge *next;
} edge;

typedef struct hub {
  const edge *entries;
  unsigned pass;      // the number of the last one that came through
  unsigned crossings; // in that pass
} hub;

typedef struct {
  ag_run *run;
  uint32_t *steps; // those of nested REACHABLE relations too, each once
  size_t step_count;
  size_t covered; // how many of the job's numbered ops have had their steps added
  ag_memo edges;  // by op
  ag_map *hubs;
  unsigned passes;
} graph;

static void link_edge(graph *g, const edge **list, const ag_op *from, hub *through) {
  edge *added = ag_run_alloc(g->run, sizeof *added);
  if (!added)
    return;
  *added = (edge){from ? from->serial : 0, through, *list};
  *list = added;
}

static void add_edge(graph *g, const ag_op *from, hub *through, const ag_op *to) {
  ag_job *job = g->run->job;
  // Numbering the target brings its tree into the graph, should it lie in another.
  const edge **list =
      to && ag_tree_order(job, to) ? ag_job_op_memo(job, &g->edges, to, sizeof *list) : NULL;
  if (list)
    link_edge(g, list, from, through);
}

static void add_if_before(graph *g, const ag_op *from, const ag_op *to, const ag_op *end) {
  if (!end || ag_tree_order(g->run->job, to) < ag_tree_order(g->run->job, end))
    add_edge(g, from, NULL, to);
}

static void add_children(graph *g, const ag_op *op, const ag_op *end) {
  for (size_t i = 0; i < ag_op_region_count(op); i++)
    for (const ag_block *block = ag_op_region(op, i)->first; block; block = block->next)
      for (const ag_op *child = block->first; child; child = child->next)
        add_if_before(g, op, child, end);
}

static void add_users(graph *g, const ag_op *op, const ag_op *end) {
  for (uint32_t i = 0; i < op->result_count; i++)
    for (const ag_use *use = ag_op_results(op)[i].first_use; use; use = use->next)
      add_if_before(g, op, use->op, end);
}

static void add_producers(graph *g, const ag_op *op, const ag_op *end) {
  for (uint32_t i = 0; i < op->operand_count; i++) {
    const ag_op *producer = ag_value_owner(ag_op_uses(op)[i].value);
    if (end && producer == end)
      return;
    add_edge(g, op, NULL, producer);
  }
}

static void add_list(graph *g, const ag_op *from, hub *through, const ag_op_list *list,
                     const ag_op *end) {
  for (; list && list->op != end; list = list->next)
    add_edge(g, from, through, list->op);
}

static void add_peers(graph *g, const ag_op *op, const ag_op_list *peers, const ag_op *end) {
  const void *key[] = {peers, end};
  hub *meeting = peers ? ag_job_record(g->run->job, &g->hubs, key, sizeof key, sizeof(hub)) : NULL;
  if (!meeting)
    return;
  if (!meeting->entries)
    add_list(g, NULL, meeting, peers, end);
  link_edge(g, &meeting->entries, op, NULL);
}

static void add_step(graph *g, const ag_op *op, uint32_t step) {
  ag_run *run = g->run;
  const ag_relation_spec *spec = ag_relation_uncut(run, step);
  const ag_op *end = ag_relation_end(run, step, op);
  switch (spec->kind) {
  case AG_RELATION_DESCENDANT: add_children(g, op, end); break;
  case AG_RELATION_PRODUCER: add_producers(g, op, end); break;
  case AG_RELATION_USER: add_users(g, op, end); break;
  case AG_RELATION_CALLEE: add_list(g, op, NULL, ag_tree_callees(run->job, op), end); break;
  case AG_RELATION_PEER: add_peers(g, op, ag_relation_peers(run, spec, op), end); break;
  default: add_edge(g, op, NULL, ag_run_first(run, step, op)); break;
  }
}

// Relations refer only to earlier ones, so one pass backwards finds the steps of nested ones.
static bool list_steps(graph *g, uint32_t relation) {
  bool *is_step = ag_job_array(g->run->job, (size_t)relation + 1, sizeof *is_step);
  g->steps = ag_job_array(g->run->job, relation, sizeof *g->steps);
  if (!is_step || !g->steps)
    return false;
  is_step[relation] = true;
  for (uint32_t i = relation + 1; i-- > 0;) {
    const ag_relation_spec *spec = &g->run->rules->relations[i];
    if (is_step[i] && spec->kind != AG_RELATION_REACHABLE)
      g->steps[g->step_count++] = i;
    for (uint32_t j = 0; is_step[i] && j < spec->step_count; j++)
      is_step[spec->steps[j]] = true;
  }
  return true;
}

static graph *graph_of(ag_run *run, uint32_t relation) {
  ag_job *job = run->job;
  graph *g = ag_job_record(job, &run->graphs, &relation, sizeof relation, sizeof *g);
  if (!g)
    return NULL;
  g->run = run;
  if (!g->steps && !list_steps(g, relation))
    return NULL;
  for (; g->covered < job->tree.ops.count && !job->failed; g->covered++)
    for (size_t i = 0; i < g->step_count; i++)
      add_step(g, job->tree.ops.items[g->covered], g->steps[i]);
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

// No op is its own peer, so the first crossing can leave one op for the second to tell.
static void cross(pass *p, hub *meeting, visit at) {
  if (meeting->pass != p->number)
    *meeting = (hub){meeting->entries, p->number, 0};
  if (meeting->crossings == 2)
    return;
  meeting->crossings++;
  for (const edge *entry = meeting->entries; entry; entry = entry->next)
    if (entry->from != at.op)
      tell(p, entry->from, at.target);
}

size_t ag_relation_spread(ag_run *run, uint32_t relation, ag_memo *answers, ag_op_test *test,
                          void *user) {
  ag_job *job = run->job;
  graph *g = graph_of(run, relation);
  if (!g)
    return 0;
  size_t covered = g->covered;
  pass p = {.job = job, .answers = answers, .number = ++g->passes};
  for (size_t i = 0; i < covered; i++)
    if (test(user, job->tree.ops.items[i]))
      enqueue_once(&p, job->tree.ops.items[i]->serial, job->tree.ops.items[i]);
  for (size_t i = 0; i < p.queue.count; i++) {
    visit at = p.queue.items[i];
    const edge *const *list = ag_memo_find(&g->edges, at.op, sizeof *list);
    for (const edge *before = list ? *list : NULL; before; before = before->next)
      if (before->hub)
        cross(&p, before->hub, at);
      else
        tell(&p, before->from, at.target);
  }
  ag_free(job->allocator, p.queue.items);
  return covered;
}
