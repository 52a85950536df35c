// Builds loops, and joins a loop with what takes its list.
#include "predicate/cel/value/value.h"

cel_loop *cel_visit(cel_check *check, const cel_value *range) {
  cel_loop *loop = NEW(check->arena, cel_loop);
  loop->visited =
      cel_hold_node(check, &loop->lets, CEL_NODE(check, datum_visit, check->budget, range->node));
  loop->index = pred_variable(check->pool, PRED_SORT_INT);
  return loop;
}

const pred *cel_reduce(cel_check *check, const cel_loop *loop, const pred_primitive *step,
                       const pred *initial) {
  const pred *count = CEL_NODE(check, datum_count, loop->visited);
  return cel_node_within(check, loop->lets,
                         pred_reduce(check->pool, step, count, initial, loop->index, loop->item));
}

const cel_value *cel_list_of(cel_check *check, const cel_loop *loop, const cel_type *element) {
  const pred *room = CEL_NODE(check, datum_start_list, check->budget, loop->visited);
  cel_value *list = cel_new_value(check, cel_collection(check->arena, CEL_LIST, element),
                                  cel_reduce(check, loop, CEL_PRIMITIVE(reduce_list), room));
  list->loop = loop;
  return list;
}

static const pred *total(cel_check *check, const cel_loop *loop, const pred_primitive *step,
                         int64_t neutral) {
  const pred *first = cel_scalar(check, ag_datum_int(neutral))->node;
  return cel_reduce(check, loop, step, CEL_NODE(check, datum_start, loop->visited, first));
}

static const pred *match(cel_check *check, const cel_value *made, const cel_value *other) {
  cel_loop loop = *made->loop;
  const pred *theirs = cel_hold_node(check, &loop.lets, other->node);
  const pred *their_item = CEL_NODE(check, datum_item, theirs, loop.index);
  loop.item = CEL_APPLY(check, equal, cel_plain(CEL_BOOL),
                        cel_new_value(check, cel_element(made->type), loop.item),
                        cel_new_value(check, cel_element(other->type), their_item))
                  ->node;
  return cel_reduce(check, &loop, CEL_PRIMITIVE(reduce_match),
                    CEL_NODE(check, datum_start_match, loop.visited, theirs));
}

const pred *cel_fuse(cel_check *check, const cel_operation *operation,
                     const cel_value *const *operands) {
  const cel_loop *loop = operands[0]->loop;
  if (loop && operation == CEL_OPERATION(size))
    return total(check, loop, CEL_PRIMITIVE(reduce_count), 0);
  if (loop && operation == CEL_OPERATION(sum))
    return total(check, loop, CEL_PRIMITIVE(reduce_sum), 0);
  if (loop && operation == CEL_OPERATION(product))
    return total(check, loop, CEL_PRIMITIVE(reduce_product), 1);
  for (int side = 0; side < 2 && operation == CEL_OPERATION(equal); side++)
    if (operands[side]->loop && !operands[side]->loop->is_filtered)
      return match(check, operands[side], operands[1 - side]);
  return NULL;
}
