// Indexes over the IR that a job builds when first asked: input order, and the ops around and
// inside an op. Each answers for all ops together in linear time, and none recurses over ops.
#ifndef AG_VERIFY_JOB_TREE_H
#define AG_VERIFY_JOB_TREE_H

#include "base/map.h"
#include "verify/job/memo.h"

#include <attrgen/op.h>

struct ag_job;

typedef struct ag_tree {
  AG_VECTOR(const ag_op *) ops; // in input order, each tree as a whole
  ag_memo order;                // by op: its place in `ops`, from 1
  ag_memo modules;              // by op
  ag_memo symbols;              // by op: a map from names to the ops directly inside it
  // The relations keep their indexes here, so that rule sets share them.
  ag_map *peers;
  ag_map *callees;        // by a module and an attribute
  ag_memo latest_callees; // by attribute
  ag_memo callee_leaves;  // by op
  size_t gatherings;      // of callees, so far
} ag_tree;

// In a memo of ops, the answer "none", as against NULL for "not asked yet".
const ag_op *ag_tree_nobody(void);

// The op that an answer names, or NULL.
static inline const ag_op *ag_tree_somebody(const ag_op *answer) {
  return answer == ag_tree_nobody() ? NULL : answer;
}

// Writes `found`, which may be NULL, as the answer, and returns it.
static inline const ag_op *ag_tree_keep(const ag_op **answer, const ag_op *found) {
  *answer = found ? found : ag_tree_nobody();
  return found;
}

// A number that grows in pre-order. A tree that is met later comes after those met before.
uint32_t ag_tree_order(struct ag_job *job, const ag_op *op);

typedef bool ag_op_test(void *user, const ag_op *op);

// The innermost op at or around `op` that passes `test`, or NULL. `memo` serves this test alone.
const ag_op *ag_tree_nearest(struct ag_job *job, ag_memo *memo, const ag_op *op, ag_op_test *test,
                             void *user);

// The first op inside `op`, in pre-order, that passes `test`, or NULL. Likewise for `memo`.
const ag_op *ag_tree_first_inside(struct ag_job *job, ag_memo *memo, const ag_op *op,
                                  ag_op_test *test, void *user);

// Whether `op` is a builtin.module or the outermost op, which counts as one. `user` is ignored.
bool ag_tree_is_module(void *user, const ag_op *op);

// The nearest module at or around `op`.
const ag_op *ag_tree_module(struct ag_job *job, const ag_op *op);

// The first op directly inside `scope` that has the symbol name `name`, or NULL.
const ag_op *ag_tree_symbol(struct ag_job *job, const ag_op *scope, ag_str name);

#endif
