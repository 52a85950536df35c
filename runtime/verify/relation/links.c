// The relations that follow the IR's own links: up and down the tree, and along values.
#include "verify/relation/relation.h"

const ag_relation ag_relation_itself = {.search = ag_query_pick};

static const ag_op *search_parent(ag_query *q, const ag_op *op) {
  return ag_query_pick(q, ag_op_parent(op));
}

const ag_relation ag_relation_parent = {.search = search_parent};

static const ag_op *search_ancestors(ag_query *q, const ag_op *op) {
  return ag_tree_nearest(q->run->job, &q->answers, ag_op_parent(op), ag_query_accepts, q);
}

// Reachable goes up and down the tree one level at a time.
const ag_relation ag_relation_ancestor = {.search = search_ancestors};

static const ag_op *search_descendants(ag_query *q, const ag_op *op) {
  return ag_tree_first_inside(q->run->job, &q->answers, op, ag_query_accepts, q);
}

static void add_if_before(ag_step *step, const ag_op *from, const ag_op *to, const ag_op *end) {
  if (!end || ag_tree_order(step->run->job, to) < ag_tree_order(step->run->job, end))
    ag_step_to_op(step, from, NULL, to);
}

static void add_children(ag_step *step, const ag_op *op) {
  const ag_op *end = ag_step_end(step, op);
  for (size_t i = 0; i < ag_op_region_count(op); i++)
    for (const ag_block *block = ag_op_region(op, i)->first; block; block = block->next)
      for (const ag_op *child = block->first; child; child = child->next)
        add_if_before(step, op, child, end);
}

const ag_relation ag_relation_descendant = {search_descendants, .add_edges = add_children};

static const ag_op *search_producers(ag_query *q, const ag_op *op) {
  const ag_op **answer = ag_job_op_memo(q->run->job, &q->answers, op, sizeof *answer);
  if (!answer || *answer)
    return answer ? ag_tree_somebody(*answer) : NULL;
  const ag_op *found = NULL;
  for (uint32_t i = 0; i < op->operand_count && !found; i++)
    found = ag_query_pick(q, ag_value_owner(ag_op_operands(op)[i]));
  return ag_tree_keep(answer, found);
}

static void add_producers(ag_step *step, const ag_op *op) {
  const ag_op *end = ag_step_end(step, op);
  for (uint32_t i = 0; i < op->operand_count; i++) {
    const ag_op *producer = ag_value_owner(ag_op_operands(op)[i]);
    if (end && producer == end)
      return;
    ag_step_to_op(step, op, NULL, producer);
  }
}

const ag_relation ag_relation_producer = {search_producers, .add_edges = add_producers};

static const ag_op *search_users(ag_query *q, const ag_op *op) {
  ag_job *job = q->run->job;
  const ag_op **answer = ag_job_op_memo(job, &q->answers, op, sizeof *answer);
  if (!answer || *answer)
    return answer ? ag_tree_somebody(*answer) : NULL;
  const ag_op *found = NULL;
  for (uint32_t i = 0; i < op->result_count; i++)
    for (const ag_use *use = ag_value_first_use(ag_op_result(op, i)); use; use = ag_use_next(use)) {
      if (!ag_query_accepts(q, ag_use_op(use)))
        continue;
      if (q->any_will_do)
        return ag_tree_keep(answer, ag_use_op(use));
      if (!found || ag_tree_order(job, ag_use_op(use)) < ag_tree_order(job, found))
        found = ag_use_op(use);
    }
  return ag_tree_keep(answer, found);
}

static void add_users(ag_step *step, const ag_op *op) {
  const ag_op *end = ag_step_end(step, op);
  for (uint32_t i = 0; i < op->result_count; i++)
    for (const ag_use *use = ag_value_first_use(ag_op_result(op, i)); use; use = ag_use_next(use))
      add_if_before(step, op, ag_use_op(use), end);
}

const ag_relation ag_relation_user = {search_users, .add_edges = add_users};
