// The links that lead back: from a value to its uses, and from an op to the one before it.
//
// An op's links are the heads of its results' lists, an ag_use for each operand, and the previous
// op. They lie right before the op, except for the ops of the first text that a context reads. Most
// programs never follow a link, so those ops are deferred: room for their links is reserved apart,
// and is written when one is first needed. Until then it takes no pages, and linking cannot fail.
#ifndef AG_IR_OP_USES_H
#define AG_IR_OP_USES_H

#include "ir/op/op.h"

// Defers the ops that are made from now on, if the context has none so far.
void ag_links_defer(ag_context *context);

// Ends that, and reserves the room for their links. The context may fail.
void ag_links_reserve(ag_context *context);

// Links the deferred ops, if that is not done yet. Any thread may call it. False only if memory
// has run out before their room was reserved.
bool ag_links_write(ag_context *context);

// To be called before an op's number of entries changes, by which the next deferred op is found.
static inline void ag_links_allow_resizing(const ag_op *op) {
  if (AG_READS_FILES && op->serial < op->name->context->deferred.op_count)
    ag_links_write(op->name->context);
}

// The bytes of an op, without its links.
static inline size_t ag_op_size(size_t results, size_t operands, size_t entries) {
  return ag_arena_aligned(sizeof(ag_op) + results * sizeof(ag_value) +
                          operands * sizeof(ag_value *) + entries * sizeof(ag_entry));
}

// The size of its links, in pointers.
static inline size_t ag_link_words(size_t results, size_t operands) {
  return results + 3 * operands + 1;
}

static inline bool ag_links_are_deferring(const ag_context *context) {
  return AG_READS_FILES && context->deferred.is_open;
}

// For the next two.
ag_op *ag_links_allocate_with_op(ag_context *context, size_t results, size_t operands, size_t size);
void ag_links_write_op(ag_op *op);

// Room for the context's next op. NULL if the context now fails.
static inline ag_op *ag_links_allocate_op(ag_context *context, size_t results, size_t operands,
                                          size_t size) {
  if (!ag_links_are_deferring(context))
    return ag_links_allocate_with_op(context, results, operands, size);
  ag_op *op = ag_arena_allocate(&context->deferred.arena, size);
  return op ? op : ag_context_fail(context, AG_OUT_OF_MEMORY);
}

// Makes the operands of that op, now complete, uses of their values. False if the context now
// fails.
static inline bool ag_links_add_op(ag_context *context, ag_op *op, size_t size) {
  ag_deferred_ops *deferred = &context->deferred;
  if (!ag_links_are_deferring(context)) {
    ag_links_write_op(op);
    return true;
  }
  if ((char *)op != deferred->run_end && !AG_PUSH(context->allocator, &deferred->runs, op))
    return ag_context_fail(context, AG_OUT_OF_MEMORY);
  deferred->run_end = (char *)op + size;
  deferred->link_words += ag_link_words(op->result_count, op->operand_count);
  deferred->op_count++;
  return true;
}

// Notes that `previous->next` has become `op`.
void ag_links_set_previous(ag_op *op, ag_op *previous);

// Like ag_block_append, for an op of the block's context that was just made and does not hold it.
static inline void ag_block_append_new(ag_block *block, ag_op *op) {
  ag_op *previous = block->last;
  *(previous ? &previous->next : &block->first) = block->last = op;
  op->block = block;
  if (!ag_links_are_deferring(block->context))
    ag_links_set_previous(op, previous);
}

// Makes the operand a use of `value`, which may be NULL, and no longer one of any other.
void ag_links_set_operand(ag_op *op, size_t index, ag_value *value);

#endif
