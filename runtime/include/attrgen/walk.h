/* Visiting every op under a root. Walks neither recurse nor allocate, so any depth is safe. */
#ifndef ATTRGEN_WALK_H
#define ATTRGEN_WALK_H

#include <attrgen/block.h>

AG_BEGIN_DECLARATIONS

typedef enum {
  AG_WALK_ADVANCE,
  AG_WALK_SKIP, /* do not enter this op's regions; in post-order, the same as advancing */
  AG_WALK_INTERRUPT
} ag_walk_action;

typedef enum { AG_PRE_ORDER, AG_POST_ORDER } ag_walk_order;

/* May change the op and what it holds. It may erase or move the op too, if it then answers
   AG_WALK_SKIP or the walk is in post-order. It must not erase or move ops around it or after it.
   Ops that it inserts directly before or after the op are not visited. */
typedef ag_walk_action (*ag_visitor)(void *user, ag_op *op);

/* Visits `root` and all ops in it. Returns the op at which the visitor interrupted, or NULL. */
AG_API ag_op *ag_walk(const ag_op *root, ag_walk_order order, ag_visitor visit, void *user);

/* The pre-order walk as a loop. Both return NULL after the last op in `root`:

     for (ag_op *op = root; op; op = ag_walk_next(root, op))
 */
AG_API ag_op *ag_walk_next(const ag_op *root, const ag_op *op);
/* The next op that is not inside `op`. */
AG_API ag_op *ag_walk_skip(const ag_op *root, const ag_op *op);

AG_END_DECLARATIONS

#endif
