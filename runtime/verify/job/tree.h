// Indexes over the IR that a job builds when first asked: input order, enclosing modules, peers and
// callees. Each answers for all ops together in linear time, and none recurses over ops.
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
  ag_memo callees;              // by op
  ag_memo searched;             // by attribute, for callees
  ag_map *groups;
} ag_tree;

typedef struct ag_op_list {
  const ag_op *op;
  struct ag_op_list *next;
} ag_op_list;

// In a memo of ops, the answer "none", as against NULL for "not asked yet".
const ag_op *ag_tree_nobody(void);

// The op that an answer names, or NULL.
static inline const ag_op *ag_tree_somebody(const ag_op *answer) {
  return answer == ag_tree_nobody() ? NULL : answer;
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

// The ops of the same module as `op` whose attribute with the name id `theirs` equals its `ours`,
// in input order. `op` may be among them. Equal lists are equal pointers.
const ag_op_list *ag_tree_peers(struct ag_job *job, const ag_op *op, uint32_t ours,
                                uint32_t theirs);

// The ops that symbol references name, at any depth in the attributes of `op`.
const ag_op_list *ag_tree_callees(struct ag_job *job, const ag_op *op);

#endif
