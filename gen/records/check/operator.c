// Checking a bang operator against its row of the table.
#include "records/check/check.h"

#include "records/operator/operator.h"

#include <string.h>

static bool check_form(td_evaluator *evaluator, const td_operator *row, const td_term *term) {
  size_t fewest = strcspn(row->operands, "|");
  size_t most = strlen(row->operands) - (row->operands[fewest] != '\0');
  size_t count = term->operands.count;
  if (term->type ? !(row->flags & (TD_NEEDS_TYPE | TD_MAY_HAVE_TYPE)) : row->flags & TD_NEEDS_TYPE)
    td_error(evaluator, term->span, "!%s %s <type>", row->name,
             term->type ? "takes no" : "needs a");
  else if (count < fewest || (count > most && !(row->flags & TD_REPEATS)))
    td_error(evaluator, term->span, "!%s takes %s%zu operand%s, but gets %zu", row->name,
             fewest == most && !(row->flags & TD_REPEATS) ? ""
             : count < fewest                             ? "at least "
                                                          : "at most ",
             count < fewest ? fewest : most, (count < fewest ? fewest : most) == 1 ? "" : "s",
             count);
  else
    return true;
  return false;
}

// What is wanted of the next operand of `expr`, which has `count` so far.
static const td_type *wanted_of_next(td_evaluator *evaluator, const td_expr *expr,
                                     const td_type *wanted) {
  const td_operator *row = expr->operation;
  size_t index = expr->count;
  if (row->evaluate == td_foreach && index == 1)
    return wanted && wanted->element ? wanted->element : wanted == &td_failed_type ? wanted : NULL;
  if (!(row->flags & TD_PASSES_WANTED))
    return NULL;
  if (row->evaluate)
    return (row->evaluate == td_if ? index == 0 : index % 2 == 0) ? NULL : wanted;
  if (index == 0)
    return wanted;
  // Each list widens the type that is wanted of the next.
  const td_type *last = expr->operands[index - 1]->type;
  const td_type *common = expr->type ? td_common_type(evaluator, expr->type, last) : last;
  return common ? common : &td_failed_type;
}

// Binds the variables of a loop, whose other operands but the body are checked.
static void bind_variables(td_checker *checker, const td_expr *expr, const td_word *names) {
  const td_type *whole = expr->operands[expr->count - 1]->type;
  if (expr->operation->variables == 2)
    td_bind_variable(checker, *names++, expr->operands[0]->type);
  td_bind_variable(checker, *names,
                   whole->element          ? whole->element
                   : whole == &td_dag_type ? whole
                                           : &td_failed_type);
}

// Fills in the operands, and leaves in `type` what was wanted of the last. False after an error.
static bool check_operands(td_checker *checker, td_expr *expr, const td_term *term,
                           const td_type *wanted) {
  td_evaluator *evaluator = checker->evaluator;
  const td_operator *row = expr->operation;
  const char *letter = row->operands + (row->operands[0] == '|');
  td_word names[2] = {0};
  size_t name_count = 0;
  bool is_fine = true;
  for (const td_term *part = term->operands.first; part;
       part = part->next, letter = td_next_letter(letter)) {
    if (*letter == 'x' && part->kind != TD_TERM_NAME) {
      td_error(evaluator, part->span, "!%s needs the name of a variable here", row->name);
      return false;
    }
    if (*letter == 'x') {
      names[name_count++] = part->word;
      continue;
    }
    bool is_body = row->variables && !part->next;
    if (is_body) {
      td_enter_scope(checker);
      bind_variables(checker, expr, names);
    }
    expr->type = wanted_of_next(evaluator, expr, wanted);
    const td_expr *operand = expr->operands[expr->count++] = td_check(checker, part, expr->type);
    if (is_body) {
      checker->bound_count -= row->variables;
      td_leave_scope(checker);
    }
    if (!td_has_failed(operand) && !td_letter_allows(*letter, operand->type->kind)) {
      td_error(evaluator, part->span, "!%s needs %s, but gets '%s'", row->name,
               td_letter_name(*letter), td_type_name(evaluator, operand->type));
      expr->operands[expr->count - 1] = operand = &td_failed_expr;
    }
    is_fine &= !td_has_failed(operand);
  }
  return is_fine;
}

