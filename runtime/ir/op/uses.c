// Keeping the links, and following them.
#include "ir/op/uses.h"

struct ag_use {
  ag_op *op;
  ag_use *next;
  ag_use **link; // the pointer to this use in its value's list
};

_Static_assert(sizeof(ag_use) == 3 * sizeof(void *), "ag_link_words counts on it");

// It means nothing for an op that is the first of its block, or in none.
static ag_op **previous_of(const ag_op *op) {
  const ag_deferred_ops *deferred = &op->name->context->deferred;
  bool is_deferred = AG_READS_FILES && op->serial < deferred->op_count;
  return (ag_op **)(is_deferred ? deferred->link_ends[op->serial] : op) - 1;
}

static ag_use *uses_of(const ag_op *op) { return (ag_use *)previous_of(op) - op->operand_count; }

static ag_use **heads_of(const ag_op *op) { return (ag_use **)uses_of(op) - op->result_count; }

static ag_use **head_of(const ag_value *value) {
  return value->index & AG_VALUE_ARGUMENT ? &((ag_argument *)value)->first_use
                                          : &heads_of(ag_result_op(value))[value->index];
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

void ag_links_write_op(ag_op *op) {
  ag_use *use = uses_of(op);
  for (ag_use **head = heads_of(op); head < (ag_use **)use; head++)
    *head = NULL;
  for (ag_value **value = ag_op_operands(op), **end = value + op->operand_count; value < end;
       value++, use++) {
    use->op = op;
    if (*value)
      prepend(*value, use, use);
  }
}

void ag_links_defer(ag_context *context) { context->deferred.is_open = context->op_count == 0; }

void ag_links_reserve(ag_context *context) {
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

// The deferred op that was made after `op`, or NULL. `*run` counts the runs that have begun.
static ag_op *made_after(const ag_deferred_ops *deferred, const ag_op *op, size_t *run) {
  if (*run < deferred->runs.count && (!op || deferred->runs.items[*run]->serial == op->serial + 1))
    return deferred->runs.items[(*run)++];
  if (!op || op->serial + 1 == deferred->op_count)
    return NULL;
  return (ag_op *)((char *)op + ag_op_size(op->result_count, op->operand_count, op->entry_count));
}

// In the order in which the ops were made, so that the lists are as if they had been kept all
// along.
static void link_deferred(const ag_deferred_ops *deferred) {
  void **end = deferred->link_ends + deferred->op_count;
  size_t run = 0;
  for (ag_op *op = NULL; (op = made_after(deferred, op, &run));) {
    end += ag_link_words(op->result_count, op->operand_count);
    deferred->link_ends[op->serial] = end;
    ag_links_write_op(op);
  }
  run = 0;
  for (ag_op *op = NULL; (op = made_after(deferred, op, &run));)
    if (op->next)
      *previous_of(op->next) = op;
}

bool ag_links_write(ag_context *context) {
  ag_deferred_ops *deferred = &context->deferred;
  if (!AG_READS_FILES || deferred->op_count == 0 ||
      atomic_load_explicit(&deferred->are_linked, memory_order_acquire))
    return true;
  ag_links_reserve(context);
  if (!deferred->link_ends)
    return false;
  ag_lock_take(&deferred->lock);
  if (!atomic_load_explicit(&deferred->are_linked, memory_order_relaxed))
    link_deferred(deferred);
  atomic_store_explicit(&deferred->are_linked, true, memory_order_release);
  ag_lock_release(&deferred->lock);
  return true;
}

ag_op *ag_links_allocate_with_op(ag_context *context, size_t results, size_t operands,
                                 size_t size) {
  size_t links = ag_link_words(results, operands) * sizeof(void *);
  char *room = ag_links_write(context) ? ag_context_allocate(context, links + size) : NULL;
  return room ? (ag_op *)(room + links) : NULL;
}

void ag_links_set_previous(ag_op *op, ag_op *previous) {
  if (!ag_links_are_deferring(op->name->context) && ag_links_write(op->name->context))
    *previous_of(op) = previous;
}

ag_op *ag_op_previous(const ag_op *op) {
  return op && op->block && op != op->block->first && ag_links_write(op->name->context)
             ? *previous_of(op)
             : NULL;
}

void ag_links_set_operand(ag_op *op, size_t index, ag_value *value) {
  if (!ag_links_write(op->name->context))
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
  return value && ag_links_write(ag_value_context(value)) ? *head_of(value) : NULL;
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
