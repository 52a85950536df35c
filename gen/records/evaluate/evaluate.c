// Evaluating checked expressions: variables here, operations in operator/.
#include "records/evaluate/evaluate.h"

#include "records/operator/operator.h"

// Marks a cell that is being evaluated.
static const td_value busy;

static const td_value *read_busy_cell(td_evaluator *evaluator, td_instance *instance, size_t index,
                                      source_span span) {
  const td_shape *shape = instance->record->shape;
  if (index >= shape->fields.count)
    return td_new_unresolved(evaluator, span, "this depends on itself");
  const td_slot *field = &shape->fields.items[index];
  if (field->type->kind != TD_BITS)
    return td_new_unresolved(evaluator, span, "the field '%s' depends on itself",
                             field->name->text.data);
  instance->reads_own_bits = true;
  return instance->draft ? instance->draft[index] : td_unset_bits(evaluator, field->type, span);
}

// The arms of an !if keep their own types, so the value may not yet have the field's.
static const td_value *compute_field(td_context *context, const td_slot *field) {
  context->base = field->base;
  const td_value *value = td_value_of(context, field->expr);
  td_kind kind = field->type->kind;
  if (value->kind == kind && (kind == TD_STRING || kind == TD_INT))
    return value;
  if (kind == TD_BITS && value->kind == TD_UNSET)
    return td_unset_bits(context->evaluator, field->type, value->span);
  return td_coerce(context->evaluator, value, field->type, field->span);
}

const td_value *td_read_cell(td_evaluator *evaluator, td_instance *instance, size_t index,
                             source_span span) {
  const td_value **cell = &instance->record->cells[index];
  if (*cell)
    return *cell == &busy ? read_busy_cell(evaluator, instance, index, span) : *cell;
  *cell = &busy;
  const td_shape *shape = instance->record->shape;
  td_context context = {.evaluator = evaluator, .instance = instance, .frame = instance->frame};
  if (index < shape->fields.count)
    return *cell = compute_field(&context, &shape->fields.items[index]);
  td_formula formula = shape->parameters.items[index - shape->fields.count];
  context.base = formula.base;
  return *cell = td_value_of(&context, formula.expr);
}

static const td_value *read_field(const td_context *context, const td_expr *expr) {
  size_t index = (size_t)td_shape_find(context->instance->record->shape, expr->name);
  const td_value *value = td_read_cell(context->evaluator, context->instance, index, expr->span);
  if (value->kind != TD_UNSET)
    return value;
  td_value *unresolved = td_new_unresolved(context->evaluator, expr->span,
                                           "the field '%s' is unset", expr->name->text.data);
  unresolved->is_unset_field = true;
  return unresolved;
}

static const td_value *read_name(const td_context *context, const td_expr *expr) {
  const td_record *record = context->instance->record;
  if (record->is_inline)
    return td_new_unresolved(context->evaluator, expr->span, "only a def has a NAME");
  return td_new_string(context->evaluator, record->name, record->span);
}

// The value is not remembered if records that are yet to come could change it.
static const td_value *read_local(const td_context *context, const td_expr *expr) {
  td_evaluator *evaluator = context->evaluator;
  td_local *local = &context->frame[expr->index];
  if (local->value)
    return local->value;
  size_t surveys = evaluator->surveys;
  const td_value *value =
      td_value_of(&(td_context){.evaluator = evaluator, .frame = local->frame}, local->expr);
  if (surveys == evaluator->surveys)
    local->value = value;
  return value;
}

static const td_value *read_bound(const td_context *context, const td_expr *expr) {
  const td_bound *bound = context->bound;
  td_spend(context->evaluator, expr->index / 4);
  for (size_t i = 0; i < expr->index; i++)
    bound = bound->outer;
  return bound->value;
}

static const td_value *compute_elsewhere(const td_context *context, const td_expr *expr) {
  td_context other = *context;
  if (expr->kind == TD_EXPR_REBASED)
    other.base += expr->index;
  else
    other.frame = expr->frame;
  return td_value_of(&other, expr->operands[0]);
}

static const td_value *dispatch(const td_context *context, const td_expr *expr) {
  switch ((td_expr_kind)expr->kind) {
  case TD_EXPR_OPERATION:
    return expr->operation->apply ? td_apply(context, expr)
                                  : expr->operation->evaluate(context, expr);
  case TD_EXPR_PARAMETER: {
    size_t first = context->instance->record->shape->fields.count + context->base;
    return td_read_cell(context->evaluator, context->instance, first + expr->index, expr->span);
  }
  case TD_EXPR_FIELD: return read_field(context, expr);
  case TD_EXPR_NAME: return read_name(context, expr);
  case TD_EXPR_LOCAL: return read_local(context, expr);
  case TD_EXPR_BOUND: return read_bound(context, expr);
  default: return compute_elsewhere(context, expr);
  }
}

const td_value *td_compute(const td_context *context, const td_expr *expr) {
  td_descend(context->evaluator, expr->span);
  const td_value *value = dispatch(context, expr);
  context->evaluator->depth--;
  return value;
}

void td_report_unresolved(td_evaluator *evaluator, source_span span, const char *what,
                          const td_value *value) {
  const td_value *cause = value->holds_unresolved ? td_first_unresolved(value) : NULL;
  if (cause && !cause->reason)
    return;
  if (cause)
    td_error(evaluator, cause->span, "%s", cause->reason);
  else
    td_error(evaluator, span, "%s cannot be %s", what, td_describe(evaluator, value));
  if (cause)
    report_note(evaluator->diagnostics, span, "so %s has no value", what);
}

void td_check_claim(const td_context *context, const td_claim *claim) {
  td_evaluator *evaluator = context->evaluator;
  td_spend(evaluator, 1);
  if (claim->condition) {
    const td_value *condition = td_value_of(context, claim->condition);
    int64_t holds = 1;
    if (!td_to_int(condition, &holds))
      td_report_unresolved(evaluator, claim->span, "the condition of this assert", condition);
    if (holds)
      return;
  }
  const td_value *message = td_value_of(context, claim->message);
  ag_str text = message->kind == TD_STRING ? td_text(message) : AG_STR("(no message)");
  td_spend(evaluator, 1000 + text.size);
  if (claim->condition)
    td_error(evaluator, claim->span, "assertion failed: %.*s", AG_STR_ARGS(text));
  else if (message->kind == TD_STRING)
    report_note(evaluator->diagnostics, claim->span, "%.*s", AG_STR_ARGS(text));
  else
    td_report_unresolved(evaluator, claim->span, "the message of this dump", message);
}
