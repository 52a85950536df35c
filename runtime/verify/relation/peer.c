// The Peer relation. Each module is indexed once by the attribute that peers are found by.
#include "verify/relation/relation.h"

#include <attrgen/walk.h>

typedef struct member {
  const ag_op *op;
  struct member *next;
} member;

typedef struct {
  member *first, *last;
} group;

static void append(ag_job *job, group *members, const ag_op *op) {
  member *link = ag_job_array(job, 1, sizeof *link);
  if (!link)
    return;
  link->op = op;
  *(members->last ? &members->last->next : &members->first) = link;
  members->last = link;
}

// The ops of `module` on which the attribute `name` has `value`. Under the value NULL, a group that
// is not empty says that the module has been indexed by that name.
static group *group_of(ag_job *job, const ag_op *module, uint32_t name, const ag_attr *value) {
  uint32_t key[] = {module->serial, name, value ? value->node.id : 0};
  return ag_job_record(job, &job->tree.peers, key, sizeof key, sizeof(group));
}

static void index_module(ag_job *job, const ag_op *module, uint32_t name) {
  group *indexed = group_of(job, module, name, NULL);
  if (!indexed || indexed->first)
    return;
  append(job, indexed, module);
  for (const ag_op *op = ag_walk_next(module, module); op;) {
    const ag_attr *value = ag_op_attr_by_id(op, name);
    group *members = value ? group_of(job, module, name, value) : NULL;
    if (members)
      append(job, members, op);
    op = ag_tree_is_module(NULL, op) ? ag_walk_skip(module, op) : ag_walk_next(module, op);
  }
}

// In input order. `op` may be among them. Equal lists are equal pointers.
static const member *peers_of(ag_run *run, const ag_relation_spec *spec, const ag_op *op) {
  ag_job *job = run->job;
  uint32_t ours = ag_run_name(run, spec->ours);
  uint32_t theirs = ag_run_name(run, spec->theirs);
  const ag_attr *value = ours && theirs ? ag_op_attr_by_id(op, ours) : NULL;
  const ag_op *module =
      value ? ag_tree_module(job, ag_op_parent(op) ? ag_op_parent(op) : op) : NULL;
  if (!module || job->failed)
    return NULL;
  group *members = group_of(job, module, theirs, value);
  if (members && !members->first)
    index_module(job, module, theirs);
  return members ? members->first : NULL;
}

static const ag_op *search_once(ag_query *q, const ag_op **answer, const member *peers,
                                const ag_op *except) {
  if (*answer)
    return ag_tree_somebody(*answer);
  while (peers && (peers->op == except || !ag_query_accepts(q, peers->op)))
    peers = peers->next;
  return ag_tree_keep(answer, peers ? peers->op : NULL);
}

// Each list has two answers: the first op that meets the goal, and the next, for that op itself.
static const ag_op *search_peers(ag_query *q, const ag_op *op) {
  const member *peers = peers_of(q->run, q->spec, op);
  const ag_op **answers =
      peers ? ag_job_op_memo(q->run->job, &q->answers, peers->op, 2 * sizeof *answers) : NULL;
  const ag_op *found = answers ? search_once(q, &answers[0], peers, NULL) : NULL;
  return answers && found == op ? search_once(q, &answers[1], peers, op) : found;
}

static void add_peers(ag_step *step, const ag_op *op) {
  const member *peers = peers_of(step->run, step->uncut, op);
  const ag_op *end = ag_step_end(step, op);
  const void *key[] = {peers, end};
  ag_hub *hub =
      peers ? ag_job_record(step->run->job, &step->hubs, key, sizeof key, sizeof *hub) : NULL;
  if (!hub)
    return;
  hub->skips_self = true;
  for (; !hub->entries && peers && peers->op != end; peers = peers->next)
    ag_step_to_op(step, NULL, hub, peers->op);
  ag_step_to_hub(step, op, NULL, hub);
}

const ag_relation ag_relation_peer = {search_peers, .add_edges = add_peers};
