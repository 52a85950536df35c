// The operators on lists.
#include "records/operator/operator.h"

#include <inttypes.h>
#include <string.h>

static const td_value **new_items(td_evaluator *evaluator, uint64_t count, source_span span) {
  td_check_weight(evaluator, count > TD_MAX_VALUE_BYTES ? count : count * 8, span);
  return TD_ARRAY(evaluator, const td_value *, (size_t)count);
}

static const td_value *write_out(const td_context *context, const td_expr *expr) {
  const td_value **items = new_items(context->evaluator, expr->count, expr->span);
  for (size_t i = 0; i < expr->count; i++)
    items[i] = td_value_of(context, expr->operands[i]);
  return td_new_list(context->evaluator, items, expr->count, expr->type, expr->span);
}

const td_operator td_list_literal = {" this list", "*", .evaluate = write_out};
const td_operator td_list_paste = {" '#'", "l", .apply = td_join};

const td_type *td_lists_type(td_evaluator *evaluator, const td_expr *expr) {
  return td_operands_type(evaluator, expr, 0, 1);
}

// ---- Parts of a list

static const td_value *element_at(const td_application *call, const td_value *index) {
  const td_value *list = call->values[0];
  if (index->kind != TD_INT)
    return td_wrong_operand(call->evaluator, call->expr, index, 'i');
  if (index->number >= 0 && index->number < list->count)
    return list->items[index->number];
  return td_new_unresolved(call->evaluator, call->span,
                           "index %" PRId64 " is outside a list of size %" PRIu32, index->number,
                           list->count);
}

static const td_value *element(const td_application *call) {
  return element_at(call, call->values[1]);
}

// Each operand after the list is an index or a list of them.
static const td_value *slice(const td_application *call) {
  uint64_t total = 0;
  for (size_t i = 1; i < call->count; i++)
    total += call->values[i]->kind == TD_LIST ? call->values[i]->count : 1;
  const td_value **items = new_items(call->evaluator, total, call->span);
  size_t count = 0;
  for (size_t i = 1; i < call->count; i++) {
    const td_value *piece = call->values[i];
    for (size_t j = 0; j < (piece->kind == TD_LIST ? piece->count : 1); j++) {
      items[count] = element_at(call, piece->kind == TD_LIST ? piece->items[j] : piece);
      if (items[count++]->kind == TD_UNRESOLVED)
        return items[count - 1];
    }
  }
  return td_new_list(call->evaluator, items, count, call->values[0]->type, call->span);
}

const td_operator td_list_element = {" this index", "lv", .apply = element};
const td_operator td_list_slice = {" this slice", "lv", .apply = slice};

const td_value *td_head(const td_application *call) {
  const td_value *list = call->values[0];
  return list->count ? list->items[0]
                     : td_new_unresolved(call->evaluator, call->span, "!head gets an empty list");
}

const td_type *td_head_type(td_evaluator *evaluator, const td_expr *expr) {
  (void)evaluator;
  return expr->operands[0]->type->element;
}

const td_value *td_tail(const td_application *call) {
  const td_value *list = call->values[0];
  if (!list->count)
    return td_new_unresolved(call->evaluator, call->span, "!tail gets an empty list");
  return td_new_list(call->evaluator, list->items + 1, list->count - 1, list->type, call->span);
}

static bool has_size(td_kind kind) {
  return kind == TD_LIST || kind == TD_STRING || kind == TD_DAG;
}

const td_value *td_size(const td_application *call) {
  const td_value *value = call->values[0];
  return has_size(value->kind) ? td_new_int(call->evaluator, value->count, call->span)
                               : td_wrong_operand(call->evaluator, call->expr, value, 'l');
}

const td_value *td_empty(const td_application *call) {
  const td_value *value = call->values[0];
  return has_size(value->kind) ? td_new_int(call->evaluator, !value->count, call->span)
                               : td_wrong_operand(call->evaluator, call->expr, value, 'l');
}

const td_type *td_size_type(td_evaluator *evaluator, const td_expr *expr) {
  return has_size(expr->operands[0]->type->kind)
             ? &td_int_type
             : td_wrong_type(evaluator, expr, 0, "a string, a list or a dag");
}

// ---- New lists

const td_value *td_listsplat(const td_application *call) {
  int64_t count = td_int(call->values[1]);
  if (count < 0)
    return td_fail(call->evaluator, call->span, "!listsplat has the negative count %" PRId64,
                   count);
  const td_value **items = new_items(call->evaluator, (uint64_t)count, call->span);
  for (int64_t i = 0; i < count; i++)
    items[i] = call->values[0];
  return td_new_list(call->evaluator, items, (size_t)count, call->expr->type, call->span);
}

