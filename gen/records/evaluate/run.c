// Running checked statements.
#include "records/evaluate/run.h"

#include "records/check/weak.h"

#include <string.h>

// A `defm` that is being run.
typedef struct amendment {
  const td_step *defm;
  td_local *frame;
  const struct amendment *outer;
} amendment;

typedef struct runner {
  const td_checker *checker;
  td_context context;
  const amendment *amendments; // the innermost
} runner;

static void run_steps(const runner *self, const td_steps *steps, size_t count);

static td_local *new_frame(td_evaluator *evaluator, size_t count) {
  return memset(TD_ARRAY(evaluator, td_local, count), 0, count * sizeof(td_local));
}

// The step's value if it has the kind, and else NULL after an error.
static const td_value *value_of(const runner *self, const td_step *step, td_kind kind,
                                const char *what) {
  const td_value *value = td_value_of(&self->context, step->value);
  int64_t number;
  if (kind == TD_INT ? td_to_int(value, &number) : value->kind == kind)
    return value;
  td_report_unresolved(self->context.evaluator, step->span, what, value);
  return NULL;
}

// ---- def

// What a defm adds is written among its own locals, not among those of the def.
static const td_expr *capture(td_evaluator *evaluator, const td_expr *expr, td_local *frame) {
  if (!expr || !expr->reach)
    return expr;
  td_expr *captured = td_new_expr(evaluator, TD_EXPR_CAPTURED, expr->type, 1, expr->span);
  captured->frame = frame;
  captured->operands[0] = expr;
  return captured;
}

static void amend(td_evaluator *evaluator, td_shape *shape, const amendment *by) {
  for (size_t i = 0; i < by->defm->classes.count; i++) {
    td_call call = *by->defm->classes.items[i];
    const td_expr *const *arguments = call.arguments;
    call.arguments = TD_ARRAY(evaluator, const td_expr *, call.count);
    for (size_t j = 0; j < call.count; j++)
      call.arguments[j] = capture(evaluator, arguments[j], by->frame);
    td_shape_inherit(evaluator, shape, &call);
  }
  for (size_t i = 0; i < by->defm->lets.count; i++) {
    td_assignment assignment = by->defm->lets.items[i];
    assignment.value = capture(evaluator, assignment.value, by->frame);
    td_shape_assign(evaluator, shape, &assignment);
  }
}

static const td_shape *amended(const runner *self, const td_shape *shape) {
  if (!self->amendments || shape->is_broken)
    return shape;
  td_shape *copy = td_copy_shape(self->context.evaluator, shape);
  for (const amendment *by = self->amendments; by; by = by->outer)
    amend(self->context.evaluator, copy, by);
  return copy;
}

static void join_defsets(const runner *self, const td_record *record) {
  td_evaluator *evaluator = self->context.evaluator;
  for (size_t i = 0; i < self->checker->defsets.count; i++) {
    td_defset *set = self->checker->defsets.items[i];
    if (td_type_is_a(evaluator, record->shape->type, set->type->element)) {
      TD_PUSH(evaluator, &set->members, td_new_reference(evaluator, record, record->span));
      continue;
    }
    td_error(evaluator, record->span, "'%s' does not have the defset's type '%s'",
             record->name.data, td_type_name(evaluator, set->type->element));
    report_note(evaluator->diagnostics, set->span, "the defset is here");
  }
}

static void run_def(const runner *self, const td_step *step) {
  td_evaluator *evaluator = self->context.evaluator;
  const td_value *name = value_of(self, step, TD_STRING, "the name of this def");
  if (!name)
    return;
  const td_symbol *symbol = td_name_for_value(evaluator, td_text(name), step->span);
  bool is_name_made_up =
      step->is_anonymous || (evaluator->origin && evaluator->origin->is_anonymous);
  if (symbol->as_record && !is_name_made_up) {
    td_error(evaluator, step->span, "the def '%s' is already defined", symbol->text.data);
    report_note(evaluator->diagnostics, td_site(symbol->as_record), "it is defined here");
    return;
  }
  td_record *record =
      step->record ? step->record : td_new_record(evaluator, symbol->text, step->span);
  record->name = symbol->as_record ? td_anonymous_name(evaluator) : symbol->text;
  record->is_anonymous = step->is_anonymous;
  record->origin = evaluator->origin;
  record->shape = amended(self, step->shape);
  td_finish_def(evaluator, record, self->context.frame);
  join_defsets(self, record);
}

// ---- defm

static void expand(const runner *self, const td_step *step, const td_expansion *expansion) {
  td_evaluator *evaluator = self->context.evaluator;
  const td_multiclass *callee = expansion->callee;
  const td_call *call = expansion->call;
  runner inner = *self;
  td_local *frame = inner.context.frame = new_frame(evaluator, callee->local_count);
  for (size_t i = 0; i < call->count; i++)
    frame[i] = call->arguments[i]
                   ? (td_local){.expr = call->arguments[i], .frame = self->context.frame}
                   : (td_local){.expr = callee->signature.items[i].fallback, .frame = frame};
  frame[call->count] = (td_local){.expr = step->value, .frame = self->context.frame};
  amendment added = {step, self->context.frame, self->amendments};
  if (step->classes.count || step->lets.count)
    inner.amendments = &added;
  const td_origin *outer = evaluator->origin;
  if (!step->is_inheritance) {
    td_origin *origin = TD_NEW(evaluator, td_origin);
    *origin = (td_origin){call->span, outer, step->is_anonymous || (outer && outer->is_anonymous)};
    evaluator->origin = origin;
  }
  run_steps(&inner, &callee->body, expansion->step_count);
  evaluator->origin = outer;
}

// ---- Steps

static void run_foreach(const runner *self, const td_step *step) {
  const td_value *list = value_of(self, step, TD_LIST, "the list of this foreach");
  for (size_t i = 0; list && i < list->count; i++) {
    self->context.frame[step->local].value = list->items[i];
    run_steps(self, &step->body, step->body.count);
  }
}

static void run_if(const runner *self, const td_step *step) {
  const td_value *test = value_of(self, step, TD_INT, "the condition of this if");
  const td_steps *arm = td_int(test) ? &step->body : &step->otherwise;
  if (test)
    run_steps(self, arm, arm->count);
}

static void run_step(const runner *self, const td_step *step) {
  td_evaluator *evaluator = self->context.evaluator;
  td_descend(evaluator, step->span);
  switch (step->kind) {
  case TD_STEP_CLAIM: td_check_claim(&self->context, &step->claim); break;
  case TD_STEP_DEF: run_def(self, step); break;
  case TD_STEP_DEFM:
    for (size_t i = 0; i < step->expansions.count; i++)
      expand(self, step, &step->expansions.items[i]);
    break;
  case TD_STEP_DEFVAR:
    self->context.frame[step->local] =
        (td_local){.expr = step->value, .frame = self->context.frame};
    break;
  case TD_STEP_FOREACH: run_foreach(self, step); break;
  case TD_STEP_IF: run_if(self, step); break;
  }
  evaluator->depth--;
}

static void run_steps(const runner *self, const td_steps *steps, size_t count) {
  td_spend(self->context.evaluator, 1);
  for (size_t i = 0; i < count; i++)
    run_step(self, steps->items[i]);
}

void td_run(td_checker *checker, const td_step *step) {
  td_evaluator *evaluator = checker->evaluator;
  runner self = {.checker = checker, .context.evaluator = evaluator};
  self.context.frame = new_frame(evaluator, checker->local_count);
  checker->local_count = 0;
  run_step(&self, step);
}
