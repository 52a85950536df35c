// Checking types, and literals, names and pastes.
#include "records/check/check.h"

#include "records/check/advice.h"
#include "records/operator/operator.h"

static const td_expr *check_term(td_checker *checker, const td_term *term, const td_type *wanted,
                                 bool is_literal);

static const td_type *check_named_type(td_checker *checker, td_word name) {
  const td_symbol *symbol = td_intern(checker->evaluator, name.text);
  if (symbol->as_type || symbol->as_class)
    return symbol->as_type ? symbol->as_type : &symbol->as_class->type;
  td_report_unknown(checker, name, TD_TYPES);
  return &td_failed_type;
}

const td_type *td_check_type(td_checker *checker, const td_term *term) {
  switch (term->kind) {
  case TD_TERM_BIT_TYPE: return &td_bit_type;
  case TD_TERM_INT_TYPE: return &td_int_type;
  case TD_TERM_STRING_TYPE: return &td_string_type;
  case TD_TERM_DAG_TYPE: return &td_dag_type;
  case TD_TERM_BITS_TYPE:
    return td_bits_type(checker->evaluator, (uint64_t)term->number, term->span);
  case TD_TERM_LIST_TYPE: {
    td_nest(checker, term->span);
    const td_type *element = td_check_type(checker, term->type);
    checker->nesting--;
    return td_list_type(checker->evaluator, element, term->span);
  }
  default: return check_named_type(checker, term->word);
  }
}

// ---- Literals

static const td_value *literal_value(td_evaluator *evaluator, const td_term *term) {
  if (term->kind == TD_TERM_UNSET)
    return td_new_value(evaluator, TD_UNSET, term->span);
  if (term->kind == TD_TERM_INT)
    return td_new_int(evaluator, term->number, term->span);
  if (term->kind == TD_TERM_BINARY)
    return td_convert(evaluator, td_new_int(evaluator, term->number, term->span),
                      td_bits_type(evaluator, term->width, term->span));
  td_value *string =
      td_new_string(evaluator, term->word.text.data ? term->word.text : AG_STR(""), term->span);
  string->is_code = term->kind == TD_TERM_CODE;
  return string;
}

// An operation on the operands of `term`, still without its type.
static td_expr *check_operands(td_checker *checker, const td_operator *operation,
                               const td_term *term, const td_type *wanted) {
  td_expr *expr =
      td_new_operation(checker->evaluator, operation, NULL, term->operands.count, term->span);
  size_t count = 0;
  for (const td_term *operand = term->operands.first; operand; operand = operand->next)
    expr->operands[count++] = td_check(checker, operand, wanted);
  return expr;
}

static const td_expr *check_bits(td_checker *checker, const td_term *term) {
  td_evaluator *evaluator = checker->evaluator;
  td_expr *expr = check_operands(checker, &td_bits_literal, term, NULL);
  uint64_t width = 0;
  const td_term *part = term->operands.first;
  for (size_t i = 0; i < expr->count; i++, part = part->next) {
    const td_type *type = expr->operands[i]->type;
    width += type->kind == TD_BITS ? type->count : 1;
    if (type->kind != TD_BITS && !td_type_converts(evaluator, type, &td_bit_type))
      return td_reject(evaluator, part->span, "expected bits, but this has type '%s'",
                       td_type_name(evaluator, type));
    if (type->kind != TD_BITS)
      expr->operands[i] = td_cast(evaluator, expr->operands[i], &td_bit_type);
  }
  expr->type = td_bits_type(evaluator, width, term->span);
  return td_fold(evaluator, expr);
}

static const td_expr *check_list(td_checker *checker, const td_term *term, const td_type *wanted) {
  td_evaluator *evaluator = checker->evaluator;
  if (wanted && wanted->kind != TD_LIST && wanted != &td_failed_type)
    return td_reject(evaluator, term->span, "expected '%s', but this is a list",
                     td_type_name(evaluator, wanted));
  const td_type *wanted_element = wanted && wanted->element ? wanted->element : wanted;
  td_expr *expr = check_operands(checker, &td_list_literal, term, wanted_element);
  const td_type *element = td_operands_type(evaluator, expr, 0, 1);
  const td_type *given = term->type ? td_check_type(checker, term->type) : NULL;
  const td_type *demands[] = {given, wanted_element};
  for (size_t i = 0; i < AG_COUNT(demands); i++) {
    if (demands[i] && !td_type_converts(evaluator, element, demands[i])) {
      td_error(evaluator, term->span, "expected a list of '%s', but this holds '%s'",
               td_type_name(evaluator, demands[i]), td_type_name(evaluator, element));
      td_advise_on_type(evaluator, demands[i], element);
      return &td_failed_expr;
    }
    if (demands[i] && (demands[i] == given || element == &td_unset_type))
      element = demands[i];
  }
  if (element == &td_unset_type)
    return td_reject(evaluator, term->span, "this list needs a type, as in []<string>");
  expr->type = td_list_type(evaluator, element, term->span);
  return td_fold(evaluator, expr);
}