const td_type *td_listsplat_type(td_evaluator *evaluator, const td_expr *expr) {
  if (expr->operands[0]->type == &td_unset_type)
    return td_wrong_type(evaluator, expr, 0, "a value");

  return td_list_type(evaluator, expr->operands[0]->type, expr->span);
}

const td_value *td_listremove(const td_application *call) {
  const td_value *list = call->values[0];
  const td_value *removed = call->values[1];
  if (list->holds_unresolved || removed->holds_unresolved)
    return td_first_unresolved(list->holds_unresolved ? list : removed);
  const td_value **items = new_items(call->evaluator, list->count, call->span);
  size_t count = 0;
  for (size_t i = 0; i < list->count; i++) {
    size_t j = 0;
    while (j < removed->count && !td_equal(call->evaluator, list->items[i], removed->items[j]))
      j++;
    td_spend(call->evaluator, j);
    if (j == removed->count)
      items[count++] = list->items[i];
  }
  return td_new_list(call->evaluator, items, count, list->type, call->span);
}

const td_value *td_listflatten(const td_application *call) {
  const td_value *lists = call->values[0];
  if (lists->type->element->kind != TD_LIST)
    return lists;
  size_t count = 0;
  td_spend(call->evaluator, lists->count);
  for (size_t i = 0; i < lists->count; i++) {
    if (lists->items[i]->kind != TD_LIST)
      return td_wrong_operand(call->evaluator, call->expr, lists->items[i], 'l');
    count += lists->items[i]->count;
  }
  const td_value **items = new_items(call->evaluator, count, call->span);
  for (size_t i = 0, at = 0; i < lists->count; at += lists->items[i++]->count)
    memcpy((void *)(items + at), (const void *)lists->items[i]->items,
           lists->items[i]->count * sizeof *items);
  return td_new_list(call->evaluator, items, count, lists->type->element, call->span);
}

const td_type *td_listflatten_type(td_evaluator *evaluator, const td_expr *expr) {
  (void)evaluator;
  const td_type *type = expr->operands[0]->type;
  return type->element->kind == TD_LIST ? type->element : type;
}

// ---- Ranges

static const td_value *progression(td_evaluator *evaluator, int64_t first, int64_t step,
                                   uint64_t count, source_span span) {
  const td_value **items = new_items(evaluator, count, span);
  td_value *values = TD_ARRAY(evaluator, td_value, (size_t)count);
  for (size_t i = 0; i < count; i++) {
    int64_t number = (int64_t)((uint64_t)first + i * (uint64_t)step);
    values[i] = (td_value){.kind = TD_INT, .span = span, .number = number};
    items[i] = &values[i];
  }
  return td_new_list(evaluator, items, (size_t)count, td_list_type(evaluator, &td_int_type, span),
                     span);
}

static uint64_t distance(int64_t a, int64_t b) {
  return a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
}

const td_value *td_integers(td_evaluator *evaluator, int64_t first, int64_t last,
                            source_span span) {
  td_check_weight(evaluator, distance(first, last), span);
  return progression(evaluator, first, first < last ? 1 : -1, distance(first, last) + 1, span);
}

static const td_value *span_of(const td_application *call) {
  return td_integers(call->evaluator, td_int(call->values[0]), td_int(call->values[1]), call->span);
}

const td_operator td_span_of = {" this range", "ii", .apply = span_of};

const td_value *td_range(const td_application *call) {
  const td_value *first = call->values[0];
  int64_t start = first->count;
  if (first->kind != TD_LIST && !td_to_int(first, &start))
    return td_wrong_operand(call->evaluator, call->expr, first, 'i');
  int64_t end = call->count > 1 ? td_int(call->values[1]) : start;
  int64_t step = call->count > 2 ? td_int(call->values[2]) : 1;
  if (call->count == 1)
    start = 0;
  if (step == 0)
    return td_fail(call->evaluator, call->span, "!range has a step of 0");
  bool is_empty = step > 0 ? start >= end : start <= end;
  uint64_t count = is_empty ? 0 : (distance(start, end) - 1) / distance(0, step) + 1;
  return progression(call->evaluator, start, step, count, call->span);
}

const td_type *td_range_type(td_evaluator *evaluator, const td_expr *expr) {
  td_kind kind = expr->operands[0]->type->kind;
  if (kind != TD_INT && !(kind == TD_LIST && expr->count == 1))
    return td_wrong_type(evaluator, expr, 0, "ints, or one list");
  return td_list_type(evaluator, &td_int_type, expr->span);
}
