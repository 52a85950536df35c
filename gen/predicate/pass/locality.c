// All else in the IR is reached through an op or a value. So a test is local if it hands those only
// to the functions listed here. One that is missing makes a test slower, and never wrong.
#include "predicate/pass/locality.h"

#include "predicate/cel/value/operation.h"
#include "predicate/pool.h"
#include "predicate/primitive.h"

static bool keeps_local(const pred_primitive *primitive) {
  static const pred_primitive *const readers[] = {
      PRIMITIVE(ag_op_name),
      PRIMITIVE(ag_op_attr),
      PRIMITIVE(ag_run_attr),
      PRIMITIVE(ag_builtin_operand),
      PRIMITIVE(ag_builtin_operand_count),
      PRIMITIVE(ag_builtin_operand_group_start),
      PRIMITIVE(ag_builtin_operand_group_size),
      PRIMITIVE(ag_builtin_result),
      PRIMITIVE(ag_builtin_result_count),
      PRIMITIVE(ag_builtin_result_group_start),
      PRIMITIVE(ag_builtin_result_group_size),
      PRIMITIVE(ag_value_type),
      CEL_PRIMITIVE(datum_operand_group),
      CEL_PRIMITIVE(datum_result_group),
  };
  for (size_t i = 0; i < AG_COUNT(readers); i++)
    if (primitive == readers[i])
      return true;
  return false;
}

// An op as a datum could go anywhere, so it counts as local only where a field is selected at once.
static const pred *op_of_local_field(const pred *node) {
  static const cel_operation *const fields[] = {CEL_OPERATION(name), CEL_OPERATION(attrs),
                                                CEL_OPERATION(operands), CEL_OPERATION(results)};
  for (size_t i = 0; i < AG_COUNT(fields); i++) {
    const pred *owner = cel_argument_of(node, &fields[i]->primitive);
    if (owner)
      return cel_argument_of(owner, CEL_PRIMITIVE(datum_op));
  }
  return NULL;
}

static bool leads_elsewhere(const pred *node) {
  return node->sort == PRED_SORT_OP || node->sort == PRED_SORT_VALUE ||
         node->sort == PRED_SORT_REGION || node->sort == PRED_SORT_BLOCK;
}

static bool is_local(pred_pool *pool, const pred *node, size_t visit) {
  pred_memo *memo = pred_memo_of(pool, node);
  if (memo->visit == visit)
    return true; // or else the search would have ended
  memo->visit = visit;
  const pred *inner = node->kind == PRED_FOCUS ? pred_body(node) : op_of_local_field(node);
  if (inner)
    return is_local(pool, inner, visit);
  bool may_take_op =
      node->kind == PRED_LET || (node->kind == PRED_CALL && keeps_local(node->primitive));
  for (size_t i = 0; i < node->count; i++)
    if ((leads_elsewhere(node->operands[i]) && !may_take_op) ||
        !is_local(pool, node->operands[i], visit))
      return false;
  return true;
}

bool pred_is_local(pred_pool *pool, const pred *test) {
  return !test->has_user && is_local(pool, test, pred_next_number(pool));
}