static bool can_be_operator(const td_term *term) {
  while (term->kind == TD_TERM_PASTE || term->kind == TD_TERM_FIELD ||
         term->kind == TD_TERM_LIST_SLICE || term->kind == TD_TERM_BIT_SLICE)
    term = term->operands.first;
  if (term->kind == TD_TERM_BANG)
    return ag_str_equal(term->word.text, AG_STR("cast")) ||
           ag_str_equal(term->word.text, AG_STR("getdagop"));
  return term->kind == TD_TERM_NAME || term->kind == TD_TERM_CLASS || term->kind == TD_TERM_UNSET ||
         term->kind == TD_TERM_LIST;
}

static const td_expr *check_dag(td_checker *checker, const td_term *term) {
  td_evaluator *evaluator = checker->evaluator;
  const td_term *part = term->operands.first;
  if (!can_be_operator(part))
    return td_reject(evaluator, part->span, "a dag starts with the name of its operator");
  td_expr *expr = check_operands(checker, &td_dag_literal, term, NULL);
  const td_value **labels = TD_ARRAY(evaluator, const td_value *, expr->count);
  for (size_t i = 0; i < expr->count; i++, part = part->next) {
    td_word label = part->label;
    labels[(i ? i : expr->count) - 1] =
        label.span.begin ? td_new_string(evaluator, label.text, label.span) : NULL;
  }
  expr->labels = labels;
  expr->type = &td_dag_type;
  return td_fold(evaluator, expr);
}

static const td_expr *check_instance(td_checker *checker, const td_term *term) {
  const td_call *call = td_check_call(checker, term);
  if (!call || call->callee->shape->is_broken)
    return &td_failed_expr;
  td_expr *expr = td_new_operation(checker->evaluator, &td_instantiation, &call->callee->type,
                                   call->count, term->span);
  expr->call = call;
  expr->count = 0;
  for (size_t i = 0; i < call->count; i++)
    if (call->arguments[i])
      expr->operands[expr->count++] = call->arguments[i];
  return td_fold(checker->evaluator, expr);
}

// ---- Paste

// '#' groups to the right, so a string takes all after it as text, while lists go on as values.
static const td_expr *check_paste(td_checker *checker, const td_term *term, const td_type *wanted,
                                  bool is_literal) {
  td_evaluator *evaluator = checker->evaluator;
  const td_term *part = term->operands.first;
  const td_expr *first = check_term(checker, part, wanted, is_literal);
  bool is_list = first->type->kind == TD_LIST;
  td_expr *expr =
      td_new_operation(evaluator, is_list ? &td_list_paste : &td_paste,
                       is_list ? first->type : &td_string_type, term->operands.count, term->span);
  expr->count = 0;
  for (const td_expr *operand = first;;) {
    td_kind kind = operand->type->kind;
    if (kind == TD_UNSET || (is_list && kind != TD_LIST && kind != TD_UNRESOLVED))
      return td_reject(evaluator, part->span, "'#' cannot join '%s' to %s",
                       td_type_name(evaluator, operand->type), is_list ? "a list" : "a string");
    expr->operands[expr->count++] = operand;
    part = part->next;
    if (!part || part->kind == TD_TERM_NOTHING || td_has_failed(first))
      return td_fold(evaluator, expr);
    operand = check_term(checker, part, is_list ? wanted : NULL, !is_list);
  }
}

// ---- Terms

static const td_expr *dispatch(td_checker *checker, const td_term *term, const td_type *wanted,
                               bool is_literal) {
  switch (term->kind) {
  case TD_TERM_NAME: return td_resolve(checker, term->word, is_literal);
  case TD_TERM_BITS: return check_bits(checker, term);
  case TD_TERM_LIST: return check_list(checker, term, wanted);
  case TD_TERM_DAG: return check_dag(checker, term);
  case TD_TERM_CLASS: return check_instance(checker, term);
  case TD_TERM_BANG: return td_check_operator(checker, term, wanted);
  case TD_TERM_PASTE: return check_paste(checker, term, wanted, is_literal);
  case TD_TERM_FIELD:
  case TD_TERM_BIT_SLICE:
  case TD_TERM_LIST_SLICE:
    return td_check_selection(checker, term,
                              check_term(checker, term->operands.first, wanted, is_literal));
  case TD_TERM_RANGE: return td_reject(checker->evaluator, term->span, "a range is not a value");
  default: return td_constant(checker->evaluator, literal_value(checker->evaluator, term));
  }
}

static const td_expr *check_term(td_checker *checker, const td_term *term, const td_type *wanted,
                                 bool is_literal) {
  td_nest(checker, term->span);
  const td_expr *expr = dispatch(checker, term, wanted, is_literal);
  checker->nesting--;
  return expr;
}

const td_expr *td_check(td_checker *checker, const td_term *term, const td_type *wanted) {
  return check_term(checker, term, wanted, false);
}

const td_expr *td_check_name(td_checker *checker, const td_term *term) {
  return check_term(checker, term, &td_string_type, true);
}
