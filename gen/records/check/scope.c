// What each name means. A symbol points at its innermost binding, so no scope is ever searched.
#include "records/check/scope.h"

#include "records/operator/operator.h"

#include <attrgen/str.h>

void td_leave_scope(td_checker *checker) {
  for (; checker->bindings && checker->bindings->scope == checker->scope;
       checker->bindings = checker->bindings->previous)
    checker->bindings->name->as_local = checker->bindings->hidden;
  checker->scope--;
}

void td_nest(td_checker *checker, source_span span) {
  if (++checker->nesting > TD_MAX_NESTING)
    td_refuse(checker->evaluator, span, "this nests more than %d deep", TD_MAX_NESTING);
}

td_binding *td_bind(td_checker *checker, td_symbol *name, const td_expr *expr) {
  td_binding *binding = TD_NEW(checker->evaluator, td_binding);
  *binding = (td_binding){.name = name,
                          .expr = expr,
                          .scope = checker->scope,
                          .hidden = name->as_local,
                          .previous = checker->bindings};
  return checker->bindings = name->as_local = binding;
}

static const td_slot *find_field(const td_checker *checker, const td_symbol *name) {
  ptrdiff_t index = checker->shape ? td_shape_find(checker->shape, name) : TD_NO_FIELD;
  return index == TD_NO_FIELD ? NULL : &checker->shape->fields.items[index];
}

void td_bind_variable(td_checker *checker, td_word name, const td_type *type) {
  td_symbol *symbol = td_intern(checker->evaluator, name.text);
  if (find_field(checker, symbol) ||
      (symbol->as_local && symbol->as_local->expr->kind == TD_EXPR_BOUND))
    td_error(checker->evaluator, name.span, "'%s' is already a field or an operator's variable",
             symbol->text.data);
  // This counts from the outermost variable, while each use counts from the innermost.
  td_expr *variable = td_new_expr(checker->evaluator, TD_EXPR_BOUND, type, 0, name.span);
  variable->index = checker->bound_count++;
  td_bind(checker, symbol, variable)->hides_fields = true;
}

bool td_can_declare(td_checker *checker, const td_symbol *name, source_span span) {
  const char *taken = NULL;
  if (name->as_local && name->as_local->scope == checker->scope)
    taken = "a variable here";
  else if (find_field(checker, name))
    taken = "a field";
  else if (checker->scope == 0 && (name->as_record || name->as_global))
    taken = name->as_record ? "a def" : "a global variable";
  if (taken)
    td_error(checker->evaluator, span, "'%s' is already %s", name->text.data, taken);
  return !taken;
}

static const td_expr *use_binding(td_checker *checker, const td_expr *expr, source_span span) {
  if (expr->kind != TD_EXPR_BOUND)
    return expr;
  td_expr *use = td_new_expr(checker->evaluator, TD_EXPR_BOUND, expr->type, 0, span);
  use->index = checker->bound_count - 1 - expr->index;
  use->reach = (uint16_t)(use->index + 1);
  return use;
}

// The def is looked up by name when it is made, and has the type that it has so far.
static const td_expr *use_self(td_checker *checker, td_word name) {
  td_evaluator *evaluator = checker->evaluator;
  const td_operator *cast = td_find_operator(AG_STR("cast"));
  td_expr *self = td_new_operation(evaluator, cast, checker->shape->type, 1, name.span);
  self->operands[0] = td_constant(evaluator, td_new_string(evaluator, name.text, name.span));
  return self;
}

const td_expr *td_resolve(td_checker *checker, td_word name, bool is_literal) {
  td_evaluator *evaluator = checker->evaluator;
  const td_symbol *symbol = td_intern(evaluator, name.text);
  const td_binding *local = symbol->as_local;
  const td_slot *field = local && local->hides_fields ? NULL : find_field(checker, symbol);
  if (field) {
    td_expr *use = td_new_expr(evaluator, TD_EXPR_FIELD, field->type, 0, name.span);
    use->name = symbol;
    return use;
  }
  if (local)
    return use_binding(checker, local->expr, name.span);
  if (is_literal)
    return td_constant(evaluator, td_new_string(evaluator, name.text, name.span));
  if (symbol->as_record)
    return td_constant(evaluator, td_new_reference(evaluator, symbol->as_record, name.span));
  if (symbol->as_global)
    return symbol->as_global;
  if (symbol == checker->self_name)
    return use_self(checker, name);
  if (!checker->shape || !checker->shape->is_broken)
    td_report_unknown(checker, name, TD_VALUES);
  return &td_failed_expr;
}
