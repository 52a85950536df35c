// Numbering the tree of ops, and searching up and down it.
#include "verify/job/job.h"

#include <attrgen/symbol.h>
#include <attrgen/walk.h>

const ag_op *ag_tree_nobody(void) {
  static const ag_op nobody;
  return &nobody;
}

static const ag_op **answer_for(ag_job *job, ag_memo *memo, const ag_op *op) {
  return ag_job_op_memo(job, memo, op, sizeof(const ag_op *));
}

static void number_tree(ag_job *job, const ag_op *top) {
  while (ag_op_parent(top))
    top = ag_op_parent(top);
  for (const ag_op *op = top; op && !job->failed; op = ag_walk_next(top, op)) {
    uint32_t *order = ag_job_op_memo(job, &job->tree.order, op, sizeof *order);
    if (order && AG_PUSH(job->allocator, &job->tree.ops, op))
      *order = (uint32_t)job->tree.ops.count;
    else
      job->failed = true;
  }
}

uint32_t ag_tree_order(ag_job *job, const ag_op *op) {
  const uint32_t *order = ag_job_op_memo(job, &job->tree.order, op, sizeof *order);
  if (order && !*order && !job->failed)
    number_tree(job, op);
  return order ? *order : 0;
}

const ag_op *ag_tree_nearest(ag_job *job, ag_memo *memo, const ag_op *op, ag_op_test *test,
                             void *user) {
  const ag_op *found = ag_tree_nobody();
  const ag_op *end = op;
  for (; end; end = ag_op_parent(end)) {
    const ag_op **answer = answer_for(job, memo, end);
    if (!answer)
      return NULL;
    if (!*answer && test(user, end))
      *answer = end;
    if (*answer) {
      found = *answer;
      break;
    }
  }
  for (; op != end; op = ag_op_parent(op))
    *answer_for(job, memo, op) = found;
  return ag_tree_somebody(found);
}

// Enters `op` on the guess that nothing inside passes. Returns what was known before, or NULL.
static const ag_op *enter(ag_job *job, ag_memo *memo, const ag_op *op) {
  const ag_op **answer = ag_op_region_count(op) ? answer_for(job, memo, op) : NULL;
  if (!answer)
    return ag_tree_nobody();
  const ag_op *known = *answer;
  if (!known)
    *answer = ag_tree_nobody();
  return known;
}

const ag_op *ag_tree_first_inside(ag_job *job, ag_memo *memo, const ag_op *op, ag_op_test *test,
                                  void *user) {
  const ag_op *found = enter(job, memo, op);
  if (found)
    return ag_tree_somebody(found);
  const ag_op *inner = ag_walk_next(op, op);
  while (inner) {
    found = test(user, inner) ? inner : enter(job, memo, inner);
    if (ag_tree_somebody(found))
      break;
    inner = found ? ag_walk_skip(op, inner) : ag_walk_next(op, inner);
  }
  if (!inner)
    return NULL;
  while (inner != op) { // the guess was wrong for the ops still open
    inner = ag_op_parent(inner);
    *answer_for(job, memo, inner) = found;
  }
  return found;
}

bool ag_tree_is_module(void *user, const ag_op *op) {
  (void)user;
  return !ag_op_parent(op) || ag_op_is(op, AG_STR("builtin.module"));
}

const ag_op *ag_tree_module(ag_job *job, const ag_op *op) {
  if (!ag_op_region_count(op) && ag_op_parent(op))
    op = ag_op_parent(op); // most ops then need no entry in the memo
  return ag_tree_nearest(job, &job->tree.modules, op, ag_tree_is_module, NULL);
}

static void add_symbols(ag_job *job, ag_map *table, const ag_block *block) {
  for (ag_op *op = block->first; op; op = op->next) {
    ag_str name = ag_symbol_name(op);
    void **place = name.size ? ag_job_require(job, ag_map_at(table, name)) : NULL;
    if (place && !*place)
      *place = op;
  }
}

const ag_op *ag_tree_symbol(ag_job *job, const ag_op *scope, ag_str name) {
  ag_map **table = ag_job_op_memo(job, &job->tree.symbols, scope, sizeof *table);
  if (!table)
    return NULL;
  if (!*table) {
    *table = ag_job_new_map(job);
    for (size_t i = 0; *table && i < ag_op_region_count(scope); i++)
      for (const ag_block *block = ag_op_region(scope, i)->first; block; block = block->next)
        add_symbols(job, *table, block);
  }
  return *table ? ag_map_get(*table, name) : NULL;
}
