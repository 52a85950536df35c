// Keeping the lists of uses, and following them.
#include "ir/op/uses.h"

struct ag_use {
  ag_op *op;
  ag_use *next;
  ag_use **link; // the pointer to this use in its value's list
};

static size_t link_words(size_t results, size_t operands) {
  return results + operands * (sizeof(ag_use) / sizeof(void *));
}

static ag_use *uses_of(const ag_op *op) {
  const ag_deferred_ops *deferred = &op->name->context->deferred;
  bool is_deferred = AG_READS_FILES && op->serial < deferred->op_count;
  return (ag_use *)(is_deferred ? deferred->link_ends[op->serial] : op) - op->operand_count;
}

static ag_use **heads_of(const ag_op *op) { return (ag_use **)uses_of(op) - op->result_count; }

static ag_use **head_of(const ag_value *value) {
  const ag_op *op = ag_value_defining_op(value);
  return op ? &heads_of(op)[value->index] : &((ag_argument *)value)->first_use;
}

// Puts the uses from `first` to `last` at the front of the value's list.
static void prepend(const ag_value *value, ag_use *first, ag_use *last) {
  ag_use **head = head_of(value);
  last->next = *head;
  if (last->next)
    last->next->link = &last->next;
  first->link = head;
  *head = first;
}

static void link_op(ag_op *op) {
  for (uint32_t i = 0; i < op->result_count; i++)
    heads_of(op)[i] = NULL;
  for (uint32_t i = 0; i < op->operand_count; i++) {
    ag_use *use = &uses_of(op)[i];
    use->op = op;
    if (ag_op_operands(op)[i])
      prepend(ag_op_operands(op)[i], use, use);
  }
}

void ag_uses_defer(ag_context *context) { context->deferred.is_open = context->op_count == 0; }

void ag_uses_reserve(ag_context *context) {
  ag_deferred_ops *deferred = &context->deferred;
  if (!deferred->is_open)
    return;
  deferred->is_open = false;
  if (deferred->op_count == 0)
    return;
  deferred->link_ends = ag_reallocate(context->allocator, NULL,
                                      deferred->op_count + deferred->link_words, sizeof(void *));
  if (!deferred->link_ends)
    context->status = AG_OUT_OF_MEMORY; // even after a refusal, which a reader may take back
}

// In the order in which the ops were made, so that the lists are as if they had been kept all
// along.
static void link_deferred(const ag_deferred_ops *deferred) {
  void **end = deferred->link_ends + deferred->op_count;
  ag_op *op = NULL;
  size_t run = 0;
  for (uint32_t serial = 0; serial < deferred->op_count; serial++) {
    if (run < deferred->runs.count && deferred->runs.items[run]->serial == serial)
      op = deferred->runs.items[run++];
    else // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the first op starts a run.
      op = (ag_op *)((char *)op + ag_op_size(op->result_count, op->operand_count, op->entry_count));
    end += link_words(op->result_count, op->operand_count);
    deferred->link_ends[serial] = end;
    link_op(op);
  }
}

bool ag_uses_link(ag_context *context) {
  ag_deferred_ops *deferred = &context->deferred;
  if (!AG_READS_FILES || deferred->op_count == 0 ||
      atomic_load_explicit(&deferred->are_linked, memory_order_acquire))
    return true;
  ag_uses_reserve(context);
  if (!deferred->link_ends)
    return false;
  while (atomic_exchange_explicit(&deferred->is_taken, true, memory_order_acquire))
    continue;
  if (!atomic_load_explicit(&deferred->are_linked, memory_order_relaxed))
    link_deferred(deferred);
  atomic_store_explicit(&deferred->are_linked, true, memory_order_release);
  atomic_store_explicit(&deferred->is_taken, false, memory_order_release);
  return true;
}

ag_op *ag_uses_allocate_op(ag_context *context, size_t results, size_t operands, size_t entries) {
  size_t size = ag_op_size(results, operands, entries);
  if (AG_READS_FILES && context->deferred.is_open) {
    ag_op *op = ag_arena_allocate(&context->deferred.arena, size);
    return op ? op : ag_context_fail(context, AG_OUT_OF_MEMORY);
  }
  size_t links = link_words(results, operands) * sizeof(void *);
  char *room =
      operands == 0 || ag_uses_link(context) ? ag_context_allocate(context, links + size) : NULL;
  return room ? (ag_op *)(room + links) : NULL;
}

bool ag_uses_add_op(ag_op *op) {
  ag_context *context = op->name->context;
  ag_deferred_ops *deferred = &context->deferred;
  if (!AG_READS_FILES || !deferred->is_open) {
    link_op(op);
    return true;
  }
  if ((char *)op != deferred->run_end && !AG_PUSH(context->allocator, &deferred->runs, op))
    return ag_context_fail(context, AG_OUT_OF_MEMORY);
  deferred->run_end = (char *)op + ag_op_size(op->result_count, op->operand_count, op->entry_count);
  deferred->link_words += link_words(op->result_count, op->operand_count);
  deferred->op_count++;
  return true;
}

void ag_uses_set(ag_op *op, size_t index, ag_value *value) {
  if (!ag_uses_link(op->name->context))
    return;
  ag_use *use = &uses_of(op)[index];
  if (ag_op_operands(op)[index]) {
    *use->link = use->next;
    if (use->next)
      use->next->link = use->link;
  }
  ag_op_operands(op)[index] = value;
  if (value)
    prepend(value, use, use);
}

ag_use *ag_value_first_use(const ag_value *value) {
  return value && ag_uses_link(ag_value_context(value)) ? *head_of(value) : NULL;
}

ag_use *ag_use_next(const ag_use *use) { return use ? use->next : NULL; }

ag_op *ag_use_op(const ag_use *use) { return use ? use->op : NULL; }

size_t ag_use_operand_index(const ag_use *use) {
  return use ? (size_t)(use - uses_of(use->op)) : 0;
}

// Moves the whole list, so that the uses keep their order.
void ag_value_replace_uses(ag_value *value, ag_value *replacement) {
  ag_context *context = ag_value_context(value ? value : replacement);
  if (!ag_context_require(context, value && ag_value_context(replacement) == context) ||
      value == replacement)
    return;
  ag_use *first = ag_value_first_use(value);
  if (!first)
    return;
  ag_use *last = first;
  for (ag_use *use = first; use; use = use->next) {
    ag_op_operands(use->op)[ag_use_operand_index(use)] = replacement;
    last = use;
  }
  *head_of(value) = NULL;
  prepend(replacement, first, last);
}
