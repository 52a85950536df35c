// Checking classes and the bodies of defs, which gives their shapes.
#include "records/check/declare.h"

#include "records/check/weak.h"
#include "records/operator/operator.h"

#include <string.h>

static bool is_complete(const td_value *value) {
  for (size_t i = 0; value->kind == TD_LIST && i < value->count; i++)
    if (!is_complete(value->items[i]))
      return false;
  return value->kind != TD_UNSET &&
         !(value->kind == TD_BITS && memchr(value->bits, TD_UNSET_BIT, value->count));
}

// NULL if there is none, or if some of it is unset.
static const td_expr *check_default(td_checker *checker, const td_clause *declaration,
                                    const td_type *type) {
  td_evaluator *evaluator = checker->evaluator;
  if (!declaration->value)
    return NULL;
  const td_expr *value = td_check(checker, declaration->value, type);
  const td_expr *converted = td_cast(evaluator, value, type);
  if (!converted)
    return td_reject(evaluator, declaration->value->span, "expected '%s', but this has type '%s'",
                     td_type_name(evaluator, type), td_type_name(evaluator, value->type));
  if (converted->kind != TD_EXPR_CONSTANT)
    return converted;
  td_spend(evaluator, converted->value->weight / 8);
  return is_complete(converted->value) ? converted : NULL;
}

static td_symbol *declared_name(td_checker *checker, const td_clause *declaration) {
  td_symbol *name = td_intern(checker->evaluator, declaration->name.text);
  if (ag_str_equal(name->text, AG_STR("NAME")))
    td_error(checker->evaluator, declaration->span, "'NAME' is reserved");
  return name;
}

void td_declare_parameters(td_checker *checker, const td_clause *clause, td_expr_kind kind,
                           td_signature *signature) {
  td_evaluator *evaluator = checker->evaluator;
  for (const td_clause *part = clause->header.first; part; part = part->next) {
    td_parameter parameter = {.type = td_check_type(checker, part->type), .span = part->span};
    td_symbol *name = declared_name(checker, part);
    if (name->as_local && name->as_local->scope == checker->scope)
      td_error(evaluator, part->span, "'%s' is already a template argument", name->text.data);
    parameter.name = name;
    parameter.fallback = check_default(checker, part, parameter.type);
    td_expr *use = td_new_expr(evaluator, kind, parameter.type, 0, part->span);
    use->index = signature->count;
    td_bind(checker, name, use);
    TD_PUSH(evaluator, signature, parameter);
  }
}

// ---- The items of a body

td_assignment td_check_assignment(td_checker *checker, const td_clause *clause) {
  td_evaluator *evaluator = checker->evaluator;
  td_assignment assignment = {
      .name = td_intern(evaluator, clause->name.text), .span = clause->span, .mode = clause->mode};
  const td_type *wanted = NULL;
  if (checker->shape) {
    ptrdiff_t index = td_shape_find(checker->shape, assignment.name);
    wanted = index == TD_NO_FIELD ? &td_failed_type : checker->shape->fields.items[index].type;
  }
  if (clause->bits.count) {
    assignment.bits = td_check_positions(checker, clause->bits.first);
    if (!assignment.bits) {
      assignment.value = &td_failed_expr;
      return assignment;
    }
    wanted = wanted ? td_bits_type(evaluator, assignment.bits->count, clause->span) : NULL;
  }
  assignment.value = td_check(checker, clause->value, wanted);
  return assignment;
}

td_claim td_declare_claim(td_checker *checker, const td_clause *clause) {
  td_evaluator *evaluator = checker->evaluator;
  td_claim claim = {.span = clause->value ? clause->value->span : clause->span};
  claim.condition = clause->value ? td_check(checker, clause->value, NULL) : NULL;
  claim.message = td_check(checker, clause->message, NULL);
  if (!claim.condition && claim.message->type->kind == TD_RECORD) {
    td_expr *text = td_new_operation(evaluator, td_find_operator(AG_STR("repr")), &td_string_type,
                                     1, clause->message->span);
    text->operands[0] = claim.message;
    claim.message = td_fold(evaluator, text);
  }
  return claim;
}

static void declare_field(td_checker *checker, const td_clause *item) {
  td_slot field = {.type = td_check_type(checker, item->type),
                   .has_field_keyword = item->has_field_keyword,
                   .span = item->span};
  field.name = declared_name(checker, item);
  if (field.name->as_local && field.name->as_local->scope == checker->scope)
    td_error(checker->evaluator, item->span, "'%s' is already a variable here",
             field.name->text.data);
  td_shape_declare(checker->evaluator, checker->shape, field);
  if (item->value) {
    td_assignment first = {field.name, NULL, td_check(checker, item->value, field.type), item->span,
                           TD_LET_REPLACE};
    td_shape_assign(checker->evaluator, checker->shape, &first);
  }
}

// A list that is written out stays in sight, since its elements may have narrower types than it.
bool td_needs_cell(const td_expr *value) {
  return value->kind == TD_EXPR_OPERATION && value->reach && value->operation != &td_list_literal;
}

