// The list of uses that each value has.
//
// An op's links are the heads of its results' lists, and then an ag_use for each operand. They lie
// right before the op, except for the ops of the first text that a context reads. Most programs
// never follow a use, so those ops are deferred: room for their links is reserved apart, and is
// written when a list is first needed. Until then it takes no pages, and linking cannot fail.
#ifndef AG_IR_OP_USES_H
#define AG_IR_OP_USES_H

#include "ir/op/op.h"

// Defers the ops that are made from now on, if the context has none so far.
void ag_uses_defer(ag_context *context);

// Ends that, and reserves the room for their links. The context may fail.
void ag_uses_reserve(ag_context *context);

// Links the deferred ops, if that is not done yet. Any thread may call it. False only if memory
// has run out before their room was reserved.
bool ag_uses_link(ag_context *context);

// To be called before an op's number of entries changes, by which the next deferred op is found.
static inline void ag_uses_allow_resizing(const ag_op *op) {
  if (AG_READS_FILES && op->serial < op->name->context->deferred.op_count)
    ag_uses_link(op->name->context);
}

// The bytes of an op, without its links.
static inline size_t ag_op_size(size_t results, size_t operands, size_t entries) {
  return ag_arena_aligned(sizeof(ag_op) + results * sizeof(ag_value) +
                          operands * sizeof(ag_value *) + entries * sizeof(ag_entry));
}

// Room for the context's next op. NULL if the context now fails.
ag_op *ag_uses_allocate_op(ag_context *context, size_t results, size_t operands, size_t entries);

// Makes the operands of that op, now complete, uses of their values. False if the context now
// fails.
bool ag_uses_add_op(ag_op *op);

// Makes the operand a use of `value`, which may be NULL, and no longer one of any other.
void ag_uses_set(ag_op *op, size_t index, ag_value *value);

#endif
