// The operators on dags.
#include "records/operator/operator.h"

#include <inttypes.h>
#include <string.h>

// The parts of a dag that is being made. The operator comes after the `count` arguments.
typedef struct draft {
  const td_value **items, **names;
  size_t count;
} draft;

static draft new_draft(const td_application *call, uint64_t count) {
  td_check_weight(call->evaluator, count * 8, call->span);
  size_t size = (size_t)count + 1;
  draft dag = {TD_ARRAY(call->evaluator, const td_value *, size),
               TD_ARRAY(call->evaluator, const td_value *, size), (size_t)count};
  memset((void *)dag.names, 0, size * sizeof *dag.names);
  return dag;
}

static void copy_parts(draft to, size_t at, const td_value *dag, size_t count) {
  memcpy((void *)(to.items + at), (const void *)dag->items, count * sizeof *to.items);
  memcpy((void *)(to.names + at), (const void *)dag->names, count * sizeof *to.names);
}

static draft copy_of_first(const td_application *call) {
  draft dag = new_draft(call, call->values[0]->count);
  copy_parts(dag, 0, call->values[0], dag.count + 1);
  return dag;
}

static const td_value *finish(const td_application *call, draft dag) {
  return td_new_dag(call->evaluator, dag.items, dag.names, dag.count, call->span);
}

static const td_value *or_unset(const td_application *call, const td_value *value) {
  return value ? value : td_new_value(call->evaluator, TD_UNSET, call->span);
}

// The operator is the first operand, as it is written.
static const td_value *write_out(const td_context *context, const td_expr *expr) {
  const td_value **items = TD_ARRAY(context->evaluator, const td_value *, expr->count);
  for (size_t i = 0; i < expr->count; i++)
    items[(i ? i : expr->count) - 1] = td_value_of(context, expr->operands[i]);
  return td_new_dag(context->evaluator, items, expr->labels, expr->count - 1, expr->span);
}

const td_operator td_dag_literal = {" this dag", "*", .evaluate = write_out};

const td_value *td_dag(const td_application *call) {
  const td_value *items = call->values[1];
  const td_value *names = call->values[2];
  if (items->kind == names->kind && (items->kind == TD_UNSET || items->count != names->count))
    return td_new_unresolved(call->evaluator, call->span,
                             "!dag needs as many values as names, and at least one of the lists");
  draft dag = new_draft(call, items->kind == TD_LIST ? items->count : names->count);
  for (size_t i = 0; i < dag.count; i++) {
    dag.items[i] = items->kind == TD_LIST ? items->items[i] : items;
    const td_value *name = names->kind == TD_LIST ? names->items[i] : names;
    if (!td_letter_allows('S', name->kind))
      return td_wrong_operand(call->evaluator, call->expr, name, 's');
    dag.names[i] = name->kind == TD_STRING ? name : NULL;
  }
  dag.items[dag.count] = call->values[0];
  return finish(call, dag);
}

const td_type *td_dag_type_of(td_evaluator *evaluator, const td_expr *expr) {
  const td_type *names = expr->operands[2]->type;
  if (names->kind == TD_LIST ? names->element != &td_string_type : names == expr->operands[1]->type)
    return td_wrong_type(evaluator, expr, 2, "a list of names");
  return &td_dag_type;
}

const td_value *td_con(const td_application *call) {
  const td_value *head = td_dag_operator(call->values[0]);
  const td_value *name = NULL;
  uint64_t count = 0;
  for (size_t i = 0; i < call->count; i++) {
    const td_value *part = call->values[i];
    const td_value *other = td_dag_operator(part);
    if (!td_letter_allows('R', other->kind))
      return td_wrong_operand(call->evaluator, call->expr, other, 'r');
    if (head->kind == TD_UNSET)
      head = other;
    else if (other->kind == TD_RECORD && other->record != head->record)
      return td_fail(call->evaluator, call->span, "!con joins dags of the operators '%s' and '%s'",
                     head->record->name.data, other->record->name.data);
    name = name ? name : part->names[part->count];
    count += part->count;
  }
  draft dag = new_draft(call, count);
  for (size_t i = 0, at = 0; i < call->count; at += call->values[i++]->count)
    copy_parts(dag, at, call->values[i], call->values[i]->count);
  dag.items[dag.count] = head;
  dag.names[dag.count] = name;
  return finish(call, dag);
}

// ---- The operator

const td_value *td_getdagop(const td_application *call) {
  const td_value *head = td_dag_operator(call->values[0]);
  if (head->kind != TD_RECORD)
    return td_wrong_operand(call->evaluator, call->expr, head, 'r');
  if (td_convert(call->evaluator, head, call->expr->type))
    return head;
  return td_fail(call->evaluator, call->span, "the operator '%s' does not have type '%s'",
                 head->record->name.data, td_type_name(call->evaluator, call->expr->type));
}

const td_type *td_getdagop_type(td_evaluator *evaluator, const td_expr *expr) {
  if (!expr->type_argument || expr->type_argument->kind == TD_RECORD)
    return expr->type_argument ? expr->type_argument : &td_any_record_type;
  return td_reject(evaluator, expr->span, "the type of !getdagop must be a class")->type;
}

const td_value *td_getdagopname(const td_application *call) {
  return or_unset(call, call->values[0]->names[call->values[0]->count]);
}

const td_value *td_setdagop(const td_application *call) {
  draft dag = copy_of_first(call);
  dag.items[dag.count] = call->values[1];
  dag.names[dag.count] = NULL;
  return finish(call, dag);
}

const td_value *td_setdagopname(const td_application *call) {
  draft dag = copy_of_first(call);
  dag.names[dag.count] = call->values[1];
  return finish(call, dag);
}

// ---- One argument

// Finds the argument that the second operand picks, or reports that there is none.
static bool find_argument(const td_application *call, size_t *index) {
  const td_value *dag = call->values[0];
  const td_value *key = call->values[1];
  if (key->kind != TD_STRING) {
    *index = (size_t)td_int(key);
    if (td_int(key) >= 0 && td_int(key) < dag->count)
      return true;
  }
  for (size_t i = 0; key->kind == TD_STRING && i < dag->count; i++) {
    td_spend(call->evaluator, 1);
    *index = i;
    if (dag->names[i] && td_equal(call->evaluator, dag->names[i], key))
      return true;
  }
  td_error(call->evaluator, call->span, "%s has no argument %s", td_describe(call->evaluator, dag),
           td_describe(call->evaluator, key));
  return false;
}

const td_value *td_getdagarg(const td_application *call) {
  size_t index;
  if (!find_argument(call, &index))
    return &td_failed;
  const td_value *argument = call->values[0]->items[index];
  bool fits = td_type_converts(call->evaluator, td_type_of(argument), call->expr->type);
  return or_unset(call, fits ? argument : NULL);
}

const td_value *td_getdagname(const td_application *call) {
  size_t index;
  return find_argument(call, &index) ? or_unset(call, call->values[0]->names[index]) : &td_failed;
}

const td_value *td_setdagarg(const td_application *call) {
  size_t index;
  if (!find_argument(call, &index))
    return &td_failed;
  draft dag = copy_of_first(call);
  dag.items[index] = call->values[2];
  return finish(call, dag);
}

const td_value *td_setdagname(const td_application *call) {
  size_t index;
  if (!find_argument(call, &index))
    return &td_failed;
  draft dag = copy_of_first(call);
  dag.names[index] = call->values[2]->kind == TD_STRING ? call->values[2] : NULL;
  return finish(call, dag);
}