static void declare_variable(td_checker *checker, const td_clause *item) {
  td_evaluator *evaluator = checker->evaluator;
  td_symbol *name = td_intern(evaluator, item->name.text);
  td_can_declare(checker, name, item->span);
  const td_expr *value = td_check(checker, item->value, NULL);
  if (td_needs_cell(value)) {
    td_expr *use = td_new_expr(evaluator, TD_EXPR_PARAMETER, value->type, 0, item->span);
    use->index = checker->shape->parameters.count;
    TD_PUSH(evaluator, &checker->shape->parameters, (td_formula){value, 0});
    value = use;
  }
  td_bind(checker, name, value)->hides_fields = true;
}

static void declare_item(td_checker *checker, const td_clause *item) {
  if (item->kind == TD_CLAUSE_DECLARE) {
    declare_field(checker, item);
  } else if (item->kind == TD_CLAUSE_ASSIGN) {
    td_assignment assignment = td_check_assignment(checker, item);
    td_shape_assign(checker->evaluator, checker->shape, &assignment);
  } else if (item->kind == TD_CLAUSE_DEFVAR) {
    declare_variable(checker, item);
  } else {
    td_claim claim = td_declare_claim(checker, item);
    TD_PUSH(checker->evaluator, &checker->shape->claims, claim);
  }
}

// ---- Classes and defs

static void declare_parents(td_checker *checker, const td_clause *clause) {
  for (const td_term *parent = clause->parents.first; parent; parent = parent->next) {
    const td_call *call = td_check_call(checker, parent);
    if (call)
      td_shape_inherit(checker->evaluator, checker->shape, call);
    else
      checker->shape->is_broken = true;
  }
}

static void declare_body(td_checker *checker, const td_clause *clause) {
  for (size_t i = 0; i < checker->lets.count; i++) {
    size_t errors = checker->evaluator->diagnostics->errors;
    td_shape_assign(checker->evaluator, checker->shape, &checker->lets.items[i]);
    if (errors != checker->evaluator->diagnostics->errors)
      report_note(checker->evaluator->diagnostics, clause->span, "the let applies to this");
  }
  td_enter_scope(checker);
  for (const td_clause *item = clause->body.first; item; item = item->next)
    declare_item(checker, item);
  td_leave_scope(checker);
}

const td_shape *td_declare_def(td_checker *checker, const td_clause *clause,
                               const td_symbol *self_name) {
  td_shape *shape = checker->shape = td_new_shape(checker->evaluator);
  checker->self_name = self_name;
  declare_parents(checker, clause);
  declare_body(checker, clause);
  if (shape->is_broken)
    shape->type = &td_failed_type;
  checker->shape = NULL;
  checker->self_name = NULL;
  return shape;
}

static td_class *new_class(td_evaluator *evaluator, td_symbol *name) {
  td_class *self = TD_NEW(evaluator, td_class);
  *self = (td_class){.name = name,
                     .type = {.kind = TD_RECORD, .count = 1, .classes = &self->self},
                     .self = self,
                     .index = evaluator->records->classes.count};
  TD_PUSH(evaluator, &evaluator->records->classes, self);
  return name->as_class = self;
}

// A class without parameters, parents or fields was only declared, and can be defined.
static bool can_define(td_evaluator *evaluator, const td_symbol *name, source_span span) {
  const td_class *known = name->as_class;
  if (name->as_type) {
    td_error(evaluator, span, "'%s' is already a type", name->text.data);
    return false;
  }
  if (!known ||
      (!known->signature.count && !known->shape->fields.count && known->shape->ancestor_count == 1))
    return true;
  td_error(evaluator, span, "the class '%s' is already defined", name->text.data);
  report_note(evaluator->diagnostics, known->span, "it is defined here");
  return false;
}

void td_declare_class(td_checker *checker, const td_clause *clause) {
  td_evaluator *evaluator = checker->evaluator;
  td_symbol *name = td_name_for_type(evaluator, clause->name.text, clause->span);
  if (!can_define(evaluator, name, clause->span))
    return;
  td_class *self = name->as_class ? name->as_class : new_class(evaluator, name);
  self->span = clause->span;
  self->stage = TD_AT_SIGNATURE;
  const td_shape *declared = self->shape;
  checker->shape = self->shape = td_new_shape(evaluator);
  for (size_t i = 0; declared && i < declared->claims.count; i++)
    TD_PUSH(evaluator, &self->shape->claims, declared->claims.items[i]);
  td_enter_scope(checker);
  td_bind(checker, td_intern(evaluator, AG_STR("NAME")),
          td_new_expr(evaluator, TD_EXPR_NAME, &td_string_type, 0, clause->span));
  td_enter_scope(checker);
  td_declare_parameters(checker, clause, TD_EXPR_PARAMETER, &self->signature);
  for (size_t i = 0; i < self->signature.count; i++)
    TD_PUSH(evaluator, &self->shape->parameters,
            (td_formula){self->signature.items[i].fallback, 0});
  self->stage = TD_AT_PARENTS;
  declare_parents(checker, clause);
  td_shape_adopt(evaluator, self->shape, self);
  self->stage = TD_AT_BODY;
  declare_body(checker, clause);
  td_leave_scope(checker);
  td_leave_scope(checker);
  checker->shape = NULL;
  self->stage = TD_CHECKED;
}