static const td_type *result_type(td_evaluator *evaluator, const td_expr *expr,
                                  const td_type *wanted) {
  const td_operator *row = expr->operation;
  const td_type *type = row->result   ? row->result
                        : row->typing ? row->typing(evaluator, expr)
                                      : expr->type_argument;
  if (!wanted || wanted == &td_failed_type || type == &td_failed_type)
    return type;
  bool is_heeded = row->flags & TD_HEEDS_WANTED;
  if (row->flags & TD_PASSES_WANTED && row->apply) {
    const td_type *common = td_common_type(evaluator, wanted, type);
    is_heeded = !common;
    type = common ? common : type;
  }
  if (!is_heeded || td_type_converts(evaluator, type, wanted))
    return type;
  return td_reject(evaluator, expr->span, "expected '%s', but !%s gives '%s'",
                   td_type_name(evaluator, wanted), row->name, td_type_name(evaluator, type))
      ->type;
}

static bool is_variable(const td_expr *expr) {
  return expr->kind != TD_EXPR_CONSTANT && expr->kind != TD_EXPR_OPERATION;
}

static bool is_same_variable(const td_expr *a, const td_expr *b) {
  return a->kind == b->kind &&
         (a->kind == TD_EXPR_FIELD ? a->name == b->name : a->index == b->index);
}

// What LLVM decides sooner than folding would, or NULL.
static const td_expr *shortcut(const td_checker *checker, const td_expr *expr) {
  td_evaluator *evaluator = checker->evaluator;
  const td_operator *row = expr->operation;
  const td_expr *const *operands = expr->operands;
  int64_t test;
  if (row->evaluate == td_if && operands[0]->kind == TD_EXPR_CONSTANT &&
      td_to_int(operands[0]->value, &test))
    return operands[test ? 1 : 2];
  if (expr->count && operands[0]->operation == &td_list_literal) {
    if (row->apply == td_head)
      return operands[0]->operands[0];
    if (row->apply == td_size)
      return td_constant(evaluator, td_new_int(evaluator, operands[0]->count, expr->span));
  }
  if (row->apply == td_isa && expr->type_argument && operands[0]->type != &td_unset_type) {
    bool is_one = td_type_converts(evaluator, operands[0]->type, expr->type_argument);
    if (is_one || expr->type_argument->kind != TD_RECORD)
      return td_constant(evaluator, td_new_int(evaluator, is_one, expr->span));
  }
  // Outside a record, !instances lists the records that there are where it is written.
  if (row->apply == td_instances_of && !checker->shape &&
      (!expr->count || operands[0]->kind == TD_EXPR_CONSTANT))
    return td_constant(evaluator, td_value_of(&(td_context){.evaluator = evaluator}, expr));
  // With three variables !subst compares their names, not their values.
  if (row->apply == td_subst && is_variable(operands[0]) && is_variable(operands[1]) &&
      is_variable(operands[2]))
    return operands[is_same_variable(operands[0], operands[2]) ? 1 : 2];
  return NULL;
}

const td_expr *td_check_operator(td_checker *checker, const td_term *term, const td_type *wanted) {
  td_evaluator *evaluator = checker->evaluator;
  const td_operator *row = td_find_operator(term->word.text);
  if (!row) {
    td_error(evaluator, term->word.span, "unknown operator '!%.*s'", AG_STR_ARGS(term->word.text));
    td_suggest_operator(evaluator->diagnostics, term->word);
    return &td_failed_expr;
  }
  if (!check_form(evaluator, row, term))
    return &td_failed_expr;
  td_expr *expr = td_new_operation(evaluator, row, NULL, term->operands.count, term->span);
  expr->count = 0;
  expr->type_argument = term->type ? td_check_type(checker, term->type) : NULL;
  if (!check_operands(checker, expr, term, wanted) || expr->type_argument == &td_failed_type)
    return &td_failed_expr;
  expr->type = result_type(evaluator, expr, wanted);
  const td_expr *known = td_has_failed(expr) ? NULL : shortcut(checker, expr);
  return known ? known : td_fold(evaluator, expr);
}
